// The patterns that cut text into tokens. They are tried on lower-case text with single spaces.
import { NUMBER_WORDS } from "./english";
import { idiomsOf } from "./idioms";
import { PLACE_AFTER_NAME } from "./places";
import { anyOf, wordList } from "./text";
import type { Vocabulary } from "./vocabulary";

/** Every kind after the first four is a modifier: it says something about an item other than its name. */
export type TokenKind =
  | "word"
  | "join" // What stands between clauses: a comma, "and", "with".
  | "open"
  | "close"
  | "number" // A bare number, whose meaning depends on where it stands.
  | "count"
  | "container" // The "bandolier of" in "bandolier of 6 darts".
  | "plus"
  | "minus"
  | "bonus" // A plus that may not be the item's own: "+2 vs. undead".
  | "magic"
  | "cursed"
  | "silver"
  | "ordinary" // A denial of magic or harm: "non-magical", "unbroken".
  | "wear"
  | "vagueWear" // Harm of no set amount: "chipped".
  | "condition"
  | "rating"
  | "totalRating" // The sum for several pieces: "total 9 hits".
  | "labelledRating" // The tables' rating after its label: "AC 5".
  | "ratingLeft"
  | "chargesLeft"
  | "charges" // What only a magic item has: "22 charges".
  | "price"
  | "metal"
  | "place" // Where it is kept: "not worn", "in pack".
  | "quoted" // A personal name in quotation marks.
  | "ignored"; // A figure that has no bearing on wear, such as damage or weight.

export interface TokenPattern {
  kind: TokenKind;
  /** The source of a regular expression. */
  source: string;
  /** For an idiom, the words to read in place of the text. */
  readAs?: string;
  /** The condition that the text gives. */
  condition?: string;
}

/** "2", "12.5", "1,200", or "12,5" when gold follows. */
const NUMBER = String.raw`(?<!\d)\d(?:\.?\d|,(?=\d\d\d|\d\d? ?g))*`;
const SPELT_NUMBER = anyOf(NUMBER_WORDS);
/** A lower-case letter of most alphabets. */
const LETTER = "[a-z\u00df-\u1fff\u3040-\ud7ff]";
const WORD_END = `(?!${LETTER})`;
/** What may stand between a label and its number. */
const IS = " ?[:=]? ?";
/** "1d8", "3 dice" or "2-7", with any "+1" after it. */
const DICE = String.raw`(?:\d*d\d+|\d+ ?(?:d|dice)${WORD_END}|\d+-\d+)(?: ?[+-] ?\d+(?![\dd]))?`;

/** Labels and units of figures that have no bearing on wear. As a unit, "cn" is a weight in coins. */
const IGNORED_LABELS = wordList("str st dex dx wt weight enc dmg damage speed spd sf rof range hp");
const IGNORED_UNITS = wordList("ft feet foot inch yard yd m lb kg wu u cn sp cp ep pp adds str dex");

const RUINED = wordList("ruined destroyed broken shattered splintered sundered smashed wrecked");
/** Words that tell of harm or loss without saying how much. */
const HARM = [
  ...wordList(`
    nick chip damaged bent torn crack hole gash corroded warped frayed tattered rotten blunted crushed melted burnt
    split useless worn-out lost sold stolen missing gone
  `),
  ...["worn out", "rusted through", "needs repair", "bad shape", "hit twice"],
];

const pattern = (kind: TokenKind, source: string): TokenPattern => ({ kind, source });

/** The source of a pattern for the game's wear nouns as adjectives: "chip" gives "chipped", and "scrape" "scraped". */
export function wornAdjectives({ wearNouns }: Vocabulary): string {
  return anyOf(wearNouns.flatMap(([one]) => [`${one.replace(/e$/, "")}ed`, `${one}${one.slice(-1)}ed`]));
}

