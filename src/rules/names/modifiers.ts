import { LIMITS } from "../basics/limits";
import { capitalize, quote } from "../basics/words";
import { choicesFor, doubtOf, type Fix } from "./doubts";
import { isPluralName } from "./english";
import { isSetAside, type ParsedItem } from "./parsed-item";
import type { TokenKind } from "./patterns";
import type { Phrase } from "./phrase";
import { placeAmong, placeIn } from "./places";
import { lastOf } from "./text";
import { isKind, numberIn, type Token } from "./tokens";
import type { Vocabulary } from "./vocabulary";

/** Far above the plus of any magic item: a larger number is something else. */
const MOST_PLUS = 20;

/** Nobody carries more swords or shields than this without saying so plainly. */
const MOST_OF_ONE_KIND = 4;
/** A shield, dexterity or an edition may move a written rating this far from the tables'. */
const RATING_LEEWAY = 1;

/** What each step below works with. */
interface ModifierContext {
  item: ParsedItem;
  /** The item's name in the tables, or "" if it has none. */
  name: string;
  phrase: Phrase;
  vocabulary: Vocabulary;
  /** The phrase's modifiers of these kinds. */
  find(...kinds: TokenKind[]): Token[];
  /** Notes something unclear. `trouble` completes a sentence that begins with the item's text. */
  ask(trouble: string, fixes?: Fix[]): void;
}

/** Puts a phrase's count, figures, wear and magic on its item, with a doubt for the first that is unclear. */
export function applyModifiers(item: ParsedItem, phrase: Phrase, vocabulary: Vocabulary): void {
  const afterName = phrase.modifiers.find(({ kind }) => kind === "place");
  const place = afterName ? placeIn(afterName.text) : placeAmong(phrase.wordTokens.map(({ text }) => text));
  if (place) item.place = place;
  // Most items are a bare name, with nothing to apply and nothing to ask.
  const isBare = !phrase.modifiers.length && !phrase.mayDescribePrevious && !phrase.soundsMagical;
  if (isBare && !vocabulary.gradesOf(item.name ?? "")) return;
  const questions: { trouble: string; fixes: Fix[] }[] = [];
  const context: ModifierContext = {
    item,
    name: item.name ?? "",
    phrase,
    vocabulary,
    find: (...kinds) => phrase.modifiers.filter((modifier) => isKind(modifier, ...kinds)),
    ask: (trouble, fixes = []) => questions.push({ trouble, fixes }),
  };
  if (phrase.mayDescribePrevious && item.name) {
    context.ask("could be an item, or describe the thing before it. Part them with a semicolon, or join them.", [{}]);
  }
  readGrade(context);
  classifyBareNumbers(context);
  readCount(context);
  readFigures(context);
  readWear(context);
  checkRating(context);
  readCondition(context);
  readMagic(context);
  checkMagic(context);
  checkLabelledRating(context);

  // The choices are written last, so that they keep all else that was read.
  const [first] = questions;
  if (first && !item.other) item.doubt = doubtOf(item, first.trouble, choicesFor(item, first.fixes, vocabulary));
}

/** An item that comes in grades is asked about unless its words say which it is. */
function readGrade({ item, name, vocabulary, find, ask }: ModifierContext): void {
  const grades = vocabulary.gradesOf(name);
  if (!grades) return;
  if (grades.by === "plus") {
    const fixes = grades.usual.map((plus) => ({ plus }));
    if (!find("plus", "minus").length) ask(`has no plus. Add it, as in “${name} +${grades.usual[0]}”.`, fixes);
    return;
  }
  const [label = ""] = vocabulary.ratingLabels;
  const [given] = find("labelledRating");
  const fixes = grades.usual.map((value) => ({ grade: { label, value } }));
  if (given && given.value <= (grades.most ?? given.value)) item.grade = { label, value: given.value };
  else
    ask(
      `needs its ${label}${grades.most ? `, up to ${grades.most}` : ""}. Write it as in “${name} ${label} ${grades.usual[0]}”.`,
      fixes,
    );
}

