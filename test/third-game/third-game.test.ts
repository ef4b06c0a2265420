import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { scriptWithThirdGame } from "./register";

const script = await scriptWithThirdGame();

function duels() {
  const rig = Rig.start({ game: "Duels", script });
  function computed(tab, where) {
    rig.spreadsheet.compute();
    return rig.row(tab, where);
  }
  return { rig, rapier: () => computed("Gear", { Item: "rapier" }), odo: () => computed("Party", { Name: "Odo" }) };
}

test("a game that is only registered is set up, with its sample and its status columns", () => {
  const { rapier, odo } = duels();
  expect(rapier()).toMatchObject({ Owner: "Odo", Condition: "■■■ quality 3", Left: 3, Problems: "" });
  expect(odo()).toMatchObject({ Gold: 30, Gear: 3, Warnings: "" });
});

test("a phone plays its action", () => {
  const { rig, rapier } = duels();
  rig.pick("Odo", "Use rapier", { Dice: 1 });
  expect(rapier()).toMatchObject({ Wear: 1, Repair: 4 });
  expect(rig.row("Play", { Name: "Odo" })).toMatchObject({
    Action: "",
    Result: "Use rapier — quality 2 is left (1, needed 2). Gear 3 → 2",
  });
});

test("the town mends its gear for a tenth of the price a point, and undo takes that back", () => {
  const { rig, rapier, odo } = duels();
  const item = rig.idOf("Odo", "rapier");
  for (const _ of [1, 2]) rig.send({ type: "use", item }, { typed: [1] });
  const { entry } = rig.send({ type: "town", jobs: [{ item, wear: 2, mend: 2 }], agreed: [["Odo", 8]] });
  expect([rapier().Wear, odo().Gold]).toEqual(["", 22]);
  rig.send({ type: "undo", entry: entry.id });
  expect([rapier().Wear, odo().Gold]).toEqual([2, 30]);
});
