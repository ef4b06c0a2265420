import { type CellType, SHARE } from "../../rules/basics/cell-types";
import { columnLetter } from "../../rules/basics/cells";
import { MARKS } from "../../rules/campaign/status-columns";
import type { Range, Sheet } from "../tabs/sheets";
import type { Heading, TabSpec } from "../tabs/specs";
import type { StatusPlace } from "./status-troubles";

export const INK = {
  slate: "#2f4b66",
  status: "#56697c",
  white: "#ffffff",
  wash: "#f3f6f9",
  muted: "#56616c",
  line: "#9aa5b1",
};

export function styleHeader(range: Range, background = INK.slate): void {
  range
    .setBackground(background)
    .setFontColor(INK.white)
    .setFontWeight("bold")
    .setVerticalAlignment("middle")
    .setWrap(true);
}

/** These only warn, since Whetstone reads more spellings than a list can hold, and explains the rest itself. */
const lenientRule = () => SpreadsheetApp.newDataValidation().setAllowInvalid(true);

export function offer(range: Range, choices: readonly string[] | Range): void {
  const rule = Array.isArray(choices)
    ? lenientRule().requireValueInList([...choices])
    : lenientRule().requireValueInRange(choices as Range);
  range.setDataValidation(rule.build());
}

export function validate(range: Range, cellType: CellType<unknown>): void {
  if (cellType.choices) offer(range, cellType.choices);
  if (!cellType.range) return;
  range.setDataValidation(
    lenientRule()
      .requireNumberBetween(...cellType.range)
      .setHelpText(`Use ${cellType.expected}.`)
      .build(),
  );
  if (cellType === SHARE) range.setNumberFormat("0.0%");
}

export function formatInputColumn(cells: Range, cellType: CellType<unknown>, choices?: readonly string[]): void {
  validate(cells, cellType);
  if (choices) offer(cells, choices);
  if (cellType.range) cells.setHorizontalAlignment("center");
  // In a cell formatted as text, "+1 sword" is not taken for a formula, nor "1-4" for a date.
  if (!cellType.range && !cellType.choices) cells.setNumberFormat("@");
}

export function formatLogColumn(cells: Range, header: string): void {
  cells.setVerticalAlignment("top");
  if (header === "When") cells.setNumberFormat("yyyy-mm-dd hh:mm");
  if (["No.", "Day"].includes(header)) cells.setHorizontalAlignment("center");
  if (["Who", "What", "Dice", "Result"].includes(header)) cells.setWrap(true);
}

/** A column narrower than this holds a number, and is centred. */
const NARROW = 100;
const WARNING_TEXT = "Whetstone works these columns out. Type in the ones to their left.";
export const TINTS = {
  grey: ["#e8eaed", "#50565c"],
  red: ["#fbe3e0", "#9c2218"],
  amber: ["#fdf0d2", "#754c00"],
  green: ["#e5f2e7", "#1d6433"],
} as const;

/** A tab, its header row from 0, and the rows in its grid. */
interface Frame {
  sheet: Sheet;
  spec: TabSpec;
  isNew: boolean;
  row: number;
  height: number;
}

const rowsBelowHeader = ({ row, height }: Frame) => Math.max(1, height - row - 1);

/** `column` is that of the formula, from 0. */
export function styleStatus(frame: Frame, column: number, headings: Heading[]): void {
  const [{ sheet, row }, depth] = [frame, rowsBelowHeader(frame)];
  const header = sheet.getRange(row + 1, column + 1, 1, headings.length);
  styleHeader(header, INK.status);
  sheet.getRange(row + 2, column + 1, depth, headings.length).setBackground(INK.wash);
  for (const [offset, { width }] of headings.entries()) {
    sheet.setColumnWidth(column + offset + 1, width);
    sheet
      .getRange(row + 1, column + offset + 1, depth + 1, 1)
      .setHorizontalAlignment(width < NARROW ? "center" : "left");
  }
  header.setNotes([headings.map(({ note }) => note)]);
}

