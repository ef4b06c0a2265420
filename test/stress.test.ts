import { expect, test } from "vitest";
import { builtScript } from "../scripts/rig";
import { scriptWithout } from "../scripts/stress/sabotage";
import { stress } from "../scripts/stress/stress";
import { COMMANDS } from "../scripts/stress/sweep/commands";
import { isFault, quickScript, sweepFew, sweepSample } from "../scripts/stress/sweep/sweep";

const script = quickScript();
const run = (server, commands, seed = "short") => stress(server, seed, commands, [200]);

test("a short stress run loses, doubles and misplaces nothing", () => {
  const report = run(script, 800);
  expect(report.faults).toEqual([]);
  expect(report.counted("Commands", "saved") + report.counted("Commands", "refused")).toBe(800);
  for (const trouble of ["lock timeouts", "lost replies", "runs begun in the middle of another"])
    expect(report.counted("Calls", trouble), trouble).toBeGreaterThan(0);
  expect(report.counted("People", "sorts of Gear, during a run")).toBeGreaterThan(0);
  for (const type of ["addCharacter", "rename", "retire", "addToCatalog", "addFoes", "endFight"])
    expect(report.counted("Saved, by kind", type), type).toBeGreaterThan(0);
  expect(report.counted("Commands", "from phones, saved")).toBeGreaterThan(0);
  expect(report.counted("People", "sorts of Play, during a run")).toBeGreaterThan(0);
  expect(report.deaths.size).toBeGreaterThan(1);
});

test("a seed replays its run, on the bundle and on the unharmed copy that the sabotage starts from", async () => {
  expect(run(await scriptWithout(), 80).lines()).toEqual(run(builtScript(), 80).lines());
});

test.each(["lock", "retry-check", "recovery", "read-back"])("without the %s, the run fails", async (safeguard) => {
  // It stops at the first fault, long before this many commands.
  const { faults } = run(await scriptWithout(safeguard), 4000, "a");
  expect(faults.filter(({ kind }) => kind !== "errors")).not.toEqual([]);
});

test.each(COMMANDS)("a sample of the sweep of $name has no wrong run and no needless note", (command) => {
  const runs = sweepFew(script, command, 3);
  expect(runs).toHaveLength(3);
  expect(runs.filter(isFault)).toEqual([]);
});

test("without the read-back, the sweep finds runs that are wrong in silence", async () => {
  const runs = sweepSample(await scriptWithout("read-back"), COMMANDS[0], { oneIn: 30 });
  expect(runs.map(({ verdict }) => verdict)).toContain("wrong in silence");
});
