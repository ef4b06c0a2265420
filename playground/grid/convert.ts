// Converts cells, styles and ranges between the stand-in's form and Univer's.
import { ArrayValueObject, type BaseValueObject } from "@univerjs/preset-sheets-core";
import {
  BorderStyleTypes,
  CellValueType,
  HorizontalAlign,
  type ICellData,
  type IRange,
  type IStyleData,
  type Nullable,
  numfmt,
  VerticalAlign,
  WrapStrategy,
} from "@univerjs/presets";
import { isFormula } from "../google/model/cells";
import type { Area, CellEntry, CellFormat, CellValue } from "../google/model/data";
import { parseTyped } from "../google/model/typed-text";

const DAY_MS = 86_400_000;
/** 1 January 1970 as a spreadsheet's serial number, which counts days from 30 December 1899. */
const UNIX_EPOCH_SERIAL = 25_569;
const HORIZONTAL: Record<string, HorizontalAlign> = {
  left: HorizontalAlign.LEFT,
  center: HorizontalAlign.CENTER,
  right: HorizontalAlign.RIGHT,
};
const VERTICAL: Record<string, VerticalAlign> = {
  top: VerticalAlign.TOP,
  middle: VerticalAlign.MIDDLE,
  bottom: VerticalAlign.BOTTOM,
};

export const toRange = ({ row, column, rows, columns }: Area): IRange => ({
  startRow: row - 1,
  endRow: row + rows - 2,
  startColumn: column - 1,
  endColumn: column + columns - 2,
});

export const toArea = ({ startRow, endRow, startColumn, endColumn }: IRange): Area => ({
  row: startRow + 1,
  column: startColumn + 1,
  rows: endRow - startRow + 1,
  columns: endColumn - startColumn + 1,
});

export const toSerial = (date: Date): number =>
  (date.getTime() - date.getTimezoneOffset() * 60_000) / DAY_MS + UNIX_EPOCH_SERIAL;

/** Univer has no dates, only numbers in a date's format. */
export function fromNumber(serial: number, pattern: string | undefined): CellValue {
  if (!pattern || !numfmt.isDateFormat(pattern)) return serial;
  const utc = new Date(Math.round((serial - UNIX_EPOCH_SERIAL) * DAY_MS));
  return new Date(utc.getTime() + utc.getTimezoneOffset() * 60_000);
}

function toContent(entry: CellEntry | undefined): ICellData {
  if (entry === undefined) return {};
  if (isFormula(entry)) return { f: entry.formula };
  if (typeof entry === "boolean") return { v: Number(entry), t: CellValueType.BOOLEAN };
  if (typeof entry !== "string")
    return { v: typeof entry === "number" ? entry : toSerial(entry), t: CellValueType.NUMBER };
  // Text that would be parsed as something else is marked, so that Univer's editor shows its leading apostrophe.
  return { v: entry, t: parseTyped(entry, "en_US") === entry ? CellValueType.STRING : CellValueType.FORCE_STRING };
}

function toStyle(format: CellFormat, entry: CellEntry | undefined): IStyleData | null {
  const timed = entry instanceof Date && !Number.isInteger(toSerial(entry));
  const pattern = format.numberFormat ?? (entry instanceof Date ? `m/d/yyyy${timed ? " h:mm:ss" : ""}` : undefined);
  const style: IStyleData = {
    ...(format.bold && { bl: 1 }),
    ...(format.italic && { it: 1 }),
    ...(format.fontSize && { fs: format.fontSize }),
    ...(format.color && { cl: { rgb: format.color } }),
    ...(format.background && { bg: { rgb: format.background } }),
    ...(format.horizontal && { ht: HORIZONTAL[format.horizontal] }),
    ...(format.vertical && { vt: VERTICAL[format.vertical] }),
    // Univer would wrap a dropdown's text unasked.
    ...(format.validation && { tb: WrapStrategy.CLIP }),
    ...(format.wrap && { tb: WrapStrategy.WRAP }),
    ...(format.lineBelow && { bd: { b: { s: BorderStyleTypes.THIN, cl: { rgb: format.lineBelow } } } }),
    ...(pattern && { n: { pattern } }),
  };
  return Object.keys(style).length > 0 ? style : null;
}

/** Univer merges a write into the old cell, so each field that should be empty is set to null. */
export const toCell = (entry: CellEntry | undefined, format: CellFormat = {}): ICellData => ({
  v: null,
  f: null,
  si: null,
  p: null,
  ...toContent(entry),
  s: toStyle(format, entry),
});

export function fromCell(cell: Nullable<ICellData>, pattern?: string): CellValue {
  const value = cell?.p?.body ? cell.p.body.dataStream.replace(/\r\n$/, "").replaceAll("\r", "\n") : (cell?.v ?? "");
  if (cell?.t === CellValueType.BOOLEAN) return Boolean(value);
  return typeof value === "number" ? fromNumber(value, pattern) : value;
}

/** A function's result. A single cell is returned as a plain value, and anything larger spills. */
export function toUniverArray(cells: BaseValueObject[][]): BaseValueObject {
  const [rowCount, columnCount] = [cells.length, cells[0]?.length ?? 0];
  if (rowCount * columnCount === 1) return cells[0]?.[0] as BaseValueObject;
  const notInASheet = { unitId: "", sheetId: "", row: -1, column: -1 };
  return ArrayValueObject.create({ calculateValueList: cells, rowCount, columnCount, ...notInASheet });
}

const keyOf = (table: Record<string, number>, wanted: unknown) =>
  Object.keys(table).find((key) => table[key] === wanted);

export const fromStyle = (style: Nullable<IStyleData>): CellFormat => ({
  bold: style?.bl === 1,
  italic: style?.it === 1,
  fontSize: style?.fs ?? undefined,
  color: style?.cl?.rgb || undefined,
  background: style?.bg?.rgb || undefined,
  horizontal: keyOf(HORIZONTAL, style?.ht),
  vertical: keyOf(VERTICAL, style?.vt),
  wrap: style?.tb === WrapStrategy.WRAP,
  lineBelow: style?.bd?.b?.cl.rgb || undefined,
  numberFormat: style?.n?.pattern,
});
