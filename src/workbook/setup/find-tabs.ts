import type { Cell } from "../../rules/basics/cells";
import { sameContent, toContent } from "../tabs/contents";
import { hasHeaders, lookalikes } from "../tabs/lookalikes";
import { hasCells, readValues, type Sheet, type Spreadsheet } from "../tabs/sheets";
import type { TabSpec } from "../tabs/specs";

/** The tabs that have one of the names which set-up would give this one, and the first such name that is free. */
function namesakes(spreadsheet: Spreadsheet, title: string): { taken: Sheet[]; freeName: string } {
  const prefixed = title.startsWith("Whetstone") ? title : `Whetstone ${title}`;
  const taken: Sheet[] = [];
  for (let n = 0; ; n++) {
    const name = [title, prefixed][n] ?? `${prefixed} ${n}`;
    const sheet = spreadsheet.getSheetByName(name);
    if (!sheet) return { taken, freeName: name };
    taken.push(sheet);
  }
}

/** Inserts a tab after all the others. If the title is taken, it gets one that starts with "Whetstone". */
export const insertTab = (spreadsheet: Spreadsheet, title: string): Sheet =>
  spreadsheet.insertSheet(namesakes(spreadsheet, title).freeName, spreadsheet.getSheets().length);

/** A tab in which to put `content`. One that a killed set-up left holds nothing but a part of it, and is used again. */
export function blankTab(spreadsheet: Spreadsheet, title: string, content: Cell[][]): Sheet {
  const holdsNothingElse = (sheet: Sheet) =>
    readValues(sheet).every((cells, row) =>
      cells.every((cell, column) => cell === "" || sameContent(toContent(cell), content[row]?.[column])),
    );
  const leftOver = namesakes(spreadsheet, title).taken.find((sheet) => hasCells(sheet) && holdsNothingElse(sheet));
  return leftOver ?? insertTab(spreadsheet, title);
}

/** Stands on a tab's first cell while the tab is being filled. */
const UNFINISHED_NOTE = "Set-up has not finished this tab. To finish it, choose the same set-up again.";

/** Fills a tab so that `unfinishedTab` finds it if the run dies. */
export function fillWhole(sheet: Sheet, fill: () => void): void {
  const corner = sheet.getRange(1, 1).setNote(UNFINISHED_NOTE);
  fill();
  corner.setNote("");
}

/** A tab that a killed set-up left empty or half filled. */
export function unfinishedTab(spreadsheet: Spreadsheet, title: string): Sheet | undefined {
  const isUnfinished = (sheet: Sheet) =>
    sheet.getLastRow() === 0 || sheet.getRange(1, 1).getNotes()[0]?.[0] === UNFINISHED_NOTE;
  return namesakes(spreadsheet, title).taken.find((sheet) => hasCells(sheet) && isUnfinished(sheet));
}

/**
 * A tab with all of our headers, for when the Journal knows of none. One with the expected name comes first. Any other
 * is taken only in a spreadsheet that has been set up before.
 */
export function findLostTab(spreadsheet: Spreadsheet, spec: TabSpec, lastTitle: string | undefined, wasSetUp: boolean) {
  const { taken } = namesakes(spreadsheet, lastTitle ?? spec.title);
  const named = taken.find((sheet) => hasHeaders(sheet, spec.headers));
  return named ?? (wasSetUp ? lookalikes(spreadsheet, spec.headers)[0] : undefined);
}
