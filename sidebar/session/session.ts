import type { Answer, Snapshot } from "../../src/protocol";
import { entriesOf } from "../../src/protocol";
import { Refusal } from "../../src/rules/basics/refusal";
import { joinList, pluralize } from "../../src/rules/basics/words";
import type { Campaign } from "../../src/rules/campaign/campaign";
import type { AnyCommand } from "../../src/rules/campaign/command";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import type { LogEntry } from "../../src/rules/campaign/log";
import { PLEASE_CHECK } from "../../src/rules/campaign/log";
import { openEditor } from "../../src/rules/games";
import type { CommandRequest, Outcome } from "../../src/rules/play";
import { play, toLogEntry } from "../../src/rules/play";
import type { Listener } from "./connection";
import { Connection } from "./connection";
import type { Pending } from "./outbox";
import { Outbox } from "./outbox";
import { SavedLog } from "./saved-log";

/** Something that differs from what the player was shown. It stays until it is dismissed. */
export interface Notice {
  id: string;
  title: string;
  shown?: string;
  text: string;
}

function newRequestId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => (byte % 32).toString(32)).join("");
}

/** The campaign as this player should see it: what the server last said, with their unsaved commands played on top. */
export class Session implements Listener {
  campaign: Campaign;
  editor: CampaignEditor;
  notices: Notice[] = [];
  /** The latest thing that somebody else did. */
  elsewhere?: LogEntry;
  /** The ids of the commands that did not turn out as shown. */
  readonly overruled = new Set<string>();
  readonly outbox: Outbox;
  readonly connection: Connection;
  readonly savedLog = new SavedLog();

  constructor(
    private snapshot: Snapshot,
    readonly changed: () => void,
  ) {
    this.outbox = new Outbox(snapshot.file);
    this.connection = new Connection(snapshot, this.outbox, this);
    this.learn(snapshot.recent);
    this.showWarning(snapshot);
    this.campaign = snapshot.campaign;
    this.editor = openEditor(this.campaign);
    this.replay();
  }

  /** Every entry that is known, oldest first and with the unsaved ones last. */
  log(): LogEntry[] {
    return [...this.savedLog.entries(), ...this.unsaved().map(({ shown }) => shown)];
  }

  /** The number of the oldest entry that came with the cells. From there on, none is missing. */
  firstRecent(): number {
    return this.snapshot.recent[0]?.number ?? 0;
  }

  /** An entry that is newer than our cells waits for them, or undoing it would be refused as out of date. */
  learn(entries: LogEntry[]): void {
    const latest = this.snapshot.recent.at(-1)?.number ?? Infinity;
    this.savedLog.add(entries.filter(({ number }) => number <= latest));
    if (entries.some(({ number }) => number > latest)) this.connection.wake();
  }

  request(command: AnyCommand, extras: Partial<CommandRequest> = {}): CommandRequest {
    return { id: newRequestId(), command, ...extras };
  }

  /** What would come of a request. Nothing is kept. */
  try(request: CommandRequest): Outcome | Refusal {
    return play(this.campaign, request, () => this.log());
  }

  /** Shows an outcome as the state of things, and has it saved. */
  keep(request: CommandRequest, outcome: Outcome): void {
    const keys = request.typed?.length ? outcome.dice.filter(({ typed }) => typed).map(({ key }) => key) : undefined;
    const number = (this.snapshot.recent.at(-1)?.number ?? 0) + this.outbox.waiting.length + 1;
    this.outbox.add({
      request: { ...request, keys, after: this.snapshot.position },
      shown: toLogEntry(outcome, number, Date.now()),
    });
    this.elsewhere = undefined;
    this.show(outcome.campaign);
    this.connection.wake();
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((each) => each !== notice);
    this.changed();
  }

  /** Gives up on commands that are not saved. */
  abandon(commands: Pending[]): void {
    for (const { request } of commands) {
      this.outbox.take(request.id);
      this.overruled.add(request.id);
    }
    this.replay();
  }

