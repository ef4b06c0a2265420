import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { charactersOn } from "../../src/rules/campaign/sides";
import { lotsOf, replacementsFrom } from "../../src/rules/commands/loot";
import { openEditor } from "../../src/rules/games";
import { facts, odo } from "../support/party";

const ORC = { Name: "orc", Side: "foe" };
const orcs = (...items) =>
  items.map((item) => ({ Owner: "orc", ...(typeof item === "string" ? { Item: item } : item) }));

function lootOf({ rig }) {
  const editor = openEditor(rig.snapshot().campaign);
  const lots = lotsOf(editor, charactersOn(editor, "foe"));
  const offers = replacementsFrom(editor, lots);
  return {
    lots: lots.map(({ name, items }) => `${name} ×${items.length}`),
    offers: offers.map(({ owner, item, isLikeForLike }) => [owner.cells.Name, item.cells.Item, isLikeForLike]),
  };
}

test("loot is listed by like items, magic first and then the dearest, without what is worthless", () => {
  const ruined = [
    { Item: "shield", Wear: 1 },
    { Item: "plate", Wear: 7 },
    { Item: "mace +1", State: "destroyed" },
  ];
  const party = odo(orcs("spear", "spear", "scimitar", "dagger +1", "scroll", ...ruined), { others: [ORC] });
  expect(lootOf(party).lots).toEqual([
    "dagger +1 ×1",
    "scroll ×1",
    "plate mail (ruined) ×1",
    "scimitar ×1",
    "spear ×2",
  ]);
});

test("loot is offered for a ruined piece: the same item first, each item once, and never to one who has a spare", () => {
  const ruinedShield = (Owner) => ({ Owner, Item: "shield", Wear: 1 });
  const gear = [
    ...["Odo", "Wat", "Ida", "Hob"].map(ruinedShield),
    { Owner: "Wat", Item: "buckler", Place: "carried" },
    ...orcs("shield +1", { Item: "shield", Place: "carried" }),
  ];
  const party = odo(gear, { others: [{ Name: "Wat" }, { Name: "Ida" }, { Name: "Hob" }, ORC] });
  expect(lootOf(party).offers).toEqual([
    ["Odo", "shield", true],
    ["Ida", "shield +1", false],
  ]);
});

test("a spare that is stored at home does not keep loot from being offered", () => {
  const gear = [{ Item: "shield", Wear: 1 }, { Item: "buckler", Place: "stored" }, ...orcs("shield")];
  expect(lootOf(odo(gear, { others: [ORC] })).offers).toEqual([["Odo", "shield", true]]);
});

test("in T&T, loot is offered for a destroyed piece", () => {
  const party = odo([{ Item: "buckler", Wear: 3 }, ...orcs("leather", "target shield")], {
    game: "Tnt",
    others: [ORC],
  });
  expect(lootOf(party).offers).toEqual([["Odo", "target shield", false]]);
});

test("a replacement is put on, what it replaces is left only if worthless, and one undo takes back it and the coins", () => {
  const gear = [{ Item: "shield", Wear: 1 }, { Item: "plate", Wear: 7 }, ...orcs("buckler", "ring mail")];
  const { send, go, id, rig, member } = odo(gear, { stats: { Gold: 1 }, others: [ORC] });
  rig.save([]);
  const before = facts(rig);
  const replacements = [
    { item: id("buckler", "orc"), lost: id("shield") },
    { item: id("ring mail", "orc"), lost: id("plate") },
  ];
  const { entry } = send("endFight", {
    loot: [],
    replacements,
    coins: { amount: "30 sp", to: ["Odo"] },
    dismiss: ["orc"],
  });
  expect(entry.result).toContain(
    "Odo now uses buckler, and leaves shield (ruined). AC 10 → 9. Odo now uses ring mail, and carries plate mail (ruined). AC 9 → 6.",
  );
  expect(member()).toMatchObject({ AC: 6, Gold: 2.5 });
  go("undo", { entry: entry.id });
  for (const [tab, rows] of facts(rig).entries()) expect(new Set(rows)).toEqual(new Set(before[tab]));
});

test("a piece that has been mended meanwhile is not replaced", () => {
  const { go, id } = odo(["shield", ...orcs("buckler")], { others: [ORC] });
  const replacements = [{ item: id("buckler", "orc"), lost: id("shield") }];
  expect(go("endFight", { loot: [], replacements, dismiss: [] })).toBe("Refused: Odo's shield needs no replacing now.");
});

