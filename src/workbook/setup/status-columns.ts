import { columnLetter } from "../../rules/basics/cells";
import type { Game } from "../../rules/campaign/game";
import { headersOf } from "../../rules/campaign/tabs";
import { isStatusFormula } from "../tabs/contents";
import { sheetPrefix, wholeColumn } from "../tabs/references";
import { lastingRejection, REF_ERROR } from "../tabs/sheets";
import type { Heading } from "../tabs/specs";
import type { Layouts } from "./columns";
import { columnUnder, type TabLayout, widen } from "./columns";
import { type InputFormula, stalledTroubles, unblockStatus, volatileTroubles } from "./status-troubles";
import { colourStatus, renewWarning, styleStatus, warnOnHeader } from "./style";
import { STATUS_INPUT_TABS } from "./survey";

export const IF_A_TABLE =
  "If the tab has been converted to a table, choose Revert to unformatted data in the table's menu, and mend again.";

/** Whole columns, so that new rows need no new formula, and one argument each, so that moving one loses nothing. */
export function statusFormula(name: string, game: Game, layouts: Layouts, home?: TabLayout): string {
  const references = STATUS_INPUT_TABS.flatMap((tab) => {
    const layout = layouts[tab];
    const prefix = layout === home ? "" : sheetPrefix(layout.title);
    return headersOf(game, tab).map((header) => prefix + wholeColumn(columnUnder(layout, header)));
  });
  return `=${name}(${references.join(";")})`;
}

function inputFormulas(game: Game, layouts: Layouts): InputFormula[] {
  return STATUS_INPUT_TABS.filter((tab) => !layouts[tab].isNew).flatMap((tab) => {
    const layout = layouts[tab];
    const range = layout.sheet.getDataRange();
    const [values, formulas] = [range.getValues(), range.getFormulas()];
    return headersOf(game, tab).flatMap((header) => {
      const column = columnUnder(layout, header);
      return formulas.flatMap((cells, row) => {
        const [cell, formula] = [`${layout.title}!${columnLetter(column)}${row + 1} (${header})`, cells[column]];
        return formula ? { cell, formula, showsRefError: values[row]?.[column] === REF_ERROR } : [];
      });
    });
  });
}

/** If a status column has been deleted, the next of the group's own has slid into the formula's way. */
function makeRoom({ sheet }: TabLayout, header: unknown[], column: number, headings: Heading[]): boolean {
  const isTheirs = (cell: unknown = "") => cell !== "" && !headings.some((heading) => heading.header === cell);
  const room = headings.findIndex((_, offset) => offset > 0 && isTheirs(header[column + offset]));
  if (room > 0) sheet.insertColumnsAfter(column + room, headings.length - room);
  widen(sheet, column + headings.length);
  return room > 0;
}

function mendStatus(layout: TabLayout, headings: Heading[], formula: string, suspects: InputFormula[]): string[] {
  const { sheet, title, row, spec } = layout;
  const range = sheet.getDataRange();
  const [values, formulas] = [range.getValues(), range.getFormulas()[row] ?? []];
  const header = values[row] ?? [];
  const headerNotes = sheet.getRange(row + 1, 1, 1, sheet.getMaxColumns()).getNotes()[0] ?? [];
  const found = formulas.findIndex((text) => isStatusFormula(text, spec));
  const ourNotes = headings.map(({ note }) => note);
  const leftOver = headerNotes.findIndex((text) => ourNotes.includes(text));
  const column = [found, leftOver, header.length].find((each) => each >= 0) as number;
  const place = { row, column, width: headings.length };
  const address = `${columnLetter(column)}${row + 1}`;
  const notes: string[] = [];
  layout.statusColumn = column;

  const isMoved = makeRoom(layout, header, column, headings);
  if (found < 0 || ourNotes.some((note, offset) => headerNotes[column + offset] !== note)) {
    // The headers' notes go in last, since they show that all of this has been done.
    colourStatus(layout, column);
    styleStatus(layout, column, headings);
    notes.push(`${title}: put back the status columns, from ${address}.`);
  }
  if (renewWarning(sheet, place)) notes.push(`${title}: sorting and deleting rows no longer raise a warning.`);
  if (found >= 0 && !isMoved) {
    const { cleared, troubles } = unblockStatus(sheet, title, values, place);
    notes.push(
      ...cleared.map((each) => `${title}: cleared the copied status in row ${each}, which blocked the rest.`),
      ...troubles,
    );
    const isStalled = /^(#|Loading)/.test(String(header[column])) && !cleared.length && !troubles.length;
    if (isStalled) notes.push(...stalledTroubles(title, String(header[column]), suspects));
  }

  // Somebody may have wrapped the call in a formula of their own, and that stays.
  const call = new RegExp(`${spec.status?.formula}\\((?:'(?:[^']|'')*'|[^()'])*\\)`, "i");
  const wanted = formulas[found]?.replace(call, () => formula.slice(1)) ?? formula;
  SpreadsheetApp.flush();
  const rejection = lastingRejection(() => sheet.getRange(row + 1, column + 1).setFormula(wanted));
  if (rejection)
    return [`${title}!${address} will not take the status formula. ${IF_A_TABLE} Google's words: ${rejection}`];
  // Without their formula, the status headers can only be text that was left behind. It would block the new formula.
  if (found < 0) sheet.getRange(row + 1, column + 2, 1, headings.length - 1).clearContent();
  return notes;
}

/** Writes each status formula for the columns as they now stand. Returns what it mended, and what it could not. */
export function layStatusColumns(game: Game, layouts: Layouts): string[] {
  const inputs = inputFormulas(game, layouts);
  const volatile = volatileTroubles(inputs);
  const notes = Object.values(layouts).flatMap((layout) => {
    if (!layout.spec.status) return [];
    const { formula: name, headings } = layout.spec.status;
    const formula = statusFormula(name, game, layouts, layout);
    if (!layout.isNew) return mendStatus(layout, headings, formula, volatile.length ? [] : inputs);
    const column = layout.columns.length;
    layout.statusColumn = column;
    styleStatus(layout, column, headings);
    colourStatus(layout, column);
    warnOnHeader(layout.sheet, { row: 0, column, width: headings.length });
    layout.sheet.getRange(1, column + 1).setFormula(formula);
    return [];
  });
  return [...notes, ...volatile];
}
