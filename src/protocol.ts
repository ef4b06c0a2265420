/** What the sidebar and the server say to each other. It travels as one JSON text each way. */

import type { Cell } from "./rules/basics/cells";
import type { Reason } from "./rules/basics/refusal";
import type { Campaign } from "./rules/campaign/campaign";
import type { LogEntry } from "./rules/campaign/log";
import type { CommandRequest } from "./rules/play";

/** The most commands in one call. */
export const MAX_BATCH_SIZE = 20;

/** How far the Journal had got. A command carries this, so that the server can tell whether it would remember a retry. */
export interface JournalPosition {
  journal: string;
  answered: number;
}

export interface Snapshot {
  /** The spreadsheet's id. A copy has another. */
  file: string;
  position: JournalPosition;
  campaign: Campaign;
  /** The last few Log entries, oldest first. */
  recent: LogEntry[];
  /**
   * A checksum of the work that an empty save would do, or blank if there is none: a run has died, a pick is waiting,
   * the group's formulas are stale, or an upgrade is due.
   */
  waitingWork: string;
  /** Something that is wrong on the tabs, which the sidebar shows for as long as it lasts. */
  warning?: string;
  /** A checksum of the rest, so that a poll can be told that nothing has changed. */
  stamp: string;
}

export interface SaveRequest extends CommandRequest {
  after: JournalPosition;
}

/** With neither `entry` nor `refusal`, it was saved and its Log row has been deleted since. */
export interface Answer {
  id: string;
  entry?: LogEntry;
  refusal?: string;
}

export const entriesOf = (answers: Answer[]) => answers.flatMap(({ entry }) => entry ?? []);

/** Why nothing could be done at all. */
export interface Failure {
  failure: string;
  /** "would lose figures" is Mend's question: call it again with `mayLoseFigures` to go ahead. */
  reason: Reason | "google" | "own fault" | "would lose figures";
}

export interface LogQuery {
  item?: string;
  /** Only entries numbered below this. */
  before?: number;
}

export interface Server {
  whetstoneSave(file: string, requests: SaveRequest[]): { snapshot: Snapshot; answers: Answer[] } | Failure;
  /** `null` while nothing has changed. */
  whetstonePoll(stamp: string): Snapshot | Failure | null;
  whetstoneLog(query: LogQuery): { entries: LogEntry[]; more: boolean } | Failure;
  whetstoneSelection(): { name: string; top: number; cells: Cell[][] } | Failure;
  /** With no game, it mends the layout. `edition` has values for the settings that choose one, by name. */
  whetstoneSetUp(
    game: string,
    sample: boolean,
    mayLoseFigures?: boolean,
    edition?: Record<string, string>,
  ): { snapshot: Snapshot; notes: string[] } | Failure;
}

export const isFailure = (reply: unknown): reply is Failure =>
  typeof reply === "object" && reply !== null && "failure" in reply;
