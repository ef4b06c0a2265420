// Cuts off the start of a line where that has the form of a name. Whether it is an owner's is decided in passages.ts.
import { unique } from "../../../basics/collections";
import { type Dictionary, isStrange, namesArms, opensWithItem } from "../../common/dictionary";
import { isOnlyDescription, scoresIn } from "../../common/scores";
import { isSentence, POSSESSION_VERB } from "../lines/sentences";
import { couldBeName } from "./name-forms";

export interface Candidate {
  name: string;
  /** What follows the name, with the brackets straight after it taken off. */
  rest: string;
  /** What comes between them. A `label` is a colon, a dash or the edge of a cell. */
  separator: "label" | "bracket" | "comma" | "verb" | "none";
  /** The rest opens by saying what they are: "Fighter 3". */
  isDescribed: boolean;
  /** The different scores in the rest. */
  scores: string[];
}

/** The end of "Guards (6)" or "Guards (6 at the gate)". */
const BAND_SIZE = String.raw`x?\d+(?: (?:at|on|in|by) [a-z ]+)?\)`;
/** "Odo, Wat and Ida". */
const SEVERAL_NAMES = String.raw`\p{Lu}\p{L}+(?:, \p{Lu}\p{L}+){0,9},? (?:and|&) \p{Lu}\p{L}+`;
const NAME = String.raw`${SEVERAL_NAMES}(?= ?[:(])|[^:(,;|]{1,60}?(?: ?\(${BAND_SIZE})?`;
const NAME_ENDS = [
  "[:|–—,;]|--? |(?<= )/ ",
  // A full stop, unless it follows a short form such as "St".
  String.raw`(?<=\p{L}{4})\.(?= \p{Lu})`,
  "(?<= )(?:is|was) (?=an? )",
  // A bracket or a verb stays with the rest.
  String.raw`(?=\((?!${BAND_SIZE}))`,
  `(?<= )(?=${POSSESSION_VERB} )`,
];
/** The groups are a name, the mark that ends it, and the rest of the line. */
const NAME_FIRST = RegExp(`^(${NAME})(?:$| ?(${NAME_ENDS.join("|")}) ?(.*)$)`, "u");
/** The groups are what is in the bracket, and any mark after it. */
const OPENING_BRACKET = /^\(((?:[^()]|\([^()]*\))*)\) ?([:|–—-]?)[,.]?/;
/** The bracket that opens "(AC 5; hp 9)". */
const STAT_BLOCK_BRACKET = /\((?=[^()]*;)/;
/** "Wears mail" or "he wears mail". */
const OPENS_WITH_VERB = RegExp(String.raw`^(\w+ )?${POSSESSION_VERB} `, "i");

/** Anything shorter before a class is an alignment: "TN Fighter 1". */
const FEWEST_LETTERS_BEFORE_CLASS = 3;

export function candidateIn(dictionary: Dictionary, line: string): Candidate | undefined {
  if (dictionary.vocabulary.savingThrow?.exec(line)?.index === 0) return undefined;
  const [name, mark, after] = splitAtName(dictionary, line.replace(/ [-–—]$/, ":"));
  if (!couldBeName(dictionary, name, mark, after)) return undefined;

  // A bracket after a name becomes a clause.
  const [bracket = "", inside, markAfter = ""] = OPENING_BRACKET.exec(after) ?? [];
  const unbracketed = bracket ? `${inside};${after.slice(bracket.length)}`.trim() : after;
  const [firstPart = ""] = unbracketed.split(/[;|:]/);
  const isDescribed = saysWhoTheyAre(dictionary, mark, firstPart);
  // The colon of "Odo, Fighter 3: chain mail" ends no label of its own.
  const endsDescription = isDescribed && (/\d$/.test(firstPart) || isOnlyDescription(dictionary, firstPart));
  const rest = endsDescription && unbracketed[firstPart.length] === ":" ? unbracketed.replace(":", ";") : unbracketed;
  const scores = unique(scoresIn(rest.replace(STAT_BLOCK_BRACKET, " "), dictionary.patterns));
  return { name, rest, separator: separatorOf(mark + markAfter, after), isDescribed, scores };
}

/** With no mark before it, a score or a level ends the name: "Odo AC 5", "ODO 8TH LEVEL FIGHTER". */
function splitAtName({ patterns }: Dictionary, line: string): [name: string, mark: string, after: string] {
  const [, name = "", mark = "", after = ""] = NAME_FIRST.exec(line) ?? [];
  const gap = patterns.afterName.exec(line);
  if (!gap || gap.index < FEWEST_LETTERS_BEFORE_CLASS || (name && gap.index >= name.length))
    return [name.trim(), mark, after];
  return [line.slice(0, gap.index).replace(/ the$/i, ""), "", line.slice(gap.index + gap[0].length)];
}

function separatorOf(marks: string, after: string): Candidate["separator"] {
  if (/[:|–—-]/.test(marks)) return "label";
  if (/[,;.]/.test(marks)) return "comma";
  if (after.startsWith("(")) return "bracket";
  const verb = OPENS_WITH_VERB.exec(after);
  return verb && !verb[1] ? "verb" : "none";
}

function saysWhoTheyAre(dictionary: Dictionary, mark: string, text: string): boolean {
  const { description, opening } = dictionary.patterns;
  const givesCalling = description.test(text) && !opensWithItem(dictionary, text.split(/[,(]/)[0] ?? "");
  // "Ancestry: dwarf" is a field, but "Odo: dwarf 3" has a level.
  return givesCalling && (mark !== ":" || (/\d/.test(text) && opening.test(text.replace(/^an? /, ""))));
}

/** The start of a line is enough to tell whether it lists gear. */
const LETTERS_TO_JUDGE = 200;

/** Whether what follows a name seems to list gear. After a label, a misspelt item or a sundry is enough. */
export function listsGear(dictionary: Dictionary, { name, rest, separator }: Candidate): boolean {
  const isLabel = separator === "label" && !isOnlyDescription(dictionary, name);
  const text = rest.slice(0, LETTERS_TO_JUDGE);
  const namesThing =
    isLabel &&
    dictionary.itemsIn(text).some((item) => /\p{L}{3}/u.test(item.text) && !isStrange(item, dictionary.vocabulary));
  return (namesThing || namesArms(dictionary, text)) && (!isSentence(dictionary, text) || OPENS_WITH_VERB.test(text));
}
