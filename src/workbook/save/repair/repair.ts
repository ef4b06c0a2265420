// Compares a patch with its tab as it is now, and works out the patch that is still needed. An edit that has not landed
// is made again, a cell that a stray write hit is put back, and whatever a person has typed stands.
import { groupBy, unique } from "../../../rules/basics/collections";
import { headerOf, isEmpty, isFormula, sameContent, type TabContents, type TabRow } from "../../tabs/contents";
import { dependsOnOtherRows } from "../../tabs/formula-text";
import type { Edit, Patch, PlannedRow } from "../../tabs/plan";
import { type Delivery, openEdits, stepOf, writesOf } from "../steps";
import { type Cause, type ChangedCell, causesOf, isStray } from "./causes";
import { type Comparison, compare } from "./compare";
import { type RepairNotes, repairNotes } from "./notes";
import { hasDeletedTooHigh, rowMoves } from "./row-order";

/** What each step of a repair is given. */
interface RepairContext {
  before: Patch;
  comparison: Comparison;
  delivery: Delivery;
  note: RepairNotes;
}

/** Rows for the new patch. The `notes` name the cells that may really be wrong: a repair that is certain has none. */
interface Repaired {
  rows: PlannedRow[];
  notes: string[];
}

/**
 * A row's edits, less the clearing of its Action if a new pick stands there. The Memo shows that the old one was cleared,
 * since it is written last. If no write was cut off, so does any other cell that was filled on the row, but for
 * the name, which may be written ahead of the rest.
 */
function editsStillWanted({ comparison, delivery }: RepairContext, planned: PlannedRow, { cells }: TabRow): Edit[] {
  const [action = -1, memo = -1] = comparison.roles.pick;
  const isWrittenWithAction = (column: number) => delivery === "written" && column !== comparison.roles.key;
  const isProof = ({ column, to }: Edit) =>
    (column === memo || isWrittenWithAction(column)) && to !== "" && cells[column] === to;
  const isAnswered = openEdits(planned).some(isProof) && !comparison.sent.movedColumns.has(action);
  return (planned.edits ?? []).filter(({ column }) => !(column === action && isAnswered && !isEmpty(cells[action])));
}

function changedCells(context: RepairContext, found: TabRow): ChangedCell[] {
  const { sent, plannedFor } = context.comparison;
  const planned = plannedFor.get(found);
  if (!planned) return found.cells.flatMap((cell, column) => (isEmpty(cell) ? [] : { found, column, old: "" }));
  const edits = new Map(editsStillWanted(context, planned, found).map((edit) => [edit.column, edit]));
  return unique([...edits.keys(), ...sent.columns, ...planned.cells.keys()]).flatMap((column) => {
    const [cell, old, edit] = [found.cells[column], planned.cells[column] ?? "", edits.get(column)];
    const hasLanded = edit && (sameContent(cell, edit.to) || sent.shownOn(found, column).length > 0);
    return hasLanded || sameContent(cell, old) ? [] : { found, column, old, edit };
  });
}

function notesOnCause({ note }: RepairContext, cell: ChangedCell, cause: Cause): string[] {
  if (cause === "likely stray") return [note.putRight(cell)];
  return cause === "possible stray" ? [note.mayBeStray(cell)] : [];
}

/** A row that the patch had read or meant to add. */
function repairKnownRow(
  context: RepairContext,
  planned: PlannedRow,
  found: TabRow,
  changes: Map<ChangedCell, Cause>,
): Repaired {
  const { before, comparison, delivery, note } = context;
  const strays = [...changes.keys()].filter((cell) => isStray(changes.get(cell)));
  const others = [...changes.keys()].filter((cell) => !strays.includes(cell));
  // Once every write has landed, typing is no news. Nor is a formula that Sheets has rewritten.
  const typed = others.filter(
    ({ column, old }) => delivery !== "written" && !(isFormula(found.cells[column]) && isFormula(old)),
  );
  const edits = [
    ...editsStillWanted(context, planned, found).filter(({ column }) => !others.some((cell) => cell.column === column)),
    ...strays.filter(({ edit }) => !edit).map(({ column, old }) => ({ column, from: old, to: old })),
  ];
  // On Play, typing over a cell that was to be cleared is only the next pick.
  const isOverruled = ({ edit, old }: ChangedCell) =>
    edit && !sameContent(old, edit.to) && !(edit.to === "" && comparison.roles.pick.length > 0);
  // The next save gives back a row on Play to whoever has lost one.
  const lookalike = before.tab === "play" ? undefined : comparison.deletedLookalike(found, planned);
  const notes = [
    ...[...changes].flatMap(([cell, cause]) => notesOnCause(context, cell, cause)),
    ...strays.filter(({ old }) => isFormula(old) && dependsOnOtherRows(old.formula)).map(note.formulaPutBack),
    ...typed.filter(isOverruled).map(note.typingStands),
    ...(lookalike ? note.mayBeLookalike(found, planned, lookalike) : []),
    ...(planned.isRemoved && typed.length ? [note.notRemoved(found)] : []),
  ];
  const wasParked = planned.isRemoved && delivery !== "not sent" && stepOf(before) === "park";
  const home = wasParked ? planned.row : planned.home;
  return { rows: [{ ...planned, ...found, home, edits, isRemoved: planned.isRemoved && !typed.length }], notes };
}

