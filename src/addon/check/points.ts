// The points that Whetstone relies on, in groups that each start on an empty tab.
import { catchRefusal } from "../../rules/basics/refusal";
import { rerunCalls } from "../../workbook/character-tabs/rerun";
import { insertTab } from "../../workbook/setup/find-tabs";
import { mirroredCells, mirrorFormula } from "../../workbook/tabs/mirrors";
import {
  flushOrRejection,
  literal,
  type Range,
  REF_ERROR,
  readValues,
  type Sheet,
  underLock,
} from "../../workbook/tabs/sheets";
import { columnText, emptied, fillColumn, SCRATCH_NAME, waitForAnswer } from "./scratch";

const AWKWARD_TEXTS = ["+1 sword", "=1+1", "1-4", "'Ard", "007", "<b>x</b>", "Þóra", "TRUE"];

export type CheckedPoint = [claim: string, got: unknown, expected: unknown];

function textPoints(sheet: Sheet): CheckedPoint[] {
  const row = (n: number) => sheet.getRange(n, 1, 1, AWKWARD_TEXTS.length);
  const texts = AWKWARD_TEXTS.map(literal);
  row(1).setValues([texts]);
  row(2).setNumberFormat("@").setValues([texts]);
  for (const [n, text] of texts.entries())
    sheet.getRangeList([sheet.getRange(3, n + 1).getA1Notation()]).setValue(text);
  sheet.appendRow(texts);
  SpreadsheetApp.flush();
  const values = readValues(sheet);
  const ways = ["in plain cells", "in text cells", "written by list", "in an appended row"];
  return [
    ["One call reads a whole tab", [values.length, values[0]?.length], [ways.length, texts.length]],
    ...ways.map((way, n): CheckedPoint => [`Text stays text ${way}`, row(n + 1).getValues()[0], AWKWARD_TEXTS]),
  ];
}

function formulaPoints(sheet: Sheet): CheckedPoint[] {
  emptied(sheet)
    .getRange(6, 1, 1, 5)
    .setValues([["", true, "10%", new Date(), literal("4")]]);
  const cell = sheet.getRange(7, 1).setFormula("=whetstoneProbe(A6;B6;C6;D6;E6;A6:B6)");
  const answer = waitForAnswer(cell, () => SpreadsheetApp.flush());
  const rule = SpreadsheetApp.newConditionalFormatRule()
    .whenFormulaSatisfied('=LEFT($A7;1)="["')
    .setBackground("#e5f2e7");
  const rejection = flushOrRejection(() => sheet.setConditionalFormatRules([rule.setRanges([cell]).build()]));
  const kept = sheet.getConditionalFormatRules()[0]?.getBooleanCondition()?.getCriteriaValues()[0];
  return [
    ["Semicolons separate a formula's arguments", answer.startsWith("[") || answer, true],
    ["Semicolons separate them in a colour rule", rejection ?? String(kept).replace(",", ";"), '=LEFT($A7;1)="["'],
    [
      "A custom function gets a blank, a yes, a share, a date, text and a range",
      answer,
      JSON.stringify(["", true, 0.1, "date", "4", [["", true]]]),
    ],
  ];
}

/** A house rule changes, which is no argument of the formula that reads it. */
function refreshPoints(sheet: Sheet): CheckedPoint[] {
  const rule = emptied(sheet).getRange(1, 1).setValue("old");
  SpreadsheetApp.getActiveSpreadsheet().setNamedRange(SCRATCH_NAME, sheet.getRange("A:A"));
  const formula = `=whetstoneProbeByName("${SCRATCH_NAME}")`;
  const cell = sheet.getRange(9, 2).setFormula(formula);
  const flush = () => SpreadsheetApp.flush();
  const before = waitForAnswer(cell, flush);
  rule.setValue("new");
  const label = sheet.getRange(9, 3).setValue("see whetstoneProbeByName(name)");
  rerunCalls(sheet, ["whetstoneProbeByName"]);
  const after = waitForAnswer(cell, flush, before);

  sheet.getRange(11, 2).setValue("b");
  const mirror = sheet.getRange(12, 1).setFormula(mirrorFormula("11:11"));
  sheet.getRange(11, 4).setValue("d");
  flush();
  const [mirrored, texts] = [mirror.getValue(), [cell.getFormula(), label.getValue()]];
  SpreadsheetApp.getActiveSpreadsheet().removeNamedRange(SCRATCH_NAME);
  return [
    ["A formula can read a tab that it finds by a named range", before, "[old]"],
    [
      "Changing a function's name by a pattern and back reruns it, and leaves its text and any label",
      [after, ...texts],
      ["[new]", formula, "see whetstoneProbeByName(name)"],
    ],
    [
      "TEXTJOIN keeps blanks, and is up to date when it is read",
      mirroredCells(["", mirrored], "log header"),
      ["", "b", "", "d"],
    ],
  ];
}

/** One run cannot play two people. A formula that finishes between two reads stands in for the other's save. */
function lockPoints(sheet: Sheet): CheckedPoint[] {
  const orWords = (work: () => unknown) => catchRefusal(work, ({ message }) => message);
  const cell = emptied(sheet).getRange(8, 1).setFormula("=whetstoneProbe(7)");
  return [
    [
      "The document lock can be had, let go and had again",
      orWords(() => underLock(() => true) && underLock(() => true)),
      true,
    ],
    [
      "A second read, after the lock and a flush, sees what has changed since the first",
      orWords(() => waitForAnswer(cell, () => underLock(() => SpreadsheetApp.flush()))),
      "[7]",
    ],
  ];
}

