// The rules know only Whetstone's own values. So the Log keeps the rest of a removed row, for an undo to bring back.
import type { Tab } from "../../rules/campaign/campaign";
import { headerOf, isEmpty, isFormula } from "../tabs/contents";
import type { Grid } from "../tabs/grid";
import type { RemovedRows } from "../tabs/log-entries";
import type { PlannedRow } from "../tabs/plan";
import { inNewColumns, matchColumns } from "./repair/match-columns";
import { plannedCells } from "./steps";

/** Reads the notes on these rows in one call. Returns a function that gives a row's, up to its last. */
function readNotes({ reading }: Grid, rows: PlannedRow[]): (row: PlannedRow) => string[] {
  const numbers = rows.flatMap(({ row }) => row || []);
  const [top, bottom] = [Math.min(...numbers), Math.max(...numbers)];
  const width = reading.values[0]?.length ?? 1;
  const block = numbers.length ? reading.sheet.getRange(top, 1, bottom - top + 1, width).getNotes() : [];
  return ({ row, cellNotes }) => {
    const notes = (row ? block[row - top] : cellNotes) ?? [];
    return notes.slice(0, notes.map(Boolean).lastIndexOf(true) + 1);
  };
}

/** The formulas, the notes and the group's own cells on these rows, which are given by id. */
export function keepForUndo(grid: Grid<Tab>, removed: Map<string, PlannedRow>): RemovedRows {
  const notesOn = readNotes(grid, [...removed.values()]);
  const rows = [...removed].flatMap(([id, row]): RemovedRows["rows"] => {
    const cells = plannedCells(row).map((cell, column) => (isFormula(cell) || !grid.headerAt(column) ? cell : ""));
    return cells.every(isEmpty) && !notesOn(row).length ? [] : [[id, cells, notesOn(row)]];
  });
  const header = headerOf(grid.reading.contents()).map((cell) => (isFormula(cell) ? { formula: "=" } : cell));
  return { tab: grid.tab, header, rows };
}

/** What the Log kept of each removed row, by id, in the columns where it now belongs. */
export function keptRows(
  grid: Grid,
  kept: RemovedRows | undefined,
): Map<string, Pick<PlannedRow, "cells" | "cellNotes">> {
  if (!kept) return new Map();
  const rows = [kept.header, ...kept.rows.map(([, cells]) => cells)].map((cells, n) => ({ row: n + 1, cells }));
  const newColumns = matchColumns({ headerRow: 1, rows }, grid.reading.contents());
  return new Map(
    kept.rows.map(([id, cells, cellNotes]) => [id, inNewColumns({ row: 0, cells, cellNotes }, newColumns)]),
  );
}
