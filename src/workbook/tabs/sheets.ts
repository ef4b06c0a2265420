import type { Cell } from "../../rules/basics/cells";
import { refuse } from "../../rules/basics/refusal";
import { isGoogleError } from "../../troubles";
import { SLOW_MS, timeLeft } from "./deadline";

export type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;
export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type Range = GoogleAppsScript.Spreadsheet.Range;

/** Sheets parses whatever is written as if it were typed. A leading apostrophe stops that, and is not kept. */
export const literal = (cell: Cell): Cell => (typeof cell === "string" && cell ? `'${cell}` : cell);

/** What a formula shows when its result cannot spill, or when it refers to something that is gone. */
export const REF_ERROR = "#REF!";

/** As a count for `getSheetValues`: as far as there is content. */
export const TO_THE_END = -1;

/** All of a tab's values. It is one call, so no row can be inserted between finding the tab's size and reading it. */
export function readValues(sheet: Sheet): unknown[][] {
  try {
    return sheet.getSheetValues(1, 1, TO_THE_END, TO_THE_END);
  } catch (error) {
    if (sheet.getLastRow() > 0) throw error;
    return [[""]];
  }
}

/** A tab can also hold a chart or a data source, and then every call about its cells throws. */
export const hasCells = (sheet: Sheet) => sheet.getType() === SpreadsheetApp.SheetType.GRID;

const LOCK_WAIT_MS = 15_000;

/** Runs `work` while no other run on this spreadsheet can save. `work` must flush its last writes itself. */
export function underLock<T>(work: () => T): T {
  const lock = LockService.getDocumentLock();
  const wait = Math.min(LOCK_WAIT_MS, timeLeft() - SLOW_MS.save);
  if (!lock.tryLock(Math.max(0, wait))) refuse("busy", "Somebody else is saving. Try again in a moment.");
  try {
    return work();
  } catch (error) {
    // A write left in the buffer would otherwise land in the middle of the next run.
    SpreadsheetApp.flush();
    throw error;
  } finally {
    lock.releaseLock();
  }
}

/** Runs `work` and flushes. Returns Google's words if it rejects any of that. */
export function flushOrRejection(work: () => void): string | undefined {
  const rejections = [work, () => SpreadsheetApp.flush()].flatMap((part) => {
    try {
      part();
      return [];
    } catch (error) {
      if (isGoogleError(error)) return error.message;
      throw error;
    }
  });
  return rejections[0];
}

/** For work that can be done twice. The second try tells a passing fault of Google's from a lasting one. */
export const lastingRejection = (work: () => void) => flushOrRejection(work) && flushOrRejection(work);

/**
 * Adds rows at the bottom of the grid until it has so many. If `lastFilled` shows that the last row is empty, they go
 * above it, so that a range which ends there, such as B2:B115, grows with the grid.
 */
export function growGrid(sheet: Sheet, rows: number, height = sheet.getMaxRows(), lastFilled = height): void {
  if (rows <= height) return;
  if (lastFilled < height) sheet.insertRowsBefore(height, rows - height);
  else sheet.insertRowsAfter(height, rows - height);
}

export const newId = () => Utilities.getUuid().replace(/-/g, "").slice(-12);