/** A row that the patch never read: an empty one that caught a write, or one that somebody has typed. */
function repairUnknownRow(context: RepairContext, found: TabRow, changes: Map<ChangedCell, Cause>): Repaired {
  const strays = [...changes.keys()].filter((cell) => isStray(changes.get(cell)));
  // On a typed row, what the write replaced was never read, so only a person can put it back.
  const cleared = strays.filter(
    ({ column }) => strays.length === changes.size || column === context.comparison.roles.key,
  );
  const notes = [
    ...[...changes].flatMap(([cell, cause]) => notesOnCause(context, cell, cause)),
    ...strays.filter((cell) => !cleared.includes(cell)).map(context.note.mayBeStray),
  ];
  const edits = cleared.map(({ column }) => ({ column, from: "", to: "" }));
  return { rows: changes.size ? [{ ...found, edits }] : [], notes };
}

function repairFoundRows(context: RepairContext): Repaired[] {
  const { comparison, delivery } = context;
  const { sent, foundRows, plannedFor } = comparison;
  // A value that stands just where it was written is the likeliest stray, so those rows are looked at first.
  const likeliestFirst = unique([...foundRows.filter((found) => sent.shownOn(found).length), ...foundRows]);
  const changed = likeliestFirst.flatMap((found) => changedCells(context, found));
  const changesOn = groupBy([...causesOf(changed, comparison, delivery)], ([{ found }]) => found);
  return likeliestFirst.map((found) => {
    const [planned, changes] = [plannedFor.get(found), new Map(changesOn.get(found))];
    return planned ? repairKnownRow(context, planned, found, changes) : repairUnknownRow(context, found, changes);
  });
}

/** A row that cannot be found has been deleted, and stays deleted. But a new row may just not have been written yet. */
function settleMissingRows({ comparison, note }: RepairContext): Repaired {
  const { missing, foundFor, foundRows, plannedFor, sent } = comparison;
  // Every key is written before any other cell, so a new row that has more than its key shows that all were there.
  const wereAllAdded = [...foundFor].some(
    ([{ row }, { cells }]) => !row && cells.filter((cell) => !isEmpty(cell)).length > 1,
  );
  const isOffSheet = ({ row, isAdded, isRemoved }: PlannedRow) => isRemoved || (isAdded && !row && !wereAllAdded);
  const rows = missing.filter(isOffSheet).map((row) => ({ ...row, row: 0, home: undefined }));
  const deleted = missing.filter((row) => !isOffSheet(row));
  if (hasDeletedTooHigh(foundFor)) return { rows, notes: deleted.map(note.deletedByMistake) };
  const mayBeRenamed = foundRows.some(
    (found) => found.cells.length && !plannedFor.has(found) && !sent.shownOn(found).length,
  );
  return { rows, notes: mayBeRenamed ? deleted.filter(({ row }) => row).flatMap(note.editsLost) : [] };
}

/** `now` is the tab as it stands, with its name and the height of its grid. */
export function repair(before: Patch, now: TabContents & { title: string; height: number }, delivery: Delivery) {
  const hasWritten = delivery !== "not sent" && stepOf(before) === "write";
  const comparison = compare(before, hasWritten ? writesOf(before) : [], now);
  const { roles, foundFor } = comparison;
  const context = { before, comparison, delivery, note: repairNotes(now.title, headerOf(now), roles.names) };
  const [found, missing] = [repairFoundRows(context), settleMissingRows(context)];

  const rows = [...found.flatMap((each) => each.rows).sort((a, b) => a.row - b.row), ...missing.rows];
  const patch: Patch = { tab: before.tab, headerRow: now.headerRow, height: now.height, roles, rows };
  return {
    patch: { ...patch, moves: rowMoves(before, patch, foundFor, delivery) },
    notes: [...found, missing].flatMap((each) => each.notes),
  };
}
