// The upgrades, killed and then run again. `npm run stress` kills each at every call and write.
import { describe, expect, test } from "vitest";
import { loadOld } from "../scripts/old-spreadsheets";
import { Chance } from "../scripts/stress/chance";
import { COMMANDS } from "../scripts/stress/sweep/commands";
import { isFault, quickScript, sweepFew } from "../scripts/stress/sweep/sweep";

const script = quickScript();

/** A few of the sweep's kills. Each ends as a run that was not killed does, or is a fault. */
function expectKillsToEndAlike(name) {
  const command = COMMANDS.find((each) => each.name === name);
  const runs = sweepFew(script, command, 10, "kill");
  expect([runs.length, runs.filter(isFault)]).toEqual([10, []]);
}

describe.each([
  ["version-1-lived-in-adnd", "an AD&D", "Brunhild", "shield"],
  ["version-1-lived-in-tnt", "a T&T", "Vanger", "scale"],
])("the upgrade of %s", (fixture, game, who, Item) => {
  function expectPlayedOnce(rig, what = "") {
    const added = rig.rows("Log").slice(loadOld(fixture, script).rows("Log").length);
    expect([added.map(({ Who }) => Who), rig.row("Gear", { Item }).Wear], what).toEqual([["", who, ""], 1]);
    expect(rig.row("Play", { Name: who }).Result, what).toContain(added[1].Result);
  }

  test("ends the same when it is killed at a call or a write, and run again", () => {
    const calm = loadOld(fixture, script);
    calm.save([]);
    expectPlayedOnce(calm);
    expectKillsToEndAlike(`the upgrade of ${game} spreadsheet`);
  });

  test("writes the new status formulas although Google fails once to take one", () => {
    const calm = loadOld(fixture, script);
    const index = calm.save([]).trace.indexOf("Range.setFormula");
    const rig = loadOld(fixture, script);
    rig.save([], { failAtCall: { index, when: "before" } });
    expect(rig.spreadsheet.tab("Party").formulas("1:1")).toEqual(calm.spreadsheet.tab("Party").formulas("1:1"));
  });

  test("plays the waiting action once, however often it is killed", () => {
    const chance = new Chance(fixture);
    const { writes } = loadOld(fixture, script).save([]).counts;
    for (let trial = 0; trial < 6; trial++) {
      const rig = loadOld(fixture, script);
      const deaths = [writes, writes / 2, writes / 4].map((most) => chance.between(1, Math.floor(most)));
      for (const dieAtWrite of deaths) rig.call("whetstonePoll", [""], { dieAtWrite, halfway: chance.percent(50) });
      rig.save([]);
      expectPlayedOnce(rig, `writes ${deaths}`);
    }
  });
});

test.each(["AD&D", "T&T"])("the upgrade of %s's layout 2 ends the same when it is killed, and run again", (game) => {
  expectKillsToEndAlike(`the upgrade of ${game}'s layout 2`);
});
