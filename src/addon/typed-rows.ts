// What an edit of Party, Gear, Rules or the Catalog may call for, besides a save.
import { columnLetter, isBlank, normalize } from "../rules/basics/cells";
import type { Tab } from "../rules/campaign/campaign";
import { NAME } from "../rules/campaign/columns";
import { type StatusPlace, unblockStatus, volatileTroubles } from "../workbook/setup/status-troubles";
import { headerOf, isFormula, isStatusFormula } from "../workbook/tabs/contents";
import type { Grid } from "../workbook/tabs/grid";
import { growGrid, type Range } from "../workbook/tabs/sheets";
import type { Workbook } from "../workbook/tabs/workbook";

/** The grid grows when typing leaves fewer empty rows than this. */
const FEWEST_SPARE_ROWS = 5;

export function keepSpareRows({ reading, firstRow, body }: Grid): void {
  const { sheet, spec } = reading;
  const [lastRow, height] = [firstRow + body.length - 1, sheet.getMaxRows()];
  if (height - lastRow < FEWEST_SPARE_ROWS) growGrid(sheet, lastRow + (spec.spareRows ?? 0), height, lastRow);
}

/** Copying whole rows pastes their status too, which would block the formula as soon as it has run again. */
function clearPastedStatus({ reading }: Grid, edited: Range, { row, column, width }: StatusPlace): void {
  const isWholeRows = column > 0 && edited.getColumn() === 1 && edited.getNumColumns() >= column + width;
  if (!isWholeRows || edited.getRow() <= row + 1) return;
  reading.sheet.getRange(edited.getRow(), column + 1, edited.getNumRows(), width).clearContent();
}

/** Clears a copied row's status, and returns what else on this tab keeps the status columns from showing. */
export function statusTroubles(grid: Grid<Tab>, edited: Range): string[] {
  const { reading, title } = grid;
  const contents = reading.contents();
  const inputs = reading.spec.headers.flatMap((header) => {
    const column = grid.columnOf(header);
    return contents.rows.flatMap(({ row, cells }) => {
      const content = cells[column];
      const cell = `${title}!${columnLetter(column)}${row} (${header})`;
      return isFormula(content) ? { cell, formula: content.formula, showsRefError: false } : [];
    });
  });
  const column = headerOf(contents).findIndex((cell) => isFormula(cell) && isStatusFormula(cell.formula, reading.spec));
  const place = { row: contents.headerRow - 1, column, width: reading.spec.status?.headings.length ?? 0 };
  clearPastedStatus(grid, edited, place);
  return [...unblockStatus(reading.sheet, title, reading.values, place).troubles, ...volatileTroubles(inputs)];
}

export type EditEvent = GoogleAppsScript.Events.SheetsOnEdit;

/** The command that lets a character's gear follow, if the edit was a new name typed over theirs. */
export function renameFor({ grids: { party } }: Workbook, { range, value, oldValue }: EditEvent) {
  if (isBlank(value) || isBlank(oldValue)) return undefined;
  const isName = range.getColumn() === party.columnOf(NAME.header) + 1 && range.getRow() >= party.firstRow;
  const ids = party.table().rows.map(({ id }) => id);
  // A formula's text is no name, and a row that was a copy has left the old name where it was.
  const isRenamed = isName && ids.includes(normalize(value)) && !ids.includes(normalize(oldValue));
  return isRenamed ? { type: "rename", who: oldValue, to: value, isTyped: true } : undefined;
}
