// Copies changes from the stand-in to Univer. They are found by comparing the file with a capture made beforehand.
import { SetRangeValuesMutation } from "@univerjs/preset-sheets-core";
import { type ICellData, type IRange, IUndoRedoService } from "@univerjs/presets";
import {
  type CellEntry,
  type CellFormat,
  type SparseGrid,
  type SpreadsheetData,
  type TabData,
  tabById,
} from "../google/model/data";
import { writeReference } from "../google/model/formula-text";
import { toCell } from "./convert";
import { type GridBinding, sheetOf, tabOf, type UniverSheet } from "./univer";
import { pushValidations } from "./validations";

/** One property of a tab's layout: how to read it from the stand-in, and how to set it in Univer. */
interface LayoutProperty {
  of(tab: TabData): unknown;
  push(tab: TabData, sheet: UniverSheet): unknown;
}

const eachSize = (sizes: (number | undefined)[], set: (index: number, pixels: number) => unknown) =>
  sizes.map((pixels, index) => pixels && set(index, pixels));

/** Univer selects a column when it hides it, so the selection is put back on A1 afterwards. */
function pushHiddenColumns(tab: TabData, sheet: UniverSheet): void {
  const hidden = tab.hiddenColumns.flatMap((on, x) => (on && sheet.getSheet().getColVisible(x) ? x : []));
  for (const x of hidden) sheet.hideColumns(x, 1);
  if (hidden.length) sheet.setActiveRange(sheet.getRange(0, 0));
}

const LAYOUT_PROPERTIES: LayoutProperty[] = [
  { of: (tab) => tab.maxRows, push: (tab, sheet) => sheet.setRowCount(tab.maxRows) },
  { of: (tab) => tab.maxColumns, push: (tab, sheet) => sheet.setColumnCount(tab.maxColumns) },
  { of: (tab) => tab.frozenRows, push: (tab, sheet) => sheet.setFrozenRows(tab.frozenRows) },
  { of: (tab) => tab.frozenColumns, push: (tab, sheet) => sheet.setFrozenColumns(tab.frozenColumns) },
  { of: (tab) => tab.widths, push: (tab, sheet) => eachSize(tab.widths, (x, px) => sheet.setColumnWidth(x, px)) },
  {
    of: (tab) => tab.hiddenColumns,
    push: pushHiddenColumns,
  },
  { of: (tab) => tab.heights, push: (tab, sheet) => eachSize(tab.heights, (y, px) => sheet.setRowHeight(y, px)) },
  { of: (tab) => tab.color, push: (tab, sheet) => sheet.setTabColor(tab.color ?? "") },
  { of: (tab) => tab.hidden, push: (tab, sheet) => (tab.hidden ? sheet.hideSheet() : sheet.showSheet()) },
];

interface TabBeforeChange {
  entries: SparseGrid<CellEntry>;
  formats: SparseGrid<CellFormat>;
  layout: string[];
  /** These are not pushed here, but a change to them still has to be stored. */
  rulesAndProtections?: string;
}
export type FileBeforeChange = Map<TabData, TabBeforeChange>;

const EMPTY_TAB: TabBeforeChange = { entries: [], formats: [], layout: [] };
const layoutOf = (tab: TabData) => LAYOUT_PROPERTIES.map((property) => JSON.stringify(property.of(tab)));
const rulesAndProtectionsOf = (tab: TabData) => JSON.stringify([tab.colorRules, tab.protections, tab.names]);
const copyGrid = <T>(grid: SparseGrid<T>): SparseGrid<T> => grid.map((cells) => cells?.slice());

export const captureFile = (file: SpreadsheetData): FileBeforeChange =>
  new Map(
    file.tabs.map((tab) => [
      tab,
      {
        entries: copyGrid(tab.entries),
        formats: copyGrid(tab.formats),
        layout: layoutOf(tab),
        rulesAndProtections: rulesAndProtectionsOf(tab),
      },
    ]),
  );

