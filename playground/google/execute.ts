import type { Speed } from "./clock";
import {
  type AuthMode,
  type CallCounts,
  Execution,
  type ExecutionOptions,
  type SharedState,
  type UiOutput,
} from "./execution";
import type { CompiledScript, LoadedScript } from "./script";
import { createGlobals } from "./services/globals";

/** What one execution returned, showed and cost. */
export interface ExecutionReport<T = unknown> extends UiOutput {
  result: T | undefined;
  /** What was thrown. It is reported here only with `mayFail` or after a death; otherwise `execute` throws it. */
  error?: Error;
  /** Whether the time limit, `dieAtWrite` or `dieAtCall` stopped the execution. */
  died: boolean;
  counts: CallCounts;
  /** What its calls and waits would take on Google, by the model. */
  modelledMs: Record<Speed, number>;
  /** Every service call in order, such as "Range.getValues". */
  trace: string[];
  /** Presses Ctrl+Z, as the person who ran the script. Each press takes back one more of its writes, newest first. */
  pressUndo(times?: number): void;
}

/** Which function to run, and how. Menus, sidebars, triggers and cells each call a script in their own way. */
export interface Invocation<T> {
  name: string;
  mode: AuthMode;
  args(execution: Execution, loaded: LoadedScript): unknown[];
  /** Turns the function's return value into what its caller receives. */
  convertResult(result: unknown): T;
}

/** Copies what the script threw into one of our own Errors, since the script's Error class is a different one. */
function toHostError(thrown: unknown): Error {
  const { name = "Error", message = String(thrown), stack }: Partial<Error> = Object(thrown);
  return Object.assign(new Error(message), { name }, stack && { stack });
}

/** Loads the script afresh and runs one of its public top-level functions to the end. */
export function execute<T>(
  script: CompiledScript,
  shared: SharedState,
  invocation: Invocation<T>,
  options: ExecutionOptions,
): ExecutionReport<T> {
  const { name, mode, args, convertResult } = invocation;
  const execution = new Execution(shared, mode, options);
  let result: T | undefined;
  let error: Error | undefined;
  try {
    try {
      const startedAt = Date.now();
      execution.script = script.load(createGlobals(execution), () => startedAt + Math.round(execution.elapsedMs));
      const isPublic = script.functionNames.has(name) && !name.endsWith("_");
      const target = isPublic ? execution.script.findGlobal(name) : undefined;
      if (typeof target !== "function") throw new Error(`Script function not found: ${name}`);
      result = convertResult(target(...args(execution, execution.script)));
    } finally {
      execution.end();
    }
  } catch (thrown) {
    [result, error] = [undefined, toHostError(thrown)];
    if (!options.mayFail && !execution.died) throw error;
  }
  const { ui, died, counts, trace, undoSteps } = execution;
  function pressUndo(times = 1): void {
    const undone = undoSteps.splice(Math.max(0, undoSteps.length - times));
    for (const step of undone.flat().reverse()) step();
  }
  return { ...ui, result, error, died, counts, modelledMs: execution.clock.elapsedMs, trace, pressUndo };
}
