import { ARMOR_NOUNS, COMMON_WEAPONS, MATERIAL_KINDS, type MaterialKind, RARE_WEAPONS } from "./english";
import type { ParsedItem, Unit } from "./parsed-item";

/** Text that is read as other words, such as "x-bow" as "crossbow". The pattern is tried on lower-case text. */
export interface Idiom {
  pattern: RegExp;
  readAs: string;
}

/** How a game's items are named. Nouns are singular and in lower case. */
interface ItemWords {
  /** The names in the game's tables. */
  names: string[];
  /**
   * Other ways to say each name, with "|" between them. The order of words is free, "a/b" is either word, and "?a" may
   * be left out. An alias with a comma, such as "shield, buckler", is one item although each side could be an item.
   */
  aliases: Record<string, string>;
  /** Aliases that could mean any of several items, and the names to offer for each. */
  ambiguous: Record<string, string[]>;
  idioms: Idiom[];
  /** Nouns that name an item only by a ruling. "Sword" is a long sword, but "khopesh sword" is something else. */
  genericNouns: string[];
  /** Generic nouns that name household things too, so that even "weighted chain" is not taken for armor. */
  householdNouns: string[];
  /** Nouns for what does not wear out in this game, besides everyday things such as rope. */
  sundries: string[];
  /** Those sundries that the game has a rule for all the same, so that they are worth a row each. */
  trackedSundries: string[];
  /** Shows that an unknown thing does not wear out in this game, when it is found in the thing's text. */
  sundrySign?: RegExp;
  /** Nouns for arms and armor that the tables lack. They are asked about, and never set aside. */
  unlistedNouns: string[];
  /** What an item may be said to be made of and still be the tables' item. The usual material comes first. */
  madeOf(name: string): readonly MaterialKind[];
  isArmor(name: string): boolean;
  /** Whether a strange noun before its name may make it another item, as "dragon" does to "scale mail". */
  hasRareKinds(name: string): boolean;
  /** Whether people carry several, so that the 3 of "dagger (3)" is a count. */
  comesInHandfuls(name: string): boolean;
  /** What to do about a name that is not in the tables. It completes "Check the spelling, or ...". */
  unknownNameCure: string;
  /** What to do about an item of an odd material. It completes "Write “shield”, or ...". */
  oddMaterialCure: string;
}

/** How people say that an item is worn. The word "wear" itself and "ruined" are read in every game. */
interface WearWords {
  /** One point of an item's wear in words, or undefined if its wear is not counted. Unknown items have no name. */
  wearWords(name: string | undefined): Unit | undefined;
  /** The nouns that count wear, in a name or as a list's heading. By default they are all that `wearWords` gives. */
  wearNouns: Unit[];
  /** The conditions besides "ruined", each with a pattern for the words that say it. The first that fits wins. */
  conditions: Record<string, RegExp>;
  /** Each piece's share of the wear that is given once for them all, or undefined if the rules do not settle it. */
  shareWear(pieces: ParsedItem[], wear: number): number[] | undefined;
}

/** The figures that people write beside an item. */
interface FigureWords {
  /**
   * The figures that people are expected to give for themselves, because editions differ. A typed rating or "metal"
   * then settles an item that the tables lack, and a list's columns of ratings and prices are read.
   */
  typedFigures: ("rating" | "price" | "metal")[];
  /** The number that says how good a piece of armor is. Sheets often put it beside the name with no label. */
  tableRating(name: string): number | undefined;
  /** The words that label that number when it follows them, as in "AC 5". The first is the one to show. */
  ratingLabels: string[];
  /** The numbers that a sheet may give after such a label, for an item with this plus. The usual one comes first. */
  labelledRatings(name: string, plus: number): number[];
  /** For an item that comes in grades, the figure that its words must give, and the usual values to offer for it. */
  gradesOf(name: string): { by: "plus" | "rating"; usual: number[]; most?: number } | undefined;
  /** The unit that people write a rating in. Wear may then be given as so many of these lost, or left. */
  ratingUnit?: Unit;
  /** The unit for a thing that is used up bit by bit. Wear may then be given as so many of these spent, or left. */
  chargeUnit?: Unit;
  chargesWhenNew(name: string): number | undefined;
}