function rowPoints(sheet: Sheet): CheckedPoint[] {
  fillColumn(sheet, "abcd");
  sheet.insertRowsBefore(2, 1).getRange(2, 1).setValue("e");
  sheet.moveRows(sheet.getRange(3, 1, 2, 1), 8);
  const moved = columnText(sheet);
  sheet.deleteRows(6, 2);
  const deleted = columnText(sheet);
  sheet.getRange(30, 1).setValue("n");
  sheet.moveRows(sheet.getRange(30, 1), 2);
  sheet.appendRow(["z"]);
  const added = columnText(sheet);

  const hiddenCell = sheet.getRange(2, 3).setValue("needle 1");
  sheet.hideColumns(3);
  const found = sheet.getRange("C:C").createTextFinder("^(needle|pin) ").useRegularExpression(true).findAll();
  return [
    ["Rows are inserted, moved and deleted where they are told", [moved, deleted], ["aed..bc", "aed"]],
    ["A row that is written and moved takes its values along, and one that is appended goes last", added, "anedz"],
    ["A search finds a cell in a hidden column", found.map((cell) => cell.getRow()), [hiddenCell.getRow()]],
  ];
}

function writeOrderPoints(sheet: Sheet): CheckedPoint[] {
  fillColumn(sheet, "abc");
  const strict = SpreadsheetApp.newDataValidation().requireValueInList(["b"]).setAllowInvalid(false);
  const guarded = sheet.getRange(2, 1).setDataValidation(strict.build());
  SpreadsheetApp.flush();
  flushOrRejection(() => {
    for (const row of [1, 2, 3]) sheet.getRange(row, 1).setValue("x");
  });
  guarded.setDataValidation(null);
  const text = columnText(sheet);
  const warned = sheet.getRange(20, 1);
  warned.protect().setWarningOnly(true);
  return [
    ["No write lands after one that is rejected", text.slice(1) !== "bx", true],
    ["A cell under a warning can be edited", warned.canEdit(), true],
  ];
}

function spillPoints(sheet: Sheet): CheckedPoint[] {
  const cell = emptied(sheet).getRange(1, 1).setFormula("=whetstoneProbeRows()");
  waitForAnswer(cell, () => SpreadsheetApp.flush());
  sheet.getRange(2, 1).setValue("in the way");
  SpreadsheetApp.flush();
  return [["A write into a spill breaks its formula by the next read", cell.getValue(), REF_ERROR]];
}

/** These need a tab of their own, since a filter and a hidden tab are not undone by emptying it. */
function hiddenPoints(sheet: Sheet): CheckedPoint[] {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  const hidden = insertTab(spreadsheet, "Whetstone check");
  try {
    const source = hidden.hideSheet().getRange(1, 2, 1, 3);
    const [kept, copy] = [hidden.getRange(1, 1), emptied(sheet).getRange(5, 2)];
    kept.setDataValidations([[SpreadsheetApp.newDataValidation().requireValueInRange(source).build()]]);
    SpreadsheetApp.flush();
    copy.setDataValidations(kept.getDataValidations());
    SpreadsheetApp.flush();
    const found: Range | undefined = copy.getDataValidations()[0]?.[0]?.getCriteriaValues()[0];
    const entries = [found?.getSheet().getSheetId() === hidden.getSheetId(), found?.getA1Notation()];
    for (const cell of [kept, copy]) cell.setDataValidations([[null]]);

    fillColumn(hidden, "hvxv");
    const hidingX = SpreadsheetApp.newFilterCriteria().setHiddenValues(["x"]).build();
    hidden.getRange(1, 1, 4, 1).createFilter().setColumnFilterCriteria(1, hidingX);
    return [
      ["A dropdown that is read from a hidden tab and set on another keeps its entries", entries, [true, "B1:D1"]],
      ["A read includes a filtered-out row", columnText(hidden), "hvxv"],
    ];
  } finally {
    spreadsheet.deleteSheet(hidden);
  }
}

function wholeColumnPoints(sheet: Sheet): CheckedPoint[] {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  spreadsheet.setNamedRange(SCRATCH_NAME, emptied(sheet).getRange("F:F"));
  const mirror = sheet.getRange(1, 1).setFormula(mirrorFormula("F:F"));
  sheet.insertColumnsBefore(5, 1).insertRowsAfter(sheet.getMaxRows(), 1);
  SpreadsheetApp.flush();
  const named = spreadsheet.getRangeByName(SCRATCH_NAME);
  const got = [named?.getColumn(), named?.getNumRows(), mirror.getFormula().includes("G:G")];
  spreadsheet.removeNamedRange(SCRATCH_NAME);
  return [
    ["A named range and a formula follow a whole column, and grow with the grid", got, [7, sheet.getMaxRows(), true]],
  ];
}

export const POINT_GROUPS: Record<string, (sheet: Sheet) => CheckedPoint[]> = {
  "writing text": textPoints,
  formulas: formulaPoints,
  "rerunning a formula": refreshPoints,
  "a spill": spillPoints,
  "a hidden tab": hiddenPoints,
  "whole columns": wholeColumnPoints,
  "the lock": lockPoints,
  "moving rows": rowPoints,
  "a rejected write": writeOrderPoints,
};