test("a replacement that somebody else has looted meanwhile is not taken from them", () => {
  const { go, id, rig } = odo([{ Item: "shield", Wear: 1 }, ...orcs("buckler")], { others: [{ Name: "Wat" }, ORC] });
  const replacements = [{ item: id("buckler", "orc"), lost: id("shield") }];
  rig.send({ type: "give", who: "orc", item: id("buckler", "orc"), to: "Wat" });
  expect(go("endFight", { loot: [], replacements, dismiss: ["orc"] })).toBe("Refused: Wat is not a foe now.");
});

test("coins are split to the smallest coin, and a share that goes into no purse is said", () => {
  const others = [{ Name: "Wat", Gold: 0 }, { Name: "Ida" }];
  const { go, member } = odo([], { stats: { Gold: 40 }, others });
  expect(go("addGold", { amount: "10 gp", to: ["Odo", "Wat", "Ida"] })).toBe(
    "10 gp split 3 ways. About 3 gp 6 sp 6 cp each for Odo, Wat and Ida. Ida gets 3 gp 6 sp 6 cp (gold is not tracked).",
  );
  expect(["Odo", "Wat", "Ida"].map((name) => member(name).Gold)).toEqual([43.335, 3.335, ""]);
  expect(go("addGold", { amount: "0", to: ["Odo"] })).toMatch(/^Refused: That is less than the smallest coin/);
  expect(go("addGold", { amount: "5", to: [] })).toBe("Refused: Tick who gets the coins.");
});

test.each([
  [40, "+250", 290],
  [40, " + 3 gp 10 sp", 43.5],
  [40, "-5 sp", 39.75],
  [40, "250", 250],
  [40, "10 sp", 0.5],
  [40, "-41", 40],
  ["", "+7", 7],
])("a purse of “%s” in which “%s” is typed holds %s", (Gold, typed, after) => {
  const { go, member } = odo([], { stats: { Gold } });
  go("setStats", { stats: { Gold: typed } });
  expect(member().Gold).toBe(after);
});

test("an attack on a crowd lists every loss by character, and the ashes go in one entry", () => {
  const names = Array.from({ length: 20 }, (_, n) => `Delver ${n + 1}`);
  const books = (Owner) => Array.from({ length: 17 }, (_, n) => ({ Owner, Item: `${Owner}'s "no. ${n}" scroll` }));
  const rig = Rig.start({ party: names.map((Name) => ({ Name })), gear: names.flatMap(books) });
  const { result } = rig.send({ type: "areaAttack", victims: names, attack: "fireball" }).entry;
  expect(result).toMatch(/^340 items are destroyed\. Delver 1 loses/);
  expect(result.match(/scroll/g)).toHaveLength(340);
  const items = rig.snapshot().campaign.gear.rows.map(({ id }) => id);
  expect(rig.send({ type: "discardDestroyed", items }).entry.result).toMatch(/^Discarded 340 destroyed items/);
  expect(rig.snapshot().campaign.gear.rows).toEqual([]);
});

test("only what is destroyed is discarded as ashes", () => {
  const { go, id } = odo([{ Item: "plate", Wear: 7 }]);
  expect(go("discardDestroyed", { items: [id("plate")] })).toBe("Refused: Plate mail (ruined) is not destroyed now.");
});

test("oil and holy water roll as liquids", () => {
  const { send } = odo(["flask of oil", "holy water"]);
  const { dice } = send("areaAttack", { victims: ["Odo"], attack: "fireball" }).entry;
  expect(dice.match(/liquid saves on 15/gi)).toHaveLength(2);
});

test("a death is told as a death, and an inheritance not as spending", () => {
  const { send, id } = odo(["plate", { Item: "rope", State: "destroyed" }], {
    stats: { Gold: 12 },
    others: [{ Name: "Wat", Gold: 0 }],
  });
  const legacy = { gear: [{ item: id("plate"), to: "Wat" }], gold: [{ to: "Wat", amount: "12 gp" }] };
  const { story } = send("retire", { dies: true, ...legacy }).entry;
  expect(story.map(({ text }) => text)).toEqual(["Odo died", "Wat inherited Odo's gear and 12 gp"]);
});
