import { type CellContent, sameContent } from "../tabs/contents";
import type { Grid } from "../tabs/grid";
import { emptyPatch, type Patch, type PlannedRow } from "../tabs/plan";
import { Guard } from "./guard";
import type { Obstacle } from "./obstacles";

/** The cells to write on a row, by column from 0. */
export type RowEdits = Map<number, CellContent>;

export const newRow = (): PlannedRow => ({ row: 0, cells: [], isAdded: true });

/** One tab's patch while a save is being planned. Ask the `guard` before changing a row. */
export class Draft {
  readonly guard: Guard;
  private readonly patch: Patch;
  private readonly onSheet: Map<number, PlannedRow>;
  private readonly added = new Set<PlannedRow>();

  constructor(
    readonly grid: Grid,
    obstacles: Obstacle[],
  ) {
    this.patch = emptyPatch(grid.tab, grid.reading.contents(), grid.reading.spec);
    this.onSheet = new Map(this.patch.rows.map((row) => [row.row, row]));
    this.guard = new Guard(grid, obstacles);
  }

  /** Undefined for an empty row, and for row 0, which stands for one that is not on the sheet. */
  rowAt(sheetRow: number): PlannedRow | undefined {
    return this.onSheet.get(sheetRow);
  }

  /** A row from `newRow` is added to the tab by its first write. */
  write(row: PlannedRow, edits: RowEdits): void {
    if (row.isAdded) this.added.add(row);
    const earlier = row.edits?.filter(({ column }) => !edits.has(column)) ?? [];
    const later = [...edits].map(([column, to]) => ({ column, from: row.cells[column] ?? "", to }));
    row.edits = [...earlier, ...later.filter(({ from, to }) => !sameContent(from, to))];
  }

  remove(row: PlannedRow): void {
    this.added.delete(row);
    Object.assign(row, { isRemoved: true, edits: [] });
  }

  /** Undefined if the tab ends as it began. */
  toPatch(): Patch | undefined {
    const rows = [...this.patch.rows, ...this.added];
    return rows.some(({ edits, isRemoved }) => isRemoved || edits?.length) ? { ...this.patch, rows } : undefined;
  }
}
