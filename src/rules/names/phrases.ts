import { readBracket } from "./brackets";
import type { Clause } from "./clauses";
import { absorb } from "./continuations";
import { isDescriptionOrSize, isSize, materialKindOf } from "./english";
import { keyOf, type Lexicon } from "./lexicon";
import { areAdjectives, matchWords, mayBeArms, nameIn, namesAmong } from "./match";
import { isMagicTitle, type Phrase, rematch } from "./phrase";
import { isOneOf, lastOf } from "./text";
import { hasKind } from "./tokens";

/** A sundry and its kind, as price lists write them. A character's list would mean two things by the same words. */
const PRICE_LIST_ENTRIES = [
  /^barding, /,
  /^(?:backpack|bag|belt|boot|case|glove|pouch|quiver|scabbard|sheath), leather$/,
  /^(?:arrow|bolt|quarrel|string), .*bow$/,
  /^(?:bullet|stone), sling$/,
  /^(?:scabbard|sheath), .*(?:sword|dagger)$/,
];

const isAmmunition = isOneOf("arrow bolt quarrel");
const isWorkmanship = isOneOf("make design workmanship");

/** Puts together the clauses that speak of one item, so that there is one phrase for each item. */
export function groupPhrases(clauses: Clause[], lexicon: Lexicon): Phrase[] {
  const phrases: Phrase[] = [];
  for (const [index, clause] of clauses.entries()) {
    const next = phraseOf(clause, lexicon);
    const previous = lastOf(phrases);
    if (!previous) {
      phrases.push(next);
      continue;
    }
    next.mayDescribePrevious = looksLikePriceList(previous, next);
    // It surely does when the two are the whole text, or when the text opens with the likes of "boots, leather".
    const describesPrevious =
      next.mayDescribePrevious && index === 1 && (clauses.length === 2 || next.words[0] === "leather");
    const mayContinue = next.join !== ";" || isOnlyFigures(next);
    const kinds = kindsInDoubt(previous, next, clauses.length === 2, lexicon);
    if (describesPrevious || (mayContinue && absorb(previous, next, lexicon))) {
      previous.end = next.end;
    } else if (kinds.length) {
      previous.match = { candidates: kinds };
      previous.modifiers.push(...next.modifiers.filter(({ kind }) => !next.match.other || kind !== "number"));
      previous.end = next.end;
    } else if (introduces(previous, next, lexicon)) {
      const merged = { ...next, join: previous.join, start: previous.start };
      rematch(merged, [...new Set([...previous.words, ...next.words])], lexicon);
      phrases.splice(-1, 1, merged);
    } else phrases.push(next);
  }
  readLoneTotals(phrases);
  return phrases;
}

/** Where no piece has a rating of its own, a total is like any rating at the end of a list. */
function readLoneTotals(phrases: Phrase[]): void {
  for (const { modifiers } of phrases) if (hasKind(modifiers, "rating")) return;
  for (const modifier of phrases.flatMap(({ modifiers }) => modifiers)) {
    if (modifier.kind === "totalRating") modifier.kind = "rating";
  }
}

/**
 * The names to offer where the words after a comma may say which kind a bare noun is. Price lists write "Sword, khopesh"
 * for one item, which is not the usual sword, and "Crossbow, heavy quarrel" for ammunition.
 */
function kindsInDoubt(previous: Phrase, next: Phrase, areWholeText: boolean, lexicon: Lexicon): string[] {
  const { name } = previous.match;
  const isBareNoun = lexicon.isGeneric(keyOf(previous.words)) && !previous.modifiers.length;
  if (!name || !isBareNoun || next.join !== "," || next.match.name || next.words.length > 2) return [];
  if (!next.match.other) return areWholeText ? [name] : [];
  const [size = "", noun] = next.words;
  const sized = isSize(size) && isAmmunition(noun) ? lexicon.lookUp([size, ...previous.words]).name : undefined;
  const isPlainList = sized === name && hasKind(next.modifiers, "number", "count");
  return sized && !isPlainList ? [sized, name] : [];
}

