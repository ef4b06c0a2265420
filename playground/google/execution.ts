import type { AnswerCache } from "./answer-cache";
import { Clock, costOf, type Speed } from "./clock";
import type { SpreadsheetData, TabData } from "./model/data";
import { ReadCache } from "./read-cache";
import type { LoadedScript } from "./script";

/** Apps Script's levels of permission. The level depends on what started the execution. */
export type AuthMode = "NONE" | "CUSTOM_FUNCTION" | "LIMITED" | "FULL";

/** The faults and interruptions that a test can inject into one execution. */
export interface ExecutionOptions {
  /**
   * Called before each service call, with a name such as "Range.getValues", so that a test can act between two calls.
   * If writes are still buffered when the script returns, it is called once more, with "end".
   */
  beforeCall?: (call: string, index: number) => void;
  /** Called when the script reads a tab's values, after its buffered writes have landed. */
  onRead?: (tab: TabData) => void;
  /** Called for each cell on which a write of the script's is about to land. */
  onWrite?: (tab: TabData, row: number, column: number) => void;
  /** Stops the execution for good once this write, counted from 1, has been applied. */
  dieAtWrite?: number;
  /** With `dieAtWrite`, only the first half of that write's cells are written. */
  halfway?: boolean;
  /**
   * Stops the execution for good just before this call, counted from 0. Google may or may not have sent the writes that
   * were buffered by then.
   */
  dieAtCall?: { index: number; buffer: "lost" | "sent" };
  /**
   * Makes this one call throw, and lets the script go on. A flush that fails before its work drops its writes. A call
   * that fails after its work has had its whole effect.
   */
  failAtCall?: { index: number; when: "before" | "after" };
  /** Turns the read cache off. Google may refresh it at any time, so a script must be right either way. */
  freshReads?: boolean;
  /** Which of the model's costs the script meets. The default is "typical". */
  speed?: Speed;
  /** Somebody else holds the document lock throughout, or for this many milliseconds once the script asks for it. */
  busyLock?: boolean | number;
  /** The user may view the spreadsheet but not edit it. */
  viewer?: boolean;
  /** Reports a failure in `error` instead of throwing it. A death is always reported that way. */
  mayFail?: boolean;
}

export interface CallCounts {
  /** Calls on SpreadsheetApp and on the objects that it returns, except the Ui. */
  calls: number;
  /** Calls that fetch the values or formulas of cells, and text searches. */
  reads: number;
  /** The cells that those reads returned. */
  cells: number;
  /** Every explicit flush, and every implicit one that had something to write. */
  flushes: number;
  /** Writes that reached the spreadsheet. */
  writes: number;
  /** Attempts to take the document lock. */
  locks: number;
  sleptMs: number;
}

export interface MenuData {
  caption: string;
  items: (MenuData | { caption: string; functionName: string } | "separator")[];
}

export interface UiMessage {
  title: string;
  text: string;
}

/** Everything that an execution put on the user's screen. */
export interface UiOutput {
  alerts: UiMessage[];
  toasts: UiMessage[];
  menus: MenuData[];
  sidebar?: { title: string; html: string };
  dialog?: { title: string; html: string };
}

/** The state that all executions on one spreadsheet share. */
export interface SharedState {
  file: SpreadsheetData;
  lockHolder?: Execution;
  answers: AnswerCache;
  /** Recomputes formulas. Sheets does that while a script sleeps. */
  recalculate(): unknown;
}

/** A write that waits for a flush. With `half`, it writes only the first half of its cells. */
type BufferedWrite = (half: boolean) => void;

export const PROTECTED_MESSAGE =
  "You are trying to edit a protected cell or object. Please contact the spreadsheet owner to remove protection if you need to edit.";
const FAILURE_MESSAGE = "Service Spreadsheets timed out while accessing the document.";
const DEATH_MESSAGE = "Service Spreadsheets failed while accessing the document.";
const TOO_LONG_MESSAGE = "Exceeded maximum execution time";

/** Simple triggers and custom functions get 30 seconds, and any other run six minutes. */
const timeLimitMs = (mode: AuthMode) => (mode === "FULL" ? 360_000 : 30_000);

