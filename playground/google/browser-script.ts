import { type CompiledScript, declaredFunctions } from "./script";

/** The globals that a script may see. All the browser's others are hidden from it. */
const JAVASCRIPT_GLOBALS = new Set(
  `Object Function Array Number Boolean String Symbol BigInt Date RegExp Promise JSON Math Map Set WeakMap WeakSet Proxy
  Reflect Error EvalError RangeError ReferenceError SyntaxError TypeError URIError ArrayBuffer DataView Int8Array
  Uint8Array Uint8ClampedArray Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array parseInt
  parseFloat isFinite isNaN NaN Infinity undefined encodeURI encodeURIComponent decodeURI decodeURIComponent escape
  unescape console globalThis`.split(/\s+/),
);
const isIdentifier = (name: string) => /^[A-Za-z_$][\w$]*$/.test(name);

/**
 * Compiles a script to run in a browser, which has no separate contexts. The source is wrapped in a function whose
 * parameters shadow the browser's globals, and each load is one call of that function.
 */
export function browserScript(code: string): CompiledScript {
  const functionNames = declaredFunctions(code);
  const hidden = Object.getOwnPropertyNames(globalThis).filter(
    (name) => isIdentifier(name) && !JAVASCRIPT_GLOBALS.has(name),
  );
  const exported = [...functionNames].map((name) => `${name}: typeof ${name} === "function" && ${name}`);
  const body = `return function () {\n${code}\nreturn { ${exported} };\n};`;
  let compiled: ((...services: object[]) => () => Record<string, unknown>) | undefined;
  return {
    functionNames,
    load(given, now = Date.now) {
      const services = {
        ...given,
        Date: new Proxy(Date, { get: (_, key) => (key === "now" ? now : Reflect.get(Date, key)) }),
      };
      compiled ??= new Function("globalThis", ...Object.keys(services), ...hidden, body) as NonNullable<
        typeof compiled
      >;
      const scope = { ...services };
      const found = compiled(scope, ...Object.values(services)).call(scope);
      return { findGlobal: (name) => found[name], Date, Error, JSON };
    },
  };
}
