import { type CellContent, contentKey, type TabRow } from "../../tabs/contents";
import type { Edit } from "../../tabs/plan";
import type { Delivery } from "../steps";
import type { Comparison } from "./compare";

/** A cell that holds neither what it held when it was read, nor what the save meant it to. */
export interface ChangedCell {
  found: TabRow;
  column: number;
  old: CellContent;
  /** What the save meant to do to it, if anything. */
  edit?: Edit;
}

/**
 * What changed a cell. A "stray" is surely one of the save's writes, and a "likely stray" is taken for one.
 * A "possible stray" has the value of one, but may be somebody's typing.
 */
export type Cause = "stray" | "likely stray" | "possible stray" | "typing";

export const isStray = (cause: Cause | undefined) => cause === "stray" || cause === "likely stray";

/** Each write that has not landed explains one cell at most, so give the likeliest cells first. */
export function causesOf(cells: ChangedCell[], comparison: Comparison, delivery: Delivery): Map<ChangedCell, Cause> {
  const { sent, roles, areAllAtTheirAddresses } = comparison;
  const isWritten = delivery === "written";
  const unexplained = [...comparison.unlandedValues];

  function causeOf({ found, column }: ChangedCell): Cause {
    const isAtItsAddress = sent.shownOn(found, column).length > 0;
    if (areAllAtTheirAddresses && (isWritten || !isAtItsAddress)) return isAtItsAddress ? "stray" : "typing";
    const value = found.cells[column];
    const index = sent.has(column, value) ? unexplained.lastIndexOf(contentKey(value)) : -1;
    if (index < 0) return "typing";
    // Nobody types our keys. But after a death the write may never have been made, so a mere likeness is left alone.
    if (column !== roles.key && !isAtItsAddress && !isWritten) return "possible stray";
    unexplained.splice(index, 1);
    return column === roles.key ? "stray" : "likely stray";
  }
  return new Map(cells.map((cell) => [cell, causeOf(cell)]));
}