/** Turns each number that has no label into a count or an ignored figure, or else asks what it is. */
function classifyBareNumbers({ item, name, phrase, vocabulary, find, ask }: ModifierContext): void {
  const [firstWord] = phrase.wordTokens;
  const noun = lastOf(phrase.wordTokens);
  if (!firstWord || !noun) return;
  const isPlural = noun.text.endsWith("s") && !isPluralName(name);
  const ratingUnit = vocabulary.typedFigures.includes("rating") ? vocabulary.ratingUnit : undefined;
  for (const number of find("number")) {
    const { value } = number;
    // "Dagger (3)" counts daggers, but "dagger 3" may be a plus that lacks its sign.
    const standsApart = number.start > noun.end + 1;
    const countsHandful = standsApart && vocabulary.comesInHandfuls(name);
    // Only a typed rating could be so large and still matter.
    const isWeightOrPrice = value > MOST_PLUS && !ratingUnit;
    // "Daggers 3" are three, but "Staves 15" is a saving throw, and "Hit Points 54" no item at all.
    const isCountable = vocabulary.comesInHandfuls(name) ? !isWeightOrPrice : value <= MOST_OF_ONE_KIND;
    const leads = number.start < firstWord.start;
    // Sundries have numbers of many kinds: "50 rope", "scroll, 3 spells".
    if (item.other) number.kind = isPlural && (leads || standsApart) && !isWeightOrPrice ? "count" : "ignored";
    else if (leads || (isPlural && isCountable) || (countsHandful && !isWeightOrPrice)) number.kind = "count";
    else if (value === vocabulary.tableRating(name) || (isWeightOrPrice && !countsHandful)) number.kind = "ignored";
    else {
      const likeliest = ratingUnit ? { rating: { value, unit: ratingUnit } } : { plus: value };
      ask(`has a bare ${number.text}. Say what it counts, or take it out.`, [
        likeliest,
        { count: value },
        { wear: value },
      ]);
    }
  }
}

/** The one number that the modifiers of a kind give, if they agree and it is plain. `label` names it in a doubt. */
function soleNumber(context: ModifierContext, kind: TokenKind, label: string): number | undefined {
  const [first, ...rest] = context.find(kind);
  if (!first) return undefined;
  if (rest.some(({ value }) => value !== first.value)) context.ask(`gives its ${label} twice. Keep one figure.`);
  else if (isPlainNumber(first, context.vocabulary)) return first.value;
  else context.ask(`has ${quote(first.text)} for its ${label}. Write a plain figure, such as 2.`);
  return undefined;
}

/** Only a price may have a fraction. A minus sign makes sense only before the unit of a rating, for what was lost. */
function isPlainNumber({ kind, text, value }: Token, { ratingUnit }: Vocabulary): boolean {
  if (kind === "price") return value >= 0;
  if (!text.startsWith("-")) return Number.isInteger(value);
  return ratingUnit !== undefined && text.startsWith(`-${value} ${ratingUnit[0]}`);
}

function readCount(context: ModifierContext): void {
  const { item, name, find, ask } = context;
  // A pair of gauntlets is one piece.
  if (isPluralName(name) && find("count").some(({ text }) => text.includes("pair"))) return;
  const count = soleNumber(context, "count", "count") ?? 1;
  if (count < 1 || count > LIMITS.items) ask(`counts ${count}. Give a count from 1 to ${LIMITS.items}.`);
  else if (!isSetAside(item)) item.count = count;
}

function readFigures(context: ModifierContext): void {
  const { item, vocabulary, find } = context;
  const unit = vocabulary.ratingUnit;
  if (unit) {
    const rating = soleNumber(context, "rating", capitalize(unit[1]));
    if (rating !== undefined) item.rating = { value: rating, unit };
  }
  const price = soleNumber(context, "price", "price");
  if (price !== undefined) item.price = price;
  const [metal] = find("metal");
  if (metal) item.metal = metal.text === "metal";
}

/** Wear is given as what the item has lost, or as what it has left. */
function readWear(context: ModifierContext): void {
  const { item, name, vocabulary, find, ask } = context;
  const wear = soleNumber(context, "wear", "wear");
  if (wear !== undefined) item.wear = wear;
  const [left] = find("ratingLeft", "chargesLeft");
  if (!left) return;
  const whenNew = left.kind === "ratingLeft" ? readRatingWhenNew(context, left) : vocabulary.chargesWhenNew(name);
  if (whenNew && Number.isInteger(left.value) && left.value <= whenNew) item.wear = whenNew - left.value;
  else ask(`has ${quote(left.text)}, which does not fit a new one. Write what it has lost instead.`);
}

