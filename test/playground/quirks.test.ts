import { describe, expect, test } from "vitest";
import { resultOf, spreadsheetRunning, spreadsheetWith } from "./fixture";

const column = (spreadsheet, rows = 4) => spreadsheet.tab("Sheet1").values(`A1:A${rows}`).flat();

function withRows(body) {
  const spreadsheet = spreadsheetRunning(body);
  spreadsheet.tab("Sheet1").paste("A1", [["a"], ["b"], ["c"], ["d"]]);
  return spreadsheet;
}

test("a second read is stale until an explicit flush, even across the lock and a write", () => {
  const spreadsheet = withRows(`const read = () => sheet.getSheetValues(1, 1, 2, 1).join("");
    const seen = [sheet.getRange("A4").getValue()];
    LockService.getDocumentLock().tryLock(1);
    seen.push(read());
    sheet.getRange("A2").setValue("mine");
    seen.push(read());
    SpreadsheetApp.flush();
    return [...seen, read()];`);
  const beforeCall = (call) => call === "Lock.tryLock" && spreadsheet.tab("Sheet1").type("A1", "new");
  expect(spreadsheet.call("main", [], { beforeCall }).result).toEqual(["d", "ab", "amine", "newmine"]);
});

test("getSheetValues reads to the last content and counts its cells, and throws on an empty tab", () => {
  const { result, counts } = withRows("return sheet.getSheetValues(3, 1, -1, -1)").call("main");
  expect([result, counts.reads, counts.cells]).toEqual([[["c"], ["d"]], 1, 2]);
  expect(() => resultOf("sheet.getSheetValues(1, 1, -1, -1)")).toThrow(/at least 1/);
});

test.each(["getRange(1, 1)", "getDataRange()", "getLastRow()", "getMaxRows()", "getSheetValues(1, 1, 1, 1)"])(
  "%s throws on a chart's tab, which getType tells apart",
  (call) => {
    const spreadsheet = spreadsheetRunning(`const chart = SpreadsheetApp.getActiveSpreadsheet().getSheets()[1];
      try { chart.${call} } catch (e) { return [chart.getType(), sheet.getType(), e.message] }`);
    spreadsheet.addChartTab("Chart");
    expect(spreadsheet.call("main").result).toEqual(["OBJECT", "GRID", expect.stringMatching(/OBJECT sheet/)]);
  },
);

test("a write to a merged cell other than its first is lost", () => {
  const spreadsheet = withRows(`sheet.getRange("A1:A3").setValues([[1], [2], [3]]);
    return ["A2", "A3"].map((a1) => sheet.getRange(a1).isPartOfMerge());`);
  spreadsheet.tab("Sheet1").merge("A1:A2");
  expect([spreadsheet.call("main").result, column(spreadsheet)]).toEqual([
    [true, false],
    [1, "", 3, "d"],
  ]);
});

describe("a filtered-out row", () => {
  test.each([
    [undefined, ["a", "b", "c", "d"]],
    ["misplaced", ["a", "b", 9, "d"]],
    ["written", ["a", 9, "c", "d"]],
  ])("loses a write, unless a test says otherwise (%s)", (filteredWrites, cells) => {
    const spreadsheet = withRows(`const criteria = SpreadsheetApp.newFilterCriteria().setHiddenValues(["b"]).build();
      sheet.getRange("A1:A4").createFilter().setColumnFilterCriteria(1, criteria);
      sheet.getRange("A2").setValue(9);
      return [2, 3].map((row) => sheet.isRowHiddenByFilter(row));`);
    spreadsheet.file.filteredWrites = filteredWrites;
    expect([spreadsheet.call("main").result, column(spreadsheet)]).toEqual([[true, false], cells]);
  });

  test.each(["deleteRows(2, 1)", "moveRows(sheet.getRange(2, 1), 9)", "insertRowsAfter(2, 1)"])("stops %s", (call) => {
    const spreadsheet = withRows(`sheet.${call}`);
    spreadsheet.tab("Sheet1").filter(([cell]) => cell !== "b");
    expect(() => spreadsheet.call("main")).toThrow(/filtered out row/);
  });
});

test("moveRows puts rows above the one that it names, which must exist and lie outside them", () => {
  const spreadsheet = withRows("sheet.moveRows(sheet.getRange(1, 1, 2, 1), input)");
  spreadsheet.call("main", [4]);
  expect(column(spreadsheet)).toEqual(["c", "a", "b", "d"]);
  expect(() => spreadsheet.call("main", [2])).toThrow(/within the span/);
  expect(() => spreadsheet.call("main", [1001])).toThrow(/out of bounds/);
});

test.each([
  ['getRange("A2").setNumberFormat("@")', /typed column/],
  ['getRange("A1").setFormula("=1")', /cannot hold formulas/],
])("in a table, %s throws at the next flush", (call, message) => {
  const spreadsheet = withRows(`sheet.${call}; try { SpreadsheetApp.flush() } catch (e) { return e.message }`);
  spreadsheet.tab("Sheet1").convertToTable();
  expect(spreadsheet.call("main").result).toMatch(message);
});

