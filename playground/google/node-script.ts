import vm from "node:vm";
import { type CompiledScript, declaredFunctions } from "./script";

/** A bare V8 context has these globals, but Apps Script may not, so they are removed. */
const UNRELIABLE_GLOBALS = ["Intl", "eval", "WebAssembly"];

/** Compiles a script to run under Node. Each load gets a new V8 context, with none of Node's globals. */
export function nodeScript(code: string): CompiledScript {
  const compiled = new vm.Script(code, { filename: "Code.js" });
  return {
    functionNames: declaredFunctions(code),
    load(services, now = Date.now) {
      const scope = vm.createContext(vm.constants.DONT_CONTEXTIFY, { codeGeneration: { strings: false } });
      for (const name of UNRELIABLE_GLOBALS) delete scope[name];
      scope.Date.now = now;
      compiled.runInContext(Object.assign(scope, services));
      return { findGlobal: (name) => scope[name], Date: scope.Date, Error: scope.Error, JSON: scope.JSON };
    },
  };
}