function looksLikePriceList(previous: Phrase, next: Phrase): boolean {
  // "20 stones, sling" is two things, but a "1" in front is only a list's column of counts.
  const isBare = previous.modifiers.every(({ value }) => value === 1) && !next.modifiers.length;
  if (next.join !== "," || previous.match.name || !isBare) return false;
  const entry = `${lastOf(previous.words)}, ${next.words.join(" ")}`;
  return PRICE_LIST_ENTRIES.some((pattern) => pattern.test(entry));
}

/** Figures with no name belong to the item before them, even across a semicolon. */
function isOnlyFigures({ words, modifiers }: Phrase): boolean {
  return (
    words.every((word) => word === "total") &&
    hasKind(modifiers, "rating", "totalRating", "labelledRating", "wear", "ignored")
  );
}

/** Whether `previous` is only an adjective or a label for `next`: "old, plumed helm", "Bow: short bow", "hand/throwing axe". */
function introduces(previous: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  const { words, modifiers, brackets, preposition, match } = previous;
  if (!words.length || modifiers.length || brackets.length || preposition) return false;
  if (next.join === "/" || next.join === "or") {
    const alternative = nameIn([...words, ...next.words.slice(-1)], lexicon);
    return !match.name && alternative !== undefined && alternative === next.match.name;
  }
  if (next.join === "-") return words.every((word) => next.words.includes(word));
  return next.join === "," && !match.name && !match.other && areAdjectives(words, lexicon);
}

/** Turns one clause into a phrase of its own, and reads its brackets. */
function phraseOf(clause: Clause, lexicon: Lexicon): Phrase {
  const { words } = clause;
  const phrase: Phrase = Object.assign(clause, { match: matchWords(words, lexicon) });
  phrase.soundsMagical = words.some((word) => isMagicTitle([word]));
  if (!phrase.match.name) dropPersonalName(phrase, lexicon);
  if (phrase.match.other && hasKind(phrase.modifiers, "plus")) askIfOnlyPlace(phrase, lexicon);
  if (clause.preposition === "of") readOfTail(phrase, words, lexicon);
  for (const bracket of clause.brackets) phrase.modifiers.push(...readBracket(phrase, bracket, lexicon));
  return phrase;
}

const isPlaceForArms = isOneOf("belt scabbard sheath baldric pack backpack sack boot saddle");

/** A "sword belt" is a belt, but a "+1 sword belt" is more likely a sword and where it hangs. */
function askIfOnlyPlace(phrase: Phrase, lexicon: Lexicon): void {
  const { words } = phrase;
  const candidates =
    isPlaceForArms(lastOf(words)) && !materialKindOf(words[0] ?? "") ? namesAmong(words.slice(0, -1), lexicon) : [];
  if (candidates.length) phrase.match = { candidates };
}

/** A personal name may follow the plus: "long sword +2 Dragonbane". */
function dropPersonalName(phrase: Phrase, lexicon: Lexicon): void {
  const { words, wordsBeforePlus = words.length } = phrase;
  const afterPlus = words.slice(wordsBeforePlus);
  if (afterPlus.length && (isMagicTitle(afterPlus) || !mayBeArms(afterPlus, lexicon))) {
    rematch(phrase, words.slice(0, wordsBeforePlus), lexicon);
  }
}

/** What follows "of" may be a thing that is measured out, a material, a maker, or a sign of magic. */
function readOfTail(phrase: Phrase, words: string[], lexicon: Lexicon): void {
  const { tail } = phrase;
  // A pint of oil is no armor, and neither is a ring of anything.
  const isMeasure = !mayBeArms(words, lexicon) && matchWords(tail, lexicon).other;
  const isSundry = !phrase.match.name && lexicon.isSundry(keyOf(words));
  if (isMeasure || isSundry) phrase.match = { other: true };
  const description = tail.filter((word) => word !== "silver");
  const isMaterial = description.every((word) => isDescriptionOrSize(word) || materialKindOf(word));
  if (isMaterial && phrase.match.name) rematch(phrase, [...description, ...words], lexicon);
  if (!isMaterial && !isWorkmanship(lastOf(tail))) phrase.soundsMagical = true;
}
