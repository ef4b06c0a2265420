import { toKey } from "../../rules/basics/cell-types";
import { columnLetter, toCell } from "../../rules/basics/cells";
import { joinList, quote } from "../../rules/basics/words";
import type { CellContent } from "../tabs/contents";
import { literal, type Range, type Sheet } from "../tabs/sheets";
import type { AnyTab, TabSpec } from "../tabs/specs";
import { styleHeader } from "./style";
import { DELETED, type Survey } from "./survey";

/** A tab that has all of its columns. */
export interface TabLayout {
  sheet: Sheet;
  title: string;
  spec: TabSpec;
  /** The header row, from 0. */
  row: number;
  /** For each of the spec's headings, its column from 0. */
  columns: number[];
  /** The rows in the grid. */
  height: number;
  /** Whether this run made the tab. Nothing needs to be read from it then, which saves a flush each time. */
  isNew: boolean;
  /** The headers of the columns that this run made. Their cells still need a format and a dropdown. */
  made: string[];
  /** The column of the status formula, from 0, once that has been laid. */
  statusColumn?: number;
}

export type Layouts = Record<AnyTab, TabLayout>;

const HEADER_HEIGHT = 36;

export const columnUnder = ({ spec, columns }: TabLayout, header: string) =>
  columns[spec.headings.findIndex((heading) => heading.header === header)] ?? -1;

/** The cells below a header, down to the end of the grid. */
export const cellsUnder = (layout: TabLayout, header: string): Range =>
  layout.sheet.getRange(
    layout.row + 2,
    columnUnder(layout, header) + 1,
    Math.max(1, layout.height - layout.row - 1),
    1,
  );

export function widen(sheet: Sheet, columns: number, width = sheet.getMaxColumns()): void {
  if (columns > width) sheet.insertColumnsAfter(width, columns - width);
}

/** Gives a new tab its size and looks, but no content. `size` is that of its grid now. */
export function shapeNewTab(
  sheet: Sheet,
  spec: TabSpec,
  size: { rows: number; columns: number },
  filledRows: number,
): TabLayout {
  const { headings, status, spareRows } = spec;
  const height = spareRows ? Math.min(size.rows, filledRows + spareRows) : size.rows;
  if (height < size.rows) sheet.deleteRows(height + 1, size.rows - height);
  widen(sheet, headings.length + (status?.headings.length ?? 0), size.columns);
  if (spec.isForPhones && size.columns > headings.length)
    sheet.deleteColumns(headings.length + 1, size.columns - headings.length);
  styleHeader(sheet.getRange(1, 1, 1, headings.length).setNotes([headings.map(({ note }) => note)]));
  sheet.setRowHeight(1, HEADER_HEIGHT).setFrozenRows(1);
  // The Play tab's columns are sized with the rest of its looks.
  for (const [column, { width, hidden }] of spec.isForPhones ? [] : headings.entries()) {
    sheet.setColumnWidth(column + 1, width);
    if (hidden) sheet.hideColumns(column + 1);
  }
  const made = headings.map(({ header }) => header);
  return { sheet, title: sheet.getName(), spec, row: 0, columns: [...headings.keys()], height, isNew: true, made };
}

/** The header goes in last. So a tab that has it is finished, and one that lacks it can be laid out again from the start. */
export function fillNewTab({ sheet }: TabLayout, [header = [], ...body]: CellContent[][]): void {
  const write = (row: number, rows: CellContent[][]) =>
    sheet
      .getRange(row, 1, rows.length, header.length)
      .setValues(rows.map((cells) => cells.map((cell) => literal(cell as string))));
  if (body.length) write(2, body);
  write(1, [header]);
}

