// A stat block or a sentence that is copied from a book is broken wherever its column ended.
import { lastOf } from "../../../names/text";
import { maskBrackets } from "../../common/brackets";
import { type Dictionary, roleOf } from "../../common/dictionary";
import { allScoresIn, isOnlyDescription } from "../../common/scores";
import { isTable, type ListPart } from "../../exact/tables";
import { SENTENCE_WORD, wordCount } from "./sentences";

/** No stat block is longer, and this keeps the time in step with the size. */
const LONGEST_BLOCK = 1000;

const loneText = (part?: ListPart) => (part && !isTable(part) && part.cells.length === 1 ? part.cells[0] : undefined);

export function joinWrappedLines(dictionary: Dictionary, parts: ListPart[]): ListPart[] {
  const joined: ListPart[] = [];
  let isWrapped = false;
  for (const part of parts) {
    const above = lastOf(joined);
    const [start = "", text = ""] = [loneText(above), loneText(part)];
    const mayGoOn = start !== "" && text !== "" && start.length < LONGEST_BLOCK && !isTable(part) && !part.followsGap;
    isWrapped = mayGoOn && breaksOff(dictionary, start, text, isWrapped) && goesOn(dictionary, start, text);
    if (above && (isWrapped || (mayGoOn && isInMidSentence(start, text))))
      joined[joined.length - 1] = { ...above, cells: [start.endsWith("-") ? start + text : `${start} ${text}`] };
    else joined.push(part);
  }
  return joined;
}

/** In a block that has been broken once, any line that opens with a small letter or a figure goes on with it. */
function breaksOff(dictionary: Dictionary, start: string, next: string, isWrapped: boolean): boolean {
  if (isWrapped && /^(?:[a-z]|\d+\W*[;,])/.test(next)) return true;
  if (/^[^,;(]*:/.test(next)) return false;
  if (/\([^)]*$/.test(start)) return /[,;]/.test(start) || /^[^(]*\)/.test(next);
  if (!/[,;]/.test(start)) return false;
  return (
    /[,;a-z]-$|[,;]$/.test(start) ||
    next.startsWith("(") ||
    (start.includes(";") && roleOf(dictionary, lastOf(start.split(" ")) ?? "") === "score") ||
    (next.includes(";") && isOnlyDescription(dictionary, next.replace(/;.*/, "")))
  );
}

/** A shorter line with a verb in it may be an entry of a list. */
const FEWEST_WORDS_IN_PROSE = 6;

function isInMidSentence(start: string, next: string): boolean {
  if (!/[a-z,-]$/.test(start) || !/^[a-z][^:]*$/.test(next)) return false;
  return wordCount(start) >= FEWEST_WORDS_IN_PROSE && /^\p{Lu}/u.test(start) && SENTENCE_WORD.test(maskBrackets(start));
}

/** Whether a line has scores, and the next gives none of them again. */
function goesOn(dictionary: Dictionary, start: string, next: string): boolean {
  const given = allScoresIn(start, dictionary.patterns);
  return given.length > 0 && !allScoresIn(next, dictionary.patterns).some((score) => given.includes(score));
}
