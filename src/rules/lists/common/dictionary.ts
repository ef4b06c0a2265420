// The questions that both readers ask about a game's words.
import { memoize } from "../../basics/collections";
import { LIMITS } from "../../basics/limits";
import { isPluralName, materialKindOf, singular } from "../../names/english";
import { lexiconOf } from "../../names/lexicon";
import type { ParsedItem } from "../../names/parsed-item";
import { parseItems } from "../../names/read";
import { lastOf } from "../../names/text";
import type { Vocabulary } from "../../names/vocabulary";
import { splitOutsideBrackets } from "./brackets";
import { type HeadingReader, headingReader } from "./headings";
import { type ScorePatterns, scorePatterns } from "./scores";

/** A game's vocabulary, made ready for reading one list. Nothing changes it. */
export interface Dictionary {
  vocabulary: Vocabulary;
  patterns: ScorePatterns;
  headingOf: HeadingReader;
  /** The items that a text names. It remembers its answers, so copy an item before changing it. */
  itemsIn(text: string): ParsedItem[];
}

export function dictionaryOf(vocabulary: Vocabulary): Dictionary {
  return {
    vocabulary,
    patterns: scorePatterns(vocabulary),
    headingOf: headingReader(vocabulary),
    itemsIn: memoize((text: string) => shortParts(text).flatMap((part) => parseItems(part, vocabulary))),
  };
}

/** A text in parts that are short enough for the reader of names, cut at its commas. */
function shortParts(text: string): string[] {
  if (text.length <= LIMITS.letters) return [text];
  const parts = [""];
  for (const { text: next } of splitOutsideBrackets(text, /,(?!\d{3}\b)/g)) {
    if (`${parts[0]}, ${next}`.length > LIMITS.letters) parts.unshift("");
    parts[0] += parts[0] ? `, ${next}` : next;
  }
  return parts.reverse();
}

export const roleOf = ({ headingOf }: Dictionary, text: string) => headingOf(text)?.role;

/** Whether an item is plainly something that could be carried, be it a sword or a rope. */
export const isKnownGear = ({ name, other, rating }: ParsedItem) => Boolean(name || other || rating?.value);

/** A word before "armor" that says which kind it is. */
const KIND_OF_ARMOR = /^(?:an? )?(?!(?:any|all|no|in|of|the|metal|natural|body|starting)\b)[a-z-]+ armou?r\b/i;

/** Whether an item is arms or armor by its name, even if the tables lack it. */
export function isArms(item: ParsedItem, vocabulary: Vocabulary): boolean {
  if (item.other) return false;
  if (item.name || item.rating?.value) return true;
  if (item.doubt?.mayProtect) return item.plus > 0 || item.materialKind === "metal";
  const noun = nounOf(item.label ?? item.text);
  // Where a game has many kinds of shield, the bare word has no name but has choices.
  if (/^(?:shield|helm|helmet|mail)$/.test(noun)) return true;
  // "Armor +2" does not say which, and "silken armor" is of a kind that the tables lack.
  if (/^armou?r$/.test(noun)) return item.plus > 0 || KIND_OF_ARMOR.test(item.text);
  const { isUnlisted, lookUp } = lexiconOf(vocabulary);
  return [noun, singular(noun)].some(
    (word) => isUnlisted(word) || (lookUp([word]).name && !isHousehold(word, vocabulary)),
  );
}

/** Whether an item is in no table and gives no sign of being arms or armor: not a plus, nor even a like spelling. */
export function isStrange(item: ParsedItem, vocabulary: Vocabulary): boolean {
  const { doubt, plus } = item;
  return doubt !== undefined && !plus && !doubt.choices.length && !doubt.mayProtect && !isArms(item, vocabulary);
}

/** Whether a word for arms is as often a material or an everyday thing: "leather", "chain". */
export const isHousehold = (word: string, { householdNouns }: Vocabulary) =>
  Boolean(materialKindOf(word)) || householdNouns.includes(word);

/** English puts the thing itself last, before any "of", figure or bracket. */
export function nounOf(text: string): string {
  const [name = ""] = text
    .toLowerCase()
    .split(/ (?:of|with|vs|on|in|at|for|bearing|-) | each\b|[(+,]|(?<=[a-z]{2}) \d/);
  return lastOf(name.match(/[a-z']+/g) ?? []) ?? "";
}

/** "Daggers", with no word of how many. */
export function isUncountedPlural({ name, count, text }: ParsedItem): boolean {
  const noun = nounOf(text);
  return count === 1 && noun !== singular(noun) && !isPluralName(name ?? "");
}

/** Whether one item's words could be a looser way to say another, as "sword" is for "short sword". */
export function isLooserFor(item: ParsedItem, other: ParsedItem): boolean {
  const fuller = other.name ?? other.text.toLowerCase();
  const words = item.text.toLowerCase().replace(/\(.*|[^a-z ]/g, "");
  return (
    item.name === fuller || fuller.endsWith(` ${item.name}`) || fuller.split(/[ -]/).includes(singular(words.trim()))
  );
}

export const namesGear = ({ itemsIn }: Dictionary, text: string) => itemsIn(text).some(isKnownGear);

export const namesArms = ({ itemsIn, vocabulary }: Dictionary, text: string) =>
  itemsIn(text).some((item) => isArms(item, vocabulary));

/** Whether the first thing that a text names is in the tables. */
export const opensWithItem = ({ itemsIn }: Dictionary, text: string) => Boolean(itemsIn(text)[0]?.name);
