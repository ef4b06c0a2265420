import { NUMBER } from "../basics/cell-types";
import type { Cell } from "../basics/cells";
import { isBlank } from "../basics/cells";
import { refuse, unlessRefused } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import { capitalize, quote, truncate } from "../basics/words";
import type { Change, Row } from "../campaign/campaign";
import { sameCell } from "../campaign/campaign";
import { type CommandContext, defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf, renamingIn } from "../campaign/editor";
import type { LogEntry } from "../campaign/log";
import { undoneIds } from "../campaign/log";
import { columnsOf } from "../campaign/tabs";
import { inPresentNames, renameOwner } from "./rename";
import { bearsOn, entriesInTheWay, type Fault, guardedHeaders, newFaults, refuseIfBlocked } from "./undo-checks";

const describeValue = (cell: Cell | undefined) => (isBlank(cell) ? "blank" : quote(cell));

/** Refuses if a cell is no longer as the command left it. */
function requireUnchanged(editor: CampaignEditor, row: Row, change: Change, later: LogEntry[]): void {
  const header = guardedHeaders(editor, change).find((each) => !sameCell(row.cells[each], change.after?.[each]));
  if (header === undefined) return;
  // The sidebar is not sent the changes of a large entry, so one of those may be the cause.
  refuseIfBlocked(later.filter(({ changes }) => changes === null).slice(-1));
  const isHidden = columnsOf(editor.game, row.tab).some((column) => column.header === header && column.hidden);
  if (isHidden)
    refuse("out of date", `${capitalize(nameOf(row))} has changed since, in a way that the Log does not show.`);
  const [then, now] = [change.after?.[header], row.cells[header]].map(describeValue);
  refuse(
    "out of date",
    `${editor.describeCell(row, { header })} has been changed since, from ${then} to ${now}. Put that back first.`,
  );
}

function revert(editor: CampaignEditor, change: Change, later: LogEntry[]): void {
  const { tab, id, before, after } = change;
  const row = editor.find(tab, id);
  if (!after) {
    if (row || !before) refuse("out of date", "A row that it removed is back already.");
    editor.add(tab, id, before);
    return;
  }
  if (!row) {
    if (before)
      refuse("out of date", `A row that it changed is no longer on the ${editor.title(tab)} tab, or has been renamed.`);
    return;
  }
  requireUnchanged(editor, row, change, later);
  if (!before) editor.remove(row);
  for (const [header, cell] of Object.entries(before ?? {})) {
    if (sameCell(row.cells[header], after[header])) editor.write(row, { header }, cell);
    // Only a running total can differ. One that has been cleared since is no longer tracked.
    else if (header in row.cells)
      editor.addToTotal(row, { header, cellType: NUMBER }, Number(cell) - Number(after[header]));
  }
}

const LONGEST_QUOTED_RESULT = 300;

/**
 * The command that a chain of undos and redos goes back to, and whether undoing `entry` brings it back.
 * `first` is absent if its row has been deleted from the Log.
 */
function startOfChain(context: CommandContext, entry: LogEntry): { first?: LogEntry; isRedo: boolean } {
  let first: LogEntry | undefined = entry;
  let isRedo = false;
  while (first?.undoes) {
    const earlier: string = first.undoes;
    first = context.log(earlier).find(({ id }) => id === earlier);
    isRedo = !isRedo;
  }
  return { first, isRedo };
}

const WORDS = {
  undo: { what: "Undo", done: "Undone", lead: "No longer so" },
  redo: { what: "Redo", done: "Redone", lead: "So again" },
};

/** The later entry that has led to a fault. It is found by taking them back on a copy, newest first, until the fault is gone. */
function causeOf(
  fault: Fault,
  editor: CampaignEditor,
  later: LogEntry[],
  hasFault: (trial: CampaignEditor) => boolean,
) {
  const trial = editor.copy();
  const suspects = later.filter(({ changes }) => changes?.some(bearsOn(editor, fault.row)));
  return suspects.reverse().find(({ changes }) => {
    for (const change of changes ?? []) unlessRefused(() => revert(trial, change, []));
    return !hasFault(trial);
  });
}

/** Refuses if undoing `changes` has made a fault that `before` did not have. */
function requireNoNewFault(before: CampaignEditor, after: CampaignEditor, changes: Change[], later: LogEntry[]): void {
  const [fault] = newFaults(before, after, changes);
  if (!fault) return;
  const hasFault = (trial: CampaignEditor) =>
    newFaults(before, trial, changes).some(({ row }) => row.id === fault.row.id);
  const cause = causeOf(fault, after, later, hasFault);
  if (cause) refuseIfBlocked([cause]);
  refuse("out of date", `A later change stands in the way, since undoing this would leave a fault. ${fault.message}`);
}

export const undo = defineCommand({ entry: textSchema }, (context, input) => {
  const { editor } = context;
  const log = context.log(input.entry);
  const index = log.findIndex(({ id }) => id === input.entry);
  const entry =
    log[index] ??
    refuse("out of date", "That row is no longer in the Log, so it cannot be undone. Type over the cells instead.");
  const undone = undoneIds(log);
  if (undone.has(entry.id)) refuse("out of date", "That has been undone already.");
  if (entry.changes?.length === 0) refuse("not allowed", "That changed nothing, so there is nothing to undo.");

  // An undo and what it took back cancel out. Where they do not, the cells show it.
  const standing = log.slice(index + 1).filter(({ id, undoes }) => !undoes && !undone.has(id));
  const [own, ...since] = inPresentNames([entry, ...standing]);
  const changes = own?.changes ?? [];
  const later = since.filter((each) => !each.changes?.some(renamingIn));
  refuseIfBlocked(entriesInTheWay(editor, changes, later));

  const before = editor.copy();
  for (const change of changes) revert(editor, change, later);
  // Gear that a character has gained since they were renamed goes back to the old name with the rest.
  const [from, to] = changes.map(renamingIn).find(Boolean) ?? [];
  if (from && to) renameOwner(editor, to, from);
  if (entry.changes && !editor.changes().length) {
    refuse("out of date", "The row that it added is gone, or cannot be told from a copy. Delete it by hand.");
  }
  requireNoNewFault(before, editor, changes, later);

  const { first, isRedo } = startOfChain(context, entry);
  const { what, done, lead } = WORDS[isRedo ? "redo" : "undo"];
  for (const id of entry.about) context.about.add(id);
  if (first) context.say(`${lead}: ${truncate(first.result, LONGEST_QUOTED_RESULT)}`);
  // The recap names what was taken back, even if that was before its start.
  context.story.push(...(entry.story ?? []));
  const headline = `${done}: ${first?.what ?? "an earlier command"}`;
  return { who: entry.who, what, headline, tone: "plain", undoes: entry.id };
});