/** Each deleted column is made again, just right of the one that it followed. */
function insertDeletedColumns(sheet: Sheet, surveyed: number[]): number[] {
  let columns = [...surveyed];
  for (const n of surveyed.keys()) {
    if (columns[n] !== DELETED) continue;
    const at = (columns[n - 1] ?? -1) + 1;
    if (at === 0) sheet.insertColumnsBefore(1, 1);
    else sheet.insertColumnsAfter(at, 1);
    columns = columns.map((column) => (column >= at ? column + 1 : column));
    columns[n] = at;
  }
  return columns;
}

/** Puts back each missing header of a tab that was there, and says what it did. No figure is overwritten. */
export function mendColumns(sheet: Sheet, spec: TabSpec, survey: Survey): { layout: TabLayout; notes: string[] } {
  const { row, isRowDeleted, misnamed } = survey;
  const title = sheet.getName();
  if (isRowDeleted)
    sheet
      .insertRowsBefore(row + 1, 1)
      .setRowHeight(row + 1, HEADER_HEIGHT)
      .setFrozenRows(row + 1);
  const columns = insertDeletedColumns(sheet, survey.columns);
  const [made, retyped, notes]: [string[], string[], string[]] = [[], [], []];
  for (const [n, { header, note, width }] of spec.headings.entries()) {
    const [column, isMade] = [columns[n] as number, survey.columns[n] === DELETED];
    if (!isMade && !misnamed.has(header)) continue;
    styleHeader(
      sheet
        .getRange(row + 1, column + 1)
        .setValue(literal(header))
        .setNote(note),
    );
    const [address, oldName] = [`${columnLetter(column)}${row + 1}`, misnamed.get(header)];
    if (isMade) {
      sheet.setColumnWidth(column + 1, width);
      made.push(header);
      notes.push(`${title}: made a new, empty ${quote(header)} column at ${address}.`);
    } else if (oldName) {
      notes.push(
        `${title}!${address} had been renamed ${quote(oldName)}. It is ${quote(header)} again, since Whetstone finds a column by its header. Its figures are untouched.`,
      );
    } else retyped.push(`${quote(header)} at ${address}`);
  }
  if (retyped.length) notes.push(`${title}: put back ${joinList(retyped, "and", 5)}. The figures below are untouched.`);
  return { layout: { sheet, title, spec, row, columns, height: sheet.getMaxRows(), isNew: false, made }, notes };
}

/** Whetstone finds a column or a setting by its name, so one of the group's own cannot keep the same. */
export const keptApart = (name: unknown) => literal(`${name} (yours)`);

/**
 * Adds the columns of `spec` that the tab has not been given yet. They go at the right of all the others, since people's
 * VLOOKUPs count columns. A header's note goes in first, and shows a second try that the column is ours.
 */
export function addNewColumns(layout: TabLayout, spec: TabSpec): TabLayout {
  const { sheet, row } = layout;
  const added = spec.headers.filter((header) => !layout.spec.headers.includes(header));
  if (!added.length) return layout;
  const headerRow = sheet.getRange(row + 1, 1, 1, sheet.getMaxColumns());
  const [headers = [], notes = []] = [headerRow.getValues()[0], headerRow.getNotes()[0]];
  let free = Math.max(sheet.getLastColumn(), notes.map(Boolean).lastIndexOf(true) + 1);
  widen(sheet, free + added.length);

  const columns = spec.headings.map(({ header, note, width, hidden }) => {
    if (!added.includes(header)) return columnUnder(layout, header);
    const column = notes.includes(note) ? notes.indexOf(note) : free++;
    const theirs = headers.findIndex((cell, n) => n !== column && toKey(toCell(cell)) === toKey(header));
    if (theirs >= 0) sheet.getRange(row + 1, theirs + 1).setValue(keptApart(headers[theirs]));
    styleHeader(
      sheet
        .getRange(row + 1, column + 1)
        .setNote(note)
        .setValue(literal(header)),
    );
    sheet.setColumnWidth(column + 1, width);
    if (hidden) sheet.hideColumns(column + 1);
    return column;
  });
  return { ...layout, spec, columns, made: [...layout.made, ...added] };
}