/** One call of a script's function from start to end: its permissions, its buffered writes and its counts. */
export class Execution {
  readonly counts: CallCounts = { calls: 0, reads: 0, cells: 0, flushes: 0, writes: 0, locks: 0, sleptMs: 0 };
  readonly ui: UiOutput = { alerts: [], toasts: [], menus: [] };
  readonly trace: string[] = [];
  readonly cache = new ReadCache();
  readonly clock = new Clock();
  /** For each write that was applied, in order, the steps that take it back. */
  readonly undoSteps: (() => void)[][] = [];
  /** Undefined until the script's top-level code has finished. */
  script?: LoadedScript;
  died = false;
  private pending: BufferedWrite[] = [];

  constructor(
    readonly shared: SharedState,
    readonly mode: AuthMode,
    readonly options: ExecutionOptions,
  ) {
    this.clock.charge("start");
  }

  get elapsedMs(): number {
    return this.clock.elapsedMs[this.options.speed ?? "typical"];
  }

  get file(): SpreadsheetData {
    return this.shared.file;
  }

  /** Makes one service call, with whatever fault a test has put at it. */
  makeCall<T>(call: string, work: () => T): T {
    const index = this.trace.length;
    this.beginCall(call);
    const { dieAtCall, failAtCall } = this.options;
    if (dieAtCall?.index === index) {
      if (dieAtCall.buffer === "sent") this.flushPending();
      this.died = true;
      throw new Error(DEATH_MESSAGE);
    }
    if (failAtCall?.index !== index) return work();
    if (failAtCall.when === "after") work();
    else if (call === "SpreadsheetApp.flush") this.pending = [];
    throw new Error(FAILURE_MESSAGE);
  }

  private beginCall(call: string): void {
    this.checkAlive();
    if (!this.script) throw new Error(`${call} was called in top-level code, which runs in every auth mode.`);
    this.options.beforeCall?.(call, this.trace.length);
    this.trace.push(call);
    if (this.options.freshReads) this.cache.clear();
    const cost = costOf(call);
    if (cost) this.clock.charge(cost);
    this.checkAlive();
  }

  /** A run that is out of time is killed, and its buffered writes are lost. */
  private checkAlive(): void {
    const isOutOfTime = this.elapsedMs > timeLimitMs(this.mode);
    this.died ||= isOutOfTime;
    if (this.died) throw new Error(isOutOfTime ? TOO_LONG_MESSAGE : DEATH_MESSAGE);
  }

  requireAuthMode(...modes: AuthMode[]): void {
    if (!modes.includes(this.mode)) throw new Error(`You do not have permission to call ${this.trace.at(-1)}.`);
  }

  bufferWrite(write: BufferedWrite): void {
    this.requireAuthMode("LIMITED", "FULL");
    this.pending.push(write);
  }

  /** Buffers a change that is made whole or not at all. If the execution stops halfway through it, nothing changes. */
  bufferIndivisibleWrite(apply: () => void): void {
    this.bufferWrite((half) => {
      if (!half) apply();
    });
  }

  /** Call this while a write is applied. */
  rememberUndo(step: () => void): void {
    this.undoSteps.at(-1)?.push(step);
  }

  /** Flushes if any write is buffered, as Sheets does before a read. That leaves the read cache as it is. */
  flushPending(): void {
    if (this.pending.length > 0) this.flush();
  }

  /** Applies the buffered writes in order. If one fails, the later ones are dropped and the earlier ones stay. */
  flush(): void {
    this.counts.flushes++;
    this.clock.charge("flush");
    this.checkAlive();
    this.applyPending();
  }

  /** Makes a change that Google does not buffer. Earlier writes land first, and the change's own cost covers its trip. */
  applyAtOnce(bufferChange: () => void): void {
    this.flushPending();
    bufferChange();
    this.applyPending();
  }

  private applyPending(): void {
    for (const write of this.pending.splice(0)) {
      if (this.options.viewer) throw new Error("You do not have permission to access the requested document.");
      const fatal = this.counts.writes + 1 === this.options.dieAtWrite;
      this.died = fatal;
      this.undoSteps.push([]);
      write(fatal && this.options.halfway === true);
      this.counts.writes++;
      if (fatal) throw new Error(DEATH_MESSAGE);
    }
  }

  /** Applies any writes that are still buffered and frees the lock. Google does both even when the script throws. */
  end(): void {
    try {
      this.checkAlive();
      if (this.pending.length > 0) this.options.beforeCall?.("end", this.trace.length);
      this.flushPending();
    } finally {
      this.releaseLock();
    }
  }

  releaseLock(): void {
    if (this.shared.lockHolder === this) this.shared.lockHolder = undefined;
  }
}
