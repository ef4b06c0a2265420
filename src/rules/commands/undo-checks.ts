import { toKey } from "../basics/cell-types";
import { normalize } from "../basics/cells";
import { unique } from "../basics/collections";
import { catchRefusal, refuse } from "../basics/refusal";
import { joinList } from "../basics/words";
import type { Change, Row } from "../campaign/campaign";
import { ID, OWNER } from "../campaign/columns";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import type { LogEntry } from "../campaign/log";
import { headersOf } from "../campaign/tabs";

// Undo must leave a state that play could have reached. These checks find what stands in its way.

/** The cells that undo must find as the command left them. Of a row that it added or removed, that is all of them. */
export function guardedHeaders(editor: CampaignEditor, { tab, before, after, tallies = [] }: Change): string[] {
  if (before && after) return Object.keys(after).filter((header) => !tallies.includes(header));
  return headersOf(editor.game, tab).filter((header) => header !== ID.header);
}

/** Refuses, naming the entries to undo first, if there are any. */
export function refuseIfBlocked(blockers: LogEntry[]): void {
  if (!blockers.length) return;
  const names = blockers.map(({ number, what, who }) => `#${number} (${[what, who].filter(Boolean).join(", ")})`);
  refuse("out of date", `Later changes stand in the way. First undo ${joinList(names.reverse(), "and", 6)}.`);
}

/** The later entries that wrote one of the same cells, or removed a row that the undo needs. */
export function entriesInTheWay(editor: CampaignEditor, changes: Change[], later: LogEntry[]): LogEntry[] {
  const guarded = new Map(changes.map((change) => [`${change.tab} ${change.id}`, guardedHeaders(editor, change)]));
  const formerOwners = new Set(changes.map(({ before }) => `party ${normalize(before?.[OWNER.header] ?? "")}`));
  const isInTheWay = ({ tab, id, after }: Change) => {
    const row = `${tab} ${id}`;
    if (!after) return guarded.has(row) || formerOwners.has(row);
    return guarded.get(row)?.some((header) => header in after);
  };
  return later.filter((entry) => entry.changes?.some(isInTheWay));
}

/** Something that play could not have led to, and the row on which it shows. */
export interface Fault {
  row: Row;
  message: string;
}

function faultsOn(editor: CampaignEditor, row: Row): Fault[] {
  const { game } = editor;
  const check = () => {
    if (row.tab === "gear") game.itemStatus(editor, row);
    else if (row.tab === "party") {
      game.protection(editor, row);
      for (const column of game.partyColumns) editor.read(row, column);
    }
    return game.impossibleCells(editor, row);
  };
  return catchRefusal(check, ({ message }) => [message]).map((message) => ({ row, message }));
}

/** The rows that these changes bear on: the rows themselves and their owners, or every row if a setting or the Catalog changes. */
function rowsAffected(editor: CampaignEditor, changes: Change[]): Row[] {
  // The edition may be changed although some item will not fit it, and so it may be changed back.
  const editionIds = editor.game.editionSettings.map(({ name }) => toKey(name));
  if (changes.some(({ tab, id }) => tab === "catalog" || (tab === "rules" && !editionIds.includes(id))))
    return [...editor.rows("party"), ...editor.rows("gear")];
  const rows = changes.flatMap(({ tab, id }) => editor.find(tab, id) ?? []);
  return unique([...rows, ...rows.flatMap(({ cells }) => editor.findCharacter(cells[OWNER.header] ?? "") ?? [])]);
}

/** Gear that belongs to a character whom the undo has removed. */
function orphans(editor: CampaignEditor, changes: Change[]): Fault[] {
  const removed = changes.filter(({ tab, before }) => tab === "party" && !before);
  return removed
    .flatMap(({ id }) => editor.findCharacter(id) ?? [])
    .flatMap((owner) =>
      editor.gearOf(owner).map((row) => ({
        row,
        message: `${nameOf(owner)} would be gone, but ${nameOf(row)} is theirs. Hand it over or discard it first.`,
      })),
    );
}

/** The faults that undoing `changes` has made, which `before` did not have. */
export function newFaults(before: CampaignEditor, after: CampaignEditor, changes: Change[]): Fault[] {
  const faults = [...orphans(after, changes), ...rowsAffected(after, changes).flatMap((row) => faultsOn(after, row))];
  if (!faults.length) return [];
  // A row that comes back brings with it any fault that it had when it was removed.
  const returned = changes
    .filter((change) => !change.after)
    .flatMap(({ tab, id }) => (tab === "gear" && after.find(tab, id)) || []);
  const known = [
    ...rowsAffected(before, changes).flatMap((row) => faultsOn(before, row)),
    ...returned.flatMap((row) => faultsOn(after, row)),
  ];
  const knownMessages = new Set(known.map(({ message }) => message));
  return faults.filter(({ message }) => !knownMessages.has(message));
}

/** A test of whether a change is to this row or, if it is a character's, to their gear. */
export function bearsOn(editor: CampaignEditor, row: Row): (change: Change) => boolean {
  const rows = row.tab === "party" ? [row, ...editor.gearOf(row)] : [row];
  return ({ tab, id }) => rows.some((each) => each.tab === tab && each.id === id);
}
