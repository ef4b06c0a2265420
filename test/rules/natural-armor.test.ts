import { expect, test } from "vitest";
import { odo } from "../support/party";

const monster = (gear, stats) => odo(gear, { game: "Tnt", stats: { CN: 100, ...stats } });

test("natural armor stops hits, and never rolls or wears", () => {
  const { go, member, send } = monster([], { "Natural armor": 20 });
  expect(go("strike", { damage: 20 })).toBe("Nothing gets through. Natural armor stops 20, so nobody rolls.");
  expect(send("strike", { damage: 25 }).entry.dice).toBe("");
  expect(member()).toMatchObject({ CN: 95, Rating: 0, "Natural armor": 20 });
});

test("natural armor is not doubled for a warrior, and is no part of the rating that is rolled on", () => {
  const { send } = monster(["leather"], { "Natural armor": 5, Warrior: "yes" });
  expect(send("strike", { damage: 18, typed: [9] }).entry).toMatchObject({
    result: expect.stringContaining("Armor stops 17 (6, doubled for a warrior, and 5 natural); 1 hit through"),
    dice: expect.stringContaining("needs 14 (level 1 on rating 6"),
  });
});
