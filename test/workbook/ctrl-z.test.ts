// A script's writes may join the Ctrl+Z history of whoever ran it. The undo must stand, or be explained.
import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { quickScript } from "../../scripts/stress/sweep/sweep";
import { notes } from "../support/interruptions";
import { facts } from "../support/party";

const SWORD = { Item: "short sword" };
const SABLE = { Name: "Sable" };
const NOTCH = "Natural 1: short sword";
const BROUGHT_BACK = { Action: "", Result: expect.stringMatching(/^⚠ .* — Ctrl\+Z brought/) };
const commandsLogged = (rig) => rig.rows("Log").filter(({ What }) => What && What !== "Please check").length;
const inAnyOrder = (tabs) => tabs.map((rows) => rows.map((row) => JSON.stringify(row)).sort());

const SAVES = {
  "a phone's notch": (rig) => rig.type("Play", SABLE, "Action", NOTCH, {}),
  "a town bill": (rig) => {
    const jobs = [{ item: rig.idOf("Odo", "plate mail"), wear: 4, mend: 2 }];
    return rig.save([rig.request({ type: "town", jobs, agreed: [["Odo", 50]] })]);
  },
  "a new item": (rig) => rig.save([rig.request({ type: "addItem", who: "Odo", text: "club" })]),
  "a sale": (rig) =>
    rig.save([rig.request({ type: "sell", who: "Odo", item: rig.idOf("Odo", "plate mail"), price: 80 })]),
};

describe.each(Object.entries(SAVES))("after %s", (_, save) => {
  test("any number of presses leaves it whole or gone, and never plays it again", () => {
    const start = Rig.start({ script: quickScript() });
    const calm = start.copy();
    const before = inAnyOrder(facts(calm));
    const { writes } = save(calm).counts;
    const after = inAnyOrder(facts(calm));
    const outcomes = Array.from({ length: writes }, (_, presses) => {
      const rig = start.copy();
      save(rig).pressUndo(presses + 1);
      const hasTouchedCells = JSON.stringify(inAnyOrder(facts(rig))) !== JSON.stringify(after);
      const hasLostLogRow = commandsLogged(rig) === 1;
      rig.save([]);
      const stands = commandsLogged(rig) === 2;
      expect([inAnyOrder(facts(rig)), Boolean(rig.snapshot().waitingWork)]).toEqual([stands ? after : before, false]);
      if (hasTouchedCells) expect(stands).toBe(false);
      if (hasLostLogRow && stands) expect(notes(rig)).toEqual([expect.stringMatching(/^Ctrl\+Z took #2/)]);
      return stands;
    });
    expect([outcomes[0], outcomes.at(-1)]).toEqual([true, false]);
  });
});

test("a half-undone save is taken back whole, and the Log says so", () => {
  const rig = Rig.start();
  const report = SAVES["a town bill"](rig);
  const figures = () => [rig.row("Party", { Name: "Odo" }).Gold, rig.row("Gear", { Item: "plate mail" }).Wear];
  while (figures()[0] !== 140) report.pressUndo();
  expect(figures()).toEqual([140, 2]);
  rig.save([]);
  expect(figures()).toEqual([140, 4]);
  expect(notes(rig)).toEqual([expect.stringMatching(/Ctrl\+Z took back a part of #2 \(Town visit\), so the rest/)]);
});

test("a pick that Ctrl+Z brings back says why it was not played, and can be picked again", () => {
  const rig = Rig.start();
  SAVES["a phone's notch"](rig).pressUndo(Infinity);
  expect([rig.row("Gear", SWORD).Wear, rig.row("Play", SABLE).Action]).toEqual([2, NOTCH]);
  rig.save([]);
  expect(rig.row("Gear", SWORD).Wear).toBe(2);
  expect(rig.row("Play", SABLE)).toMatchObject(BROUGHT_BACK);
  SAVES["a phone's notch"](rig);
  expect(rig.row("Gear", SWORD).Wear).toBe(3);
});

test("a pick is not played again when somebody else has saved between two presses", () => {
  const rig = Rig.start();
  const report = SAVES["a phone's notch"](rig);
  report.pressUndo(2);
  rig.save([]);
  while (!rig.row("Play", SABLE).Action) report.pressUndo();
  rig.save([]);
  expect(rig.row("Play", SABLE)).toMatchObject(BROUGHT_BACK);
});

test("Log numbers are not used twice after Ctrl+Z has taken the Journal back past another player's roll", () => {
  const rig = Rig.start();
  const report = SAVES["a new item"](rig);
  const blow = () => rig.send({ type: "blow", who: "Wat" }, { typed: [20] });
  blow();
  report.pressUndo(2);
  blow();
  expect(rig.rows("Log").map((row) => row["No."])).toEqual([1, 2, 3, 4]);
});
