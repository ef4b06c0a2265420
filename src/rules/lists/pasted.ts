import Papa from "papaparse";
import type { Cell } from "../basics/cells";
import { LIMITS } from "../basics/limits";
import { parseItems } from "../names/read";
import { defineVocabulary, type Vocabulary } from "../names/vocabulary";
import { areHeadings, headingReader } from "./common/headings";
import { LONGEST_LINE } from "./common/rows";

/** Rows enough to find the header under a title. */
const SAMPLE_ROWS = 30;

/**
 * Pasted text as cells: a table is split at its tabs, commas or semicolons, and any other line stays whole.
 * Without a vocabulary, only the headings that are common to all games mark a table.
 */
export function splitPasted(text: string, vocabulary = defineVocabulary({ names: [] })): Cell[][] {
  const lines = withTabsForGaps(withWikiBreaks(text.replace(/\r\n?/g, "\n")), vocabulary);
  return splitCells(lines, delimiterOf(lines, vocabulary));
}

/** Far more than the largest list that is allowed, at twenty letters a cell. */
const LONGEST_PASTE = 20 * LIMITS.cells;

/** Why a text is not worth reading, if it is not. */
export function pasteProblem(text: string): string | undefined {
  if (text.length > LONGEST_PASTE) return `That is more than ${LONGEST_PASTE} letters. Paste only the gear.`;
  const index = text.split(/\r\n?|\n/).findIndex((line) => line.length > LONGEST_LINE);
  if (index < 0) return undefined;
  return `Line ${index + 1} has more than ${LONGEST_LINE} letters. Paste a list with a line for each character or item.`;
}

/** A title or a list of gear may have a heading's word in it. So it takes two headings, and no field, score or item. */
function isHeader(row: string[], vocabulary: Vocabulary): boolean {
  const roles = row.flatMap((cell) => headingReader(vocabulary)(cell)?.role ?? []);
  const headings = roles.filter((role) => role !== "lore" && role !== "skills");
  if (headings.length < 2 || !areHeadings(headings)) return false;
  const isData = (cell: string) =>
    !headingReader(vocabulary)(cell) && (/[a-z] \d+$/i.test(cell) || parseItems(cell, vocabulary)[0]?.name);
  return !row.some((cell) => /:\s*\S/.test(cell) || isData(cell));
}

/** In a wiki's source, two backslashes end a line. So do the edges of a heading, and a bullet. */
const withWikiBreaks = (text: string) =>
  text.includes("\\\\ ")
    ? text.replace(/ ?(={2,6} [^=\n]+ ={2,6}) ?/g, "\n$1\n").replace(/\\\\ | (?=\* )/g, "\n")
    : text;

/** A table may be lined up with spaces. */
function withTabsForGaps(text: string, vocabulary: Vocabulary): string {
  const isLinedUp = (line: string) => !/[\t|,]/.test(line) && isHeader(line.split(/ {2,}/), vocabulary);
  return !text.includes("\t") && text.split("\n", SAMPLE_ROWS).some(isLinedUp) ? text.replace(/ {2,}/g, "\t") : text;
}

function splitCells(text: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  // A quotation mark that opens no cell, as in `"Sting" short sword`, would swallow the lines after it.
  // Papa's fast mode gives quotation marks no meaning.
  return errors.length ? Papa.parse<string[]>(text, { delimiter, newline: "\n", fastMode: true }).data : data;
}

/**
 * Commas and semicolons also separate the items on a line. So they separate cells only when they split a header, or
 * when most lines have one with no space after it.
 */
function delimiterOf(text: string, vocabulary: Vocabulary): string {
  const sample = text.split("\n", SAMPLE_ROWS);
  const splitsHeader = (delimiter: string) =>
    splitCells(sample.join("\n"), delimiter).some((row) => isHeader(row, vocabulary));
  // The rows of a Markdown table are cut later, one by one.
  const inHeader = ["\t", ",", ";", ...(/^\s*\|/m.test(text) ? [] : ["|"])].find(splitsHeader);
  if (inHeader) return inHeader;
  if (text.includes("\t")) return "\t";

  const lines = sample.filter((line) => line.trim());
  function endsMostFirstCells(delimiter: string): boolean {
    // A first cell is quoted, or else has no colon, which would make the line a stat block.
    const firstCell = RegExp(`^(?:"[^"]*"|[^:${delimiter}]*)${delimiter}(?! )`);
    return lines.filter((line) => firstCell.test(line)).length > lines.length / 2;
  }
  return [";", ","].find(endsMostFirstCells) ?? "\t";
}
