import leven from "leven";
import { changesSize, isDescription, isDescriptionOrSize, isNeverArms, isSize, materialKindOf } from "./english";
import { keyOf, type Lexicon } from "./lexicon";
import { isOneOf, lastOf } from "./text";

/** What some words name. With no field set, they are unknown. */
export interface Match {
  name?: string;
  /** They name something that is neither arms nor armor. */
  other?: true;
  /** Names that the words could mean. */
  candidates?: string[];
  /** They look like a misspelling of one of those. */
  misspelt?: true;
}

/** More words than this make a sentence, not a name. */
const MOST_WORDS = 8;
/** A name may have this many unknown nouns before it, such as an owner's or a maker's name. */
const MOST_UNKNOWN_NOUNS = 2;
/** The endings by which an unknown word is taken for an adjective or a possessive. */
const ADJECTIVE = /..(?:ed|ish|ian|ic|ical|ing|ous|ful|ese|less|en|y|ate|ive|bound|'s|s')$/;
/** A sentence about an item does not mean that anybody has it. */
const isProse = isOneOf(`
  not dropped given need needs want wants buy can cannot may is was are i we he she they
  several few many thirty forty fifty sixty hundred
`);

/** What a clause's words name: an item in the tables, something to set aside, or something to ask about. */
export function matchWords(words: string[], lexicon: Lexicon): Match {
  const exact = lexicon.lookUp(words);
  if (!exact.name && words.some(isNeverArms)) return { other: true };
  if (words.length > MOST_WORDS) return {};
  if (exact.candidates) return { candidates: exact.candidates };
  // Whether the material suits the item is asked later.
  const name = nameIn(words, lexicon) ?? nameIn(withoutMaterials(words), lexicon);
  const nouns = words.filter((word) => !isDescriptionOrSize(word));
  const ambiguous = lexicon.lookUp(nouns).candidates;
  // "Leather cap" is asked about, although a cap alone would be set aside.
  const isAmbiguousCompound = ambiguous && nouns.length > 1;
  if (!name && !isAmbiguousCompound && namesSundry(nouns, lexicon)) return { other: true };
  const meant = namesIfMisspelt(words, lexicon).filter((similar) => similar !== name);
  if (meant.length) return { candidates: meant, misspelt: true };
  if (name) return { name };
  const candidates = ambiguous ?? namesAmong(words, lexicon);
  return candidates.length ? { candidates } : {};
}

/** Whether the words name arms or armor, or might. */
export function mayBeArms(words: string[], lexicon: Lexicon): boolean {
  const { name, candidates } = matchWords(words, lexicon);
  return Boolean(name || candidates) || words.some(lexicon.isUnlisted);
}

/** The last word stays, since "sling stone" is no sling. */
const withoutMaterials = (words: string[]) =>
  words.filter((word, index) => index === words.length - 1 || !materialKindOf(word));

/** English puts the thing itself last, although a list may put its material after it: "boots, high leather". */
function namesSundry(nouns: string[], { isSundry }: Lexicon): boolean {
  return [nouns, nouns.filter((word) => !materialKindOf(word))].some((words) => isSundry(lastOf(words) ?? ""));
}

/** The name that most of the words make, provided that those left over only describe it. */
export function nameIn(words: string[], lexicon: Lexicon): string | undefined {
  const { lookUp, nameWords } = lexicon;
  const exact = lookUp(words).name;
  if (exact) return exact;
  if (words.length > MOST_WORDS || speaksOfSomethingElse(words, lexicon)) return undefined;
  const usable = words.filter((word) => nameWords.has(word));
  const required = usable.filter((word) => !isDescriptionOrSize(word));
  const [best, runnerUp] = subsetsLargestFirst(usable.filter(isDescriptionOrSize))
    .map((optional) => [...required, ...optional])
    .filter((form) => lookUp(form).name);
  if (!best) return undefined;
  const { name } = lookUp(best);
  // A "long short sword" could be either.
  const isTied = runnerUp?.length === best.length && lookUp(runnerUp).name !== name;
  return isTied || mayBeAnotherItem(words, best, lexicon) ? undefined : name;
}

function speaksOfSomethingElse(words: string[], { nameWords, isUnlisted }: Lexicon): boolean {
  const strange = words.filter((word) => !nameWords.has(word) && !isDescriptionOrSize(word));
  // English puts the thing itself last: a sword belt is a belt.
  const head = lastOf(words.filter((word) => !isDescription(word))) ?? "";
  if (strange.includes(head)) return true;
  if (strange.filter((word) => !ADJECTIVE.test(word)).length > MOST_UNKNOWN_NOUNS) return true;
  return words.some((word) => isProse(word) || (isUnlisted(word) && !nameWords.has(word)));
}

