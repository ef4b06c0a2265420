// What a patch does next, and at which addresses. Writing and repairing must agree on this exactly.
import { groupBy, unique } from "../../rules/basics/collections";
import { type CellContent, sameContent, signature } from "../tabs/contents";
import { type Edit, isTableRow, lastRowOf, type Patch, type PlannedRow, type RowMove } from "../tabs/plan";

/**
 * Every tab finishes one step before any starts the next. A row is never deleted where it stands, since a sort could
 * put another row there first. It is parked at the bottom of the grid, where a stray deletion finds only blank rows.
 */
const STEPS = ["write", "park", "delete"] as const;
export type Step = (typeof STEPS)[number];

/** What is known of a patch's last step. Unless it was "written", any first part of it may have landed, or none. */
export type Delivery = "not sent" | "unknown" | "written";

/** The bottom of the grid is safe unless somebody inserts more rows than this at one stroke. It is twice as far down. */
export const SAFE_GAP = 10;

/** One cell that the next flush sends to the sheet. */
export interface Write {
  row: number;
  column: number;
  value: CellContent;
  /** The row that it is meant for. */
  target: PlannedRow;
}

export const openEdits = ({ cells, edits = [] }: PlannedRow): Edit[] =>
  edits.filter(({ column, to }) => !sameContent(cells[column], to));

/** The row's cells once these edits have landed. */
export function plannedCells({ cells, edits = [] }: PlannedRow): CellContent[] {
  const planned = [...cells];
  for (const { column, to } of edits) planned[column] = to;
  return Array.from(planned, (cell) => cell ?? "");
}

/**
 * Two rows with no id may differ only in the cells that are about to be written, as two daggers differ in wear. If one
 * were deleted during the save, nothing would tell which. So their ids are written first, on their own.
 */
function needsKeysFirst({ rows, roles }: Patch): boolean {
  const onSheet = rows.filter(({ row }) => row);
  const written = new Set(onSheet.flatMap(openEdits).map(({ column }) => column));
  if (!written.has(roles.key) || written.size === 1) return false;
  const columns = unique([...onSheet.flatMap(({ cells }) => [...cells.keys()]), ...written]);
  const namesakes = groupBy(onSheet, ({ cells }) =>
    signature(
      cells,
      columns.filter((column) => !written.has(column)),
    ),
  );
  const isGettingKey = (row: PlannedRow) => openEdits(row).some(({ column }) => column === roles.key);
  const differ = (alike: PlannedRow[]) =>
    unique(
      alike.map(({ cells }) =>
        signature(
          cells,
          columns.filter((column) => column !== roles.key),
        ),
      ),
    ).length > 1;
  return [...namesakes.values()].some((alike) => alike.some(isGettingKey) && differ(alike));
}

/** The new rows that the next flush adds. */
export function rowsToAdd(patch: Patch): PlannedRow[] {
  const added = patch.rows.filter(({ row, isAdded }) => isAdded && !row);
  return added.length && needsKeysFirst(patch) ? [] : added;
}

export const rowsToRemove = ({ rows }: Patch) =>
  rows.filter(({ row, isRemoved }) => isRemoved && row).sort((a, b) => a.row - b.row);

/** Where new rows belong: just below the last row of the table that is staying. */
export function insertionRow({ rows, roles, headerRow }: Patch): number {
  const staying = rows.filter((row) => !row.isRemoved && !row.home && isTableRow(row, roles));
  return Math.max(headerRow, lastRowOf(staying)) + 1;
}

export function writesOf(patch: Patch): Write[] {
  const [firstNew, onlyKeys] = [insertionRow(patch), needsKeysFirst(patch)];
  const addresses = new Map(rowsToAdd(patch).map((target, index) => [target, firstNew + index]));
  return patch.rows.flatMap((target) => {
    const row = addresses.get(target) ?? target.row;
    const due = openEdits(target).filter(({ column }) => row && (!onlyKeys || column === patch.roles.key));
    return due.map(({ column, to }) => ({ row, column, value: patch.clearsFirst ? "" : to, target }));
  });
}

/**
 * Removed rows are parked just above this row, and new rows are written there before they are moved into place. The
 * grid is made that tall if it is not.
 */
export const gridFloor = (patch: Patch) =>
  Math.max(patch.height ?? 0, lastRowOf(patch.rows) + 2 * SAFE_GAP + rowsToAdd(patch).length);

export function isParked(patch: Patch): boolean {
  const lastKept = lastRowOf(patch.rows.filter((row) => !row.isRemoved && isTableRow(row, patch.roles)));
  return rowsToRemove(patch).every(({ row }) => row > lastKept + SAFE_GAP);
}

/** Splits things that are in the order of their rows into stretches of adjacent rows. */
export const stretchesOf = <T extends { row: number }>(things: T[]): T[][] => [
  ...groupBy(things, ({ row }, index) => row - index).values(),
];

/** The lowest rows go first, so that no move changes the address of a later one. */
export function parkingMoves(patch: Patch): RowMove[] {
  let above = gridFloor(patch);
  return stretchesOf(rowsToRemove(patch))
    .reverse()
    .map((stretch) => {
      const move = { row: (stretch[0] as PlannedRow).row, count: stretch.length, above };
      above -= stretch.length;
      return move;
    });
}

export function stepOf(patch: Patch): Step | undefined {
  if (patch.moves?.length || patch.rows.some((row) => openEdits(row).length > 0)) return "write";
  if (!rowsToRemove(patch).length) return undefined;
  return isParked(patch) ? "delete" : "park";
}

/** The patches that act at the next flush. */
export function duePatches(patches: Patch[]): Patch[] {
  const steps = patches.map(stepOf);
  const earliest = STEPS.find((step) => steps.includes(step));
  return patches.filter((_, index) => earliest && steps[index] === earliest);
}

/** The patch as it stands if its next writes all land where they are meant to. */
export function afterWriting(patch: Patch): Patch {
  const [added, firstNew] = [rowsToAdd(patch), insertionRow(patch)];
  const writes = groupBy(writesOf(patch), ({ target }) => target);
  const rows = patch.rows.map((planned) => {
    const own = writes.get(planned) ?? [];
    const cells = plannedCells({
      ...planned,
      edits: own.map(({ column, value }) => ({ column, from: "", to: value })),
    });
    const shifted = planned.row >= firstNew ? planned.row + added.length : planned.row;
    return { ...planned, row: own[0]?.row ?? shifted, cells };
  });
  return { ...patch, rows, height: added.length ? gridFloor(patch) : patch.height };
}

/** The moves that return parked rows to where they stood. */
export const movesHome = (rows: { row: number; home?: number }[]): RowMove[] =>
  rows
    .flatMap(({ row, home }) => (home && row > home ? { row, count: 1, above: home } : []))
    .sort((a, b) => a.row - b.row);

function reversedRow({ row, cells, edits, isAdded, isRemoved, home }: PlannedRow): PlannedRow[] {
  if (isAdded) return row ? [{ row, cells, isRemoved: true }] : [];
  if (isRemoved && !row) {
    const refill = cells.flatMap((to, column) => (to === "" ? [] : { column, from: "", to }));
    return [{ row, cells: [], edits: refill, isAdded: true }];
  }
  return [{ row, cells, home, edits: edits?.map(({ column, from }) => ({ column, from, to: from })) }];
}

/** The patch that takes back whatever of this one has landed. */
export function reversed(patch: Patch): Patch {
  const rows = patch.rows.flatMap(reversedRow);
  return { ...patch, rows, moves: [...(patch.moves ?? []), ...movesHome(rows)] };
}
