// Check this installation: tries what Whetstone assumes of Google and Google does not document, on a scratch tab.
import { quote } from "../../rules/basics/words";
import { isGoogleError } from "../../troubles";
import { insertTab } from "../../workbook/setup/find-tabs";
import type { Sheet } from "../../workbook/tabs/sheets";
import { FINDING_GROUPS, type Finding } from "./findings";
import { OBSERVATION_GROUPS } from "./observations";
import { timings } from "./timings";

export { PROBES } from "./scratch";

/** The version in package.json, which the build puts here. */
declare const VERSION: string;

const holds = ([, got, expected]: Finding) => JSON.stringify(got) === JSON.stringify(expected);

function describe(finding: Finding): string {
  const [point, got, expected] = finding;
  return holds(finding) ? `✓ ${point}.` : `✕ ${point}: got ${quote(String(got))}, not ${quote(String(expected))}.`;
}

function verdictOn(findings: Finding[]): string {
  const failed = findings.filter((finding) => !holds(finding)).length;
  if (!failed) return `All ${findings.length} points hold.`;
  return `${failed} of ${findings.length} points differ from what Whetstone assumes. Please report them before you trust it with a campaign.`;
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
  const findings = Object.entries(FINDING_GROUPS).flatMap(([name, group]) =>
    orError(
      () => group(sheet),
      (words): Finding => [`Google lets Whetstone try ${name}`, words, "no error"],
    ),
  );
  const stopped = (words: string) => `Google stopped this part: ${words}`;
  const times = orError(() => timings(spreadsheet, sheet).map(([call, time]) => `${call}: ${time}`), stopped);
  const observations = OBSERVATION_GROUPS.flatMap((group) => orError(() => group(sheet), stopped));
  return [
    verdictOn(findings),
    `Whetstone ${VERSION}, in the locale ${spreadsheet.getSpreadsheetLocale()}.`,
    "",
    ...[...findings.filter((finding) => !holds(finding)), ...findings.filter(holds)].map(describe),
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
