// A spreadsheet as plain data, so that one structured clone can copy it or store it.

export type CellValue = string | number | boolean | Date;
export interface CellFormula {
  readonly formula: string;
  /** True if Sheets could not parse the formula. The cell then shows #ERROR!. */
  readonly broken?: boolean;
}
/** What was entered in a cell, as opposed to what the cell shows. */
export type CellEntry = CellValue | CellFormula;

/** Rows of cells, indexed from 0. Empty cells and empty rows are gaps in the arrays. */
export type SparseGrid<T> = ((T | undefined)[] | undefined)[];

/** A rectangle of cells. Rows and columns count from 1, as in Apps Script. */
export interface Area {
  row: number;
  column: number;
  rows: number;
  columns: number;
}

export type Criterion =
  | { kind: "list"; values: string[] }
  | { kind: "range"; tabId: number; area: Area }
  | { kind: "number"; min: number; max?: number }
  | { kind: "checkbox" };
export type Validation = Criterion & { allowInvalid: boolean; help?: string };

/** A cell's style, note and validation. It is read-only because many cells share one object. */
export type CellFormat = Readonly<{
  numberFormat?: string;
  bold?: boolean;
  italic?: boolean;
  color?: string;
  background?: string;
  horizontal?: string;
  vertical?: string;
  wrap?: boolean;
  /** The colour of the bottom border. */
  lineBelow?: string;
  fontSize?: number;
  note?: string;
  validation?: Validation;
}>;

/** A conditional format whose condition is a formula. */
export interface ColorRule {
  formula: string;
  areas: Area[];
  background?: string;
  color?: string;
}

export interface ProtectedArea {
  area: Area;
  description: string;
  warningOnly: boolean;
  /** True if the user who runs the script may not edit the area. */
  locked: boolean;
}

export interface NamedArea {
  name: string;
  area: Area;
}

/** The last computed result of the formula in one cell. A result of several values spills down and to the right. */
export interface FormulaResult {
  row: number;
  column: number;
  values: CellValue[][];
}

export interface TabData {
  id: number;
  name: string;
  hidden: boolean;
  color?: string;
  maxRows: number;
  maxColumns: number;
  frozenRows: number;
  frozenColumns: number;
  entries: SparseGrid<CellEntry>;
  formats: SparseGrid<CellFormat>;
  results: FormulaResult[];
  widths: (number | undefined)[];
  hiddenColumns: (boolean | undefined)[];
  heights: (number | undefined)[];
  /** Which rows a filter hides, indexed from 0 like the widths and heights. */
  filteredOut: (boolean | undefined)[];
  colorRules: ColorRule[];
  protections: ProtectedArea[];
  /** The areas of this tab that dropdowns take their choices from. They are adjusted when rows or columns move. */
  dropdownSources: Area[];
  /** The named ranges that lie on this tab. */
  names: NamedArea[];
  /** The tab holds a chart and no cells. */
  isChart?: boolean;
  merges?: Area[];
  /** The area that a person has converted to a table. Its first row is the header. */
  table?: Area;
}

export type Locale = "en_US" | "de_DE";

export const ROW_CHANGES = ["buffered", "at once"] as const;
export type RowChanges = (typeof ROW_CHANGES)[number];

export interface SpreadsheetData {
  id: string;
  locale: Locale;
  tabs: TabData[];
  selection: { tabId: number; area: Area };
  /** The script's document properties. */
  properties?: Record<string, string>;
  /**
   * What becomes of a script's write to a filtered-out row. Google does not say, so it is dropped unless a test chooses
   * otherwise. A misplaced write lands on the next row that is shown.
   */
  filteredWrites?: "dropped" | "misplaced" | "written";
  /**
   * When a script's insertion, move or deletion of rows takes effect. Google does not say. It waits in the buffer with
   * the values unless a test chooses otherwise.
   */
  rowChanges?: RowChanges;
  /** The named ranges of deleted tabs. A script cannot list them, but their names are still taken. */
  orphanedNames?: string[];
}

/** In one cell, whether they are entered or come from a formula. */
export const MAX_CHARACTERS = 50_000;
const MAX_CELLS = 10_000_000;

export const cellArea = (row: number, column: number): Area => ({ row, column, rows: 1, columns: 1 });

export const overlap = (a: Area, b: Area): boolean =>
  a.row < b.row + b.rows &&
  b.row < a.row + a.rows &&
  a.column < b.column + b.columns &&
  b.column < a.column + a.columns;

export function newFile(locale: Locale = "en_US"): SpreadsheetData {
  const file: SpreadsheetData = {
    id: crypto.randomUUID(),
    locale,
    tabs: [],
    selection: { tabId: 0, area: cellArea(1, 1) },
  };
  addTab(file, "Sheet1", 0, 0);
  return file;
}

export const tabById = (file: SpreadsheetData, id: number): TabData | undefined =>
  file.tabs.find((tab) => tab.id === id);

export const tabNamed = (file: SpreadsheetData, name: string): TabData | undefined =>
  file.tabs.find((tab) => tab.name.toLowerCase() === name.toLowerCase());

export function findName(file: SpreadsheetData, name: string): { tab: TabData; named: NamedArea } | undefined {
  const all = file.tabs.flatMap((tab) => tab.names.map((named) => ({ tab, named })));
  return all.find(({ named }) => named.name.toLowerCase() === name.toLowerCase());
}

/** Throws if the name is invalid or taken. `renamed` is the tab that is to get it, which may keep its own name. */
export function checkTabName(file: SpreadsheetData, name: string, renamed?: TabData): void {
  if (!name.trim() || name.length > 100) throw new Error("A sheet's name must have 1 to 100 characters.");
  const holder = tabNamed(file, name);
  if (holder && holder !== renamed) {
    throw new Error(`A sheet with the name "${name}" already exists. Please enter another name.`);
  }
}

export function checkCellLimit(file: SpreadsheetData, moreCells: number): void {
  if (file.tabs.reduce((sum, tab) => sum + tab.maxRows * tab.maxColumns, moreCells) > MAX_CELLS) {
    throw new Error(`This action would increase the number of cells in the workbook above the limit of ${MAX_CELLS}.`);
  }
}

export function addTab(
  file: SpreadsheetData,
  name: string,
  index: number,
  id = 1 + Math.floor(Math.random() * 2e9),
): TabData {
  checkTabName(file, name);
  const tab: TabData = {
    id,
    name,
    hidden: false,
    maxRows: 1000,
    maxColumns: 26,
    frozenRows: 0,
    frozenColumns: 0,
    entries: [],
    formats: [],
    results: [],
    widths: [],
    hiddenColumns: [],
    heights: [],
    filteredOut: [],
    colorRules: [],
    protections: [],
    dropdownSources: [],
    names: [],
  };
  checkCellLimit(file, tab.maxRows * tab.maxColumns);
  file.tabs.splice(index, 0, tab);
  return tab;
}

export function activate(file: SpreadsheetData, tab: TabData): void {
  tab.hidden = false;
  if (file.selection.tabId !== tab.id) file.selection = { tabId: tab.id, area: cellArea(1, 1) };
}

/** Moves the selection off a tab that is about to be hidden or deleted. Throws if it is the last visible tab. */
export function deactivate(file: SpreadsheetData, tab: TabData): void {
  const other = file.tabs.find((each) => each !== tab && !each.hidden);
  if (!other) throw new Error("You can't hide or remove all the visible sheets in a document.");
  if (file.selection.tabId === tab.id) activate(file, other);
}
