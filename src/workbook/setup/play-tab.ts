import { columnLetter } from "../../rules/basics/cells";
import { LINE_MARKS } from "../../rules/campaign/play-status";
import { MARKS } from "../../rules/campaign/status-columns";
import { stretchesOf } from "../save/steps";
import { onRow } from "../tabs/formula-text";
import type { Journal } from "../tabs/journal";
import { playStatusFormula, STATUS } from "../tabs/play-columns";
import { lastingRejection, REF_ERROR } from "../tabs/sheets";
import { cellsUnder, columnUnder, type TabLayout } from "./columns";
import { INK, setColourRules, TINTS } from "./style";

const FONT_SIZE = 9;

/** Gives the whole tab its looks, whatever it had before: small, wrapped and at the top, so that it reads well on a phone. */
export function stylePlay(layout: TabLayout): void {
  const { sheet, spec, row } = layout;
  for (const { header, width, hidden, note } of spec.headings) {
    const column = columnUnder(layout, header) + 1;
    sheet
      .setColumnWidth(column, width)
      .getRange(row + 1, column)
      .setNote(note)
      .setFontSize(FONT_SIZE - 1);
    if (hidden) sheet.hideColumns(column);
    // Wrapped text in a hidden column would still make its row tall.
    cellsUnder(layout, header).setWrap(!hidden).setVerticalAlignment("top").setFontSize(FONT_SIZE).setBackground(null);
  }
  // A tint hides the grid's lines, and two rows of one colour would run together.
  cellsUnder(layout, STATUS.header).setBorder(
    null,
    null,
    true,
    null,
    null,
    true,
    INK.line,
    SpreadsheetApp.BorderStyle.SOLID,
  );
  const column = columnUnder(layout, STATUS.header);
  const hasLine = (mark: string) => `ISNUMBER(FIND(CHAR(10)&"${mark} ";$${columnLetter(column)}${row + 1}))`;
  const rule = (marks: string[], [background]: readonly string[]) => ({
    test: `OR(${marks.map(hasLine).join(";")})`,
    background,
    column,
    width: 1,
  });
  setColourRules(layout, [
    rule([LINE_MARKS.gone, LINE_MARKS.failing, MARKS.problem], TINTS.red),
    rule([LINE_MARKS.worn], TINTS.amber),
  ]);
}

/** Writes the Status formula afresh on each row that has one. Returns what that mended, or why it could not. */
export function writePlayFormulas(layout: TabLayout, journal: Journal): string[] {
  if (layout.isNew) return [];
  const { sheet, title, row: headerRow } = layout;
  const formula = playStatusFormula(journal.sheet.getName(), (header) => columnUnder(layout, header));
  const old = cellsUnder(layout, STATUS.header).getFormulas().flat();
  const rows = old.flatMap((text, n) => (text ? { row: headerRow + 2 + n } : []));
  const rejection = lastingRejection(() => {
    for (const stretch of stretchesOf(rows)) {
      const cells = sheet.getRange(stretch[0]?.row ?? 0, columnUnder(layout, STATUS.header) + 1, stretch.length, 1);
      cells.setValues(stretch.map(({ row }) => [onRow(formula, row)]));
    }
  });
  if (rejection) return [`${title}: the Status formulas could not be written. Google's words: ${rejection}`];
  return old.some((text) => text.includes(REF_ERROR))
    ? [`${title}: put back the Status formulas, which held ${REF_ERROR}.`]
    : [];
}