/** Something that a list may say about a character. */
export interface Statistic {
  /** The header of the Party column that takes it. With none, it is recognised and then passed over. */
  column?: string;
  /** The column for its value when whole, which a list's figure fills too. */
  fullColumn?: string;
  /** What a message calls it. */
  label: string;
  /** The words for it, in a stat block or as a heading. */
  words: string[];
  /** Further words for it that count only as a heading. */
  headings?: string[];
  /** It is a whole number, unless it is an amount such as 12.5, or a trait that a character has or lacks. */
  kind?: "amount" | "trait";
  /** How a stat block gives it without one of its words. The first group is the number. For a trait, a match is yes. */
  pattern?: RegExp;
  /** Somebody may be called by one of its words and a number, as foes often are. */
  mayBeName?: boolean;
}

/** What a game's gear lists and stat blocks say about characters. Gold is read in every game. */
interface ListWords {
  /** In the order of their Party columns. */
  statistics: Statistic[];
  /** The words before a character's own AC or rating, where a list states it. The first is the one to show. */
  protectionLabels: string[];
  /** Words for the scores that are passed over beside an item, where they say what it demands or gives. */
  combatScores: string[];
  /** Words for the other numbers that every character has. They show where a stat block or a sheet begins. */
  scores: string[];
  /** Words for what a character is, such as "fighter" or "dwarf". After a name, one shows it to be a character's. */
  classes: string[];
  /** Short forms that mean a class only with a level after them: the "F" of "F3". */
  classInitials: string[];
  /** Other words that stand among those, such as an alignment. */
  descriptions: string[];
  /** The name of a saving throw that reads like gear. */
  savingThrow?: RegExp;
  /** One of the commonest spells, in lower case. It is neither gear nor a heading. */
  spell?: RegExp;
}

/** All that the readers of names and lists know about a game. */
export interface Vocabulary extends ItemWords, WearWords, FigureWords, ListWords {}

/** A vocabulary from a game's item names and whatever else it has to say. The rest is plain English. */
export function defineVocabulary(words: Pick<Vocabulary, "names"> & Partial<Vocabulary>): Vocabulary {
  const wearWords: Vocabulary["wearWords"] = words.wearWords ?? (() => ["point of wear", "points of wear"]);
  return {
    aliases: {},
    ambiguous: {},
    idioms: [],
    genericNouns: [],
    householdNouns: [],
    sundries: [],
    trackedSundries: [],
    unlistedNouns: [...COMMON_WEAPONS, ...RARE_WEAPONS, ...ARMOR_NOUNS],
    madeOf: () => MATERIAL_KINDS,
    isArmor: () => false,
    hasRareKinds: () => false,
    comesInHandfuls: () => false,
    unknownNameCure: "add it to the Catalog",
    oddMaterialCure: "add it to the Catalog",
    wearNouns: distinctUnits(words.names.map(wearWords)),
    conditions: {},
    shareWear: () => undefined,
    typedFigures: [],
    tableRating: () => undefined,
    ratingLabels: [],
    labelledRatings: () => [],
    gradesOf: () => undefined,
    chargesWhenNew: () => undefined,
    statistics: [],
    protectionLabels: [],
    combatScores: [],
    scores: ["level"],
    classes: [],
    classInitials: [],
    descriptions: [],
    ...words,
    wearWords,
  };
}

function distinctUnits(units: (Unit | undefined)[]): Unit[] {
  const pluralOf = new Map(units.filter((unit) => unit !== undefined));
  return [...pluralOf];
}

/** Every condition that an item's words can give it in this game. */
export const conditionsOf = (vocabulary: Vocabulary) => ["ruined", ...Object.keys(vocabulary.conditions)];
