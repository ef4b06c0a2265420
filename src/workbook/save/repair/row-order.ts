// Moves are made by address too. One that hits the wrong row harms no cell, but leaves rows out of order.
import type { TabRow } from "../../tabs/contents";
import type { Patch, PlannedRow, RowMove } from "../../tabs/plan";
import {
  type Delivery,
  gridFloor,
  insertionRow,
  isParked,
  movesHome,
  rowsToAdd,
  rowsToRemove,
  SAFE_GAP,
  stepOf,
  stretchesOf,
} from "../steps";

type RowsFound = Map<PlannedRow, TabRow>;

/** If a row above was inserted or deleted just before, the new rows stand above the last old row, or below a gap. */
function placeNewRows(sent: Patch, next: Patch): RowMove[] {
  const [at, count] = [insertionRow(sent), rowsToAdd(sent).length];
  const others = next.rows.filter(({ row, isAdded }) => !(isAdded && row >= at && row < at + count));
  const above = insertionRow({ ...next, rows: others });
  return count && others.length + count === next.rows.length && above !== at ? [{ row: at, count, above }] : [];
}

/** A run that dies between writing new rows and moving them leaves them at the bottom of the grid. */
function fetchStrandedRows(next: Patch): RowMove[] {
  const last = stretchesOf(next.rows.filter(({ row, isAdded }) => isAdded && row)).pop() ?? [];
  const above = insertionRow({ ...next, rows: next.rows.filter((row) => !last.includes(row)) });
  const row = last[0]?.row ?? 0;
  return row - above >= SAFE_GAP ? [{ row, count: last.length, above }] : [];
}

/** If rows moved just before the parking, the wrong ones were parked. Each goes back, and the parking is tried again. */
function unparkWrongRows(sent: Patch, next: Patch, delivery: Delivery): RowMove[] {
  const [floor, removed] = [gridFloor(sent), rowsToRemove(sent)];
  const slots = removed.map(({ row }, index) => ({ row: floor - removed.length + index, home: row }));
  const occupants = new Map(next.rows.map((row) => [row.row, row]));
  const filled = slots.filter(({ row }) => occupants.has(row));
  if (isParked(next) && filled.every(({ row }) => occupants.get(row)?.isRemoved)) return [];
  // If the grid has grown, an empty slot holds a row that somebody inserted. Otherwise a sort has emptied it since.
  const wasInserted = (next.height ?? 0) > floor;
  return movesHome(delivery === "written" && wasInserted ? slots : filled);
}

export function rowMoves(sent: Patch, next: Patch, matches: RowsFound, delivery: Delivery): RowMove[] {
  const hasNothingMoved = [...matches].every(([row, found]) => row.row === found.row);
  if (sent.moves?.length) return hasNothingMoved && delivery !== "written" ? sent.moves : fetchStrandedRows(next);
  const isParking = delivery !== "not sent" && stepOf(sent) === "park";
  const moves = isParking ? unparkWrongRows(sent, next, delivery) : placeNewRows(sent, next);
  const goingHome = movesHome(next.rows.filter(({ isRemoved }) => !isRemoved));
  return [moves, goingHome, fetchStrandedRows(next)].find(({ length }) => length) ?? [];
}

/** Whether parked rows were pushed so far down, just before their deletion, that it may have reached the table. */
export const hasDeletedTooHigh = (matches: RowsFound) =>
  [...matches].some(([row, found]) => row.isRemoved && row.home && found.row - row.row > SAFE_GAP);