test("a warning-only protection prompts for a sort and for a deleted row", () => {
  const spreadsheet = withRows(`sheet.getRange("B2:B3").protect().setDescription("Careful").setWarningOnly(true)`);
  spreadsheet.call("main");
  const tab = spreadsheet.tab("Sheet1");
  tab.type("A2", "elsewhere");
  tab.sort(1);
  tab.deleteRows(3);
  expect(tab.warnings).toEqual(["Careful", "Careful"]);
});

test("a copied row pastes its spilled cells as values, which blocks the spill", () => {
  const tab = withRows("").tab("Sheet1");
  tab.typeFormula("B1", "=SEQUENCE(4)", [[1], [2], [3], [4]]);
  tab.copyRow(2, 4);
  expect(tab.values("A1:B4").flat()).toEqual(["a", "#REF!", "b", "", "c", "", "b", 2]);
});

test.each([
  ["volatile", "=RAND()", "Loading..."],
  ["circular", "=B2", "#REF!"],
])("a %s input stalls a custom function", (_, formula, shown) => {
  const spreadsheet = spreadsheetWith("function SAME(cells) { return cells }");
  spreadsheet.tab("Sheet1").paste("A1", [[1, "=SAME(A1:A2)"], [formula]]);
  spreadsheet.compute();
  expect(spreadsheet.tab("Sheet1").value("B1")).toBe(shown);
});

test("Ctrl+Z takes back a script's writes one at a time, but not its properties", () => {
  const spreadsheet = withRows(`sheet.getRange("A1").setValue(1);
    sheet.moveRows(sheet.getRange(1, 1), 3);
    sheet.deleteRows(3, 1);
    PropertiesService.getDocumentProperties().setProperty("kept", "yes");`);
  const { pressUndo } = spreadsheet.call("main");
  const states = [1, 2, 3].map(() => {
    pressUndo();
    return column(spreadsheet).join("");
  });
  expect(states).toEqual(["b1cd", "1bcd", "abcd"]);
  expect([spreadsheet.file.properties, spreadsheet.copy().file.properties]).toEqual([{ kept: "yes" }, undefined]);
});

describe("a fault at one call", () => {
  const BODY = `sheet.getRange("A1").setValue(1);
    try { SpreadsheetApp.flush() } catch (e) { return e.name }`;
  const index = spreadsheetRunning(BODY).call("main").trace.indexOf("SpreadsheetApp.flush");

  test.each([
    [{ dieAtCall: { index, buffer: "lost" } }, undefined, ""],
    [{ dieAtCall: { index, buffer: "sent" } }, undefined, 1],
    [{ failAtCall: { index, when: "before" } }, "Exception", ""],
    [{ failAtCall: { index, when: "after" } }, "Exception", 1],
  ])("%j", (options, result, cell) => {
    const spreadsheet = spreadsheetRunning(BODY);
    expect([spreadsheet.call("main", [], options).result, column(spreadsheet, 1)[0]]).toEqual([result, cell]);
  });
});

test("a text search finds cells without reading them", () => {
  const { result, counts } = withRows(`return sheet.getRange("A:A").createTextFinder("^[bd]")
    .useRegularExpression(true).findAll().map((cell) => cell.getRow())`).call("main");
  expect([result, counts.reads, counts.cells]).toEqual([[2, 4], 1, 0]);
});

test("a reference to a deleted tab stays broken when a duplicate takes its name", () => {
  const spreadsheet = spreadsheetWith("");
  spreadsheet.addTab("Data").type("A1", 5);
  spreadsheet.tab("Sheet1").type("A1", "=F(Data!A:A)");
  const duplicate = spreadsheet.duplicateTab("Data");
  spreadsheet.tab("Data").remove();
  duplicate.rename("Data");
  expect([spreadsheet.tab("Sheet1").formulas(), duplicate.values()]).toEqual([[["=F(#REF!)"]], [[5]]]);
});

test.each([
  ["buffered", ["", "new", "a", "b"]],
  ["at once", ["", "new", "", "b"]],
])("a row is inserted %s, and somebody inserts another above it before the flush", (rowChanges, rows) => {
  const spreadsheet = withRows(`sheet.insertRowsBefore(2, 1).getRange("A2").setValue("new"); SpreadsheetApp.flush();`);
  spreadsheet.file.rowChanges = rowChanges;
  const beforeCall = (call) => call === "SpreadsheetApp.flush" && spreadsheet.tab("Sheet1").insertRows(1);
  spreadsheet.call("main", [], { beforeCall });
  expect(column(spreadsheet)).toEqual(rows);
});

test("a deleted tab's named range keeps its name until that is removed", () => {
  const spreadsheet = spreadsheetRunning(`const file = SpreadsheetApp.getActiveSpreadsheet();
    if (input === "remove") file.removeNamedRange("Ours");
    file.setNamedRange("Ours", file.getSheets().pop().getRange("A1"));`);
  const doomed = spreadsheet.addTab("Doomed");
  spreadsheet.call("main");
  doomed.remove();
  expect(() => spreadsheet.call("main")).toThrow(/is taken/);
  expect(spreadsheet.call("main", ["remove"]).counts.writes).toBe(2);
});
