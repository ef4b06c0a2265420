import {
  type Area,
  type CellEntry,
  type CellFormat,
  type CellFormula,
  type CellValue,
  type FormulaResult,
  overlap,
  type SparseGrid,
  type TabData,
} from "./data";

export const isFormula = (entry: CellEntry | undefined): entry is CellFormula =>
  typeof entry === "object" && "formula" in entry;

/** The script has a Date class of its own, so `instanceof Date` would miss the dates that it makes. */
export const isDate = (value: unknown): value is Date =>
  typeof value === "object" && Object.prototype.toString.call(value) === "[object Date]";

/** Rows and columns count from 1 here, and in the rest of this file. */
export const cellAt = <T>(grid: SparseGrid<T>, row: number, column: number): T | undefined =>
  grid[row - 1]?.[column - 1];

export function setCellAt<T>(grid: SparseGrid<T>, row: number, column: number, item: T | undefined): void {
  const cells = grid[row - 1] ?? [];
  cells[column - 1] = item;
  grid[row - 1] = cells;
}

export function mapArea<T>(area: Area, each: (row: number, column: number) => T): T[][] {
  const rows: T[][] = [];
  for (let row = area.row; row < area.row + area.rows; row++) {
    const cells: T[] = [];
    for (let column = area.column; column < area.column + area.columns; column++) cells.push(each(row, column));
    rows.push(cells);
  }
  return rows;
}

export function eachFormula(tab: TabData, visit: (formula: CellFormula, row: number, column: number) => void): void {
  // Plain loops, since every row that is moved comes here, with the whole of a long Log.
  for (let y = 0; y < tab.entries.length; y++) {
    const cells = tab.entries[y] ?? [];
    for (let x = 0; x < cells.length; x++) {
      const entry = cells[x];
      if (isFormula(entry)) visit(entry, y + 1, x + 1);
    }
  }
}

/** Replaces what is entered in a cell, and forgets the result of any formula that was there. */
export function setEntry(tab: TabData, row: number, column: number, entry: CellEntry | undefined): void {
  if (isFormula(cellAt(tab.entries, row, column))) {
    tab.results = tab.results.filter((result) => result.row !== row || result.column !== column);
  }
  setCellAt(tab.entries, row, column, entry === "" ? undefined : entry);
}

/** Merges `change` into each cell's format. Cells that shared one format object still share one afterwards. */
export function updateFormat(tab: TabData, area: Area, change: CellFormat): void {
  const changed = new Map<CellFormat | undefined, CellFormat>();
  mapArea(area, (row, column) => {
    const old = cellAt(tab.formats, row, column);
    if (!changed.has(old)) changed.set(old, { ...old, ...change });
    setCellAt(tab.formats, row, column, changed.get(old));
  });
}

const spillArea = ({ row, column, values }: FormulaResult): Area => ({
  row,
  column,
  rows: values.length,
  columns: values[0]?.length ?? 1,
});

/** The result that a formula shows: #REF! if it would spill into a cell that holds something. */
function visibleResult(tab: TabData, result: FormulaResult): FormulaResult {
  const inTheWay = (y: number, x: number) =>
    y + x > 0 && cellAt(tab.entries, result.row + y, result.column + x) !== undefined;
  const blocked = result.values.some((cells, y) => cells.some((_, x) => inTheWay(y, x)));
  return blocked ? { ...result, values: [["#REF!"]] } : result;
}

/** The values that the cells show, with formulas' results and spills. A formula not yet computed is "Loading...". */
export function readValues(tab: TabData, area: Area): CellValue[][] {
  const values = mapArea(area, (row, column): CellValue => {
    const entry = cellAt(tab.entries, row, column) ?? "";
    if (!isFormula(entry)) return entry;
    return entry.broken ? "#ERROR!" : "Loading...";
  });
  for (const result of tab.results) {
    if (!overlap(area, spillArea(result))) continue;
    visibleResult(tab, result).values.forEach((cells, y) => {
      const target = values[result.row + y - area.row];
      cells.forEach((value, offset) => {
        const x = result.column + offset - area.column;
        if (target && x >= 0 && x < area.columns) target[x] = value;
      });
    });
  }
  return values;
}

export const readFormulas = (tab: TabData, area: Area): string[][] =>
  mapArea(area, (row, column) => {
    const entry = cellAt(tab.entries, row, column);
    return isFormula(entry) ? entry.formula : "";
  });

/** The last row and the last column that have content. FALSE counts, and so does a formula's result, even "". */
export function contentSize(tab: TabData): { rows: number; columns: number } {
  let [rows, columns] = [0, 0];
  for (let y = tab.entries.length - 1; y >= 0; y--) {
    const cells = tab.entries[y] ?? [];
    let width = cells.length;
    while (width > columns && cells[width - 1] === undefined) width--;
    columns = Math.max(columns, width);
    if (width > 0 && rows === 0) rows = y + 1;
  }
  for (const result of tab.results) {
    const spill = spillArea(visibleResult(tab, result));
    rows = Math.max(rows, spill.row + spill.rows - 1);
    columns = Math.max(columns, spill.column + spill.columns - 1);
  }
  return { rows: Math.min(rows, tab.maxRows), columns: Math.min(columns, tab.maxColumns) };
}

/** The area that getDataRange gives. On an empty tab it is the cell A1. */
export function dataArea(tab: TabData): Area {
  const { rows, columns } = contentSize(tab);
  return { row: 1, column: 1, rows: rows || 1, columns: columns || 1 };
}
