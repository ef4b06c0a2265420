import { contentKey, sameContent, type TabContents, type TabRow } from "../../tabs/contents";
import type { Patch, PlannedRow } from "../../tabs/plan";
import type { Write } from "../steps";
import { inNewColumns, matchColumns } from "./match-columns";
import { matchRows } from "./match-rows";
import { SentWrites } from "./sent-writes";

/** Finds a patch's columns, then its rows, then its writes in the tab as it is now. Columns come back renumbered. */
export function compare(before: Patch, sentWrites: Write[], now: TabContents) {
  const newColumns = matchColumns({ headerRow: before.headerRow, rows: before.rows }, now);
  const moved = (columns: number[]) => columns.flatMap((column) => newColumns[column] ?? []);
  const { own, key, names, pick } = before.roles;
  const roles = { own: moved(own), key: newColumns[key] ?? -1, names: moved(names), pick: moved(pick) };
  const rows = new Map(before.rows.map((row) => [row, inNewColumns(row, newColumns)]));
  const writes = sentWrites.map((write) => ({
    ...write,
    target: rows.get(write.target) as PlannedRow,
    meantColumn: newColumns[write.column] ?? -1,
  }));
  const sent = new SentWrites(writes);

  // Writing a blank can leave a row with nothing in it, so each address that was written counts as a found row.
  const foundAt = new Map(now.rows.map((found) => [found.row, found]));
  for (const { row } of writes) foundAt.set(row, foundAt.get(row) ?? { row, cells: [] });
  const foundRows = [...foundAt.values()];
  // Of two rows that are alike, as one that is removed and one that an undo has added, the parked one is the lower.
  const removedLast = [...rows.values()].sort((a, b) => Number(a.isRemoved ?? false) - Number(b.isRemoved ?? false));
  const matches = matchRows(removedLast, foundRows, moved([...newColumns.keys()]), roles, sent);
  const foundFor = new Map([...matches.plannedFor].map(([found, row]) => [row, found]));

  const holds = (found: TabRow | undefined, column: number, { value }: Write) =>
    found && sameContent(found.cells[column], value);
  const unlanded = writes.filter((write) => !holds(foundFor.get(write.target), write.meantColumn, write));
  return {
    ...matches,
    roles,
    sent,
    foundRows,
    foundFor,
    /** The values that have not reached their own cells, and so may be in others. */
    unlandedValues: unlanded.map(({ value }) => contentKey(value)),
    /** True if every write landed and no row has moved since. Any change elsewhere is then somebody's typing. */
    areAllAtTheirAddresses: writes.every((write) => holds(foundAt.get(write.row), write.column, write)),
  };
}

export type Comparison = ReturnType<typeof compare>;
