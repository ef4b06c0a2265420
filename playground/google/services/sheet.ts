import type { Execution } from "../execution";
import { checkArea, fitsGrid, parseA1 } from "../model/a1";
import { contentSize, dataArea } from "../model/cells";
import { type Area, cellArea, deactivate, type TabData } from "../model/data";
import { type Axis, insertLines } from "../model/reshape";
import { sortRows } from "../model/sort";
import { acceptRule, createColorRule } from "./color-rules";
import { createProtection, createRange, rangeLinks, readScriptValues } from "./range";
import { deleteColumns, deleteRows, insert, moveRows } from "./rows";
import { createTextFinder } from "./search";
import { checkParameters, createService, hiddenLinks } from "./service";
import { checkHasCells, checkTabExists, fillAreas, toEntry, writeCells } from "./writing";

type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
type RangeList = GoogleAppsScript.Spreadsheet.RangeList;

export const sheetLinks = hiddenLinks<TabData>();
const DEFAULT_WIDTH = 100;
/** The row that was last appended to each tab, by any execution. */
const lastAppends = new WeakMap<TabData, Area>();

function createRangeList(execution: Execution, tab: TabData, areas: Area[]): RangeList {
  if (areas.length === 0) throw new Error("Ranges must have at least one range.");
  const self: RangeList = createService<RangeList>(execution, "RangeList", {
    setValue(value) {
      fillAreas(execution, tab, areas, value);
      return self;
    },
  });
  return self;
}

function appendRow(execution: Execution, tab: TabData, values: unknown[]): void {
  checkParameters(Array.isArray(values) && values.length > 0);
  const entries = values.map((value) => toEntry(value, execution.file.locale));
  const earlier = lastAppends.get(tab);
  execution.bufferWrite((half) => {
    // If another execution has appended since this call was made, both pick the same row, as they can on Google when
    // neither holds the lock.
    const latest = lastAppends.get(tab);
    const row = latest && latest !== earlier ? latest.row : contentSize(tab).rows + 1;
    const area = { row, column: 1, rows: 1, columns: entries.length };
    lastAppends.set(tab, area);
    const { maxRows, maxColumns } = tab;
    if (area.row > maxRows) insertLines(execution.file, tab, "row", maxRows + 1, area.row - maxRows, maxRows);
    if (area.columns > maxColumns)
      insertLines(execution.file, tab, "column", maxColumns + 1, area.columns - maxColumns, maxColumns);
    execution.cache.forget(tab);
    writeCells(execution, tab, [area], (_, x) => entries[x] ?? "", half);
  });
}

