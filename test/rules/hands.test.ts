import { expect, test } from "vitest";
import { odo } from "../support/party";

const carried = (Item) => ({ Item, Place: "carried" });

test("equipping a two-handed weapon puts the shield away, and the other way round", () => {
  const { go } = odo(["shield", carried("two-handed sword"), carried("long sword")]);
  expect(go("place", { item: "long sword", place: "in use" })).toBe("Long sword is in use. AC 9.");
  expect(go("place", { item: "two-handed sword", place: "in use" })).toBe(
    "Two-handed sword is in use. Shield is now carried. AC 9 → 10.",
  );
  expect(go("place", { item: "shield", place: "in use" })).toBe(
    "Shield is in use. Two-handed sword is now carried. AC 10 → 9.",
  );
});

test("a natural 1 with a bow that was carried says that the shield is put away", () => {
  const { go } = odo(["shield", carried("long bow")]);
  expect(go("fumble", { item: "long bow" })).toContain("now in hand. Shield is now carried. Odo: AC 9 → 10.");
});

test("where the cells have both in use, AC counts the shield and a reminder says so", () => {
  expect(odo(["shield", "halberd"]).member()).toMatchObject({
    AC: 9,
    Warnings: "Halberd takes both hands, but AC counts the shield.",
  });
  for (const gear of [
    ["shield", "long bow", "mace"],
    ["shield", "long bow", { Item: "mace", State: "dropped" }],
    [{ Item: "shield", Wear: 1 }, "halberd"],
    ["shield", { Item: "halberd", Wear: 2 }],
  ])
    expect(odo(gear).member().Warnings).not.toContain("both hands");
});

test("mending a shield does not put it away for a bow that is in use too", () => {
  const { go } = odo([{ Item: "shield +1", Wear: 1 }, "long bow", "mace"]);
  expect(go("declareWear", { item: "shield +1", change: "less" })).toBe("Now shield +1. Odo: AC 9 → 8.");
});

test("somebody who is away puts nothing on", () => {
  const { go } = odo([carried("plate")], { stats: { Side: "away" } });
  expect(go("place", { item: "plate", place: "in use" })).toBe(
    "Refused: Odo is away, and so cannot put anything on. Change their Side to party first.",
  );
});

test("ending a fight restrings a bow, unless it is stored", () => {
  const { go, row } = odo(["short bow", { Item: "long bow", Place: "stored", State: "unstrung" }]);
  go("fumble", { item: "short bow" });
  expect(go("endFight", { loot: [], dismiss: [] })).toBe("The fight is over. Restrung Odo's short bow.");
  expect(["short bow", "long bow"].map((bow) => row(bow).State)).toEqual(["", "unstrung"]);
});

test("new gear with no hand free arrives carried, and of two that arrive together the shield is used", () => {
  const places = ({ rig }) => rig.rows("Gear").map(({ Place }) => Place);
  const archer = odo([{ Item: "long bow", Place: "in use" }]);
  archer.go("addItem", { text: "shield" });
  expect(places(archer)).toEqual(["in use", "carried"]);
  const recruit = odo([]);
  recruit.go("addItem", { text: "long bow, shield, halberd, mace" });
  expect(places(recruit)).toEqual(["carried", "in use", "carried", "in use"]);
  const mule = odo([], { stats: { Side: "away" } });
  mule.go("addItem", { text: "plate" });
  expect(places(mule)).toEqual(["carried"]);
});
