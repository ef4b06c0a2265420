import { expect, test } from "vitest";
import { odo } from "../support/party";

const delver = (gear = ["scale", "target shield"], CN = 20) => odo(gear, { game: "Tnt", stats: { CN } });
const round = (fields, fighter = {}) => ({
  ourTotal: 0,
  theirTotal: 15,
  fighters: [{ who: "Odo", ...fighter }],
  ...fields,
});

test.each([
  ["22+31+14", "Round: 67 against 15"],
  ["22 + 31 - 4", "Round: 49 against 15"],
])("a total of “%s” is added up", (ourTotal, what) => {
  const { send, go } = odo([], { game: "Tnt", others: [{ Name: "orc", Side: "foe" }] });
  expect(send("meleeRound", round({ ourTotal }, { who: "orc" })).entry.what).toBe(what);
  expect(go("strike", { damage: "4+3" })).toContain("7 off CN");
});

test.each(["22 31", "22+", "4-9", "2d6+3"])("a total of “%s” is refused", (ourTotal) => {
  expect(delver().go("meleeRound", round({ ourTotal }))).toMatch(/^Refused: Our total is .* or a sum such as/);
});

test.each([
  ["9", "2d6 9 (typed)"],
  ["5 6", "2d6 5+6 = 11 (typed)"],
  ["3 3 4 2", "2d6 3+3, 4+2 = 12 (typed)"],
  ["3 3 7", "2d6 3+3, 7 = 13 (typed)"],
])("a fighter's dice “%s” are one roll", (dice, logged) => {
  expect(delver().send("meleeRound", round({}, { dice })).entry.dice).toContain(`Odo's armor roll: ${logged}`);
});

test.each([
  ["3 3", "3 3 ends on doubles"],
  ["3 3 4 2 5 6", "is more than one roll"],
  ["8 14", "from 1 to 6"],
])("a fighter's dice “%s” are refused", (dice, cause) => {
  expect(delver().go("meleeRound", round({}, { dice }))).toMatch(new RegExp(`^Refused: Odo's roll: .*${cause}`));
});

test("dice for somebody who makes no roll are said to be unused", () => {
  expect(delver().go("meleeRound", round({ theirTotal: 5 }, { dice: "4 2" }))).toContain("the typed 4 2 went unused");
});

test("a result leads with whoever went down", () => {
  const others = [{ Name: "Zed", CN: 2 }];
  const { go } = odo([], { game: "Tnt", stats: { CN: 30 }, others });
  expect(go("meleeRound", round({ fighters: [{ who: "Odo" }, { who: "Zed" }] }))).toMatch(
    /^Zed is down; we take 15 hits\. Zed takes 7 hits; CN 2 → -5\. Odo takes 8/,
  );
  expect(go("strike", { damage: 40 })).toMatch(/^Odo is down; no armor to roll for/);
});

test("a lost Hit is moved to another piece once, even from a piece that it destroyed", () => {
  const { go, id, row } = delver(["scale", "steel cap"]);
  expect(go("strike", { damage: 15, item: "steel cap", typed: [3] })).toMatch(/^Steel cap is destroyed/);
  const moves = [{ from: id("steel cap"), wear: 1, to: id("scale") }];
  expect(go("moveLostHits", { moves })).toBe("Scale loses a Hit: 7 of 8 left. Steel cap is back to 1 of 1.");
  expect([row("scale").Wear, row("steel cap").Wear]).toEqual([1, ""]);
  expect(go("moveLostHits", { moves })).toMatch(/^Refused: Steel cap has changed since that roll/);
});

test("a lost Hit goes only to a piece that its wearer has on", () => {
  const { go, id } = delver([
    { Item: "scale", Wear: 1 },
    { Item: "buckler", Place: "carried" },
  ]);
  for (const to of [id("buckler"), id("scale")])
    expect(go("moveLostHits", { moves: [{ from: id("scale"), wear: 1, to }] })).toMatch(
      /^Refused: .* is not worn armor/,
    );
});

test("an absent foe takes no share of a round", () => {
  const { go } = odo([], { game: "Tnt", others: [{ Name: "Knight", Side: "absent foe" }] });
  expect(go("meleeRound", round({ ourTotal: 30 }, { who: "Knight" }))).toMatch(/^Refused: Knight is absent/);
});