/** The 11 of "9/11" or "9 of 11" is a typed rating. Without one, the tables give it. */
function readRatingWhenNew({ item, name, vocabulary }: ModifierContext, left: Token): number | undefined {
  const outOf = /(?:\/|of) ?(\d+)/.exec(left.text)?.[1];
  if (outOf && vocabulary.ratingUnit) item.rating = { value: numberIn(outOf), unit: vocabulary.ratingUnit };
  if (!vocabulary.typedFigures.includes("rating")) return undefined;
  return item.rating?.value ?? vocabulary.tableRating(name);
}

function checkRating({ item: { rating }, vocabulary, ask }: ModifierContext): void {
  if (!rating || (rating.value !== 0 && vocabulary.typedFigures.includes("rating"))) return;
  const written = `${rating.value} ${capitalize(rating.unit[1])}`;
  ask(`cannot have ${written} when new. Write its wear apart, or take the figure out.`);
}

/** A rating far from the tables' shows that this is some other armor. */
function checkLabelledRating({ item, name, vocabulary, find, ask }: ModifierContext): void {
  const [written] = find("labelledRating");
  const usual = written ? vocabulary.labelledRatings(name, item.plus) : [];
  if (!written || !usual.length || usual.some((rating) => Math.abs(rating - written.value) <= RATING_LEEWAY)) return;
  const [label] = vocabulary.ratingLabels;
  ask(`has ${label} ${written.value}, but ${name} gives ${usual[0]}. Check which armor it is, or take that out.`, [{}]);
}

function readCondition({ item, find, ask }: ModifierContext): void {
  const conditions = [...new Set(find("condition").map(({ condition }) => condition))];
  if (conditions.length) item.condition = conditions[0];
  if (conditions.length > 1) {
    const fixes = conditions.map((condition) => ({ condition }));
    ask(`is both ${conditions.join(" and ")}. Keep one.`, fixes);
  }
  const [vague] = find("vagueWear");
  if (vague && item.wear === undefined && !item.condition) {
    const trouble = `says ${quote(vague.text)}, which leaves its wear unclear. Say how much it has, or take that out.`;
    ask(trouble, [{ wear: 1 }, {}]);
  }
}

function readMagic({ item, find, ask }: ModifierContext): void {
  const [plus] = find("plus");
  const [minus] = find("minus");
  item.cursed = find("cursed").length > 0;
  item.silvered = find("silver").length > 0;
  item.magical = find("plus", "cursed", "magic").length > 0;
  const signed = plus ?? minus;
  if (!signed) return;
  const hasStrayLetter = /\d[a-z]/.test(signed.text);
  if (!Number.isInteger(signed.value) || signed.value > MOST_PLUS || hasStrayLetter) {
    ask(`has ${quote(signed.text)}, which is no plus. Write a whole number up to ${MOST_PLUS}.`);
  } else if (plus) item.plus = plus.value;
  // Subtracting, unlike negating, never gives -0.
  else if (item.cursed) item.plus = 0 - signed.value;
}

/** Asks about a minus with no curse, a curse with no minus, and signs of magic with no plus. */
function checkMagic({ item, phrase, vocabulary, find, ask }: ModifierContext): void {
  const [plus] = find("plus");
  const [minus] = find("minus");
  if (minus && (plus || !item.cursed)) {
    const asCurse = { cursed: true, plus: -minus.value };
    ask(
      "has a minus that could be a curse or wear. Add the word “cursed”, or give the wear apart from the name.",
      vocabulary.wearWords(item.name) ? [asCurse, { wear: minus.value }] : [asCurse],
    );
  }
  if (plus || minus) return;
  if (item.cursed) ask("is cursed, but by how much? Add its minus, as in “-1”.", [{ plus: -1 }, { plus: -2 }]);
  if (item.grade || find("cursed", "magic", "ordinary").length) return;
  const [bonus] = find("bonus");
  // A typed rating already takes in whatever magic there is.
  const soundsMagical = phrase.soundsMagical || find("charges").length > 0;
  if (bonus || (soundsMagical && item.name && !item.rating)) {
    ask("may be magical, but has no plus of its own. Add the plus, or the word “magic” or “non-magical”.", [
      { plus: bonus?.value ?? 1 },
      { magical: true },
      {},
    ]);
  }
}
