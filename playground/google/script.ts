/** The script after its top-level code has run. Each load has global variables of its own. */
export interface LoadedScript {
  findGlobal(name: string): unknown;
  /**
   * The script's own built-ins. Dates and errors that the services give it must be made with these to pass
   * `instanceof`.
   */
  Date: DateConstructor;
  Error: ErrorConstructor;
  JSON: JSON;
}

/** A script that is compiled once and loaded afresh for every execution, as Google does. */
export interface CompiledScript {
  /** Every function that the source declares, at any depth. The top-level ones are those that `findGlobal` finds. */
  functionNames: ReadonlySet<string>;
  /** `now` takes the place of `Date.now`, so that the script sees the modelled time pass. */
  load(services: Record<string, object>, now?: () => number): LoadedScript;
}

/** The names in all of the source's `function name(` declarations. */
export const declaredFunctions = (code: string): Set<string> =>
  new Set(Array.from(code.matchAll(/\bfunction\s+([A-Za-z_$][\w$]*)\s*\(/g), ([, name = ""]) => name));
