import { groupBy } from "../../../rules/basics/collections";
import { type CellContent, contentKey, sameContent, type TabRow } from "../../tabs/contents";
import type { PlannedRow } from "../../tabs/plan";
import type { Write } from "../steps";

/** A write, and the column that it was meant for as that column now stands. */
export type SentWrite = Write & { meantColumn: number };

/** The cells that a save wrote, indexed so that a write can be recognised on the wrong row or in the wrong column. */
export class SentWrites {
  /** The columns in which a write may now stand: the one at its address, or the one that it was meant for. */
  readonly columns = new Set<number>();
  /** The columns that have moved, so that their writes may have missed them. */
  readonly movedColumns = new Set<number>();
  private readonly byAddress: Map<number, SentWrite[]>;
  private readonly byTarget: Map<PlannedRow, SentWrite[]>;
  private readonly values = new Set<string>();

  constructor(all: SentWrite[]) {
    this.byAddress = groupBy(all, ({ row }) => row);
    this.byTarget = groupBy(all, ({ target }) => target);
    for (const { column, meantColumn, value } of all) {
      this.columns.add(column).add(meantColumn);
      if (column !== meantColumn) this.movedColumns.add(meantColumn);
      this.values.add(`${column} ${contentKey(value)}`).add(`${meantColumn} ${contentKey(value)}`);
    }
  }

  /** The writes that were sent to this found row's address, and whose values it holds. */
  shownOn({ row, cells }: TabRow, inColumn?: number): SentWrite[] {
    const here = (this.byAddress.get(row) ?? []).filter(({ column }) => column === (inColumn ?? column));
    return here.filter(({ column, value }) => sameContent(cells[column], value));
  }

  meantFor(row: PlannedRow, column: number): CellContent | undefined {
    return this.byTarget.get(row)?.find(({ meantColumn }) => meantColumn === column)?.value;
  }

  /** Whether this value was written in this column, on whichever row. */
  has(column: number, cell: CellContent | undefined): boolean {
    return this.values.has(`${column} ${contentKey(cell)}`);
  }
}