/** Whether a word that the name leaves over may make it another item: "great axe", "dragon scale armor". */
function mayBeAnotherItem(words: string[], used: string[], lexicon: Lexicon): boolean {
  // How many hands it takes does not say which staff it is.
  const noun = keyOf(used.filter((word) => word !== "twohanded" || used.includes("sword")));
  const leftOver = words.filter((word) => !used.includes(word) && !isDescription(word));
  const isStrangeNoun = (word: string) => !isSize(word) && !ADJECTIVE.test(word);
  // An initial, as in "L. mace", may stand for any size.
  if (leftOver.some((word) => changesSize(word) || word.length === 1)) return true;
  // A word in "-ing" says what it is for, and so may say which kind it is: "jousting lance".
  const isGenericKind = (word: string) =>
    lexicon.isHousehold(noun) || isSize(word) || isStrangeNoun(word) || word.endsWith("ing");
  if (lexicon.isGeneric(noun)) return leftOver.some(isGenericKind);
  const isKind = (word: string) => isStrangeNoun(word) || word === "war" || word === "battle";
  return lexicon.hasRareKinds(lexicon.lookUp(used).name ?? "") && leftOver.some(isKind);
}

/** Whether the words name nothing by themselves, as "hooded" or "very old" do. */
export function areAdjectives(words: string[], { isKnown }: Lexicon): boolean {
  const looksLikeOne = (word: string) => !isKnown(word) && ADJECTIVE.test(word) && !isProse(word);
  return words.every((word) => isDescriptionOrSize(word) || looksLikeOne(word));
}

function subsetsLargestFirst(words: string[]): string[][] {
  let subsets: string[][] = [[]];
  for (const word of words) subsets = subsets.flatMap((subset) => [[...subset, word], subset]);
  return subsets.sort((a, b) => b.length - a.length);
}

/** Names are seldom longer, and each further word doubles the subsets to try. */
const WORDS_TO_SUGGEST_FROM = 4;

/** Every name that some of the words make, to offer for an unknown item. */
export function namesAmong(words: string[], { nameWords, lookUp }: Lexicon): string[] {
  const usable = words.filter((word) => nameWords.has(word)).slice(-WORDS_TO_SUGGEST_FROM);
  const meanings = subsetsLargestFirst(usable).map(lookUp);
  return [...new Set(meanings.flatMap(({ name, candidates }) => name ?? candidates ?? []))];
}

/** Several unknown words multiply the respellings, so only this many are tried. */
const MOST_RESPELLINGS = 12;

/** The names that the words would spell with a letter or two put right. */
export function namesIfMisspelt(words: string[], lexicon: Lexicon): string[] {
  if (words.length > MOST_WORDS || words.every(lexicon.isKnown)) return [];
  let respellings: string[][] = [[]];
  for (const word of words) {
    const options = lexicon.isKnown(word) ? [word] : [...similarWords(word, lexicon), word];
    respellings = options.flatMap((option) => respellings.map((form) => [...form, option])).slice(0, MOST_RESPELLINGS);
  }
  const names = respellings
    .filter((form) => keyOf(form) !== keyOf(words))
    .flatMap((form) => nameIn(form, lexicon) ?? lexicon.lookUp(form).candidates ?? []);
  return names.length ? [...new Set(names)] : similarNames(words, lexicon);
}

function similarWords(word: string, lexicon: Lexicon): string[] {
  const typed = word.replace(/'?s$/, "");
  return [...lexicon.nameWords].filter((right) => isMisspelling(typed, right));
}

/** Compares whole names with their spaces taken out, which finds the "long sword" in "longswrod". */
function similarNames(words: string[], lexicon: Lexicon): string[] {
  const typed = words.filter((word) => !isDescription(word)).join("");
  return lexicon.names.filter((name) => isMisspelling(typed, name.toLowerCase().replace(/\W/g, "")));
}

/** Shorter words are all too like one another. */
const SHORTEST_TO_CORRECT = 3;
/** Up to this length a wrong first letter makes another word: "lace" is no mace. */
const SHORT_WORD = 4;
/** From this length a word is still recognisable with two letters wrong. */
const LONG_WORD = 7;

function isMisspelling(typed: string, right: string): boolean {
  const editsAllowed = right.length >= LONG_WORD ? 2 : 1;
  if (Math.min(typed.length, right.length) < SHORTEST_TO_CORRECT) return false;
  if (Math.abs(typed.length - right.length) > editsAllowed) return false;
  const startsAlike = typed[0] === right[0];
  // A typo seldom spoils both ends of a word.
  if (!startsAlike && typed.slice(-1) !== right.slice(-1)) return false;
  const edits = leven(typed, right, { maxDistance: 3 });
  // Two letters swapped are one typo, although they are two edits.
  const isSwap = edits === 2 && [...typed].sort().join() === [...right].sort().join();
  return isSwap || (edits <= editsAllowed && (startsAlike || right.length > SHORT_WORD));
}
