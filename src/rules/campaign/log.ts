import type { Change } from "./campaign";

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

/** One command, as the Log keeps it. */
export interface LogEntry {
  id: string;
  /** Counts up from 1, so that the order survives when somebody sorts the Log. */
  number: number;
  /** Milliseconds since 1970, given by whoever saves it. */
  when: number;
  day: number | "";
  who: string;
  what: string;
  dice: string;
  result: string;
  /** The ids of the items in whose history it belongs. */
  about: string[];
  /** The id of the entry that this one takes back. */
  undoes?: string;
  /** Absent from entries that layout version 1 wrote. */
  story?: StoryEvent[];
  /** Null when a large command's changes were left out to keep a reply small. The Log tab has them. */
  changes: Change[] | null;
}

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
