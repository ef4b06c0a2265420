// `npm run stress`: evenings of random play under many faults at once, the sweep of single faults, and the exhaustive tests.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { builtScript } from "../rig";
import { SAFEGUARDS, type Safeguard, scriptWithout } from "./sabotage";
import { stress } from "./stress";
import { COMMANDS } from "./sweep/commands";
import { sweepInParallel } from "./sweep/parallel";
import { sweepReport } from "./sweep/report";
import { isFault } from "./sweep/sweep";

const USAGE = `--commands N     random commands to play, 10000 unless given; 0 leaves the evenings out
--seed TEXT      replays a run of the evenings
--without NAME   plays the evenings without one of: ${Object.keys(SAFEGUARDS).join(", ")}
--sweep TEXT     sweeps only the commands whose names contain this; "none" leaves the sweep out
--only TEXT      sweeps only the disturbances whose kinds contain this, such as "kill" or "sort"
--sample N       sweeps one in N of the runs, drawn by the seed`;

const { values } = parseArgs({
  options: {
    without: { type: "string" },
    seed: { type: "string", default: "1" },
    commands: { type: "string", default: "10000" },
    sweep: { type: "string", default: "" },
    only: { type: "string", default: "" },
    sample: { type: "string", default: "1" },
  },
});
const commands = Number(values.commands);
const { seed, without } = values;
const sample = { oneIn: Number(values.sample), kind: values.only, seed };
const areCounts = Number.isInteger(commands) && commands >= 0 && Number.isInteger(sample.oneIn) && sample.oneIn > 0;
const swept = without || values.sweep === "none" ? [] : COMMANDS.filter(({ name }) => name.includes(values.sweep));
const isKnown = without === undefined || Object.hasOwn(SAFEGUARDS, without);
if (!areCounts || !isKnown || !(swept.length || without || values.sweep === "none")) {
  console.error(USAGE);
  process.exit(2);
}

const subject = without ? `the server without its ${without}` : "dist/Code.js";
console.log(`Seed ${seed}: ${subject} on the local stand-in for Google, loaded afresh for each call.`);
const report = stress(without ? await scriptWithout(without as Safeguard) : builtScript(), seed, commands);
if (commands) console.log(report.lines().join("\n"));

const runs = await sweepInParallel(swept, sample, (name, own) => {
  console.log(`Swept ${name}: ${own.length} runs, ${own.filter(isFault).length} at fault.`);
});
if (swept.length) console.log(sweepReport(runs).join("\n"));
// A run that was asked for one part leaves these out.
const isWhole = commands > 0 && swept.length === COMMANDS.length && !values.only;
const tests = isWhole && spawnSync("npx vitest run --project exhaustive", { shell: true, stdio: "inherit" });
console.log(`Took ${process.uptime().toFixed(0)} s.`);
process.exitCode = report.faults.length || runs.some(isFault) || (tests && tests.status !== 0) ? 1 : 0;
