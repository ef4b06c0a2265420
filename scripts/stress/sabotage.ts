import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";
import { nodeScript } from "../../playground/google/node-script";
import type { CompiledScript } from "../../playground/google/script";
import { bundleScript } from "../bundle";

/** A change to one file of the source, whose path is given from src/. */
export type Cut = [file: string, text: string, instead: string];

/** Each safeguard of saving, and the change to the source that takes it out. */
export const SAFEGUARDS = {
  lock: ["workbook/tabs/sheets.ts", "!lock.tryLock(Math.max(0, wait))", "(lock.tryLock(0), false)"],
  "retry-check": ["workbook/save/plan-save.ts", "if (answered.has(request.id)) continue;", ""],
  recovery: ["workbook/save/save.ts", "  recover(tabs);", ""],
  "read-back": ["workbook/save/apply.ts", "plan = progress.plan;", "plan = { ...plan, patches: [] };"],
} satisfies Record<string, Cut>;
export type Safeguard = keyof typeof SAFEGUARDS;

/** The script, built in memory with one change to its source, to show that a test fails without what was cut. */
export async function scriptWith([file, text, instead]: Cut): Promise<CompiledScript> {
  let isCut = false;
  const sabotage: Plugin = {
    name: "sabotage",
    setup: ({ onLoad }) =>
      onLoad({ filter: new RegExp(`src/${file}$`.replaceAll("/", ".")) }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        isCut = source.includes(text);
        return { contents: source.replace(text, instead), loader: "ts" };
      }),
  };
  const code = await bundleScript([sabotage]);
  if (!isCut) throw new Error(`${file} no longer has “${text}”, so nothing was taken out.`);
  return nodeScript(code);
}

/** With a safeguard taken out, the stress run must fail. With none, it is the same script as dist/Code.js. */
export const scriptWithout = async (safeguard?: Safeguard): Promise<CompiledScript> =>
  safeguard ? scriptWith(SAFEGUARDS[safeguard]) : nodeScript(await bundleScript());
