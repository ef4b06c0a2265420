import { columnLetter } from "../../rules/basics/cells";
import { groupBy, unique } from "../../rules/basics/collections";
import { type CellContent, contentKey, isFormula } from "../tabs/contents";
import { onRow } from "../tabs/formula-text";
import { lastRowOf, type Patch, type PlannedRow, type RowMove } from "../tabs/plan";
import { growGrid, literal, type Sheet } from "../tabs/sheets";
import {
  gridFloor,
  insertionRow,
  parkingMoves,
  rowsToAdd,
  rowsToRemove,
  stepOf,
  stretchesOf,
  type Write,
  writesOf,
} from "./steps";

interface CellWrite {
  row: number;
  column: number;
  value: CellContent;
}

function toValue({ row, value }: CellWrite): unknown {
  if (typeof value !== "object") return literal(value);
  return isFormula(value) ? onRow(value.formula, row) : new Date(value.date);
}

/** Makes a call for each stretch of adjacent cells, or a call for each value, whichever are fewer. */
function writeColumn(sheet: Sheet, column: number, writes: CellWrite[]): void {
  const stretches = stretchesOf(writes);
  const byValue = groupBy(writes, ({ value }) => `${typeof value} ${contentKey(value)}`);
  const topOf = (stretch: CellWrite[]) => (stretch[0] as CellWrite).row;
  if (stretches.length <= byValue.size || writes.some(({ value }) => isFormula(value))) {
    for (const stretch of stretches) {
      sheet.getRange(topOf(stretch), column + 1, stretch.length, 1).setValues(stretch.map((write) => [toValue(write)]));
    }
    return;
  }
  const letter = columnLetter(column);
  const addressOf = (stretch: CellWrite[]) =>
    `${letter}${topOf(stretch)}:${letter}${topOf(stretch) + stretch.length - 1}`;
  for (const alike of byValue.values()) {
    sheet.getRangeList(stretchesOf(alike).map(addressOf)).setValue(toValue(alike[0] as CellWrite));
  }
}

/** Writes only the cells that change, a column at a time: the key first, and a pick's columns last. */
function writeCells(sheet: Sheet, { roles }: Patch, writes: CellWrite[]): void {
  const turnOf = (column: number) => (column === roles.key ? -1 : roles.pick.indexOf(column) + 1);
  const ordered = [...writes].sort(
    (a, b) => turnOf(a.column) - turnOf(b.column) || a.column - b.column || a.row - b.row,
  );
  for (const [column, inColumn] of groupBy(ordered, (write) => write.column)) writeColumn(sheet, column, inColumn);
}

function moveRows(sheet: Sheet, moves: RowMove[]): void {
  for (const { row, count, above } of moves) sheet.moveRows(sheet.getRange(row, 1, count, 1), above);
}

const makeRoom = (sheet: Sheet, patch: Patch) => growGrid(sheet, gridFloor(patch), patch.height, lastRowOf(patch.rows));

/** The move that takes `count` rows from `top` to where the new rows belong. */
function moveIntoPlace(patch: Patch, top: number, count: number): RowMove {
  const above = insertionRow(patch);
  // Rows that go above the first would fall outside a range of the group's own, such as B2:B. So the blank rows go below.
  const isTableEmpty = above === patch.headerRow + 1;
  return isTableEmpty ? { row: above, count: top - above, above: top + count } : { row: top, count, above };
}

/**
 * New rows are written at the bottom of the grid, and then moved up. Google may insert a row at once while its values
 * wait in the buffer, so in a space that was made for them they could land on a row that has moved there since.
 */
function addRows(sheet: Sheet, patch: Patch, writes: Write[]): void {
  const added = rowsToAdd(patch);
  const top = gridFloor(patch) - added.length;
  // The blanks among the new cells are written too, which makes each column one call.
  const block = unique(writes.map(({ column }) => column)).flatMap((column) =>
    added.map(({ edits = [] }, n) => ({
      row: top + n,
      column,
      value: edits.find((edit) => edit.column === column)?.to ?? "",
    })),
  );
  const width = Math.max(...added.map(({ cellNotes = [] }) => cellNotes.length));
  if (width) {
    const notes = added.map(({ cellNotes = [] }) =>
      Array.from({ length: width }, (_, column) => cellNotes[column] ?? ""),
    );
    sheet.getRange(top, 1, added.length, width).setNotes(notes);
  }
  writeCells(sheet, patch, block);
  moveRows(sheet, [moveIntoPlace(patch, top, added.length)]);
}

function write(sheet: Sheet, patch: Patch): void {
  const writes = writesOf(patch);
  const [onOldRows, onNewRows] = [
    writes.filter(({ target }) => target.row),
    writes.filter(({ target }) => !target.row),
  ];
  if (onNewRows.length) makeRoom(sheet, patch);
  writeCells(sheet, patch, onOldRows);
  if (onNewRows.length) addRows(sheet, patch, onNewRows);
  moveRows(sheet, patch.moves ?? []);
}

function park(sheet: Sheet, patch: Patch): void {
  makeRoom(sheet, patch);
  moveRows(sheet, parkingMoves(patch));
}

function deleteParked(sheet: Sheet, patch: Patch): void {
  for (const stretch of stretchesOf(rowsToRemove(patch)).reverse()) {
    sheet.deleteRows((stretch[0] as PlannedRow).row, stretch.length);
  }
}

/** Buffers the patch's next step. */
export function sendStep(sheet: Sheet, patch: Patch): void {
  const step = stepOf(patch);
  if (step) ({ write, park, delete: deleteParked })[step](sheet, patch);
}
