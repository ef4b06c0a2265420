// Some cells cannot be written, and Google tells only by ignoring or rejecting the write. The save is then taken back
// and played again, and the guard refuses whichever command needs such a cell.
import { isFormula, sameContent, toContent } from "../tabs/contents";
import type { Patch } from "../tabs/plan";
import { REF_ERROR, type Sheet } from "../tabs/sheets";
import type { AnyTab } from "../tabs/specs";
import { insertionRow, rowsToRemove, stepOf, writesOf } from "./steps";

/** As a column: the row cannot be added or removed. */
export const WHOLE_ROW = -1;

export interface Obstacle {
  tab: AnyTab;
  /** 0 stands for any new row. */
  row: number;
  column: number;
  /** The rest of a sentence that starts with the cell's name. */
  cause: string;
}

export const CAUSES = {
  formula: "comes from a formula, which Whetstone never overwrites. Type a plain value there, then try again.",
  protection: "is protected from you. Ask the spreadsheet's owner to open it, or to press the button.",
  merge: "is merged with another cell, so it cannot be written. Unmerge it, then try again.",
  filter: "is hidden by a filter, and Google would not change it. Turn the filter off, then try again.",
};

/** Each costs up to four calls. Any others are found when the save is played again. */
const MOST_DIAGNOSED = 10;

function causeAt(sheet: Sheet, row: number, column: number, rejection: string | undefined): string {
  const range = column === WHOLE_ROW ? sheet.getRange(`${row}:${row}`) : sheet.getRange(row, column + 1);
  if (!range.canEdit()) return CAUSES.protection;
  if (sheet.isRowHiddenByFilter(row)) return CAUSES.filter;
  if (range.isPartOfMerge()) return CAUSES.merge;
  if (rejection) return `could not be changed, so nothing was. Google's words: ${rejection}`;
  return "did not keep what was written in it, so nothing was changed. Check its format and its validation.";
}

/** Finds out why a patch makes no progress. `rejection` is Google's error, if there was one. */
export function diagnose(sheet: Sheet, patch: Patch, rejection: string | undefined): Obstacle[] {
  const { tab, roles } = patch;
  const below = Math.min(insertionRow(patch), patch.height ?? Infinity);
  const cells = writesOf(patch).map(({ row, column, target }) =>
    target.row ? { at: row, row: target.isAdded ? 0 : row, column } : { at: below, row: 0, column: WHOLE_ROW },
  );
  const rows = rowsToRemove(patch).map(({ row }) => ({ at: row, row, column: WHOLE_ROW }));
  const isLate = ({ column }: { column: number }) => Number(roles.pick.includes(column));
  const stuck = stepOf(patch) === "write" ? cells.sort((a, b) => isLate(a) - isLate(b) || a.column - b.column) : rows;
  const suspects = stuck.length ? stuck : [{ at: below, row: 0, column: WHOLE_ROW }];
  const found = suspects
    .slice(0, MOST_DIAGNOSED)
    .map(({ at, row, column }) => ({ tab, row, column, cause: causeAt(sheet, at, column, rejection) }));
  if (!rejection) return found;
  // Google drops every write after the one that it rejects, so those are innocent.
  const known: string[] = Object.values(CAUSES);
  return [found.find(({ cause }) => known.includes(cause)) ?? (found[0] as Obstacle)];
}

/**
 * A cell that a formula spills into looks like any other, until a write there turns the formula into #REF!.
 * Returns the cells that were such a formula's, going by the tab's values just after the write.
 */
export function brokenSpills(patch: Patch, values: unknown[][]): Obstacle[] {
  const valueAt = (row: number, column: number) => toContent(values[row - 1]?.[column] ?? "");
  const broken = patch.rows.flatMap(({ row, cells }) =>
    cells.flatMap((cell, column) =>
      isFormula(cell) && !cell.showsRefError && valueAt(row, column) === REF_ERROR ? { row, column } : [],
    ),
  );
  const landed = broken.length
    ? writesOf(patch).filter(({ row, column, value }) => value !== "" && sameContent(valueAt(row, column), value))
    : [];
  return broken.flatMap((source) => {
    const inReach = landed.filter(({ row, column }) => row >= source.row && column >= source.column);
    const below = inReach.filter(({ column }) => column === source.column);
    const blockers = below.length ? below : inReach;
    const columns = new Set(blockers.map(({ column }) => column));
    const vanished = patch.rows.flatMap(({ row, cells, edits }) =>
      [...columns]
        .filter((column) => row >= source.row && !edits?.length && cells[column] && valueAt(row, column) === "")
        .map((column) => ({ row, column })),
    );
    const cells = [...blockers.map(({ target, column }) => ({ row: target.row, column })), ...vanished];
    return cells.map((cell) => ({ tab: patch.tab, ...cell, cause: CAUSES.formula }));
  });
}
