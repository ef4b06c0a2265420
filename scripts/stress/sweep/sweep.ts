// Saves each kind of command with one disturbance at one gap between two service calls, for every gap and disturbance.
// After the next save, the tabs must be what they are when the same things are done one after another.
import { readFileSync } from "node:fs";
import { browserScript } from "../../../playground/google/browser-script";
import type { ExecutionReport } from "../../../playground/google/execute";
import type { ExecutionOptions } from "../../../playground/google/execution";
import { ROW_CHANGES, type RowChanges } from "../../../playground/google/model/data";
import type { CompiledScript } from "../../../playground/google/script";
import { isFailure } from "../../../src/protocol";
import { loadOld } from "../../old-spreadsheets";
import { BUNDLE, Rig } from "../../rig";
import { Chance } from "../chance";
import { seeded } from "../seeded";
import { COMMANDS, type Saved, type SweptCommand, type TypedCells } from "./commands";
import { type Act, actsAgainst, actsOnRows, faultsIn, typeForLater } from "./disturbances";
import { LAYOUTS } from "./layouts";
import { differences, isPlayedThenSorted, looksOf, type Outcome, outcomeOf } from "./outcome";

const LOG_ROWS = 30;

/** The calls that neither look at the spreadsheet nor send anything to it. */
const BLIND_CALL =
  /^(Range(List)?\.(set|clear)|DataValidation|ConditionalFormat|Properties|Utilities|TextFinder\.(match|use)|Sheet\.(set|hide|getName|getSheetId|getType|createTextFinder)|Spreadsheet\.(get(Sheet|Id)|setNamed)|SpreadsheetApp\.(new|getActive))/;

/** One run that the sweep could make. */
export interface Candidate {
  kind: string;
  /** Its disturbance comes before a blind call, so it ends as the run does that has it one call later. */
  isRepeat: boolean;
  make(): SweepRun;
}

type Save = (rig: Rig, options: ExecutionOptions) => ExecutionReport;

/** A sort between a save's read and its write, by a column that it writes. The rows keep the order that the sorter saw. */
export const SORTED_UNSAVED = "every cell right, in rows that were sorted before the write";
export const VERDICTS = [
  "right",
  SORTED_UNSAVED,
  "needless Please check",
  "wrong but announced",
  "wrong in silence",
] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface SweepRun {
  command: string;
  /** The kind of disturbance. */
  kind: string;
  verdict: Verdict;
  /** What was done, and what went wrong. */
  details: string[];
}

/** dist/Code.js, loaded afresh for each call as the playground loads it, which is quicker than a new V8 context. */
export const quickScript = () => browserScript(readFileSync(BUNDLE, "utf8"));

/** Times and ids count up, so that a sort of the Log by them comes out the same in every run. */
function inCountingOrder(script: CompiledScript): CompiledScript {
  let count = 0;
  return seeded(script, { now: () => Date.UTC(2026, 0, 1) + ++count, uuid: () => String(++count).padStart(12, "0") });
}

function startFor(script: CompiledScript, { game, isEmpty, oldSpreadsheet }: SweptCommand, layout: string): Rig {
  const rig = oldSpreadsheet
    ? loadOld(oldSpreadsheet, script)
    : Rig.start({ script, game, party: isEmpty ? [] : undefined });
  // Every run copies the spreadsheet, and most of that would be the Log's empty rows.
  const log = rig.spreadsheet.tab("Log");
  log.deleteRows(LOG_ROWS + 1, log.data.maxRows - LOG_ROWS);
  if (oldSpreadsheet) {
    // Not every fixture records that the header is frozen, which keeps it out of a sort.
    for (const tab of ["Party", "Gear"]) rig.spreadsheet.tab(tab).data.frozenRows ||= 1;
    return rig;
  }
  LAYOUTS[layout]?.(rig);
  rig.save([]);
  return rig;
}

/** Types the cells, and returns the step that sends the last one's event. */
function typeCells(start: Rig, { tab, who, cells }: TypedCells): Save {
  const events = Object.entries(cells).map(([header, value]) => typeForLater(start, tab, who, header, value));
  return events.at(-1) as Save;
}

/** The step that saves the picks of everybody but this player, whose own is left waiting. */
const saveOtherPicks =
  ({ who, cells }: TypedCells) =>
  (rig: Rig) => {
    rig.type("Play", { Name: who }, "Action", "");
    rig.save([]);
    rig.type("Play", { Name: who }, "Action", cells.Action ?? "");
  };

