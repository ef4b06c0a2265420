/*
 * Reads somebody's own gear list. Its shape picks one of two readers:
 *
 * - exact/ reads tables with headers, and lines of "Name: gear". It guesses at nothing that the shape has settled.
 * - draft/ reads anything else, and its result is only a proposal.
 *
 * Each returns findings (common/findings.ts), which assemble.ts turns into the list. A draft has the exact reader read
 * any table within it. Nothing else imports the draft's rules.
 */
import type { Cell } from "../basics/cells";
import { LIMITS } from "../basics/limits";
import { sum } from "../basics/numbers";
import { catchRefusal, refuse } from "../basics/refusal";
import type { Vocabulary } from "../names/vocabulary";
import { assembleList } from "./assemble";
import { dictionaryOf } from "./common/dictionary";
import { listRowsOf, textOf } from "./common/rows";
import { readDraft } from "./draft/read";
import { type ColumnPicks, listedColumns } from "./exact/columns";
import { readExactly } from "./exact/read";
import { findTables, isTable } from "./exact/tables";
import { EMPTY_LIST, type ParsedList } from "./parsed-list";

/** Each row is read against every column, so this keeps the time in step with the size. */
const MOST_COLUMNS = 200;

/** The owners and items in a list's cells, and what was left out. It never throws. */
export function parseList(cells: Cell[][], vocabulary: Vocabulary, picks: ColumnPicks = new Map()): ParsedList {
  return catchRefusal(
    () => readOrRefuse(cells, vocabulary, picks),
    ({ message }) => ({ ...EMPTY_LIST, problem: message }),
  );
}

function readOrRefuse(cells: Cell[][], vocabulary: Vocabulary, picks: ColumnPicks): ParsedList {
  const size = sum(cells.map((row) => row.length));
  if (size > LIMITS.cells) {
    refuse("over the limit", `The list has ${size} cells, and the limit is ${LIMITS.cells}. Select only the gear.`);
  }
  const rows = listRowsOf(cells);
  if (rows.some((row) => row.cells.length > MOST_COLUMNS)) {
    refuse("over the limit", `The list is more than ${MOST_COLUMNS} columns wide. Select only the gear.`);
  }
  const dictionary = dictionaryOf(vocabulary);
  const parts = findTables(dictionary, rows, picks);
  const exact = readExactly(dictionary, parts);
  const rowTexts = cells.map(() => "");
  for (const row of rows) rowTexts[row.number - 1] = textOf(row);
  const list = {
    isDraft: !exact,
    ...assembleList(dictionary, exact ?? readDraft(dictionary, parts)),
    columns: listedColumns(
      parts.filter(isTable).flatMap(({ columns }) => columns),
      vocabulary,
    ),
    rowTexts,
  };
  if (list.owners.length || list.unused.some(({ mayBeGear }) => mayBeGear)) return list;
  const cure = "Give it headings such as “Owner” and “Item”, or write lines like “Odo: chain mail, spear”.";
  return { ...list, problem: `The list names no gear. ${cure}` };
}
