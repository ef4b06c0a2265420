import {
  type CellContent,
  contentKey,
  headerOf,
  isFormula,
  type TabContents,
  type TabRow,
  textOf,
} from "../../tabs/contents";
import { afterColumnsMoved } from "../../tabs/formula-text";
import type { PlannedRow } from "../../tabs/plan";

const widthOf = (foundRows: TabRow[]) => foundRows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);

const valuesIn = (foundRows: TabRow[], column: number) =>
  foundRows.map(({ cells }) => contentKey(cells[column])).filter(Boolean);

/** Where each column of `before` stands in `now`, or undefined for one that has been deleted. */
export function matchColumns(before: TabContents, now: TabContents): (number | undefined)[] {
  const [oldHeaders, newHeaders] = [headerOf(before).map(textOf), headerOf(now).map(textOf)];
  const oldColumns = Array.from({ length: widthOf(before.rows) }, (_, column) => column);
  const free = new Set(Array.from({ length: Math.max(widthOf(now.rows), oldColumns.length) + 1 }, (_, n) => n));
  const claim = (column: number | undefined) => (column !== undefined && free.delete(column) ? column : undefined);

  /** A column with no header, or whose header a write has hit, is known by its cells, or else by its neighbour. */
  function withoutHeader(column: number, besideNeighbour: number): number | undefined {
    const values = new Set(valuesIn(before.rows, column));
    const shared = (candidate: number) => valuesIn(now.rows, candidate).filter((value) => values.has(value)).length;
    const ranked = [besideNeighbour, ...free]
      .filter((each) => free.has(each))
      .map((each) => [each, shared(each)] as const);
    const [best, count = 0] = ranked.sort((a, b) => b[1] - a[1])[0] ?? [];
    return count > 0 ? best : besideNeighbour;
  }

  const matches = oldColumns.map((column) =>
    claim([...free].find((candidate) => oldHeaders[column] && newHeaders[candidate] === oldHeaders[column])),
  );
  for (const column of oldColumns) matches[column] ??= claim(withoutHeader(column, (matches[column - 1] ?? -1) + 1));
  return matches;
}

/** The row with its cells and edits in the columns where they now belong. */
export function inNewColumns(row: PlannedRow, newColumns: (number | undefined)[]): PlannedRow {
  const move = (entry: CellContent) =>
    isFormula(entry) ? { formula: afterColumnsMoved(entry.formula, newColumns) } : entry;
  const cells: CellContent[] = [];
  for (const [old, column] of newColumns.entries())
    if (column !== undefined) cells[column] = move(row.cells[old] ?? "");
  const edits = row.edits?.flatMap(({ column: old, from, to }) => {
    const column = newColumns[old];
    return column === undefined ? [] : { column, from: move(from), to: move(to) };
  });
  const cellNotes: string[] = [];
  for (const [old, note] of (row.cellNotes ?? []).entries()) cellNotes[newColumns[old] ?? old] = note;
  const filled = <T>(some: T[]) => Array.from(some, (each) => each ?? "");
  return { ...row, cells: filled(cells), edits, ...(row.cellNotes && { cellNotes: filled(cellNotes) }) };
}
