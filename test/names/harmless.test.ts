import { expect, test } from "vitest";
import { withoutWear } from "../../src/rules/names/format";
import { parseItems } from "../../src/rules/names/read";
import { ADND, brief, TNT } from "./brief";

test.each([
  "mithril shirt",
  "iron boots",
  "boots, iron",
  "boots (iron)",
  "wyvern-scale vest",
  "steel tunic",
  "leather shirt",
  "shirt of mail",
  "plate barding",
  "barding, chain",
  "dragonscale vest +2",
  "robe of protection +2",
  "amulet of defense",
  "stone of protection",
  "horn breast guard",
])("%s may be armor, so both games ask what it is", (text) => {
  expect([brief(text, ADND), brief(text, TNT)]).toEqual(["unknown", "unknown"]);
});

test.each([
  "boots",
  "high leather boots",
  "hooded wool cloak",
  "wizard's hat",
  "boots of speed",
  "iron spikes",
  "gold ring",
  "ring of protection from fire",
  "scroll of protection",
  "arrow +1",
])("%s is known to be harmless", (text) => expect(brief(text)).toBe("other"));

test.each([
  ["shield (not worn)", "carried"],
  ["shield, not in use", "carried"],
  ["shield in backpack", "carried"],
  ["shield (pack)", "carried"],
  ["shield - kept at the inn", "stored"],
  ["shield (on the mule)", "stored"],
  ["shield (worn)", "in use"],
])("%s is a shield that is %s", (text, place) => {
  expect(parseItems(text, ADND).map((item) => [withoutWear(item), item.place])).toEqual([["shield", place]]);
});

test.each(["worn shield", "shield (carried by Odo)", "shield, pack", "shield (left arm)"])("%s has no place", (text) =>
  expect(parseItems(text, ADND)[0].place).toBeUndefined(),
);

test("a suggestion keeps the item's place", () => {
  expect(parseItems("sheild (stored)", ADND)[0].doubt.choices).toEqual(["shield (stored)"]);
});

test.each([
  ["Crossbow, heavy quarrel", "unknown"],
  ["crossbow, 20 heavy quarrels", "unknown"],
  ["crossbow, 20 light quarrels", "light crossbow; other"],
  ["crossbow, quarrels", "light crossbow; other"],
  ["dagger [9+]", "dagger"],
])("%s is read as %s", (text, want) => expect(brief(text)).toBe(want));

test("a worn T&T piece reads back as the sidebar shows it", () => {
  expect(brief("scale (7 of 8)", TNT)).toBe("scale (8 hits) [1]");
});

test.each([
  ["flask of oil", "oil", 1, "flask of oil"],
  ["2 pints of oil", "oil", 2, "pint of oil"],
  ["oil flask x4", "oil", 4, "oil flask"],
  ["3 vials of holy water", "holy water", 3, "vial of holy water"],
  ["holy water", "holy water", 1, "holy water"],
  ["oil lamp", undefined, 1, "oil lamp"],
  ["flask of water", undefined, 1, "flask of water"],
])("%s is tracked as %s", (text, ...want) => {
  expect(parseItems(text, ADND).map((item) => [item.tracked, item.count, withoutWear(item)])).toEqual([want]);
});
