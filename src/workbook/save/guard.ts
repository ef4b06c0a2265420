import { refuse } from "../../rules/basics/refusal";
import { type CellContent, headerOf, isFormula } from "../tabs/contents";
import type { Grid } from "../tabs/grid";
import { CAUSES, type Obstacle, WHOLE_ROW } from "./obstacles";

/** A cell that a command needs. Its row is 0 in a new row, and its column is WHOLE_ROW for adding or removing one. */
export interface NeededCell {
  row: number;
  column: number;
}

function spanOf(numbers: number[]): [first: number, count: number] {
  const [least, most] = [numbers.reduce((a, b) => Math.min(a, b)), numbers.reduce((a, b) => Math.max(a, b))];
  return [least, most - least + 1];
}

/** Refuses a command that needs a cell which holds a formula, is protected, or has been found to be an obstacle. */
export class Guard {
  private readonly cellsByRow: Map<number, CellContent[]>;
  private readonly header: CellContent[];
  private isAllOpen?: boolean;
  private rowBelow?: number;

  constructor(
    private readonly grid: Grid,
    private readonly obstacles: Obstacle[],
  ) {
    const contents = grid.reading.contents();
    this.cellsByRow = new Map(contents.rows.map(({ row, cells }) => [row, cells]));
    this.header = headerOf(contents);
  }

  /** Why the cell cannot be written, as far as is known without asking Google. */
  knownCause({ row, column }: NeededCell): string | undefined {
    // A formula in the header row fills the column below it.
    if (isFormula(this.cellsByRow.get(row)?.[column]) || isFormula(this.header[column])) return CAUSES.formula;
    return this.obstacles.find((each) => each.tab === this.grid.tab && each.row === row && each.column === column)
      ?.cause;
  }

  check(cells: NeededCell[]): void {
    for (const cell of cells) {
      const cause = this.knownCause(cell);
      if (cause) this.refuseAt(cell, cause);
    }
    this.isAllOpen ??= this.grid.reading.canEditAll();
    // New rows lie below what was read.
    const doubtful = cells.filter(({ row, column }) => (row ? !this.isAllOpen : column !== WHOLE_ROW));
    const locked = this.firstLocked(doubtful.sort((a, b) => a.column - b.column || a.row - b.row));
    if (locked) this.refuseAt(locked, CAUSES.protection);
  }

  private refuseAt({ row, column }: NeededCell, cause: string): never {
    const { grid } = this;
    const wholeRow = row ? `${grid.title} row ${row}` : `The row below the last on ${grid.title}`;
    return refuse("not allowed", `${column === WHOLE_ROW ? wholeRow : grid.describeCell(row, column)} ${cause}`);
  }

  /** Asks about the block around the cells, and halves it only where the answer is no. */
  private firstLocked(cells: NeededCell[]): NeededCell | undefined {
    if (!cells.length) return undefined;
    const { sheet } = this.grid.reading;
    const [top, rows] = spanOf(cells.map(({ row }) => row || this.rowForNewCells()));
    const edges = cells.flatMap(({ column }) => (column === WHOLE_ROW ? [0, this.header.length - 1] : column));
    const [left, columns] = spanOf(edges);
    if (sheet.getRange(top, left + 1, rows, columns).canEdit()) return undefined;
    const half = Math.floor(cells.length / 2);
    if (!half) return cells[0];
    return this.firstLocked(cells.slice(0, half)) ?? this.firstLocked(cells.slice(half));
  }

  private rowForNewCells(): number {
    const { firstRow, body, reading } = this.grid;
    this.rowBelow ??= Math.min(firstRow + body.length, reading.sheet.getMaxRows());
    return this.rowBelow;
  }
}
