// Questions about single words, for text that may be neither a list nor an item.
import { lexiconOf, standardWords } from "../../../names/lexicon";
import { type Dictionary, namesGear, opensWithItem } from "../../common/dictionary";

export const DICE = /\b\d*d\d/i;

/** Whether a word in lower case is one that the names of gear are made of. */
export function isGearWord({ vocabulary }: Dictionary, word: string): boolean {
  const lexicon = lexiconOf(vocabulary);
  return standardWords(word, lexicon).every(lexicon.isKnown);
}

/** Whether any one word of a text is in the tables. */
export const hasWordForArms = (dictionary: Dictionary, text: string) =>
  (text.match(/\p{L}{3,}/gu) ?? []).some(
    (word) => isGearWord(dictionary, word.toLowerCase()) && opensWithItem(dictionary, word),
  );

/** Whether a text names gear in none but the words of gear, as "Chain Mail" does and "Orgon Oakenshield" does not. */
export function isPlainlyGear(dictionary: Dictionary, text: string): boolean {
  const words: string[] = text.toLowerCase().match(/\b(?!silver|magic|cursed)[a-z']+/g) ?? [];
  return (words.includes("of") || words.every((word) => isGearWord(dictionary, word))) && namesGear(dictionary, text);
}

/** These may be arms or armor in a list of gear, but seldom are anywhere else. */
export const isEverydayWord = (text: string) =>
  /\b(?:hides?|half|partial|practice|training|blades?|fists?|unarmed|punch)(?:$| ?-| in )/i.test(text);
