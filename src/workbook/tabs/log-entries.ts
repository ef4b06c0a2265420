// How a Log entry is laid out in the Log's rows.
import * as v from "valibot";
import { toCell } from "../../rules/basics/cells";
import { groupBy } from "../../rules/basics/collections";
import { parseStored } from "../../rules/basics/stored";
import { TABS } from "../../rules/campaign/campaign";
import type { LogEntry } from "../../rules/campaign/log";
import { changeSchema, logEntrySchema } from "../../rules/campaign/log";
import { chunkLabel, fromChunks, toChunks } from "./chunks";
import { type CellContent, cellContentSchema } from "./contents";

/** What the rules do not know of the rows that a command removed from one tab: formulas, and the group's own cells. */
const removedRowsSchema = v.object({
  tab: v.picklist(TABS),
  /** The tab's header row at the time, so that the cells can go back under their headers after columns have moved. */
  header: v.array(cellContentSchema),
  /** Each row's id, its cells, and the notes on them. */
  rows: v.array(v.tuple([v.string(), v.array(cellContentSchema), v.optional(v.array(v.string()), [])])),
});
export type RemovedRows = v.InferOutput<typeof removedRowsSchema>;

export interface SavedEntry extends LogEntry {
  removed?: RemovedRows[];
}

const savedEntrySchema = v.object({ ...logEntrySchema.entries, removed: v.optional(v.array(removedRowsSchema)) });

export const answerSchema: v.GenericSchema<unknown, { id: string; entry?: SavedEntry; refusal?: string }> = v.object({
  id: v.string(),
  entry: v.optional(savedEntrySchema),
  refusal: v.optional(v.string()),
});

/** What the hidden Record column holds. */
const recordSchema = v.object({
  ...v.pick(savedEntrySchema, ["number", "when", "about", "undoes", "story", "removed"]).entries,
  /** Rows that changed alike are listed together, since passing a day changes every item in one or two ways. */
  changes: v.array(v.tuple([v.omit(changeSchema, ["id"]), v.array(v.string())])),
});

const MOST_CHANGES_SENT = 12;
const MOST_ITEMS_SENT = 40;

/** The changes of a large command stay in the Log, or every poll would carry them. */
export function forSidebar({ removed: _, ...entry }: SavedEntry): LogEntry {
  const isSmall = (entry.changes?.length ?? 0) <= MOST_CHANGES_SENT && entry.about.length <= MOST_ITEMS_SENT;
  return isSmall ? entry : { ...entry, about: entry.about.slice(0, MOST_ITEMS_SENT), changes: null };
}

function recordOf({ number, when, about, undoes, story, changes, removed }: SavedEntry) {
  const groups = groupBy(changes ?? [], ({ id: _, ...change }) => JSON.stringify(change));
  const alike = [...groups].map(([change, group]) => [JSON.parse(change), group.map(({ id }) => id)]);
  return { number, when, about, undoes, story, changes: alike, removed };
}

/** The cells of an entry's first row, or of one that it runs on to, in the order of LOG_HEADERS and without the Record. */
export function shownCells({ number, when, day, who, what, dice, result }: LogEntry, isFirst: boolean): CellContent[] {
  const words = isFirst ? [who, what, dice, result] : ["", `${what} (continued)`, "", ""];
  return [number, { date: when }, day, ...words];
}

/** An entry's rows, in the order of LOG_HEADERS. One whose record is too long for a cell takes several. */
export const logRowsOf = (entry: SavedEntry): CellContent[][] =>
  toChunks(entry.id, recordOf(entry)).map((chunk, part) => [...shownCells(entry, part === 0), chunk]);

export const recordIn = (row: unknown[]) => row[row.length - 1];

/** The entries that these rows hold whole, oldest first. Each row is in the order of LOG_HEADERS. */
export function entriesIn(rows: unknown[][]): SavedEntry[] {
  const records = fromChunks(rows.map(recordIn));
  const entries = rows.flatMap((row): SavedEntry[] => {
    const label = chunkLabel(recordIn(row));
    const record = label?.part === 1 && parseStored(recordSchema, records.get(label.key));
    if (!label || !record) return [];
    // A row that somebody has copied counts once.
    records.delete(label.key);
    const [, , day, ...words] = row.map(toCell);
    const [who = "", what = "", dice = "", result = ""] = words.map(String);
    const changes = record.changes.flatMap(([change, ids]) => ids.map((id) => ({ ...change, id })));
    return [{ ...record, id: label.key, day: typeof day === "number" ? day : "", who, what, dice, result, changes }];
  });
  return entries.sort((a, b) => a.number - b.number);
}
