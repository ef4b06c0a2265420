// Google reruns a custom function only when an argument changes, or when its name does. So each function has a second
// name that gives the same answer, and a formula is rerun by changing it to that name and back. A death, a duplicated
// tab or Ctrl+Z can leave the second name in a formula, but cannot break one.
import { hasTimeFor, SLOW_MS } from "../tabs/deadline";
import { lastingRejection, type Range, type Sheet } from "../tabs/sheets";

/** What a function's second name has after its first. */
export const SECOND_NAME_SUFFIX = "_WHETSTONE_WAITING";

const patternFinder = (cells: Sheet | Range, pattern: string) =>
  cells.createTextFinder(pattern).useRegularExpression(true);

const formulaFinder = (cells: Sheet | Range, pattern: string) => patternFinder(cells, pattern).matchFormulaText(true);

/** Matches a formula as far as its first call that is outside quotation marks. No label starts with "=". */
const callPattern = (names: string[], suffix = "") =>
  `^(=(?:[^"]*"[^"]*")*?[^"]*?\\b(?:${names.join("|")})${suffix})\\(`;

/** "refused" means that a protection or a filter kept a formula as it was. */
export type Rerun = "no calls" | "done" | "refused" | "out of time";

/** Each replacement changes one call in every formula, so it takes as many as the longest formula has. */
function useSecondNames(cells: Sheet | Range, pattern: string, hasTime: () => boolean): Rerun {
  let previous: string | undefined;
  for (;;) {
    const formula = formulaFinder(cells, pattern).findNext()?.getFormula();
    if (formula === undefined) return "done";
    if (!hasTime()) return "out of time";
    // Google may pass over a cell without a word. Two like formulas are changed together, so this is the same cell.
    if (formula === previous) return "refused";
    previous = formula;
    if (lastingRejection(() => formulaFinder(cells, pattern).replaceAllWith(`$1${SECOND_NAME_SUFFIX}(`)))
      return "refused";
  }
}

/** The whole tab, unless it has text that reads like a formula. A replacement would turn that into one. */
function cellsToChange(sheet: Sheet, pattern: string): (Sheet | Range)[] {
  const texts = new Set(
    patternFinder(sheet, pattern)
      .findAll()
      .map((cell) => cell.getA1Notation()),
  );
  if (!texts.size) return [sheet];
  return formulaFinder(sheet, pattern)
    .findAll()
    .filter((cell) => !texts.has(cell.getA1Notation()));
}

/** Reruns every call of these functions on one tab. If it runs out of time, the next try carries on from there. */
export function rerunCalls(sheet: Sheet, names: string[], hasTime = () => hasTimeFor(SLOW_MS.replacement)): Rerun {
  if (!formulaFinder(sheet, callPattern(names, `(?:${SECOND_NAME_SUFFIX})?`)).findNext()) return "no calls";
  const pattern = callPattern(names);
  let outcome: Rerun = "done";
  for (const cells of cellsToChange(sheet, pattern)) {
    const step = useSecondNames(cells, pattern, hasTime);
    if (step === "out of time") return step;
    if (step === "refused") outcome = step;
  }
  const secondNames = () => sheet.createTextFinder(`${SECOND_NAME_SUFFIX}(`).matchFormulaText(true);
  return lastingRejection(() => secondNames().replaceAllWith("(")) ? "refused" : outcome;
}
