// What has been entered in a tab, at full width: enough to put back any cell exactly.
import * as v from "valibot";
import type { Cell } from "../../rules/basics/cells";
import { storedCellSchema } from "../../rules/basics/stored";
import { offRow } from "./formula-text";
import { REF_ERROR } from "./sheets";
import type { TabSpec } from "./specs";

const formulaSchema = v.object({
  /** In the form that `offRow` gives. */
  formula: v.string(),
  showsRefError: v.optional(v.literal(true)),
});
type EnteredFormula = v.InferOutput<typeof formulaSchema>;

/** What was entered in a cell, as plain data. A date is in milliseconds since 1970. */
export const cellContentSchema = v.union([storedCellSchema, formulaSchema, v.object({ date: v.number() })]);
export type CellContent = v.InferOutput<typeof cellContentSchema>;

/** One row of a tab. Its cells start at column A, and blank ones at the end are left out. */
export interface TabRow {
  row: number;
  cells: CellContent[];
}

export interface TabContents {
  headerRow: number;
  /** The rows that hold anything, top to bottom, with the header and any title above it. */
  rows: TabRow[];
}

export const isFormula = (content: CellContent | undefined): content is EnteredFormula =>
  typeof content === "object" && "formula" in content;

/** Equal for contents that mean the same. A number equals its text, which is what a cell formatted as text gives back. */
export function contentKey(content: CellContent | undefined): string {
  if (typeof content !== "object") return String(content ?? "");
  // Sheets respells a formula's separators for the locale.
  return isFormula(content) ? content.formula.replace(/ ?[;,] ?/g, ",") : `date ${content.date}`;
}

/** As `contentKey`, but all formulas count as the same, since Sheets rewrites one when rows or columns move. */
export const textOf = (content: CellContent | undefined) => (isFormula(content) ? "=" : contentKey(content));

/** Equal for rows that are the same in these columns. */
export const signature = (cells: CellContent[], columns: number[]) =>
  JSON.stringify(columns.map((column) => textOf(cells[column])));

export const sameContent = (a: CellContent | undefined, b: CellContent | undefined) =>
  a === b || contentKey(a) === contentKey(b);

/** An unticked checkbox is no more content than a blank. */
export const isEmpty = (content: CellContent | undefined) =>
  content === undefined || content === "" || content === false;

export const toContent = (value: unknown): CellContent =>
  value instanceof Date ? { date: value.getTime() } : (value as Cell);

export function toTabRows(rows: CellContent[][], firstRow = 1): TabRow[] {
  return rows.flatMap((cells, index) => {
    if (cells.every(isEmpty)) return [];
    let length = cells.length;
    while (cells[length - 1] === "") length--;
    return { row: firstRow + index, cells: cells.slice(0, length) };
  });
}

export const isStatusFormula = (formula: string, { status }: TabSpec) =>
  status !== undefined && formula.toUpperCase().includes(`${status.formula}(`);

/** The columns that a formula in the header row fills. Nobody entered what they show. */
function spilledColumns(values: unknown[], formulas: string[], spec: TabSpec): Set<number> {
  return new Set(
    formulas.flatMap((formula, column) => {
      if (!formula || values[column] === REF_ERROR) return [];
      const width = isStatusFormula(formula, spec) ? (spec.status?.headings.length ?? 1) : 1;
      return Array.from({ length: width }, (_, offset) => column + offset);
    }),
  );
}

export function toContents(values: unknown[][], formulas: string[][], headerRow: number, spec: TabSpec): TabContents {
  const spilled = spilledColumns(values[headerRow - 1] ?? [], formulas[headerRow - 1] ?? [], spec);
  const rows = values.map((cells, index) =>
    cells.map((value, column): CellContent => {
      const [row, formula] = [index + 1, formulas[index]?.[column]];
      if (formula) return { formula: offRow(formula, row), ...(value === REF_ERROR && { showsRefError: true }) };
      return row >= headerRow && spilled.has(column) ? "" : toContent(value);
    }),
  );
  return { headerRow, rows: toTabRows(rows) };
}

export const headerOf = ({ headerRow, rows }: TabContents): CellContent[] =>
  rows.find(({ row }) => row === headerRow)?.cells ?? [];