/** One command in one layout, ready to be saved any number of times. */
class Trial {
  private readonly start: Rig;
  private readonly saved: Saved;
  private readonly send: Save;
  private readonly serialOutcomes = new Map<Act | undefined, Outcome[]>();

  constructor(
    script: CompiledScript,
    private readonly command: SweptCommand,
    private readonly layout: string,
    private readonly rowChanges: RowChanges,
  ) {
    this.start = startFor(inCountingOrder(script), command, layout);
    this.start.spreadsheet.file.rowChanges = rowChanges;
    const saved = command.prepare(this.start);
    this.saved = saved;
    this.send = Array.isArray(saved) ? (rig, options) => rig.save(saved, options) : typeCells(this.start, saved);
    this.start.spreadsheet.compute();
  }

  /** Each run is made only when it is asked for, so that a sample can skip most of them. */
  candidates(): Candidate[] {
    const calm = this.start.copy();
    const report = this.save(calm);
    if (calm.rows("Log").length === this.start.rows("Log").length)
      throw new Error(`${this.command.name} was not saved.`);
    // Without a change of rows, both readings give the same runs.
    if (this.rowChanges !== "buffered" && !report.trace.some((call) => /\.(insert|move|delete)Rows/.test(call)))
      return [];
    const byFaults = faultsIn(report).map(({ kind, name, options }) => ({
      kind,
      isRepeat: false,
      make: () => this.run(kind, name, () => options),
    }));
    const acts = this.command.oldSpreadsheet ? actsOnRows(this.start) : actsAgainst(this.start, calm);
    const byActs = acts.flatMap((act, index) =>
      report.trace.map((call, gap) => {
        // Google may or may not answer a read from its cache, so the two take turns.
        const freshReads = (index + gap) % 2 === 0;
        const options = (rig: Rig): ExecutionOptions => ({
          freshReads,
          beforeCall: (_, at) => at === gap && act.perform(rig),
        });
        const make = () => this.run(act.kind, `${act.name}, before call ${gap} (${call})`, options, act);
        return { kind: act.kind, isRepeat: BLIND_CALL.test(call), make };
      }),
    );
    return [...byFaults, ...byActs].filter(({ kind }) => kind !== this.command.leavesOut);
  }

  private save(rig: Rig, options: ExecutionOptions = {}): ExecutionReport {
    return this.send(rig, { ...options, mayFail: true });
  }

  private outcomeOf(rig: Rig, act: Act | undefined): Outcome {
    const outcome = outcomeOf(rig);
    if (this.command.oldSpreadsheet && !act) outcome.lines.push(...looksOf(rig));
    return outcome;
  }

  /**
   * The next save is the sidebar's retry if the first brought no answer, and otherwise one with nothing new in it.
   * If a retry says that work is left, the sidebar calls once more.
   */
  private saveAgain(rig: Rig, first: ExecutionReport): void {
    const isAnswered = first.result && !isFailure(first.result);
    const requests = Array.isArray(this.saved) && !isAnswered ? this.saved : [];
    const { result } = rig.save(requests, { mayFail: true });
    if (requests.length && result && !isFailure(result) && result.snapshot.waitingWork) rig.save([]);
  }

  /** The act before all of the save's commands, between any two, or after them all. Each is right. */
  private serial(act: Act | undefined): Outcome[] {
    const known = this.serialOutcomes.get(act);
    if (known) return known;
    const { saved } = this;
    const steps: ((rig: Rig) => unknown)[] =
      Array.isArray(saved) && saved.length
        ? saved.map((request) => (rig: Rig) => rig.save([request]))
        : [(rig: Rig) => this.save(rig)];
    const orders = Array.from({ length: steps.length + 1 }, (_, place) =>
      steps.toSpliced(place, 0, (rig) => act?.perform(rig)),
    );
    // A trigger that dies before it has planned anything is like an event that Google dropped.
    if (!act && !Array.isArray(saved)) orders.push([]);
    if (act && !Array.isArray(saved) && saved.tab === "Play")
      orders.push([saveOtherPicks(saved), act.perform, ...steps]);
    const outcomes = orders.map((order) => {
      const rig = this.start.copy();
      for (const step of order) step(rig);
      rig.save([]);
      return this.outcomeOf(rig, act);
    });
    outcomes.push(...this.withTabUntouched(outcomes, act));
    this.serialOutcomes.set(act, outcomes);
    return outcomes;
  }