/** Wear that is counted, either as what an item has lost or as what it has left. */
function countedWear(vocabulary: Vocabulary): TokenPattern[] {
  const { wearNouns, ratingUnit, chargeUnit } = vocabulary;
  const rating = anyOf(ratingUnit);
  const charges = anyOf(chargeUnit);
  const pointsLost = `(?:points?|${rating}|${charges}) (?:lost|spent|used|gone|of wear|of damage)`;
  const wear = `${anyOf(wearNouns.flat())}|wear|${pointsLost}`;
  // "9/11" or "9 of 11" and then the unit, or "9", the unit and "left".
  const left = (unit: readonly string[] = []) =>
    `${NUMBER} ?(?:/|of) ?${NUMBER} ${anyOf(unit.slice(1))}(?: left)?|${NUMBER} ${anyOf(unit)} (?:left|remaining)`;
  return [
    // "2 nicks", "no wear", "three points lost".
    pattern("wear", `(?:-?${NUMBER}|a|no|${SPELT_NUMBER}) ?(?:${wear}|nicks?|dings?)${WORD_END}`),
    // "Wear: 2", "wear x2", or an adjective and "twice".
    pattern("wear", `(?:${wear}|${wornAdjectives(vocabulary)}) ?[:=x]? ?(?:${NUMBER}|once|twice)`),
    // "Lost 2", "down 2" or "-2", and then the unit of a rating.
    pattern("wear", `(?:lost |down |(?<![a-z])-)${NUMBER} ${rating}${WORD_END}`),
    pattern("ratingLeft", left(ratingUnit)),
    // Where ratings are typed, a worn piece is shown as "scale (7 of 8)".
    ...(vocabulary.typedFigures.includes("rating")
      ? [pattern("ratingLeft", String.raw`(?<=\()\d+ of \d+(?=[,)])`)]
      : []),
    // A plain number of charges is also what is left.
    pattern("chargesLeft", `${left(chargeUnit)}|${NUMBER} ${charges}${WORD_END}`),
  ];
}

/** Figures that say what they are, by a label, a unit or their form. */
function labelledFigures({ ratingUnit, ratingLabels, combatScores }: Vocabulary): TokenPattern[] {
  const ratingLabel = anyOf(ratingLabels);
  return [
    pattern("totalRating", `total(?: of)?${IS}${NUMBER} ?${anyOf(ratingUnit)}${WORD_END}`),
    pattern("totalRating", `${NUMBER} ?${anyOf(ratingUnit)} (?:in )?(?:total|all)${WORD_END}`),
    // "= 11 hits", or "= 11 x2 = 22 hits" with its owner's doubling.
    pattern("totalRating", `= ?${NUMBER}(?: ?x ?2 ?= ?${NUMBER})? ?${anyOf(ratingUnit)}${WORD_END}`),
    pattern("charges", `${NUMBER} ?charges?${WORD_END}`),
    // A number before the unit, where any "x2" is its owner's doubling. Then the unit as a label.
    pattern("rating", `${NUMBER} ?${anyOf(ratingUnit)}(?: ?x ?2)?${WORD_END}(?! points)`),
    pattern("rating", `${anyOf(ratingUnit?.slice(1))}(?: taken)?${IS}${NUMBER}`),
    // "2/3" may be what is left of an item, and "(2 damage)" what it has taken. The usual rates of attack are not.
    pattern("vagueWear", String.raw`(?!3/2|[12]/1\b)\d\d?/\d\d?(?![\d/'"d-])|(?<=\()\d (?:damage|dmg)`),
    // "No. 2", "#2", the second half of "+1/+2", "+1d6", and the roll needed in "10/1d6".
    pattern("ignored", String.raw`(?:no\.|#) ?\d+|(?<=\d)/[+x]\d+|\+\dd\d+|\d+/(?=\d*d\d)`),
    // The roll that an attack needs: "10+".
    pattern("ignored", String.raw`(?:[6-9]|\d\d)\+(?=[,;)\]]| [a-z]*(?:attack|throw|to hit)|$)`),
    // "(2) daggers".
    pattern("count", String.raw`^\(\d+\)`),
    // "50 gp" and "50 gold", but not "50 gold rings".
    pattern("price", String.raw`${NUMBER} ?(?:gps?|g\.p\.?|gold(?: pieces?|(?! ?[a-z])))${WORD_END}`),
    // "AC 5" and "AC 5 [14]". With a sign, as in "AC +1", it is only what the item adds.
    pattern("labelledRating", String.raw`${ratingLabel}${IS}\d+(?: ?\[\d+\])?`),
    pattern("ignored", String.raw`${ratingLabel}${IS}(?:[+-]\d+(?: ?\[\d+\])?|\[[+-]?\d+\])`),
    // "+1 AC" and "+1 to armor)", unless a number follows that is the rating itself.
    pattern(
      "ignored",
      String.raw`[+-]? ?\d+(?: ?\[[+-]?\d+\])? (?:to )?(?:${ratingLabel}|armou?r(?= ?\)))${WORD_END}(?!${IS}-?\d)`,
    ),
    // "Dmg 1d8+1" and "2-7 damage". Then bare runs such as "3+4" and "5/10/15".
    pattern("ignored", String.raw`(?:(?:d|dmg|dam|damage|to[- ]hit)\.?${IS})?${DICE}(?: ?(?:dmg|damage))?`),
    pattern("ignored", String.raw`\d+(?: ?[+/] ?\d+)+(?! ?[a-z])`),
    // "Wt 40" and "STR req: 12", but not "of speed +1". Then "10 ft", "6'" and "25%".
    pattern(
      "ignored",
      String.raw`(?<!of )${anyOf([...IGNORED_LABELS, ...combatScores])}\.?(?: req)?${IS}[+-]?${NUMBER}(?:/\d+)*`,
    ),
    pattern("ignored", `${NUMBER}[ -]?(?:['"#%]|${anyOf(IGNORED_UNITS)}s?${WORD_END})`),
  ];
}