export function createSheet(execution: Execution, tab: TabData): Sheet {
  // Returns the tab with every buffered write applied.
  const flushedTab = () => {
    execution.flushPending();
    checkTabExists(execution, tab);
    return tab;
  };
  const change = (apply: () => void) => {
    execution.bufferIndivisibleWrite(() => {
      checkTabExists(execution, tab);
      apply();
    });
    return self;
  };
  const flushedGrid = () => {
    checkHasCells(tab);
    return flushedTab();
  };
  // An area outside the grid may fit once buffered insertions are applied, so only then is a flush needed.
  const inGrid = (area: Area) => checkArea(fitsGrid(tab, area) && !tab.isChart ? tab : flushedGrid(), area);
  const areaAt = (a1: string) => inGrid(parseA1(/^[A-Z]+\d+(:[A-Z]+\d+)?$/i.test(a1) ? tab : flushedTab(), a1));
  const insertAt = (axis: Axis, first: number, count: number, like: number) => {
    insert(execution, tab, axis, first, count, like);
    return self;
  };
  const freeze = (frozen: Partial<TabData>, firstFree: Area) =>
    void change(() => {
      checkArea(tab, firstFree);
      Object.assign(tab, frozen);
    });
  const resize = (sizes: (number | undefined)[], index: number, pixels: number, cell: Area) =>
    change(() => {
      checkArea(tab, cell);
      sizes[index - 1] = pixels;
    });

  const self: Sheet = createService<Sheet>(execution, "Sheet", {
    getName: () => tab.name,
    getSheetId: () => tab.id,
    isSheetHidden: () => flushedTab().hidden,
    getType: () => (tab.isChart ? "OBJECT" : "GRID") as unknown as GoogleAppsScript.Spreadsheet.SheetType,
    getLastRow: () => contentSize(execution.cache.peek(flushedGrid())).rows,
    getLastColumn: () => contentSize(execution.cache.peek(flushedGrid())).columns,
    getMaxRows: () => flushedGrid().maxRows,
    getMaxColumns: () => flushedGrid().maxColumns,
    getFrozenRows: () => flushedGrid().frozenRows,
    getColumnWidth: (column) => flushedGrid().widths[column - 1] ?? DEFAULT_WIDTH,
    isRowHiddenByFilter: (row) => flushedGrid().filteredOut[row - 1] === true,

    // A count of -1 reaches the last row or column with content. On an empty tab that is none, and the call throws.
    getSheetValues(row, column, rows, columns) {
      const size = contentSize(execution.cache.peek(flushedGrid()));
      return readScriptValues(execution, tab, {
        row,
        column,
        rows: rows === -1 ? size.rows - row + 1 : rows,
        columns: columns === -1 ? size.columns - column + 1 : columns,
      });
    },
    getDataRange: () => createRange(execution, tab, dataArea(execution.cache.peek(flushedGrid()))),
    getRange: (row: number | string, column: number = 0, rows: number = 1, columns: number = 1) =>
      createRange(execution, tab, typeof row === "string" ? areaAt(row) : inGrid({ row, column, rows, columns })),
    createTextFinder: (text) =>
      createTextFinder(execution, () => [{ tab, area: dataArea(flushedGrid()) }], text, createRange),
    getRangeList: (notations) => createRangeList(execution, tab, notations.map(areaAt)),

    appendRow(values) {
      appendRow(execution, flushedTab(), values);
      return self;
    },
    insertRowsAfter: (row, count) => insertAt("row", row + 1, count, row),
    insertRowsBefore: (row, count) => insertAt("row", row, count, row),
    insertColumnsAfter: (column, count) => insertAt("column", column + 1, count, column),
    insertColumnsBefore: (column, count) => insertAt("column", column, count, column),
    deleteRows: (first, count) => deleteRows(execution, tab, first, count),
    deleteColumns: (first, count) => deleteColumns(execution, tab, first, count),
    moveRows(range, destination) {
      const { row, rows } = rangeLinks.of(range).area;
      moveRows(execution, tab, row, rows, destination);
    },

    sort: (column: number) => change(() => sortRows(tab, tab.frozenRows + 1, column, false)),
    setFrozenRows: (frozenRows) => freeze({ frozenRows }, cellArea(frozenRows + 1, 1)),
    setFrozenColumns: (frozenColumns) => freeze({ frozenColumns }, cellArea(1, frozenColumns + 1)),
    setColumnWidth: (column, pixels) => resize(tab.widths, column, pixels, cellArea(1, column)),
    setRowHeight: (row, pixels) => resize(tab.heights, row, pixels, cellArea(row, 1)),
    hideColumns: (column: number, count: number = 1) =>
      void change(() => {
        checkArea(tab, { row: 1, column, rows: 1, columns: count });
        for (let x = column - 1; x < column - 1 + count; x++) tab.hiddenColumns[x] = true;
      }),
    setTabColor: (color) => change(() => Object.assign(tab, { color: color ?? undefined })),
    hideSheet: () =>
      change(() => {
        deactivate(execution.file, tab);
        tab.hidden = true;
      }),

    getConditionalFormatRules: () => flushedTab().colorRules.map((rule) => createColorRule(execution, tab, rule)),
    setConditionalFormatRules(rules) {
      const colorRules = Array.from(rules, (rule) => acceptRule(execution, tab, rule));
      change(() => Object.assign(tab, { colorRules }));
    },
    getProtections(type) {
      checkParameters(String(type) === "RANGE");
      return flushedTab().protections.map((record) => createProtection(execution, tab, record));
    },
  });
  return sheetLinks.link(self, tab);
}