/** Returns whether any cell had changed. */
function pushCells(binding: GridBinding, tab: TabData, sheet: UniverSheet, old: TabBeforeChange): boolean {
  const cellValue: Record<number, Record<number, ICellData>> = {};
  const wrapped: IRange[] = [];
  let revalidate = false;
  const grids = [tab.entries, old.entries, tab.formats, old.formats];
  const height = Math.max(...grids.map((grid) => grid.length));
  for (let y = 0; y < height; y++) {
    const width = Math.max(...grids.map((grid) => grid[y]?.length ?? 0));
    for (let x = 0; x < width; x++) {
      const [entry, format, oldFormat] = [tab.entries[y]?.[x], tab.formats[y]?.[x], old.formats[y]?.[x]];
      if (entry === old.entries[y]?.[x] && format === oldFormat) continue;
      cellValue[y] = Object.assign(cellValue[y] ?? {}, { [x]: toCell(entry, format) });
      revalidate ||= format?.validation !== oldFormat?.validation;
      if (format?.wrap && entry !== undefined) wrapped.push({ startRow: y, endRow: y, startColumn: x, endColumn: x });
      if (format?.note === oldFormat?.note) continue;
      if (format?.note) sheet.getRange(y, x).createOrUpdateNote({ note: format.note, width: 260, height: 130 });
      else sheet.getRange(y, x).deleteNote();
    }
  }
  if (Object.keys(cellValue).length === 0) return false;
  const target = { unitId: binding.workbook.getId(), subUnitId: sheet.getSheetId() };
  binding.api.syncExecuteCommand(SetRangeValuesMutation.id, { ...target, cellValue, isOverrideStyle: true });
  if (revalidate) pushValidations(binding, tab, sheet);
  if (wrapped.length > 0) sheet.setRangesAutoHeight(wrapped);
  return true;
}

/** Adds, deletes and reorders Univer's sheets. Returns whether any was added or deleted. */
function pushTabs(binding: GridBinding): boolean {
  const { file, workbook, sheetIds } = binding;
  const gone = workbook.getSheets().filter((sheet) => !tabOf(binding, sheet.getSheetId()));
  // Univer cannot delete its last sheet, so old sheets are deleted after new ones are added. They are renamed first, in
  // case a new one takes the same name.
  for (const sheet of gone) sheet.setName(sheet.getSheetId());
  const added = file.tabs.filter((tab) => !sheetOf(binding, tab));
  // Sheets' own font, so that a column holds as much here as there.
  const look = { defaultStyle: { ff: "Arial", fs: 10 } };
  for (const tab of added) sheetIds.set(tab, workbook.insertSheet(tab.name, { sheet: look }).getSheetId());
  for (const sheet of gone) workbook.deleteSheet(sheet);
  file.tabs.forEach((tab, index) => {
    const sheet = sheetOf(binding, tab);
    if (sheet && sheet.getIndex() !== index) workbook.moveSheet(sheet, index);
  });
  return gone.length + added.length > 0;
}

/** Each is a whole column. They go before any cell, since a formula that is entered before its name exists stays an error. */
function pushNames(binding: GridBinding): void {
  const { file, workbook } = binding;
  const known = new Map(workbook.getDefinedNames().map((defined) => [defined.getName(), defined]));
  for (const tab of file.tabs) {
    for (const { name, area } of tab.names) {
      const corner = { column: area.column, fixedColumn: true, fixedRow: false };
      const reference = writeReference({ tab: tab.name, corners: [corner, corner] });
      const defined = known.get(name);
      if (!defined) workbook.insertDefinedName(name, reference);
      else if (defined.getFormulaOrRefString().replace("=", "") !== reference) defined.setRef(reference);
    }
  }
}

/** Shows in Univer whatever has changed since `before`. Returns whether anything had. */
export function pushChanges(binding: GridBinding, before: FileBeforeChange): boolean {
  const undo = binding.injector.get(IUndoRedoService);
  const lastUndo = undo.pitchTopUndoElement();
  let changed = pushTabs(binding);
  pushNames(binding);
  for (const tab of binding.file.tabs) {
    const [sheet, old] = [sheetOf(binding, tab), before.get(tab) ?? EMPTY_TAB];
    if (!sheet) continue;
    const layout = layoutOf(tab);
    const stale = LAYOUT_PROPERTIES.filter((_, index) => layout[index] !== old.layout[index]);
    for (const property of stale) property.push(tab, sheet);
    const cellsChanged = pushCells(binding, tab, sheet, old);
    const rulesChanged = rulesAndProtectionsOf(tab) !== old.rulesAndProtections;
    if (cellsChanged || rulesChanged || stale.length > 0) changed = true;
  }
  const active = tabById(binding.file, binding.file.selection.tabId);
  const wanted = active && sheetOf(binding, active);
  if (wanted && !wanted.equalTo(binding.workbook.getActiveSheet())) wanted.activate();
  // Univer adds the script's layout changes to the person's undo history. Undoing them one by one would break the tabs.
  if (undo.pitchTopUndoElement() !== lastUndo) undo.clearUndoRedo(binding.workbook.getId());
  return changed;
}
