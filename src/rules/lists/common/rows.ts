import type { Cell } from "../../basics/cells";
import { lastOf, tidy } from "../../names/text";

/** A line may hold a whole sheet, but one that is longer than this is no list of gear. */
export const LONGEST_LINE = 10_000;

/** A row of a list that has something in it. */
export interface ListRow {
  /** Where it stands in the list, from 1. */
  number: number;
  /** Tidy text, without the blank cells at its end. */
  cells: string[];
  /** It is the first row, or comes after a blank or ruled one. */
  followsGap: boolean;
  /** In a table that was turned on its side, the row that each cell came from. */
  cellRows?: number[];
}

/** A ruled line or a code fence. */
const RULING = /^[-=_*:+|, \u2500-\u257f]+$|^```/;

export function listRowsOf(cells: Cell[][]): ListRow[] {
  const rows = cells.map(tidyRow);
  const isGap = (row: string[] = []) => row.every((cell) => !cell || RULING.test(cell));
  return rows.flatMap((row, index) =>
    isGap(row) ? [] : { number: index + 1, cells: row, followsGap: isGap(rows[index - 1]) },
  );
}

/** A row of a Markdown table is cut at its bars, which leaves its first cell blank. */
function tidyRow(cells: Cell[]): string[] {
  const row = cells.map((cell) => (cell === "" ? cell : tidy(String(cell))));
  while (lastOf(row) === "") row.pop();
  const [only = ""] = row;
  return row.length === 1 && only.startsWith("|") ? tidyRow(only.split("|")) : row;
}

export const filledCells = ({ cells }: ListRow) => cells.filter(Boolean);

export const textOf = (row: ListRow) => filledCells(row).join(" | ");

/** "# bought in town" and "// old". Two marks make a Markdown heading, and "#2" may be somebody. */
export const isComment = ({ cells }: ListRow) => /^(?:#(?!#| ?\d|$)|\/\/)/.test(cells.find(Boolean) ?? "");
