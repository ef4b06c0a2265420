import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serialize } from "node:v8";
import type { ExecutionReport } from "../../playground/google/execute";
import { groupBy } from "../../src/rules/basics/collections";
import { markdownTable } from "../markdown";
import { Rig } from "../rig";
import { adndParty } from "./campaigns";
import { checkThat, formatCount, formatMs, formatSeconds, medianTime, type Section, type Target } from "./measure";
import { triggerTarget } from "./triggers";
import { ADND_WORKLOADS, formulaWorkloads, SUITES, type Workload } from "./workloads";

const SCALES = [1, 10];
const RUNS = 5;

/** The megabytes that a workload adds to a new process, at ten times the usual size. */
function peakMemory(rig: Rig, name: string): number {
  const folder = mkdtempSync(join(tmpdir(), "whetstone-"));
  const file = join(folder, "campaign");
  writeFileSync(file, serialize(rig.spreadsheet.file));
  const script = fileURLToPath(new URL("memory.ts", import.meta.url));
  const printed = execFileSync(process.execPath, [...process.execArgv, script, file, name, "10"], { encoding: "utf8" });
  rmSync(folder, { recursive: true });
  return Number(printed);
}

const modelledTime = ({ modelledMs: { typical, slow } }: ExecutionReport) =>
  `${formatSeconds(typical)} / ${formatSeconds(slow)}`;

function serviceCallTargets(): Target[] {
  const large = adndParty(10);
  const countsOf = (name: string) => (ADND_WORKLOADS[name] as Workload)(large.copy(), 10)().counts;
  const [roll, poll] = [countsOf("A roll"), countsOf("A poll")];
  const setUp = Rig.blank().spreadsheet.menu("whetstoneSampleAdnd");
  checkThat(setUp.sidebar, "the sample is set up");
  return [
    {
      measure: "One roll on the server",
      target: "9 reads, 3 flushes, 45 calls",
      measured: `${roll.reads} reads, ${roll.flushes} flushes, ${roll.calls} calls`,
      holds: roll.reads <= 9 && roll.flushes <= 3 && roll.calls <= 45,
      beside: "arcanistzed/dice-roller: 8 reads in 29 calls, saving nothing (quoted)",
    },
    {
      measure: "A poll",
      target: "5 reads, 17 calls, no lock, no write",
      measured: `${poll.reads} reads, ${poll.calls} calls, ${poll.locks} locks, ${poll.writes} writes`,
      holds: poll.reads <= 5 && poll.calls <= 17 && !poll.locks && !poll.writes,
    },
    {
      measure: "Setting up the AD&D sample",
      target: "1,200 calls, 10 flushes",
      measured: `${formatCount(setUp.counts.calls)} calls, ${setUp.counts.flushes} flushes`,
      holds: setUp.counts.calls <= 1200 && setUp.counts.flushes <= 10,
      beside: `By the model: ${modelledTime(setUp)}`,
    },
  ];
}

/** Something that was timed at the usual size and at ten times that. */
interface Timed {
  name: string;
  times: number[];
}

function measureWorkload(name: string, workload: Workload, rigs: Rig[]) {
  const reports: ExecutionReport[] = [];
  const times = rigs.map((rig, n) =>
    medianTime(RUNS, () => {
      const run = workload(rig.copy(), SCALES[n] as number);
      return () => {
        reports[n] = run();
      };
    }),
  );
  return { name, reports, times, memory: peakMemory(rigs[1] as Rig, name) };
}

function timeFormulas(build: (scale: number) => Rig): Timed[] {
  const [usual = [], tenfold = []] = SCALES.map((scale) => formulaWorkloads(build(scale).spreadsheet, scale));
  return usual.map(([name, run], n) => ({
    name,
    times: [run, tenfold[n]?.[1] as typeof run].map((each) => medianTime(RUNS, () => each)),
  }));
}

function growthTarget(timed: Timed[]): Target {
  const growthOf = ({ times: [usual = 0, tenfold = 0] }: Timed) => tenfold / usual;
  const worst = [...timed].sort((a, b) => growthOf(b) - growthOf(a))[0] as Timed;
  return {
    measure: "Worst growth in time for ten times the input",
    target: "10 times",
    measured: `${growthOf(worst).toFixed(1)} times`,
    holds: growthOf(worst) <= 10,
    beside: asLabel(worst.name),
  };
}

/** A formula's name is shown as code. */
const asLabel = (name: string) => (/^[A-Z_]+$/.test(name) ? `\`${name}\`` : name);

/** One game's formulas take much the same time, so the report gives only the slowest. */
function familyOf({ name }: Timed): string {
  if (name === "READ_GEAR" || name === "GEAR_CATALOG") return asLabel(name);
  return `The slowest for ${name.startsWith("TNT_") ? "T&T" : "AD&D"}`;
}

export function benchServer(): Section {
  const runs = SUITES.flatMap(({ build, workloads }) => {
    const rigs = SCALES.map(build);
    return Object.entries(workloads).map(([name, workload]) => measureWorkload(name, workload, rigs));
  });
  const [alone, withTabs] = [timeFormulas(() => Rig.blank()), timeFormulas(adndParty)];
  const peak = Math.max(peakMemory(adndParty(10), "formulas"), ...runs.map(({ memory }) => memory));
  const runRows = runs.map(({ name, times, reports }) => [
    asLabel(name),
    ...times.map(formatMs),
    reports.map(({ counts }) => formatCount(counts.calls)).join(" / "),
    reports.map(({ counts }) => formatCount(counts.cells)).join(" / "),
    ...reports.map(modelledTime),
  ]);
  const formulas = alone.map(({ name, times }, n) => ({ name, times: [...times, ...(withTabs[n] as Timed).times] }));
  const formulaRows = [...groupBy(formulas, familyOf)].map(([family, members]) => [
    family,
    ...[0, 1, 2, 3].map((n) => formatMs(Math.max(...members.map(({ times }) => times[n] as number)))),
  ]);
  return {
    targets: [
      ...serviceCallTargets(),
      triggerTarget(),
      {
        measure: "Peak memory over idle, ten times the usual size",
        target: "100 MB",
        measured: `${Math.round(peak)} MB`,
        holds: peak <= 100,
      },
      growthTarget([...runs, ...alone, ...withTabs]),
    ],
    tables: [
      markdownTable(
        [
          "On the server",
          "Usual",
          "Ten times",
          "Calls (usual / ten times)",
          "Cells read",
          "Model, usual (typical / slow)",
          "Model, ten times",
        ],
        runRows,
      ),
      markdownTable(["Formula", "100 rows", "1,000 rows", "100 rows, with tabs", "1,000 rows, with tabs"], formulaRows),
    ],
  };
}
