import { expect, test } from "vitest";
import { facts, odo } from "../support/party";

test("no days count for the gear of somebody who is away", () => {
  const { go, send, rig, row } = odo(["plate"]);
  go("passDays", { day: 1, days: 80, harsh: [] });
  go("setStats", { stats: { Side: "away", Terrain: "harsh" } });
  const before = facts(rig);
  go("undo", { entry: send("passDays", { day: 81, days: 5, harsh: [] }).entry.id });
  expect(facts(rig)).toEqual(before);

  go("passDays", { day: 81, days: 300, harsh: [], cleanEvery: 7 });
  go("setStats", { stats: { Side: "party" } });
  go("passDays", { day: 381, days: 11, harsh: [] });
  expect(row("plate").Save).toBe(6);
  go("passDays", { day: 392, days: 1, harsh: [] });
  expect(row("plate").Save).toBe(7);
});

test("rusty gear that a mule carries can be cleaned", () => {
  const { go, row } = odo([{ Item: "plate", "Harsh days": 14 }], { stats: { Side: "away" } });
  expect(row("plate").Save).toBe(8);
  go("cleanGear", { day: 1, cleaners: ["Odo"] });
  expect(row("plate").Save).toBe(6);
});

test("only arms and armor rust", () => {
  const { go, row, member } = odo(["potion of healing", "ring of protection +1"]);
  expect(go("passDays", { day: 1, days: 100, harsh: ["Odo"] })).toMatch(/Nobody is due for care/);
  expect([row("potion of healing").Condition, row("ring of protection +1").Save]).toEqual(["sound", 13]);
  expect(member().Warnings).toBe("");
  expect(go("itemSave", { item: "potion of healing", attack: "fireball", typed: [15] })).toMatch(/comes through/);
});

test("a day's cleaning is spent where the referee says", () => {
  const { go, row, member } = odo(["plate"], { others: [{ Name: "Wat" }] });
  go("cleanGear", { day: 1, cleaners: ["Wat"], harsh: ["Odo"] });
  expect([row("plate")["Harsh days"], member().Terrain]).toEqual([1, "harsh"]);
});

test.each([
  ["passDays", { days: 1, harsh: [] }],
  ["cleanGear", {}],
  ["waitForSmith", {}],
])("%s restrings, dries and picks up the party's weapons", (type, fields) => {
  const { go, rig } = odo([
    { Item: "short bow", State: "unstrung" },
    { Item: "sling", State: "wet" },
    { Item: "mace", State: "dropped" },
    { Item: "helm", "Back on": 20 },
  ]);
  expect(go(type, { day: 1, ...fields })).toMatch(/Picked up Odo's footman's mace\. Restrung Odo's short bow\. Dried/);
  expect(rig.rows("Gear").map(({ State }) => State)).toEqual(["", "", "", ""]);
});

test("a phone is not offered the cleaning that moves everybody's calendar", () => {
  const { go, rig } = odo(["plate"]);
  expect(go("passDays", { day: 1, days: 7, harsh: ["Odo"] })).toMatch(/Due for care/);
  expect(rig.listOf("Odo").filter((label) => /clean|natural 20/i.test(label))).toEqual([expect.stringMatching(/20/)]);
});
