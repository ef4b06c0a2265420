// Inserts, deletes and moves rows and columns, and adjusts the formulas, protections and rules that refer to them. In
// this file a "line" is a row or a column.
import { eachFormula, setCellAt } from "./cells";
import {
  type Area,
  type CellFormat,
  type ColorRule,
  checkCellLimit,
  checkTabName,
  deactivate,
  type SparseGrid,
  type SpreadsheetData,
  type TabData,
  tabNamed,
} from "./data";
import { mapReferences, type Reference } from "./formula-text";

export type Axis = "row" | "column";
type Span = [first: number, last: number];

/** An insertion, deletion or move of lines, described so that it can be applied to anything that has a position. */
interface LineChange {
  /** How many lines the tab gains. It is negative for a deletion. */
  growth: number;
  /** Where the lines from `first` to `last` end up, or undefined if all of them are deleted. */
  span(first: number, last: number): Span | undefined;
  /** Makes the same change to an array that has one element for each line. */
  splice<T>(array: (T | undefined)[]): void;
}

const lineCount = (tab: TabData, axis: Axis) => (axis === "row" ? tab.maxRows : tab.maxColumns);

function checkSpan(first: number, count: number, limit: number, axis: Axis): void {
  const whole = Number.isInteger(first) && Number.isInteger(count);
  if (!whole || first < 1 || count < 1 || first + count - 1 > limit)
    throw new Error(`Those ${axis}s are out of bounds.`);
}

/** Inserts into a sparse array. Unlike `splice`, it keeps the position when `index` is past the array's end. */
function insertAt<T>(array: (T | undefined)[], index: number, items: (T | undefined)[]): void {
  const tail = array.splice(index);
  array.length = index;
  for (const item of items.concat(tail)) array.push(item);
}

/** Applies `change` to every reference to the tab `target`, in all of the file's formulas and colour rules. */
function rewriteReferences(
  file: SpreadsheetData,
  target: TabData,
  change: (reference: Reference, rule?: ColorRule) => Reference | undefined,
): void {
  // A formula on another tab must hold the target's name, in which any apostrophe is doubled.
  const name = target.name.replaceAll("'", "''").toLowerCase();
  for (const tab of file.tabs) {
    function rewrite(formula: string, rule?: ColorRule): string {
      if (tab !== target && !formula.toLowerCase().includes(name)) return formula;
      return mapReferences(formula, (found) =>
        (found.tab ? tabNamed(file, found.tab) : tab) === target ? change(found, rule) : found,
      );
    }
    eachFormula(tab, (entry, row, column) => {
      const formula = entry.broken ? entry.formula : rewrite(entry.formula);
      if (formula !== entry.formula) setCellAt(tab.entries, row, column, { formula });
    });
    for (const rule of tab.colorRules) rule.formula = rewrite(rule.formula, rule);
  }
}

function shiftReference(reference: Reference, axis: Axis, lineChange: LineChange): Reference | undefined {
  const first = reference.corners[0]?.[axis];
  if (first === undefined) return reference;
  const span = lineChange.span(first, reference.corners.at(-1)?.[axis] ?? Number.POSITIVE_INFINITY);
  const corners = reference.corners.map((corner, end) => (corner[axis] ? { ...corner, [axis]: span?.[end] } : corner));
  return span && { ...reference, corners };
}

function reshape(file: SpreadsheetData, tab: TabData, axis: Axis, lineChange: LineChange): void {
  const grids: SparseGrid<unknown>[] = [tab.entries, tab.formats];
  const arrays =
    axis === "row" ? [...grids, tab.heights, tab.filteredOut] : [...grids.flat(), tab.widths, tab.hiddenColumns];
  for (const array of arrays) if (array) lineChange.splice<unknown>(array);

  const count = axis === "row" ? "rows" : "columns";
  const oldSize = lineCount(tab, axis);
  // Moves and resizes an area in place, and returns false if all of it was deleted.
  const adjust = (area: Area): boolean => {
    const last = area[axis] + area[count] - 1;
    const span = lineChange.span(area[axis], last);
    // An area that reached the edge of the grid, such as a whole column, grows with the grid.
    const reachedEdge = last === oldSize && area[count] > 1;
    if (span && reachedEdge && lineChange.growth > 0) span[1] = oldSize + lineChange.growth;
    area[count] = span ? span[1] - span[0] + 1 : 0;
    area[axis] = span?.[0] ?? 1;
    return span !== undefined;
  };
  tab.dropdownSources = tab.dropdownSources.filter(adjust);
  tab.protections = tab.protections.filter(({ area }) => adjust(area));
  tab.names = tab.names.filter(({ area }) => adjust(area));
  tab.merges = tab.merges?.filter(adjust);
  if (tab.table && !adjust(tab.table)) tab.table = undefined;
  const oldTops = new Map(tab.colorRules.map((rule) => [rule, rule.areas[0]?.row ?? 0]));
  for (const rule of tab.colorRules) rule.areas = rule.areas.filter(adjust);
  tab.colorRules = tab.colorRules.filter(({ areas }) => areas.length > 0);
  tab.results = tab.results.flatMap((result) => {
    const span = lineChange.span(result[axis], result[axis]);
    return span ? [{ ...result, [axis]: span[0] }] : [];
  });

  const frozen = axis === "row" ? "frozenRows" : "frozenColumns";
  if (tab[frozen] > 0 && lineChange.growth !== 0) tab[frozen] = lineChange.span(1, tab[frozen])?.[1] ?? 0;
  tab[axis === "row" ? "maxRows" : "maxColumns"] += lineChange.growth;
  rewriteReferences(file, tab, (reference, rule) => {
    // A colour rule's formula is written for its first row, whichever row that now is.
    const isRelative = reference.corners.every(({ row, fixedRow }) => row && !fixedRow);
    if (!rule || axis !== "row" || !isRelative) return shiftReference(reference, axis, lineChange);
    const shift = (rule.areas[0]?.row ?? 0) - (oldTops.get(rule) ?? 0);
    return {
      ...reference,
      corners: reference.corners.map((corner) => ({ ...corner, row: (corner.row ?? 0) + shift })),
    };
  });
}

