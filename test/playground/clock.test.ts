import { expect, test } from "vitest";
import { spreadsheetRunning, spreadsheetWith } from "./fixture";

/** A spreadsheet whose trigger and whose `main` both write a count in A2, and flush, so many times. */
const counting = (times) =>
  spreadsheetWith(`function main() {
    const cell = SpreadsheetApp.getActiveSpreadsheet().getSheets()[0].getRange("A2");
    for (let n = 1; n <= ${times}; n++) {
      cell.setValue(n);
      SpreadsheetApp.flush();
    }
  }
  function onEdit() { main(); }`);

test("a run is charged for starting, for each call and for each cell that it reads", () => {
  const spreadsheet = spreadsheetRunning("sheet.getSheetValues(1, 1, 100, 10);");
  expect(spreadsheet.call("main").modelledMs).toEqual({ typical: 500 + 20 + 100 + 13, slow: 2000 + 150 + 400 + 40 });
});

test("the script's own clock follows the model", () => {
  const body = "const start = Date.now(); SpreadsheetApp.flush(); Utilities.sleep(9000); return Date.now() - start;";
  const { result } = spreadsheetRunning(body).call("main", [], { speed: "slow" });
  expect(result).toBeGreaterThanOrEqual(9600);
});

test.each([
  ["typical", false, 100],
  ["slow", true, 45],
])("at the %s costs, a trigger that flushes 100 times is killed: %s", (speed, isKilled, count) => {
  const tab = counting(100).tab("Sheet1");
  expect([tab.type("A1", "x", { speed }).died, tab.value("A2")]).toEqual([isKilled, count]);
});

test.each([
  [100, false],
  [600, true],
])("a slow call from the sidebar that flushes %i times is killed: %s", (times, isKilled) => {
  expect(counting(times).call("main", [], { speed: "slow" }).died).toBe(isKilled);
});

test.each([
  [4000, true, 4000],
  [6000, false, 5000],
])("a lock that is busy for %i ms is had within 5 s: %s", (busyLock, isHad, waited) => {
  const spreadsheet = spreadsheetRunning("return LockService.getDocumentLock().tryLock(5000);");
  const [free, busy] = [spreadsheet.copy().call("main"), spreadsheet.call("main", [], { busyLock })];
  expect([busy.result, busy.modelledMs.typical - free.modelledMs.typical]).toEqual([isHad, waited]);
});
