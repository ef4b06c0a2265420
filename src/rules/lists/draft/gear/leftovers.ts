// Finds the arms and armor in words that no other step has taken. However odd a line is, none is lost.
import { isDescriptionOrSize, NUMBER_WORDS } from "../../../names/english";
import type { ParsedItem } from "../../../names/parsed-item";
import { isArms, isHousehold, isUncountedPlural, namesArms, namesGear } from "../../common/dictionary";
import { unusedFinding, wordsOf } from "../../common/findings";
import { DICE, isEverydayWord, isGearWord } from "../lines/gear-words";
import type { LabelledText } from "../lines/labels";
import type { TextLine } from "../lines/lines";
import { type DraftFinding, from, mentionOf, type TextContext } from "./mentions";

/** Words that have not been masked, with any count or plus. */
const RUN = /(?:(?<![\w/+-])[2-9] |\+\d )?\p{L}[\p{L}'’ -]*(?:\+ ?\d\b(?!d| to))?/gu;
/** A word that is no link to the next item. */
const GOES_ON = /^(?!(?:and|or|with|but|under)\b)\p{L}/iu;
const LACK = /(?:\b(?:no|not|without)|w\/o) (?:an? |the )?\p{L}+/giu;

/** A line's findings, and an unticked offer of any other arms or armor that it names outside its labels. */
export function withLeftovers(context: TextContext, { text, fields }: TextLine, found: DraftFinding[]): DraftFinding[] {
  const isPlainLabel = ({ label, value }: LabelledText) =>
    !/\+\d/.test(label) && (/^[+-]?\d/.test(value) || context.headingOf(label));
  const labels = fields.filter(isPlainLabel).map(({ label }) => label);
  // An item's bracket may hold other arms: "leather armor (and a helm)".
  const known = [...labels, ...found.map(wordsOf).map((words) => words.replace(/ \((?!\p{L}+\)).*/u, ""))];
  const rest = known.reduce((words, each) => (each ? words.replace(each, "·") : words), text).replace(LACK, "·");
  const unsure = "It is not plainly in a list of gear.";
  // A plural with no count is said of weapons in general.
  const arms = armsIn(context, rest).filter((item) => context.expectsGear || !isUncountedPlural(item));
  return [...found, ...arms.map((item) => mentionOf(item, { ...from(context, "loose"), unsure }))];
}

/** The arms and armor in a text that is not about possessions. One with a plus may be somebody's all the same. */
export function setAside(context: TextContext, text: string, why: string): DraftFinding[] {
  return armsIn(context, text).map((item) =>
    item.plus ? mentionOf(item, { ...context, unsure: why }) : unusedFinding(item.text, why),
  );
}

function armsIn(context: TextContext, text: string): ParsedItem[] {
  const { vocabulary, itemsIn } = context;
  const isOfGear = (word: string) => word === "of" || NUMBER_WORDS.includes(word) || isGearWord(context, word);
  const masked = text.replace(/[\p{L}'’]+/gu, (word) =>
    isOfGear(word.toLowerCase()) ? word : "·".repeat(word.length),
  );
  return Array.from(masked.matchAll(RUN)).flatMap(({ 0: run, index }) => {
    const words = run.replace(/^of |(?:[ -]|\bof\b)+$/g, "");
    const nouns = words
      .toLowerCase()
      .split(" ")
      .filter((word) => !isHousehold(word, vocabulary) && !isDescriptionOrSize(word));
    // A lone material or household word describes the next word: "Pick Pockets", "leather ties".
    if (!nouns.length && run.endsWith(" ") && GOES_ON.test(text.slice(index + run.length))) return [];
    // A long run that names no one thing is a list that has lost its commas.
    const isOneThing = namesArms(context, words) || (nouns.length <= 2 && namesGear(context, words));
    const items = isOneThing ? itemsIn(words) : nouns.flatMap(itemsIn);
    return items.filter((item) => isArms(item, vocabulary) && !isEverydayWord(item.text));
  });
}

/** A weapon may be a skill and a shield a spell, but a suit, a count or dice is neither. */
export function showsPossession({ itemsIn, vocabulary }: TextContext, text: string, heading: string): boolean {
  const { isArmor, hasRareKinds } = vocabulary;
  const isOwned = ({ name = "", count }: ParsedItem) =>
    hasRareKinds(name) || (/spell/i.test(heading) ? !isArmor(name) : count > 1 || DICE.test(text));
  return itemsIn(text).some((item) => item.name && isOwned(item));
}
