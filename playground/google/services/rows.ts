// A script's insertions, deletions and moves of rows and columns. Each can be undone with Ctrl+Z.
import { type Execution, PROTECTED_MESSAGE } from "../execution";
import type { TabData } from "../model/data";
import { type Axis, deleteLines, insertLines, moveLines } from "../model/reshape";
import { checkTabExists, isLocked } from "./writing";

function checkRowsOpen(tab: TabData, first: number, count: number): void {
  if (isLocked(tab, { row: first, column: 1, rows: count, columns: tab.maxColumns }))
    throw new Error(PROTECTED_MESSAGE);
  checkRowsShown(tab, first, count);
}

function checkRowsShown(tab: TabData, first: number, count: number): void {
  if (tab.filteredOut.slice(first - 1, first - 1 + count).includes(true)) {
    throw new Error("This operation is not supported on a range with a filtered out row.");
  }
}

/** `apply` makes the change, and returns the step that takes it back. */
function reshape(execution: Execution, tab: TabData, apply: () => () => void): void {
  const buffer = () =>
    execution.bufferIndivisibleWrite(() => {
      checkTabExists(execution, tab);
      execution.rememberUndo(apply());
      execution.cache.forget(tab);
    });
  if (execution.file.rowChanges === "at once") execution.applyAtOnce(buffer);
  else buffer();
}

/** The new lines start at `first`, and take their format from the line `like`. */
export function insert(execution: Execution, tab: TabData, axis: Axis, first: number, count: number, like: number) {
  reshape(execution, tab, () => {
    if (axis === "row") checkRowsShown(tab, like, 1);
    insertLines(execution.file, tab, axis, first, count, like);
    return () => deleteLines(execution.file, tab, axis, first, count);
  });
}

export function deleteRows(execution: Execution, tab: TabData, first: number, count: number): void {
  reshape(execution, tab, () => {
    checkRowsOpen(tab, first, count);
    if (count === tab.maxRows - tab.frozenRows) throw new Error("It is not possible to delete all non-frozen rows.");
    const entries = tab.entries.slice(first - 1, first - 1 + count);
    deleteLines(execution.file, tab, "row", first, count);
    return () => {
      insertLines(execution.file, tab, "row", first, count, Math.min(first, tab.maxRows));
      for (const [offset, cells] of entries.entries()) tab.entries[first - 1 + offset] = cells;
    };
  });
}

/** The rows go above the one that is numbered `destination` before the move. That row must exist. */
export function moveRows(execution: Execution, tab: TabData, first: number, count: number, destination: number): void {
  reshape(execution, tab, () => {
    checkRowsOpen(tab, first, count);
    if (destination > tab.maxRows) throw new Error("Those rows are out of bounds.");
    if (destination >= first && destination <= first + count) {
      throw new Error("The destination index cannot be within the span being moved.");
    }
    const to = destination > first ? destination - count : destination;
    moveLines(execution.file, tab, "row", first, count, to);
    return () => moveLines(execution.file, tab, "row", to, count, first);
  });
}

/** Ctrl+Z brings back the columns, but not their cells. Whetstone deletes only empty ones. */
export function deleteColumns(execution: Execution, tab: TabData, first: number, count: number): void {
  reshape(execution, tab, () => {
    deleteLines(execution.file, tab, "column", first, count);
    return () => insertLines(execution.file, tab, "column", first, count, Math.min(first, tab.maxColumns));
  });
}
