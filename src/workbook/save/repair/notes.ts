import { unique } from "../../../rules/basics/collections";
import { type CellContent, sameContent, type TabRow } from "../../tabs/contents";
import type { PlannedRow } from "../../tabs/plan";
import { describerFor } from "../describe";
import { openEdits } from "../steps";
import type { ChangedCell } from "./causes";

/** The sentences that a repair of one tab may put in a "Please check" entry. */
export function repairNotes(title: string, header: CellContent[], nameColumns: number[]) {
  const { cell, row, value } = describerFor(title, header, nameColumns);
  const where = ({ found, column }: ChangedCell) => cell(found, column);
  const now = ({ found, column }: ChangedCell) => value(found.cells[column], found);
  return {
    putRight: (changed: ChangedCell) =>
      `Rows moved during a save, so ${where(changed)} was put right from ${now(changed)} to ${value(changed.old, changed.found)}.`,
    mayBeStray: (changed: ChangedCell) =>
      `${where(changed)} became ${now(changed)} during a save. If nobody typed that, it was meant for another row.`,
    formulaPutBack: (changed: ChangedCell) =>
      `Rows moved, and the formula in ${where(changed)} was put back. Check it.`,
    typingStands: (changed: ChangedCell) =>
      `${where(changed)} was to become ${value(changed.edit?.to, changed.found)}, but somebody has made it ${now(changed)}, and that stands.`,
    notRemoved: (found: TabRow) => `${row(found)} was to be removed, but has been typed in, and stays.`,
    mayBeLookalike: (found: TabRow, planned: PlannedRow, lookalike: PlannedRow) =>
      unique([...planned.cells.keys(), ...lookalike.cells.keys()])
        .filter((column) => !sameContent(lookalike.cells[column], planned.cells[column]))
        .map(
          (column) =>
            `One of two like rows was deleted during a save. If that was the one being saved, ${cell(found, column)} should be ${value(lookalike.cells[column], found)}.`,
        ),
    deletedByMistake(planned: PlannedRow): string {
      const held = planned.cells.filter((each) => each !== "").map((each) => value(each, planned));
      return `Many rows moved during a save, and ${row(planned)} was deleted by mistake. It held ${held.join(", ")}.`;
    },
    editsLost: (planned: PlannedRow) =>
      openEdits(planned).map(
        ({ column, to }) =>
          `${cell(planned, column)} was to become ${value(to, planned)}, but that row is gone or renamed.`,
      ),
  };
}

export type RepairNotes = ReturnType<typeof repairNotes>;