/** Pluses, minuses, counts, and any number that is still unexplained. */
function signsAndCounts({ ratingUnit }: Vocabulary): TokenPattern[] {
  const purpose = "(?:vs?|versus|against|melee|missile|to[ -]hit|(?:to )?(?:hit|dmg|dam|damage|saves?))";
  // A dash with a space after it is a minus only if no word but "cursed" follows the number.
  const minusSign = String.raw`(?:-|- (?!\d+ ?(?!cursed)[a-z'/+-])|minus )`;
  return [
    // The "+2" of "+2 vs. undead" or "+2 to hit".
    pattern("bonus", String.raw`[+-] ?\d+ ?(?=${purpose}${WORD_END}(?!${IS}\d))`),
    // Dice after "to hit" are the damage, so there it is no label.
    pattern("bonus", String.raw`[+-] ?\d+ ?(?=to[ -]hit \d*d\d)`),
    // The "+" of "shield + 2 daggers" means "and".
    pattern("join", String.raw`\+(?= \d+ [a-z -]{2,24}s${WORD_END})`),
    // So does that of "bow+20 arrows", since no plus is so large.
    pattern("join", String.raw`\+(?=\d\d [a-z -]{2,24}s${WORD_END})`),
    // "+1" and "each +1". A stray letter is taken in, so that "+1a" is asked about.
    pattern("plus", String.raw`(?:each |all |both )?\+ ?${NUMBER}(?:[a-w]\b)?`),
    // "Plus one", but not "plus two daggers".
    pattern("plus", String.raw`plus (?:\d|one|two|three|four|five)${WORD_END}(?! [a-z]+s${WORD_END})`),
    // "-1", unless dice, a price or a rating begin there.
    pattern("minus", String.raw`${minusSign}${NUMBER}(?!\d|d\d| ?(?:gp|${anyOf(ratingUnit)}))`),
    pattern("container", "(?:bandol[ie]+r|bundle|quiver|case|sheaf|suit|set)s? of "),
    // "x3", "qty 3" and "3x". Then "pair of" and "half a dozen".
    pattern("count", String.raw`(?:x|\*|qty${IS}) ?${NUMBER}|${NUMBER} ?x(?![a-z-])`),
    pattern("count", `(?:pair|brace|twin(?!-)|(?:half (?:a )?)?dozen)(?: of)?${WORD_END}`),
    // The number of "nine-tailed" counts no items.
    pattern("ignored", `(?:${NUMBER}|${SPELT_NUMBER})-[a-z]+ed${WORD_END}`),
    pattern("number", `${NUMBER}|${SPELT_NUMBER}${WORD_END}`),
  ];
}