  /** These outcomes, with only the act done on the tab where the commands cancel out. */
  private withTabUntouched(outcomes: Outcome[], act: Act | undefined): Outcome[] {
    const tab = this.command.cancelsOutOn;
    if (!tab) return [];
    const rig = this.start.copy();
    act?.perform(rig);
    const isOnTab = (line: string) => line.startsWith(`${tab} row `);
    const untouched = this.outcomeOf(rig, act).lines.filter(isOnTab);
    return outcomes.map(({ lines, notes }) => ({
      lines: [...lines.filter((line) => !isOnTab(line)), ...untouched],
      notes,
    }));
  }

  private run(kind: string, name: string, options: (rig: Rig) => ExecutionOptions, act?: Act): SweepRun {
    const rig = this.start.copy();
    const first = this.save(rig, options(rig));
    this.saveAgain(rig, first);
    const outcome = this.outcomeOf(rig, act);
    const [wrong = []] = this.serial(act)
      .map((wanted) => differences(outcome, wanted))
      .sort((a, b) => a.length - b.length);
    const verdict = verdictOf(wrong.length > 0, outcome.notes.length > 0);
    const isOnlyOrder =
      verdict === "wrong in silence" && kind === "sort" && isPlayedThenSorted(outcome, this.serial(act));
    return {
      command: this.command.name,
      kind,
      verdict: isOnlyOrder ? SORTED_UNSAVED : verdict,
      details: [
        `${this.command.name}, ${this.layout}, rows changed ${this.rowChanges}: ${kind} ${name}`,
        ...outcome.notes,
        ...wrong,
      ],
    };
  }
}

function verdictOf(isWrong: boolean, isAnnounced: boolean): Verdict {
  if (isWrong) return isAnnounced ? "wrong but announced" : "wrong in silence";
  return isAnnounced ? "needless Please check" : "right";
}

export const isFault = ({ verdict }: SweepRun) => verdict !== "right" && verdict !== SORTED_UNSAVED;

/** A part of the sweep: one in so many runs, of those whose kind of disturbance contains `kind`. */
export interface Sample {
  oneIn: number;
  kind?: string;
  seed?: string;
}

const layoutsOf = ({ oldSpreadsheet }: SweptCommand) =>
  oldSpreadsheet ? ["as an earlier release left it"] : Object.keys(LAYOUTS);

/** So many of one command's runs, seeded by its name. They share one layout, since setting each up takes longer than a run. */
export function sweepFew(script: CompiledScript, command: SweptCommand, count: number, kind = ""): SweepRun[] {
  const chance = new Chance(command.name + kind);
  const layout = chance.pick(layoutsOf(command)) as string;
  const candidatesIf = (rowChanges: RowChanges) => new Trial(script, command, layout, rowChanges).candidates();
  const drawn = candidatesIf(chance.pick(ROW_CHANGES) as RowChanges);
  const left = (drawn.length ? drawn : candidatesIf("buffered")).filter(
    (candidate) => !candidate.isRepeat && candidate.kind.includes(kind),
  );
  const chosen = Array.from({ length: count }, () => left.splice(chance.between(0, left.length - 1), 1));
  return chosen.flat().map(({ make }) => make());
}

/** Sweeps a seeded part of one command's runs. Unless it is to take them all, it leaves out the repeats. */
export function sweepSample(script: CompiledScript, command: SweptCommand, { oneIn, kind = "", seed = "" }: Sample) {
  const chance = new Chance(command.name + seed);
  const isDrawn = ({ isRepeat }: Candidate) => oneIn === 1 || (!isRepeat && chance.between(1, oneIn) === 1);
  return sweep(script, [command], (candidate) => candidate.kind.includes(kind) && isDrawn(candidate));
}

/** `isChosen` is asked once for each run. */
export function sweep(
  script: CompiledScript,
  commands = COMMANDS,
  isChosen: (candidate: Candidate) => boolean = () => true,
): SweepRun[] {
  return commands.flatMap((command) =>
    layoutsOf(command).flatMap((layout) =>
      ROW_CHANGES.flatMap((rowChanges) =>
        new Trial(script, command, layout, rowChanges)
          .candidates()
          .filter(isChosen)
          .map(({ make }) => make()),
      ),
    ),
  );
}
