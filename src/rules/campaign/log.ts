import * as v from "valibot";
import { storedCellSchema } from "../basics/stored";
import { type Change, TABS } from "./campaign";

/** The recap adds up the amounts of like events. */
export interface Quantity {
  amount: number;
  /** In the plural, such as "days". */
  unit: string;
}

/** The unit whose amounts are shown in coins. */
export const GOLD_UNIT = "gp";

/** The recap lists together the things of like events: "replaced shield and helm". */
export interface Things {
  things: string[];
  /** They are the names of characters, so the recap counts those of a group: "8 orcs". */
  areCharacters?: boolean;
}

/** Something for the recap to tell. `text` follows the name in `who`, which is blank for what befell the whole party. */
export interface StoryEvent extends Partial<Quantity & Things> {
  who: string;
  text: string;
}

// An entry is read back from cells and from a browser's storage, so each of its parts has a schema.
const storyEventSchema: v.GenericSchema<unknown, StoryEvent> = v.looseObject({ who: v.string(), text: v.string() });

const cellsSchema = v.nullable(v.record(v.string(), storedCellSchema));

export const changeSchema = v.object({
  tab: v.picklist(TABS),
  id: v.string(),
  before: cellsSchema,
  after: cellsSchema,
  tallies: v.optional(v.array(v.string())),
} satisfies Record<keyof Change, unknown>);

export const logEntrySchema = v.object({
  id: v.string(),
  /** Counts up from 1, so that the order survives when somebody sorts the Log. */
  number: v.number(),
  /** Milliseconds since 1970, given by whoever saves it. */
  when: v.number(),
  day: v.union([v.number(), v.literal("")]),
  who: v.string(),
  what: v.string(),
  dice: v.string(),
  result: v.string(),
  /** The ids of the items in whose history it belongs. */
  about: v.array(v.string()),
  /** The id of the entry that this one takes back. */
  undoes: v.optional(v.string()),
  /** The oldest entries have none. */
  story: v.optional(v.array(storyEventSchema)),
  /** Null when a large command's changes were left out to keep a reply small. The Log tab has them. */
  changes: v.nullable(v.array(changeSchema)),
});

/** One command, as the Log keeps it. */
export type LogEntry = v.InferOutput<typeof logEntrySchema>;

/** The `what` of an entry in which saving itself has something to report. */
export const PLEASE_CHECK = "Please check";

/** The ids of entries that stand undone. Undoing an undo brings the first back. */
export function undoneIds(log: readonly LogEntry[]): Set<string> {
  const undone = new Set<string>();
  for (const { id, undoes } of [...log].reverse()) {
    if (undoes && !undone.has(id)) undone.add(undoes);
  }
  return undone;
}
