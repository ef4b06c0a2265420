// Times each kind of call that the model of Google has a cost for, so that one real run can replace the model.
import { insertTab } from "../../workbook/setup/find-tabs";
import type { Sheet, Spreadsheet } from "../../workbook/tabs/sheets";
import { emptied, SCRATCH_NAME, waitForAnswer } from "./scratch";

/** Each call is timed this often, and the middle time is given. */
const TRIES = 3;
const LARGE_READ = { rows: 500, columns: 20 };

const flush = () => SpreadsheetApp.flush();

/** `prepare` is not timed. The flush before it keeps Google from answering out of its cache. */
function timeOf(work: (turn: number) => unknown, prepare?: (turn: number) => unknown): number {
  const times = Array.from({ length: TRIES }, (_, turn) => {
    flush();
    prepare?.(turn);
    const start = Date.now();
    work(turn);
    return Date.now() - start;
  });
  return times.sort((a, b) => a - b)[Math.floor(TRIES / 2)] as number;
}

/** Times something that Google may buffer, with the flush that sends it. */
const flushed = (work: (turn: number) => unknown) => (turn: number) => [work(turn), flush()];

/** Each kind of call, with its milliseconds. */
export function timings(spreadsheet: Spreadsheet, sheet: Sheet): [call: string, milliseconds: number][] {
  const { rows, columns } = LARGE_READ;
  const large = emptied(sheet).getRange(1, 1, rows, columns).setValue(1);
  const cell = sheet.getRange(1, 1);
  const write = (turn: number) => cell.setValue(`turn ${turn}`);
  const [properties, lock] = [PropertiesService.getDocumentProperties(), LockService.getDocumentLock()];
  const newTabs: Sheet[] = [];
  const times: [string, number][] = [
    ["Reading one cell", timeOf(() => cell.getValue())],
    [`Reading ${rows * columns} cells`, timeOf(() => large.getValues())],
    ["A tab's size", timeOf(() => sheet.getLastRow())],
    ["canEdit", timeOf(() => cell.canEdit())],
    ["Listing the named ranges", timeOf(() => spreadsheet.getNamedRanges())],
    ["A buffered write", timeOf(write)],
    ["A flush", timeOf(flush, write)],
    ["Setting a property", timeOf((turn) => properties.setProperty(SCRATCH_NAME, String(turn)))],
    ["Getting a property", timeOf(() => properties.getProperty(SCRATCH_NAME))],
    ["Finding a tab", timeOf(() => spreadsheet.getSheetById(sheet.getSheetId()))],
    ["Inserting a row, and a flush", timeOf(flushed(() => sheet.insertRowsBefore(3, 1)))],
    ["Moving a row, and a flush", timeOf(flushed(() => sheet.moveRows(sheet.getRange(3, 1), 9)))],
    ["Deleting a row, and a flush", timeOf(flushed(() => sheet.deleteRows(3, 1)))],
    ["Appending a row, and a flush", timeOf(flushed(() => sheet.appendRow([1])))],
    ["A text search", timeOf(() => sheet.createTextFinder("turn").findNext())],
    ["A replacement", timeOf(() => sheet.createTextFinder("turn").replaceAllWith("turned"))],
    ["Setting a width, and a flush", timeOf(flushed((turn) => sheet.setColumnWidth(1, 90 + turn)))],
    ["A new tab", timeOf(() => newTabs.push(insertTab(spreadsheet, "Whetstone check")))],
    ["Taking and releasing the lock", timeOf(() => [lock.tryLock(0), lock.releaseLock()])],
  ];
  properties.deleteProperty(SCRATCH_NAME);
  for (const tab of newTabs) spreadsheet.deleteSheet(tab);

  const formula = emptied(sheet).getRange(2, 8);
  times.push([
    "Starting a custom function",
    timeOf(
      () => waitForAnswer(formula, flush),
      (turn) => formula.setFormula(`=whetstoneProbe(A1:F100;${turn})`),
    ),
  ]);
  // While a custom function runs, the script's other calls may wait.
  times.push([
    "A write that feeds a custom function, a flush and a read",
    timeOf((turn) => [write(turn), flush(), cell.getValue()]),
  ]);
  return times;
}
