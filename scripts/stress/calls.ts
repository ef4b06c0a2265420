import type { ExecutionReport } from "../../playground/google/execute";
import type { ExecutionOptions } from "../../playground/google/execution";
import type { CompiledScript } from "../../playground/google/script";
import { type Failure, isFailure, type SaveRequest, type Snapshot } from "../../src/protocol";
import { gameNamed } from "../../src/rules/games";
import { fromChunks } from "../../src/workbook/tabs/chunks";
import { JOURNAL_TITLE } from "../../src/workbook/tabs/journal";
import type { JournalState } from "../../src/workbook/tabs/journal-state";
import type { Rig } from "../rig";
import { Audit } from "./audit";
import { newCampaign } from "./campaign";
import { TAG, TITLES } from "./cells";
import type { Chance } from "./chance";
import { type GameKey, PARTIES } from "./parties";
import { People } from "./people";
import type { Report } from "./report";
import { seeded } from "./seeded";

/** A snapshot, with the tag that stood on each of its Gear rows, by id. */
export interface View {
  snapshot: Snapshot;
  tags: Map<string, string>;
}

/** One run of the script, while it lasts. */
interface RunInProgress {
  /** Whether it has asked for the lock. A run that is denied the lock reads nothing more. */
  isSaving?: boolean;
  /** Whether it died, or a run did that began inside it. That one may have taken the lock after this one let it go. */
  hasSeenDeath?: boolean;
  tagsByRow?: Map<number, string>;
}

/** One spreadsheet's server: each call to it may be disturbed, kept from the lock or killed. */
export class Calls {
  readonly rig: Rig;
  readonly audit: Audit;
  readonly people: People;
  /** Makes another call in the middle of one. While this is unset, no call is disturbed in any way. */
  runAnotherCall?: () => void;
  private readonly frames: RunInProgress[] = [];
  private clock = Date.UTC(2026, 0, 1);
  private stoppages = 0;
  private unfinished?: number;

  constructor(
    script: CompiledScript,
    game: GameKey,
    private readonly chance: Chance,
    private readonly report: Report,
  ) {
    this.rig = newCampaign(seeded(script, { now: () => this.now(), uuid: () => chance.id() }), game);
    this.audit = new Audit(this.rig, gameNamed(PARTIES[game].title), report);
    this.people = new People(game, this.audit, chance, report);
  }

  save(requests: SaveRequest[]): View | undefined {
    const { result, frame } = this.run("saves", requests.length, (options) => this.rig.save(requests, options));
    if (!result || isFailure(result)) return undefined;
    this.audit.answers.hear(result.answers);
    if (!this.frames.length && !frame.hasSeenDeath) this.audit.check(this.now());
    return viewOf(result.snapshot, frame);
  }

  poll(): View | undefined {
    const { result, frame } = this.run("polls", 0, (options) => this.rig.call("whetstonePoll", [""], options));
    return result && !isFailure(result) ? viewOf(result, frame) : undefined;
  }

  edited(): void {
    const cell = { row: 2, column: 1, rows: 1, columns: 1 };
    const { data } = this.audit.tabs[this.chance.percent(50) ? "Play" : "Gear"].view;
    this.run(
      "onEdit events",
      1,
      (options) => this.rig.spreadsheet.triggerOnEdit(data, cell, undefined, options) as ExecutionReport,
    );
  }

  private now(): number {
    this.clock += 250;
    return this.clock;
  }

  private run<T>(kind: string, commands: number, call: (options: ExecutionOptions) => ExecutionReport<T>) {
    const frame: RunInProgress = {};
    const options = this.runAnotherCall ? this.chooseFaults(commands) : {};
    const recovering = this.unfinished;
    this.frames.push(frame);
    const { result, error, died, counts } = call({
      ...options,
      mayFail: true,
      beforeCall: (name, index) => {
        options.beforeCall?.(name, index);
        frame.isSaving ||= name === "Lock.tryLock";
      },
      onWrite: (tab, row, column) => this.audit.typing.writing(tab, row, column),
      onRead: ({ id }) => this.noteRead(frame, id),
    });
    if (died) for (const each of this.frames) each.hasSeenDeath = true;
    this.frames.pop();

    this.report.count("Calls", kind);
    if (counts.writes) this.unfinished = frame.hasSeenDeath || error ? this.pendingPlan() : undefined;
    if (died) {
      const during = recovering !== undefined && recovering === this.unfinished ? "in recovery" : "in a save";
      this.report.death(`${during}, ${options.halfway ? "halfway" : "whole"}`, counts.writes);
    } else if (error) this.report.fault("errors", error.stack ?? error.message);
    if (isFailure(result) && result.reason === "busy") this.report.count("Calls", "lock timeouts");
    else if (isFailure(result)) this.stopped(result);
    else if (result) this.stoppages = 0;
    return { result, frame };
  }

  /** A call may fail because it read a tab in the middle of a change. Ten such failures in a row are a fault. */
  private stopped({ failure: trouble }: Failure): void {
    this.report.count("Calls", "that caught a tab in mid-change, and were tried again");
    if (++this.stoppages === 10) this.report.fault("errors", `No call gets through any more: ${trouble}`);
  }

  private chooseFaults(commands: number): ExecutionOptions {
    const { chance } = this;
    const isRecovery = this.unfinished !== undefined;
    const nested = this.frames.length > 0;
    // Some calls get a burst of acts, since the worst cases need two or three.
    const acts = chance.weighted([
      [60, 0],
      [22, 1],
      [10, 2],
      [8, 4],
    ]);
    const span = 50 + 2 * commands;
    const moments = Array.from({ length: acts }, () => chance.between(0, span));
    const intrusion = !nested && chance.percent(8) ? chance.between(0, chance.percent(20) ? 1 : span) : -1;
    return {
      busyLock: chance.percent(2),
      dieAtWrite: chance.percent(isRecovery ? 50 : 18)
        ? chance.between(1, isRecovery ? 16 : 6 + 2 * commands)
        : undefined,
      halfway: chance.percent(50),
      beforeCall: (_, index) => {
        for (const moment of moments) if (moment === index) this.people.act("during a run");
        if (index === intrusion) this.runAnotherCall?.();
      },
    };
  }

  private noteRead(frame: RunInProgress, tabId: number): void {
    const { tabs, typing } = this.audit;
    const title = TITLES.find((each) => tabs[each].view.data.id === tabId);
    if (title && frame.isSaving) typing.reading(title, this.now());
    if (title === "Gear")
      frame.tagsByRow = new Map(tabs.Gear.rows().map(({ row, line }) => [row, String(line[TAG] ?? "")]));
  }

  /** Which plan is waiting, if any. It steers and labels the deaths, and has no part in any check. */
  private pendingPlan(): number | undefined {
    const states = [...fromChunks(this.rig.spreadsheet.tab(JOURNAL_TITLE).values().flat())];
    const [, text = "null"] = states.sort(([a], [b]) => Number.parseInt(b, 10) - Number.parseInt(a, 10))[0] ?? [];
    const newest: JournalState | null = JSON.parse(text);
    return newest?.plan && newest.answered;
  }
}

function viewOf(snapshot: Snapshot, { tagsByRow }: RunInProgress): View {
  return {
    snapshot,
    tags: new Map(snapshot.campaign.gear.rows.map(({ id, sheetRow: at }) => [id, tagsByRow?.get(at) ?? ""])),
  };
}
