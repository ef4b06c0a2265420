// Check this installation: tries what Whetstone assumes of Google and Google does not document, on a scratch tab.
import { quote } from "../../rules/basics/words";
import { isGoogleError } from "../../troubles";
import { insertTab } from "../../workbook/setup/find-tabs";
import type { Sheet } from "../../workbook/tabs/sheets";
import { OBSERVATION_GROUPS } from "./observations";
import { type CheckedPoint, POINT_GROUPS } from "./points";
import { timings } from "./timings";

export { PROBES } from "./scratch";

const holds = ([, got, expected]: CheckedPoint) => JSON.stringify(got) === JSON.stringify(expected);

function describe(point: CheckedPoint): string {
  const [claim, got, expected] = point;
  return holds(point) ? `✓ ${claim}.` : `✕ ${claim}: got ${quote(String(got))}, not ${quote(String(expected))}.`;
}

function verdictOn(points: CheckedPoint[]): string {
  const failed = points.filter((point) => !holds(point)).length;
  if (!failed) return `All ${points.length} points hold.`;
  return `${failed} of ${points.length} points differ from what Whetstone assumes. Please report them before you trust it with a campaign.`;
}

/** An error of Google's is evidence too, so it is reported in the place of its group, and the others still run. */
function orError<T>(group: () => T[], report: (words: string) => T): T[] {
  try {
    return group();
  } catch (error) {
    if (isGoogleError(error)) return [report(error.message)];
    throw error;
  }
}

function reportOn(sheet: Sheet): string[] {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  const points = Object.entries(POINT_GROUPS).flatMap(([name, group]) =>
    orError(
      () => group(sheet),
      (words): CheckedPoint => [`Google lets Whetstone try ${name}`, words, "no error"],
    ),
  );
  const stopped = (words: string) => `Google stopped this part: ${words}`;
  const times = orError(() => timings(spreadsheet, sheet).map(([call, time]) => `${call}: ${time}`), stopped);
  const observations = OBSERVATION_GROUPS.flatMap((group) => orError(() => group(sheet), stopped));
  return [
    verdictOn(points),
    `Whetstone ${VERSION}, in the locale ${spreadsheet.getSpreadsheetLocale()}.`,
    "",
    ...[...points.filter((point) => !holds(point)), ...points.filter(holds)].map(describe),
    "",
    "Whetstone is built for either answer to these:",
    ...observations.map((words) => `• ${words}`),
    "",
    "Milliseconds for each call:",
    ...times,
  ];
}

/** The report, as one text. Its first line is the verdict. */
export function checkInstallation(): string {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  const selected = SpreadsheetApp.getActiveRange()?.getSheet();
  const sheet = insertTab(spreadsheet, "Whetstone check");
  try {
    return reportOn(sheet).join("\n");
  } finally {
    spreadsheet.deleteSheet(sheet);
    if (selected) spreadsheet.setActiveSheet(selected);
  }
}