/** Inserts lines starting at `first`. They copy the formats and validation, but not the notes, of the line `like`. */
export function insertLines(
  file: SpreadsheetData,
  tab: TabData,
  axis: Axis,
  first: number,
  count: number,
  like: number,
): void {
  checkSpan(like, 1, lineCount(tab, axis), axis);
  checkSpan(first, count, lineCount(tab, axis) + count, axis);
  checkCellLimit(file, count * lineCount(tab, axis === "row" ? "column" : "row"));
  const moved = (index: number) => (index < first ? index : index + count);
  reshape(file, tab, axis, {
    growth: count,
    span: (from, to) => [moved(from), moved(to)],
    splice(array) {
      if (array.length >= first) insertAt(array, first - 1, new Array(count));
    },
  });
  const inherited = (format?: CellFormat) => (format?.note ? { ...format, note: undefined } : format);
  const model = moved(like) - 1;
  for (let index = first - 1; index < first - 1 + count; index++) {
    if (axis === "row") tab.formats[index] = tab.formats[model]?.map(inherited);
    else for (const cells of tab.formats) if (cells?.[model]) cells[index] = inherited(cells[model]);
  }
}

export function deleteLines(file: SpreadsheetData, tab: TabData, axis: Axis, first: number, count: number): void {
  checkSpan(first, count, lineCount(tab, axis), axis);
  if (count === lineCount(tab, axis)) throw new Error(`You can't delete all the ${axis}s on the sheet.`);
  reshape(file, tab, axis, {
    growth: -count,
    span(from, to) {
      const span: Span = [
        from < first ? from : Math.max(first, from - count),
        to < first ? to : Math.max(first - 1, to - count),
      ];
      return span[0] <= span[1] ? span : undefined;
    },
    splice: (array) => array.splice(first - 1, count),
  });
}

/** Moves `count` lines so that the one at `first` ends up at `to`. */
export function moveLines(
  file: SpreadsheetData,
  tab: TabData,
  axis: Axis,
  first: number,
  count: number,
  to: number,
): void {
  for (const start of [first, to]) checkSpan(start, count, lineCount(tab, axis), axis);
  const isMoved = (index: number) => index >= first && index < first + count;
  // Where a line that is not moved itself ends up.
  const displaced = (index: number) => {
    const closedUp = index < first ? index : index - count;
    return closedUp < to ? closedUp : closedUp + count;
  };
  reshape(file, tab, axis, {
    growth: 0,
    span(from, last) {
      if (isMoved(from) && isMoved(last)) return [from - first + to, last - first + to];
      const rest: Span = [displaced(isMoved(from) ? first + count : from), displaced(isMoved(last) ? first - 1 : last)];
      // Google does not say whether a range follows its first row. If it does, it loses the rows that are passed.
      if (axis === "row" && isMoved(from) && to > first && to <= last) return [from - first + to, last];
      // A span that holds both the old and the new place of the lines does not change.
      const within = from <= Math.min(first, to) && last >= Math.max(first, to) + count - 1;
      return within ? [from, last] : rest;
    },
    splice(array) {
      const taken = array.splice(first - 1, count);
      taken.length = count;
      insertAt(array, to - 1, taken);
    },
  });
}

export function renameTab(file: SpreadsheetData, tab: TabData, name: string): void {
  checkTabName(file, name, tab);
  rewriteReferences(file, tab, (reference) => (reference.tab ? { ...reference, tab: name } : reference));
  tab.name = name;
}

/** References to the deleted tab become #REF!, so a new tab of the same name does not take its place in formulas. */
export function deleteTab(file: SpreadsheetData, tab: TabData): void {
  deactivate(file, tab);
  rewriteReferences(file, tab, (reference) => (reference.tab ? undefined : reference));
  file.tabs = file.tabs.filter((each) => each !== tab);
  file.orphanedNames = [...(file.orphanedNames ?? []), ...tab.names.map(({ name }) => name)];
}