const QUOTES_AND_JOINS = [
  pattern("quoted", `"[^"]*"|'[^']+'${WORD_END}`),
  // A dash that is no hyphen.
  pattern("join", "-(?= )|(?<= )-|--"),
  // "W/" and "w" are short for "with".
  pattern("join", `w/(?!o)|w(?= )|(?:and|with|plus)${WORD_END}|or(?= )`),
  // A full stop, unless the word before it is short enough to be an abbreviation.
  pattern("join", String.raw`(?<=[a-z]{5}|[\d)])\.(?= )`),
];

/** Words that tell of an item's magic, make or harm. */
function qualities(vocabulary: Vocabulary): TokenPattern[] {
  const { conditions, wearNouns } = vocabulary;
  const worn = wornAdjectives(vocabulary);
  const deniable = `magic(?:al)?|cursed|enchanted|broken|damaged|${worn}|${anyOf(Object.keys(conditions))}`;
  const conditionPattern = (condition: string, source: string) => ({
    ...pattern("condition", `(?:${source})${WORD_END}`),
    condition,
  });
  return [
    // "Metal" is a figure only with no word after it. In "metal cap" it is part of the name.
    pattern("metal", `non-? ?metal(?:lic)?${WORD_END}|metal${WORD_END}(?![ -]?[a-z])`),
    pattern("ordinary", `(?:non-? ?|not |un)(?:${deniable})${WORD_END}`),
    pattern("cursed", `(?:ac)?cursed${WORD_END}`),
    // But not "magic-user" or "magic-using".
    pattern("magic", `(?:magic(?:al|k)?|enchanted)${WORD_END}(?![- ]us)`),
    // But not a silver hilt or other ornament.
    pattern(
      "silver",
      `silver(?:ed|[- ](?:plated|edged|tipped|coated))?${WORD_END}(?![- ](?:hilt|handl|inla|chas|trim|pommel))`,
    ),
    ...Object.entries(conditions).map(([condition, words]) => conditionPattern(condition, words.source)),
    conditionPattern("ruined", anyOf(RUINED)),
    pattern("vagueWear", `(?:${anyOf([...HARM, ...wearNouns.flat()])}(?:e?s|p?ed)?|${worn})${WORD_END}`),
  ];
}

const WORDS = [
  // Words with a slash or "-and-" in them, a "no-dachi", which is no lack of anything, and the "dagger" of "daggerx2".
  pattern("word", String.raw`n/a|w/o|[a-z]+-and-[a-z]+|no-(?!shield|helm|arm)[a-z]+|[a-z]{4,20}(?=x\d)`),
  pattern("word", `${LETTER}+(?:'${LETTER}*)?`),
];

const PUNCTUATION = [pattern("open", "[([{]"), pattern("close", String.raw`[)\]}]`), pattern("join", "[;,&+/:|\n•]")];

/** At each place in a text, the first of these that fits makes the token. */
export function tokenPatterns(vocabulary: Vocabulary): TokenPattern[] {
  return [
    ...idiomsOf(vocabulary).map((idiom) => ({ ...pattern("word", idiom.pattern.source), readAs: idiom.readAs })),
    pattern("place", PLACE_AFTER_NAME),
    ...countedWear(vocabulary),
    ...labelledFigures(vocabulary),
    ...signsAndCounts(vocabulary),
    ...QUOTES_AND_JOINS,
    ...qualities(vocabulary),
    ...WORDS,
    ...PUNCTUATION,
  ];
}