/** `test` is written for the header row, with semicolons, which work in every locale. `column` counts from 0. */
interface ColourRule {
  test: string;
  background?: string;
  colour?: string;
  column: number;
  width: number;
}

/**
 * Replaces these rules where an earlier set-up left them, and keeps the group's own. They are formula rules, since only
 * those colour spilled cells. Each starts at the header, because Google does not say what becomes of a range whose first
 * row is moved, and saves move the rows below it.
 */
export function setColourRules({ sheet, row, height, isNew }: Frame, wanted: ColourRule[]): void {
  const withoutReferences = (formula: unknown) => String(formula).replace(/\$[A-Z]+\d+|#REF!|[=,;]/g, "");
  const ourTests = wanted.map(({ test }) => withoutReferences(test));
  const theirs = (isNew ? [] : sheet.getConditionalFormatRules()).filter(
    (rule) => !ourTests.includes(withoutReferences(rule.getBooleanCondition()?.getCriteriaValues()[0])),
  );
  const ours = wanted.map(({ test, background = null, colour = null, column, width }) =>
    SpreadsheetApp.newConditionalFormatRule()
      .whenFormulaSatisfied(`=${test}`)
      .setBackground(background)
      .setFontColor(colour)
      .setRanges([sheet.getRange(row + 1, column + 1, height - row, width)])
      .build(),
  );
  sheet.setConditionalFormatRules([...theirs, ...ours]);
}

/** Colours the status columns by the marks in their text. `column` is that of the formula, from 0. */
export function colourStatus(frame: Frame, column: number): void {
  const headers = frame.spec.status?.headings.map(({ header }) => header) ?? [];
  const [last, condition] = [column + headers.length - 1, column + headers.indexOf("Condition")];
  const [warnings, bar] = [last, condition].map((each) => `$${columnLetter(each)}${frame.row + 1}`);
  const onWarnings = (test: string, [background, colour]: readonly string[]) => ({
    test,
    background,
    colour,
    column: last,
    width: 1,
  });
  const onItem = (test: string, tint: readonly string[]) => ({
    ...onWarnings(test, tint),
    column,
    width: condition - column + 1,
  });
  const forItems = [
    onItem(`LEFT(${bar})="${MARKS.gone}"`, TINTS.grey),
    onItem(`RIGHT(${bar})="${MARKS.failing}"`, TINTS.red),
    onItem(`ISNUMBER(FIND("${MARKS.lost}";${bar}))`, TINTS.amber),
    onItem(`RIGHT(${bar};5)="sound"`, TINTS.green),
  ];
  const others = headers.includes("Condition") ? forItems : [onWarnings(`RIGHT(${warnings})="."`, TINTS.amber)];
  setColourRules(frame, [onWarnings(`LEFT(${warnings})="${MARKS.problem}"`, TINTS.red), ...others]);
}

/** Only the header row is guarded. A warning on the rows below would come up at every sort and every deleted row. */
export function warnOnHeader(sheet: Sheet, { row, column, width }: StatusPlace): void {
  sheet
    .getRange(row + 1, column + 1, 1, width)
    .protect()
    .setDescription(WARNING_TEXT)
    .setWarningOnly(true);
}

/** Sets the warning anew, and returns whether the old one reached below the header. */
export function renewWarning(sheet: Sheet, place: StatusPlace): boolean {
  const protections = sheet.getProtections(SpreadsheetApp.ProtectionType.RANGE);
  // One that a killed set-up left has no description yet, and would lock the other editors out.
  const isUnfinished = (range: Range) => range.getRow() === place.row + 1 && range.getColumn() === place.column + 1;
  const ours = protections.filter((protection) => {
    const description = protection.getDescription();
    return description
      ? description === WARNING_TEXT
      : isUnfinished(protection.getRange()) && protection.getRange().getNumRows() === 1;
  });
  const wasDeep = ours.some((protection) => protection.getRange().getNumRows() > 1);
  for (const protection of ours) protection.remove();
  warnOnHeader(sheet, place);
  return wasDeep;
}
