import * as v from "valibot";
import type { SaveRequest } from "../../src/protocol";
import { parseStored } from "../../src/rules/basics/stored";
import type { LogEntry } from "../../src/rules/campaign/log";
import { logEntrySchema } from "../../src/rules/campaign/log";

/** A command that has been shown and not yet answered. */
export interface Pending {
  request: SaveRequest;
  shown: LogEntry;
  /** When the player last asked for it to be saved, if that was after it was made. */
  askedAgainAt?: number;
}

/** `play` checks the rest of the request. */
const pendingSchema = v.object({
  request: v.looseObject({
    id: v.string(),
    command: v.looseObject({ type: v.string() }),
    after: v.object({ journal: v.string(), answered: v.number() }),
  }),
  shown: logEntrySchema,
});

/** A gap this long, in milliseconds, ends an evening's play. */
export const SITTING = 6 * 3600_000;

/** Storage may be refused or full. A command is then saved all the same, as long as the sidebar stays open. */
function withStorage<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(localStorage);
  } catch {
    return undefined;
  }
}

/** The commands that are not saved yet. Storage is shared by every spreadsheet, so each command's key names its file. */
export class Outbox {
  /** To be sent, in order. */
  waiting: Pending[];
  /** Left from an earlier sitting. The game has moved on since, so they are sent only if the player says so. */
  held: Pending[] = [];
  private readonly prefix: string;

  constructor(file: string) {
    this.prefix = `whetstone unsaved ${file} `;
    const read = (storage: Storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "")
        .filter((key) => key.startsWith(this.prefix))
        .flatMap((key) => parseStored(pendingSchema, storage.getItem(key)) ?? []);
    this.waiting = (withStorage(read) ?? []).sort(
      (a, b) => a.shown.when - b.shown.when || a.shown.number - b.shown.number,
    );
    this.holdStale();
  }

  add(pending: Pending): void {
    this.waiting = [...this.waiting, pending];
    const slim = { ...pending, shown: { ...pending.shown, changes: null } };
    withStorage((storage) => storage.setItem(this.prefix + pending.request.id, JSON.stringify(slim)));
  }

  take(id: string): Pending | undefined {
    const pending = this.waiting.find(({ request }) => request.id === id);
    this.waiting = this.waiting.filter((each) => each !== pending);
    this.held = this.held.filter(({ request }) => request.id !== id);
    withStorage((storage) => storage.removeItem(this.prefix + id));
    return pending;
  }

  /** Holds back the commands that have waited for longer than a sitting. Says whether there were any. */
  holdStale(): boolean {
    const stale = this.waiting.filter(({ shown, askedAgainAt = shown.when }) => Date.now() - askedAgainAt > SITTING);
    this.held = [...this.held, ...stale];
    this.waiting = this.waiting.filter((each) => !stale.includes(each));
    return stale.length > 0;
  }

  release(): void {
    this.waiting = [...this.waiting, ...this.held.map((pending) => ({ ...pending, askedAgainAt: Date.now() }))];
    this.held = [];
  }
}
