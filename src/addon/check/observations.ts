// Things that Google does not document, and that Whetstone is built to be right under either way.
import { insertTab } from "../../workbook/setup/find-tabs";
import { flushOrRejection, readValues, type Sheet } from "../../workbook/tabs/sheets";
import { emptied, fillColumn, SCRATCH_NAME } from "./scratch";

const answer = (question: string, isSo: unknown) => `${question}: ${isSo ? "yes" : "no"}.`;

function rowObservations(sheet: Sheet): string[] {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  fillColumn(sheet, "abcde");
  spreadsheet.setNamedRange(SCRATCH_NAME, sheet.getRange("A2:A20"));
  sheet.moveRows(sheet.getRange(2, 1), 5);
  SpreadsheetApp.flush();
  const top = spreadsheet.getRangeByName(SCRATCH_NAME)?.getRow();
  spreadsheet.removeNamedRange(SCRATCH_NAME);

  fillColumn(sheet, "ba");
  sheet.getRange(1, 1).setDataValidation(SpreadsheetApp.newDataValidation().requireValueInList(["b"]).build());
  sheet.sort(1);
  SpreadsheetApp.flush();
  const cells = sheet.getRange(1, 1, 2, 1);
  const hasMoved = cells.getDataValidations()[1]?.[0];
  cells.setDataValidation(null);
  return [
    answer("A range follows its first row when that is moved", top !== 2),
    answer("A sort moves a dropdown with its row", hasMoved),
  ];
}

function nameObservations(sheet: Sheet): string[] {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  const doomed = insertTab(spreadsheet, "Whetstone check");
  spreadsheet.setNamedRange(SCRATCH_NAME, doomed.getRange(1, 1));
  const user = emptied(sheet).getRange(1, 2).setFormula(`=${SCRATCH_NAME}`);
  spreadsheet.deleteSheet(doomed);
  const isTaken = flushOrRejection(() => spreadsheet.setNamedRange(SCRATCH_NAME, sheet.getRange(1, 1)));
  const isStuck = flushOrRejection(() => spreadsheet.removeNamedRange(SCRATCH_NAME));
  return [
    answer("A deleted tab's named range keeps its name from being used", isTaken),
    answer("That name can be removed", !isStuck),
    answer("Removing it changes the text of a formula that used it", !user.getFormula().includes(SCRATCH_NAME)),
  ];
}

/** The filter stays on the scratch tab, so this comes last. */
function filterObservations(sheet: Sheet): string[] {
  fillColumn(sheet, "hvxxxv");
  sheet.getRange(5, 3).setValue("old");
  const hidingX = SpreadsheetApp.newFilterCriteria().setHiddenValues(["x"]).build();
  sheet.getRange(1, 1, 6, 1).createFilter().setColumnFilterCriteria(1, hidingX);
  const valueAt = (row: number, column: number) => readValues(sheet)[row - 1]?.[column - 1];
  const ways: [way: string, write: () => unknown, hasLanded: () => boolean][] = [
    ["by range", () => sheet.getRange(3, 2).setValues([["range"]]), () => valueAt(3, 2) === "range"],
    ["by list", () => sheet.getRangeList(["B4:B4"]).setValue("list"), () => valueAt(4, 2) === "list"],
    ["by replacing text", () => sheet.createTextFinder("old").replaceAllWith("new"), () => valueAt(5, 3) === "new"],
    ["by appending below it", () => sheet.appendRow(["x", "end"]), () => valueAt(7, 2) === "end"],
    ["by inserting a row beside it", () => sheet.insertRowsBefore(5, 1), () => sheet.getLastRow() === 8],
    ["by moving it", () => sheet.moveRows(sheet.getRange(3, 1), 12), () => sheet.getLastRow() === 11],
  ];
  SpreadsheetApp.flush();
  return ways.map(([way, write, hasLanded]) =>
    answer(`A filtered-out row can be changed ${way}`, flushOrRejection(write) === undefined && hasLanded()),
  );
}

export const OBSERVATION_GROUPS = [rowObservations, nameObservations, filterObservations];
