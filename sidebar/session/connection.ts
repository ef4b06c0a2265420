import { type Answer, type Failure, isFailure, MAX_BATCH_SIZE, type Snapshot } from "../../src/protocol";
import type { Outbox } from "./outbox";
import { callServer } from "./server";

/** In milliseconds. Polling slows down when nobody has played for a while, but still shows a roll within ten seconds. */
const POLL = { playing: 3000, resting: 7500, restAfter: 120_000 };
const RETRY = { first: 1000, longest: 30_000 };

export interface Listener {
  receive(snapshot: Snapshot, answers: Answer[]): void;
  /** Some commands have been held back, so they no longer count toward what is shown. */
  replay(): void;
  changed(): void;
}

/** Saves what is in the outbox, one call at a time and in order, and polls when there is nothing to save. */
export class Connection {
  /** Why the last call failed, until one succeeds. */
  failure?: Failure;
  private timer?: ReturnType<typeof setTimeout>;
  private saving = false;
  /** Counts calls, so that a poll which a later call has overtaken is dropped. */
  private calls = 0;
  private failures = 0;
  /** The waiting work that this sidebar has asked to be done. Some may be closed to this person, so it asks only once. */
  private readonly askedFor = new Set<string>();
  private lastPlay = Date.now();

  constructor(
    private snapshot: Snapshot,
    private readonly outbox: Outbox,
    private readonly listener: Listener,
  ) {
    document.addEventListener("visibilitychange", () => document.hidden || this.wake());
    addEventListener("online", () => this.wake());
    const hasWork = snapshot.waitingWork !== "";
    this.callAfter(outbox.waiting.length || hasWork ? 0 : POLL.playing, hasWork);
  }

  /** Calls the server as soon as the screen has been drawn, so that sending never holds up a result. */
  wake(): void {
    this.lastPlay = Date.now();
    if (!this.saving) this.callAfter(0);
  }

  private callAfter(delay: number, finish = false): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.call(finish), delay);
  }

  /** With `finish`, it saves even an empty outbox, so that the server finishes what a run or a phone has left. */
  private async call(finish: boolean): Promise<void> {
    if (this.outbox.holdStale()) this.listener.replay();
    const requests = this.outbox.waiting.slice(0, MAX_BATCH_SIZE).map(({ request }) => request);
    const saving = finish || requests.length > 0;
    if (!saving && document.hidden) return;
    this.saving = saving;
    const number = ++this.calls;
    const { file, stamp, waitingWork } = this.snapshot;
    const reply = await (saving
      ? callServer("whetstoneSave", file, requests)
      : callServer("whetstonePoll", stamp).then((reply) =>
          isFailure(reply) ? reply : { snapshot: reply ?? this.snapshot, answers: [] },
        ));
    if (number !== this.calls) return;
    this.saving = false;
    const isWorthRetrying = isFailure(reply) && ["busy", "google"].includes(reply.reason);
    if (finish && !requests.length && !isWorthRetrying) this.askedFor.add(waitingWork);

    if (isFailure(reply)) {
      this.failure = reply;
      this.failures++;
      this.callAfter(Math.min(RETRY.first * 2 ** (this.failures - 1), requests.length ? RETRY.longest : POLL.resting));
      this.listener.changed();
      return;
    }
    const news = reply.snapshot.stamp !== stamp || reply.answers.length > 0;
    if (news) this.lastPlay = Date.now();
    if (this.failure) this.listener.changed();
    this.failure = undefined;
    this.failures = 0;
    this.snapshot = reply.snapshot;
    if (news) this.listener.receive(reply.snapshot, reply.answers);
    const pace = Date.now() - this.lastPlay < POLL.restAfter ? POLL.playing : POLL.resting;
    const work = reply.snapshot.waitingWork;
    if (!work) this.askedFor.clear();
    // Work that a poll has only just found is left for a moment, since somebody may be typing, or a trigger may be at it.
    const isDue = work !== "" && !this.askedFor.has(work) && (saving || work === waitingWork);
    this.callAfter(this.outbox.waiting.length || isDue ? 0 : pace, isDue);
  }
}
