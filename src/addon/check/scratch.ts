// What the groups of the check share: their scratch tab, and the custom functions that its cells call.
import { SECOND_NAME_SUFFIX } from "../../workbook/character-tabs/rerun";
import { readValues, type Sheet } from "../../workbook/tabs/sheets";

/** For the check's named range, and for its property. */
export const SCRATCH_NAME = "Whetstone_check";

const ANSWER_WAIT_MS = 20_000;
const NAP_MS = 500;

/** What a formula finds through a named range. */
function probeByName(name: string): string {
  const sheet = SpreadsheetApp.getActiveSpreadsheet().getRangeByName(name)?.getSheet();
  return sheet ? `[${readValues(sheet)[0]?.[0]}]` : "[]";
}

export const PROBES = {
  /** Shows what Sheets hands to a custom function. */
  whetstoneProbe: (...args: unknown[]) => JSON.stringify(args.map((arg) => (arg instanceof Date ? "date" : arg))),
  whetstoneProbeRows: () => ["first", "second", "third"],
  whetstoneProbeByName: probeByName,
  [`whetstoneProbeByName${SECOND_NAME_SUFFIX}`]: probeByName,
};

/** Each group of points starts on an empty tab. */
export function emptied(sheet: Sheet): Sheet {
  sheet.getDataRange().clearContent();
  SpreadsheetApp.flush();
  return sheet;
}

export function fillColumn(sheet: Sheet, letters: string): void {
  emptied(sheet)
    .getRange(1, 1, letters.length, 1)
    .setValues([...letters].map((letter) => [letter]));
}

/** Column A as one text, with a dot for a blank. */
export function columnText(sheet: Sheet): string {
  SpreadsheetApp.flush();
  return readValues(sheet)
    .map(([cell]) => cell || ".")
    .join("");
}

/** Reads a custom function's cell until it has an answer that is not the `stale` one. `betweenReads` must make Google drop its cache. */
export function waitForAnswer(
  cell: GoogleAppsScript.Spreadsheet.Range,
  betweenReads: () => void,
  stale?: string,
): string {
  let answer = String(cell.getValue());
  for (let waited = 0; (/^(Loading|$)/.test(answer) || answer === stale) && waited < ANSWER_WAIT_MS; waited += NAP_MS) {
    Utilities.sleep(NAP_MS);
    betweenReads();
    answer = String(cell.getValue());
  }
  return answer;
}
