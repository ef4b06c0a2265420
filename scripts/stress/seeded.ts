import type { CompiledScript } from "../../playground/google/script";

/** The same script on a given clock and given ids, so that a seed replays a run. */
export function seeded(script: CompiledScript, source: { now(): number; uuid(): string }): CompiledScript {
  return {
    functionNames: script.functionNames,
    load(services) {
      const Utilities = new Proxy(services.Utilities ?? {}, {
        get: (target, key) => (key === "getUuid" ? source.uuid : Reflect.get(target, key)),
      });
      return script.load({ ...services, Utilities }, source.now);
    },
  };
}
