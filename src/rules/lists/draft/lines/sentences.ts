// Tells sentences from lists, and finds the lists that a sentence gives to somebody.
import { singular } from "../../../names/english";
import { lastOf } from "../../../names/text";
import { maskBrackets } from "../../common/brackets";
import { type Dictionary, namesGear } from "../../common/dictionary";
import { isGearWord } from "./gear-words";

/** The source of a pattern for the verbs that say that somebody has something. */
export const POSSESSION_VERB =
  "(?:wears?|wearing|wields?|wielding|carr(?:y|ies|ying)|(?:armed|equipped|fights?) with|(?:clad|dressed) in|wore|wielded|uses|has|keeps|owns|possesses)";

export const SENTENCE_WORD =
  /\b(?:he|she|they|it|i|we|you|is|are|was|were|will|can|may|must|if|when|that|which|who|has|have)\b|. (?:wears|carries|wields|uses)\b/i;
/** A name that is not in the tables has no more words than this, outside its brackets. */
export const MOST_WORDS_IN_ITEM = 6;

export const wordCount = (text: string) => maskBrackets(text).split(/ (?=[a-z])/i).length;

export function isSentence(dictionary: Dictionary, text: string): boolean {
  const [opening = ""] = maskBrackets(text).split(",");
  const isLong = (part: string) => wordCount(part) > 2 * MOST_WORDS_IN_ITEM;
  const turnsToProse = isLong(text) && SENTENCE_WORD.test(maskBrackets(text)) && !namesGear(dictionary, opening);
  const isWordy = turnsToProse || isLong(opening) || (SENTENCE_WORD.test(opening) && wordCount(opening) > 2);
  if (!isWordy || dictionary.patterns.opening.exec(text)?.[0].match(/\d/)) return false;
  // "Sword that glows" opens with its item.
  const [first] = dictionary.itemsIn(opening.split(SENTENCE_WORD)[0]?.replace(/ ?[([].*/, "") ?? "");
  return !first?.name && !first?.tracked;
}

const VERB = RegExp(String.raw`\b${POSSESSION_VERB}:? `, "gi");
/** The words that may stand between a subject and its verb without changing what is said. */
const BEFORE_VERB = /(?:\b(?:also|always|often|usually|generally|normally|still|now|each|all|is|are|be|will) )*$/i;
/** Where a list of possessions ends and the sentence goes on. */
const LIST_END = /\b(?:but|which|that|who|when|while|if|unless|because|although|so|is|are|was|he|she|they|it)\b/i;
/** What may open the list after "has". "He has mastered the sword" gives him none. */
const OPENS_A_LIST = /^(?:an?|the|his|her|their|some|two|three|four|five|six|[+\d]\S*)$/i;

/** The lists in a sentence that follow the likes of "he wears" and "Odo carries", where Odo is `owner`. */
export function possessionsIn(dictionary: Dictionary, sentence: string, owner: string): string[] {
  const masked = maskBrackets(sentence);
  const verbs = [...masked.matchAll(VERB)];
  return verbs.flatMap(({ 0: verb, index }, n) => {
    if (!meansOwner(owner, subjectBefore(masked.slice(0, index)))) return [];
    const [start, next] = [index + verb.length, verbs[n + 1]?.index];
    const [list = ""] = masked.slice(start, next).split(LIST_END);
    const [firstWord = ""] = list.toLowerCase().split(" ");
    if (/^(?:has|keeps)/i.test(verb) && !OPENS_A_LIST.test(firstWord) && !isGearWord(dictionary, firstWord)) return [];
    return sentence
      .slice(start, start + list.length)
      .replace(BEFORE_VERB, "")
      .replace(/,? ?(?:and )?$/, "");
  });
}

/** The last word before a verb. After "and", a comma or "is a cleric who", the subject is the one that opens the sentence. */
function subjectBefore(text: string): string {
  const before = text.replace(BEFORE_VERB, "").trim();
  const words = before.match(/(?:each |every )?[\p{L}'’]+/giu) ?? [];
  return (/(?:,|\band|\bbut|^\S+ is an? [a-z -]+ who)$/i.test(before) ? words[0] : lastOf(words)) ?? "";
}

/** A stat block may leave the subject out. */
function meansOwner(owner: string, subject: string): boolean {
  const [, each, word = ""] = /^(each |every )?(.*)$/.exec(subject.toLowerCase()) ?? [];
  const words = owner.toLowerCase().split(" ");
  return /^(?:s?he|they|)$/.test(word) || (each ? words.map(singular) : words).includes(word);
}
