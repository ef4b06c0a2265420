import { cached } from "../basics/collections";
import { isDescription, isDescriptionOrSize, isNeverArms, isSundry, materialKindOf, standardSpelling } from "./english";
import type { Vocabulary } from "./vocabulary";

/** What some words mean when they are exactly a name or an alias. Otherwise no field is set. */
interface Meaning {
  name?: string;
  /** The names to offer, if the words could be any of several things. */
  candidates?: string[];
  /** The words are one item even with a comma between them. */
  spansComma?: boolean;
}

/** A vocabulary, indexed for looking words up. */
export interface Lexicon {
  names: string[];
  hasRareKinds(name: string): boolean;
  lookUp(words: string[]): Meaning;
  /** Every word that is part of a name or an alias. */
  nameWords: Set<string>;
  /** These five ask what the vocabulary's lists, or those of English, have. Household nouns are generic too. */
  isGeneric(word: string): boolean;
  isHousehold(word: string): boolean;
  isSundry(word: string): boolean;
  isUnlisted(word: string): boolean;
  isKnown(word: string): boolean;
}

const lexicons = new Map<Vocabulary, Lexicon>();

export const lexiconOf = (vocabulary: Vocabulary) => cached(lexicons, vocabulary, buildLexicon);

/** Word order is free: "Sword, long" has the key of "long sword". */
export const keyOf = (words: string[]) => [...new Set(words)].sort().join(" ");

/** A table's name in the words that its tokens would give: "footman's mace" is "footman" and "mace". */
export function wordsOfName(name: string): string[] {
  return withoutAccents(name.toLowerCase())
    .replace(/['’]s/g, "")
    .replace("two-handed", "twohanded")
    .split(/[ ,-]+/)
    .filter((word) => word !== "and" && word !== "of");
}

/** Every list of words that one alias allows: "?heavy/foot mace" gives "mace", "heavy mace" and "foot mace". */
export function expandAlias(alias: string): string[][] {
  let forms: string[][] = [[]];
  for (const slot of alias.replace(",", "").split(" ")) {
    const words = slot.replace("?", "").split("/");
    const filled = forms.flatMap((form) => words.map((word) => [...form, word]));
    forms = slot.startsWith("?") ? [...forms, ...filled] : filled;
  }
  return forms;
}

function buildLexicon(vocabulary: Vocabulary): Lexicon {
  const { meanings, nameWords } = indexNames(vocabulary);
  const household = new Set(vocabulary.householdNouns);
  const generic = new Set([...vocabulary.genericNouns, ...household]);
  const sundries = new Set([...vocabulary.sundries, ...vocabulary.trackedSundries]);
  const unlisted = new Set(vocabulary.unlistedNouns);
  const isSundryHere = (word: string) => isSundry(word) || isNeverArms(word) || sundries.has(word);
  return {
    names: vocabulary.names,
    hasRareKinds: vocabulary.hasRareKinds,
    lookUp: (words) => (words.every((word) => nameWords.has(word)) ? (meanings.get(keyOf(words)) ?? {}) : {}),
    nameWords,
    isGeneric: (word) => generic.has(word),
    isHousehold: (word) => household.has(word),
    isSundry: isSundryHere,
    isUnlisted: (word) => unlisted.has(word),
    isKnown: (word) =>
      nameWords.has(word) ||
      isDescriptionOrSize(word) ||
      isSundryHere(word) ||
      unlisted.has(word) ||
      materialKindOf(word) !== undefined,
  };
}

/** Where the same words have two meanings, an alias wins over a name, and a name over an ambiguous alias. */
function indexNames({ names, aliases, ambiguous }: Vocabulary) {
  const meanings = new Map<string, Meaning>();
  const nameWords = new Set<string>();
  function add(ways: string, meaning: Meaning): void {
    for (const word of ways.split(/[ |/?,]+/)) if (word) nameWords.add(word);
    for (const alias of ways.split("|")) {
      for (const key of expandAlias(alias).map(keyOf)) {
        if (!meanings.has(key)) meanings.set(key, { ...meaning, spansComma: alias.includes(",") });
      }
    }
  }
  for (const [name, ways] of Object.entries(aliases)) add(ways, { name });
  for (const name of names) {
    // People's words are put in standard spelling, which the table's own may not be.
    const words = wordsOfName(name);
    add(`${words.join(" ")}|${words.map(standardSpelling).join(" ")}`, { name });
  }
  for (const [ways, candidates] of Object.entries(ambiguous)) add(ways, { candidates });
  return { meanings, nameWords };
}

/** The lexicon's form of a word: singular, spelt out and, for "longsword", split in two. */
export function standardWords(word: string, lexicon: Lexicon): string[] {
  const plain = withoutAccents(word);
  const known = knownForm(plain, lexicon) ?? materialEnding(plain, lexicon);
  return known ? [known] : (splitCompound(plain, lexicon) ?? [plain]);
}

const withoutAccents = (text: string) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** The known word that this one is, once its "'s" or plural ending is taken off and its spelling made standard. */
function knownForm(word: string, { isKnown, nameWords }: Lexicon): string | undefined {
  const [possessor = word] = word.split("'");
  const forms = [word, nameWords.has(possessor) ? possessor : word, word.replace(/s$/, ""), word.replace(/es$/, "")];
  return forms.map(standardSpelling).find(isKnown);
}

/** "Duskwood", "dragonhide" and "whalebone" are just wood, hide and bone. */
function materialEnding(word: string, lexicon: Lexicon): string | undefined {
  const ending = /(?:wood|hide|bone)$/.exec(word)?.[0];
  return ending && knownForm(ending, lexicon);
}

/** Each half of a compound has two letters at least. Long first halves are not tried, so a long word costs little. */
const SHORTEST_HALF = 2;
const LONGEST_FIRST_HALF = 11;

function splitCompound(word: string, lexicon: Lexicon): string[] | undefined {
  const lastCut = Math.min(word.length - SHORTEST_HALF, LONGEST_FIRST_HALF);
  for (let cut = SHORTEST_HALF; cut <= lastCut; cut++) {
    const first = knownForm(word.slice(0, cut), lexicon);
    const second = first && knownForm(word.slice(cut), lexicon);
    if (first && second && (lexicon.nameWords.has(first) || !isDescription(second))) return [first, second];
  }
  return undefined;
}
