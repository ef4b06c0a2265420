import { groupBy, unique } from "../../../rules/basics/collections";
import { signature, type TabRow, textOf } from "../../tabs/contents";
import type { ColumnRoles, PlannedRow } from "../../tabs/plan";
import { plannedCells } from "../steps";
import type { SentWrites } from "./sent-writes";

/** What must have changed a row, for it to look like a certain found row. A lower number is likelier. */
const CAUSE = { ownWrites: 0, strayWrites: 1, typing: 2 };

/**
 * Finds each of a patch's rows among the tab's found rows as they are now. People may have sorted, inserted, deleted and
 * typed, and the patch's writes may be unmade, half made, or on the wrong rows. `shared` are the columns that both have.
 */
export function matchRows(
  rows: PlannedRow[],
  foundRows: TabRow[],
  shared: number[],
  roles: ColumnRoles,
  sent: SentWrites,
) {
  const plannedFor = new Map<TabRow, PlannedRow>();
  const unmatched = new Set(rows);
  const compared = unique([...sent.columns, ...shared]);

  /** Gives each free found row the first unmatched row that is the same in these columns and fits it. */
  function match(columns: number[], fits: (row: PlannedRow, found: TabRow) => boolean): void {
    const groups = groupBy([...unmatched], (row) => signature(row.row ? row.cells : plannedCells(row), columns));
    for (const found of foundRows.filter((each) => !plannedFor.has(each))) {
      const candidates = groups.get(signature(found.cells, columns)) ?? [];
      const index = candidates.findIndex((row) => fits(row, found));
      if (index < 0) continue;
      const [row] = candidates.splice(index, 1) as [PlannedRow];
      plannedFor.set(found, row);
      unmatched.delete(row);
    }
  }

  function causeOf(row: PlannedRow, found: TabRow): number {
    // A new row's key is written first. A found row without it is one that somebody typed, however alike.
    const key = textOf(sent.meantFor(row, roles.key));
    if (!row.row && !(key && found.cells.some((cell) => textOf(cell) === key))) return CAUSE.typing;
    let cause = CAUSE.ownWrites;
    for (const column of compared) {
      const [cell, old] = [found.cells[column], row.cells[column]];
      if (textOf(cell) === textOf(old) || textOf(cell) === textOf(sent.meantFor(row, column) ?? old)) continue;
      if (sent.shownOn(found, column)[0]?.target === row) continue;
      if (sent.has(column, cell)) cause = CAUSE.strayWrites;
      else if (shared.includes(column)) return CAUSE.typing;
    }
    return cause;
  }

  // Untouched rows. Taking these out first leaves a row that a write has hit only the right rows to be mistaken for.
  match(shared, (row, found) => row.row > 0 && !sent.shownOn(found).length);
  // Rows that were to get a new key and still have the old. A like row that has got the new one must not pass for them.
  match([roles.key], (row, found) => {
    const [old, meant] = [row.cells[roles.key], sent.meantFor(row, roles.key)];
    const keepsOldKey = row.row > 0 && textOf(old) !== "" && meant !== undefined && !sent.has(roles.key, old);
    return keepsOldKey && causeOf(row, found) < CAUSE.typing;
  });
  // Written rows. Such a row is still the same in the columns where nothing was written.
  const unwritten = shared.filter((column) => !sent.columns.has(column));
  match(unwritten, (row, found) => causeOf(row, found) === CAUSE.ownWrites);
  match(unwritten, (row, found) => causeOf(row, found) === CAUSE.strayWrites);
  // Typed rows. One that somebody has typed on is known by its key, or else by what no write has hit of its name.
  match([roles.key], (row, found) => {
    // When ids are put back on their own rows, the key that one row had is written on another.
    const isOurWrite = row.row > 0 && sent.shownOn(found, roles.key).length > 0;
    return textOf(found.cells[roles.key]) !== "" && !isOurWrite;
  });
  match([], (row, found) => {
    const legible = roles.names.filter((column) => !sent.shownOn(found, column).length);
    const isNamed = row.row > 0 && legible.some((column) => textOf(row.cells[column]));
    return isNamed && signature(row.cells, legible) === signature(found.cells, legible);
  });

  /** A missing row that this written found row could as well be. One of the two has been deleted, and nothing tells which. */
  function deletedLookalike(found: TabRow, row: PlannedRow): PlannedRow | undefined {
    const differs = (other: PlannedRow) => signature(other.cells, shared) !== signature(row.cells, shared);
    const others = row.row && sent.shownOn(found).length ? [...unmatched] : [];
    return others.find((other) => other.row && causeOf(other, found) < CAUSE.typing && differs(other));
  }
  return { plannedFor, missing: [...unmatched], deletedLookalike };
}
