import type { Answer } from "../../protocol";
import { cached } from "../../rules/basics/collections";
import { orThrow, Refusal, refuse } from "../../rules/basics/refusal";
import type { Campaign } from "../../rules/campaign/campaign";
import { type CommandRequest, type Outcome, play, toLogEntry } from "../../rules/play";
import { explainOwnError, isGoogleError } from "../../troubles";
import { savedIds } from "../tabs/journal-state";
import type { SavedEntry } from "../tabs/log-entries";
import type { Workbook } from "../tabs/workbook";
import type { Obstacle } from "./obstacles";
import { PendingEdits } from "./pending-edits";

/** The commands of one save, each played on the campaign as the one before left it. Nothing is written yet. */
export class SaveBatch {
  campaign: Campaign;
  readonly edits: PendingEdits;
  readonly answers: Answer[] = [];
  readonly entries: SavedEntry[] = [];
  private readonly logFrom = new Map<string, SavedEntry[]>();

  constructor(
    readonly workbook: Workbook,
    obstacles: Obstacle[],
    private readonly isLogOpen: boolean,
  ) {
    this.campaign = workbook.campaign();
    this.edits = new PendingEdits(workbook, this.campaign, obstacles);
  }

  /** Either way, the answer is among `answers`. */
  play(request: CommandRequest): Outcome | Refusal {
    try {
      return this.playOne(request);
    } catch (error) {
      if (isGoogleError(error)) throw error;
      // A fault of our own is an answer too. Sending the command again would meet it again, and hold up all behind it.
      const refusal = error instanceof Refusal ? error : new Refusal("not allowed", explainOwnError(error));
      this.refuse(request.id, refusal.message);
      return refusal;
    }
  }

  refuse(id: string, refusal: string): void {
    this.answers.push({ id, refusal });
  }

  private playOne(request: CommandRequest): Outcome {
    const { tabs } = this.workbook;
    const outcome = orThrow(play(this.campaign, request, (id) => this.entriesFrom(id)));
    if (!this.isLogOpen) {
      const cure = "Every player's commands are written there, so ask the owner to open it.";
      refuse("not allowed", `The ${tabs.title("log")} tab is protected from you. ${cure}`);
    }
    const entry: SavedEntry = toLogEntry(outcome, tabs.journal.read().number + this.entries.length + 1, Date.now());
    const undone = outcome.undoes && this.entriesFrom(outcome.undoes).find(({ id }) => id === outcome.undoes);
    const removed = this.edits.add(outcome.changes, this.campaign, undone ? undone.removed : []);
    if (removed.length) entry.removed = removed;
    this.campaign = outcome.campaign;
    this.entries.push(entry);
    this.answers.push({ id: request.id, entry });
    return outcome;
  }

  /** The entry with this id and all those after it. The Journal lists their ids, unless that entry is very old. */
  private entriesFrom(id: string): SavedEntry[] {
    if (this.entries.some((entry) => entry.id === id)) return this.entries;
    const { journal, log } = this.workbook.tabs;
    const ids = savedIds(journal.read());
    const read = () => (ids.includes(id) ? log.withIds(ids.slice(ids.indexOf(id))) : log.all());
    return [...cached(this.logFrom, id, () => log.withSteadyColumns(read)), ...this.entries];
  }
}
