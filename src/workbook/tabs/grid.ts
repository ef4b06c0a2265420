import { type Cell, columnLetter } from "../../rules/basics/cells";
import type { Tab, Table } from "../../rules/campaign/campaign";
import { bodyOf, requireHeader, rowsOf } from "../../rules/campaign/tabs";
import type { TabReading } from "./reading";
import type { AnyTab } from "./specs";

/** Whetstone's own columns of one reading, found by their headers. It refuses a tab that lacks one. */
export class Grid<T extends AnyTab = AnyTab> {
  /** Each header's column on the sheet, from 0, in the order of the tab's spec. */
  readonly columns: number[];
  /** The sheet row just below the header. */
  readonly firstRow: number;
  readonly body: Cell[][];
  private readonly values: unknown[][];

  constructor(
    readonly tab: T,
    readonly title: string,
    readonly reading: TabReading,
  ) {
    this.values = reading.values;
    const header = requireHeader(title, this.values, reading.spec.headers);
    this.columns = header.columns;
    this.firstRow = header.row + 2;
    this.body = bodyOf(this.values, header);
  }

  /** True if reading the tab's formulas showed that it has changed since this was made. */
  get isOutOfDate(): boolean {
    return this.values !== this.reading.values;
  }

  columnOf(header: string): number {
    return this.columns[this.reading.spec.headers.indexOf(header)] ?? -1;
  }

  /** What a cell of the table shows. Undefined below its last row. */
  valueAt(sheetRow: number, header: string): Cell | undefined {
    return this.body[sheetRow - this.firstRow]?.[this.reading.spec.headers.indexOf(header)];
  }

  headerAt(column: number): string | undefined {
    return this.reading.spec.headers[this.columns.indexOf(column)];
  }

  /** For a message. Row 0 is a row that is not on the sheet yet. */
  describeCell(row: number, column: number): string {
    const header = this.headerAt(column);
    const place = row
      ? `${this.title}!${columnLetter(column)}${row}`
      : `Column ${columnLetter(column)} of ${this.title}`;
    return header ? `${place} (${header})` : place;
  }

  table(this: Grid<Tab>): Table {
    const { headers } = this.reading.spec;
    return {
      title: this.title,
      columnLetters: Object.fromEntries(headers.map((header) => [header, columnLetter(this.columnOf(header))])),
      rows: rowsOf(this.tab, this.title, headers, this.body, this.firstRow),
    };
  }
}
