import { likeliestHeader } from "../../rules/campaign/tabs";
import { isStatusFormula, type TabContents, toContents } from "./contents";
import { requireTime, SLOW_MS } from "./deadline";
import { type Range, readValues, type Sheet } from "./sheets";
import type { TabSpec } from "./specs";

/** A cell that changes by itself would never let two reads agree. */
const MOST_READS = 3;

/** One look at a tab. Its values are read at once, and its formulas only if somebody asks for `contents`. */
export class TabReading {
  /** `contents` replaces these if it finds that the tab has changed. */
  values: unknown[][];
  private full?: { contents: TabContents; range: Range };

  constructor(
    readonly sheet: Sheet,
    readonly spec: TabSpec,
  ) {
    requireTime(SLOW_MS.read);
    this.values = readValues(sheet);
  }

  get hasContents(): boolean {
    return this.full !== undefined;
  }

  contents(): TabContents {
    this.full ??= this.readFormulas();
    return this.full.contents;
  }

  /** Whether the person who is saving may change every cell that was read. */
  canEditAll(): boolean {
    this.full ??= this.readFormulas();
    return this.full.range.canEdit();
  }

  /** Values and formulas take a call each. If somebody sorts in between, formulas would be paired with the wrong rows. */
  private readFormulas(readsLeft = MOST_READS): { contents: TabContents; range: Range } {
    requireTime(SLOW_MS.read);
    const { sheet, spec, values } = this;
    const range = sheet.getRange(1, 1, values.length, values[0]?.length ?? 1);
    const formulas = range.getFormulas();
    if (readsLeft > 0 && !this.hasOnlyStatusFormula(formulas)) {
      requireTime(SLOW_MS.read);
      SpreadsheetApp.flush();
      const again = readValues(sheet);
      if (this.fingerprint(again) !== this.fingerprint(values)) {
        this.values = again;
        return this.readFormulas(readsLeft - 1);
      }
    }
    const headerRow = likeliestHeader(values, spec.headers).row + 1;
    return { contents: toContents(values, formulas, headerRow, spec), range };
  }

  /** True for most tabs, and then there is nothing to pair wrongly. The status formula must stand where its values did. */
  private hasOnlyStatusFormula(formulas: string[][]): boolean {
    const { spec, values } = this;
    const expected = [spec.status?.headings[0]?.header, "Loading..."];
    const isInPlace = (row: number, column: number) => expected.includes(values[row]?.[column] as string);
    const header = values[likeliestHeader(values, spec.headers).row] ?? [];
    const isOurs = (formula: string, row: number, column: number) =>
      spec.formulaColumn
        ? header[column] === spec.formulaColumn && values[row]?.[column] !== ""
        : isStatusFormula(formula, spec) && isInPlace(row, column);
    const found = formulas.flatMap((cells, row) =>
      cells.flatMap((formula, column) => (formula ? isOurs(formula, row, column) : [])),
    );
    const hasLostStatusFormula = spec.status !== undefined && found.length === 0;
    const formulaColumn = header.indexOf(spec.formulaColumn);
    const hasLostRowFormula = values.some(
      (cells, row) => cells !== header && cells[formulaColumn] && !formulas[row]?.[formulaColumn],
    );
    return found.every(Boolean) && !hasLostStatusFormula && !hasLostRowFormula;
  }

  /** The tab's width and Whetstone's own columns. The group's columns may hold formulas that change at every read. */
  private fingerprint(values: unknown[][]): string {
    const { columns } = likeliestHeader(values, this.spec.headers);
    return JSON.stringify([columns, values[0]?.length, values.map((cells) => columns.map((column) => cells[column]))]);
  }
}