  /** Saves the commands that were left from an earlier sitting. */
  sendHeld(): void {
    this.outbox.release();
    this.replay();
    this.connection.wake();
  }

  receive(snapshot: Snapshot, answers: Answer[]): void {
    this.noticeRestore(snapshot);
    if (snapshot.warning !== this.snapshot.warning) this.showWarning(snapshot);
    const mine = new Set(this.outbox.waiting.map(({ request }) => request.id));
    for (const entry of snapshot.recent.filter(({ id }) => !this.savedLog.has(id) && !mine.has(id))) {
      if (entry.what === PLEASE_CHECK) this.notices.push({ id: entry.id, title: PLEASE_CHECK, text: entry.result });
      else this.elsewhere = entry;
    }
    this.snapshot = snapshot;
    for (const answer of answers) this.compare(answer);
    this.learn([...snapshot.recent, ...entriesOf(answers)]);
    this.replay();
  }

  /** Works out the campaign afresh, from the server's cells and the commands that are still to be saved. */
  replay(): void {
    let { campaign } = this.snapshot;
    const log = this.savedLog.entries();
    for (const { request } of this.unsaved()) {
      const outcome = play(campaign, request, () => log);
      if (outcome instanceof Refusal) continue;
      campaign = outcome.campaign;
      log.push(toLogEntry(outcome, 0, 0));
    }
    this.show(campaign);
  }

  private showWarning({ warning }: Snapshot): void {
    const id = "warning";
    this.notices = this.notices.filter((notice) => notice.id !== id);
    if (warning) this.notices.push({ id, title: PLEASE_CHECK, text: warning });
  }

  private unsaved(): Pending[] {
    return this.outbox.waiting.filter(({ request }) => !this.savedLog.has(request.id));
  }

  /** When somebody restores an earlier version of the file, the entries since then are gone from the sheet, and must go here too. */
  private noticeRestore(snapshot: Snapshot): void {
    const isJournalNew = snapshot.position.journal !== this.snapshot.position.journal;
    const from = snapshot.recent[0]?.number ?? this.snapshot.recent[0]?.number ?? Infinity;
    const vanished = isJournalNew ? [] : this.savedLog.missingFrom(snapshot.recent, from);
    if (!isJournalNew && !vanished.length) return;
    this.savedLog.reset(snapshot.recent);
    this.elsewhere = undefined;
    for (const { id } of vanished) this.overruled.add(id);
    if (!vanished.length) return;
    const names = joinList(
      vanished.map(({ who, what }) => [who, what].filter(Boolean).join(": ")),
      "and",
      4,
    );
    this.notices.push({
      id: `restored ${snapshot.stamp}`,
      title: "The spreadsheet has gone back to an earlier version",
      text: `It no longer has ${pluralize(vanished.length, "Log entry", "Log entries")}, or the changes made then: ${names}.`,
    });
  }

  /** Tells the player if the server's answer differs from what they were shown. */
  private compare({ id, entry, refusal }: Answer): void {
    const shown = this.outbox.take(id)?.shown;
    if (!shown) return;
    const differs = entry && (entry.result !== shown.result || entry.dice !== shown.dice);
    // The server leaves out the changes of a large command. With ours, undoing it shows at once.
    if (entry && !differs) this.savedLog.add([{ ...entry, changes: entry.changes ?? shown.changes }]);
    const text = differs ? `The sheet had changed. ${entry.result}${entry.dice && ` (${entry.dice})`}` : refusal;
    if (!text) return;
    const about = [shown.who, shown.what].filter(Boolean).join(", ");
    this.notices.push({ id, title: `${differs ? "Corrected" : "Not saved"}: ${about}`, shown: shown.result, text });
    this.overruled.add(id);
  }

  private show(campaign: Campaign): void {
    this.campaign = campaign;
    this.editor = openEditor(campaign);
    this.changed();
  }
}
