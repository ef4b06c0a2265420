// What a character's name looks like.
import { NUMBER_WORDS } from "../../../names/english";
import { lastOf } from "../../../names/text";
import { groupIn } from "../../common/bands";
import { type Dictionary, opensWithItem, roleOf } from "../../common/dictionary";
import { hasRole } from "../../common/headings";
import { isOnlyDescription, scoresIn } from "../../common/scores";

export const MOST_WORDS_IN_NAME = 5;
/** A plus, a sum, a label's colon, the end of a sentence, a pronoun, or the likes of "Played by" and "From". */
const NOT_IN_A_NAME = / [+=]|\+\d|[:;|]|\w{4}[.!?]$|^(?:\w+ed )?(?:by|from) |^(?:s?he|they|it)$/i;

/** Whether anybody could be called so. `mark` and `after` are what follows the words on their line. */
export function couldBeName(dictionary: Dictionary, name: string, mark: string, after: string): boolean {
  const words = name.replace(/ ?\(.*/, "").split(" ");
  if (words.filter((word) => word !== "the" && word !== "of").length > MOST_WORDS_IN_NAME) return false;
  if (!/\p{L}/u.test(name) || NOT_IN_A_NAME.test(name) || NUMBER_WORDS.includes(name.toLowerCase())) return false;
  // A number in front counts a band: "6 guards", "6 x guard", "1 sergeant".
  const isBand = name.startsWith("1 ") || (groupIn(name) !== undefined && /[x×] |(?:s|men)\b/i.test(name));
  return (isBand || !/^\d/.test(name)) && !isField(dictionary, words, mark, after);
}

/** "Str 16", "C: 12", "Damage", "Alignment Lawful Good", "Odo Class: Fighter" and "Max HP: 6". */
function isField(dictionary: Dictionary, words: string[], mark: string, after: string): boolean {
  const text = words.join(" ");
  const [score] = scoresIn(text, dictionary.patterns);
  const mayBeCalledSo = dictionary.headingOf(score ?? "")?.statistic?.mayBeName && words.length === 2;
  const isInitial = text.length === 1 && /^\d/.test(after);
  if (isInitial || (score && !mayBeCalledSo) || dictionary.patterns.opensWithAcOrAttack.test(text)) return true;
  const first = roleOf(dictionary, text.replace(/[ -].*/, ""));
  const last = roleOf(dictionary, lastOf(words) ?? "");
  if (words.length > 1 && hasRole(first, "unused", "class", "player")) return true;
  if (first === "statistic" && /^\d\d/.test(words[1] ?? "")) return true;
  if (mark === ":" && hasRole(last, "class", "unused")) return true;
  return /^[+-]?\d/.test(after) && hasRole(last, "score", "statistic");
}

/** How a title or a sentence opens, and a name seldom does: "The Keep", "Creating Odo", "Odo's Band". */
const OPENS_PHRASE = /^(?:The|An?|About|My|Our|\w{3,}ing|\w+['’]s) /i;
/** A word in lower case that is too long to be the "of" or "von" of a name, or one that no name has. */
const COMMON_WORD = /^(?:\p{Ll}\S{3}|(?:by|to|in|for|from|and|is)$)/u;
/** A sign that few names have, or a dash in front. */
const ODD_LETTER = /[^\p{L}\p{M}\d .'’"“”#-]|^-|#(?!\d)/u;

/** Whether some words are written as people write a name, and none is a term of the game. An epithet may say anything but a level. */
export function isProperName(dictionary: Dictionary, name: string): boolean {
  if (ODD_LETTER.test(name) || OPENS_PHRASE.test(name) || / the .*\d/i.test(name)) return false;
  const words = (name.split(/ the /i)[0] ?? "").split(" ");
  const isTerm = (word: string) =>
    isOnlyDescription(dictionary, word) || (roleOf(dictionary, word) && !opensWithItem(dictionary, word));
  const hasCapitals = /\p{Lu}/u.test(name);
  return !words.some((word) => isTerm(word) || (hasCapitals && COMMON_WORD.test(word)));
}

/** "Henchman" and "6 guards" are people, whatever else is said. */
export const isCalledSomebody = (dictionary: Dictionary, name: string) =>
  roleOf(dictionary, name) === "owner" || groupIn(name) !== undefined;
