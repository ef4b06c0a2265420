import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { facts, odo } from "../support/party";

const orc = (name) => ({ name, stats: {}, gear: [{ text: "studded leather" }, { text: "mace" }] });

function ambush(start) {
  const party = odo(["shield", "club"], start);
  const before = facts(party.rig);
  party.go("addFoes", { foes: ["orc 1", "orc 2", "orc 3"].map(orc) });
  return { ...party, before };
}

test("each foe of a group is a row whose gear wears separately, and a second band is numbered on", () => {
  const { go, member, rig } = ambush();
  expect(go("blow", { who: "orc 2", typed: [1] })).toMatch(/^Dented: now studded leather -1/);
  expect(["orc 1", "orc 2"].map(member)).toMatchObject([
    { Side: "foe", AC: 7 },
    { Side: "foe", AC: 8, "Repair bill": "" },
  ]);
  expect(go("addFoes", { foes: ["orc 1", "orc 2", "Odo"].map(orc) })).toBe("Facing orc 4, orc 5 and Odo 2.");
  expect(rig.rows("Party")).toHaveLength(7);
});

test("ending a fight hands out loot, picks up, resets the round and leaves no rows; one undo brings it all back", () => {
  const { go, send, rig, id } = ambush({ others: [{ Name: "Wat" }] });
  go("fumble", { item: "club" });
  rig.send({ type: "fumble", who: "orc 1", item: id("mace", "orc 1") });
  go("blow", { who: "orc 2", typed: [1] });
  go("nextRound", { day: 1, round: 1 });
  const during = facts(rig);
  const loot = [
    { item: id("mace", "orc 1"), to: "Odo" },
    { item: id("studded leather", "orc 2"), to: "Wat" },
  ];
  const { entry } = send("endFight", { loot, dismiss: ["orc 1", "orc 2"] });
  expect(entry.result).toBe(
    "The fight is over. Odo takes footman's mace. Wat takes studded leather -1. Dismissed orc 1 and orc 2. Kept orc 3 for another day. Picked up Odo's club.",
  );
  expect(
    rig
      .rows("Gear")
      .map(({ Owner, Item, Place, State }) => [Owner, Item, Place, State])
      .filter(([owner]) => owner),
  ).toEqual([
    ["Odo", "shield", "", ""],
    ["Odo", "club", "", ""],
    ["Odo", "mace", "carried", ""],
    ["Wat", "studded leather", "carried", ""],
    ["orc 3", "studded leather", "in use", ""],
    ["orc 3", "mace", "in use", ""],
  ]);
  expect(rig.row("Rules", { Setting: "Round" }).Value).toBe(1);
  go("undo", { entry: entry.id });
  for (const [tab, rows] of facts(rig).entries()) expect(new Set(rows)).toEqual(new Set(during[tab]));
});

test("only a foe can be dismissed or looted", () => {
  const { go, id } = ambush();
  expect(go("endFight", { loot: [], dismiss: ["Odo"] })).toBe("Refused: Odo is not a foe now.");
  expect(go("endFight", { loot: [{ item: id("shield"), to: "orc 1" }], dismiss: [] })).toBe(
    "Refused: Odo is not a foe now.",
  );
});

test("time and the town pass foes by, and loot starts without rust", () => {
  const { go, rig, id } = ambush();
  go("blow", { who: "orc 1", typed: [1] });
  expect(go("passDays", { day: 1, days: 200, harsh: [] })).toMatch(/Due for care: Odo \(-1\)\.$/);
  const item = id("studded leather", "orc 1");
  expect(rig.send({ type: "town", jobs: [{ item, wear: 1, mend: 1 }], agreed: [] }).refusal).toMatch(
    /orc 1 is not in the party/,
  );
  go("endFight", { loot: [{ item, to: "Odo" }], dismiss: [] });
  rig.spreadsheet.compute();
  expect(
    rig
      .rows("Gear")
      .filter(({ Item }) => Item === "studded leather")
      .map(({ Save }) => Save),
  ).toEqual([4, 4, 4]);
});

test("one who is away is in no fight and on no march", () => {
  const { go, row } = odo(["shield"], { stats: { Side: "away" } });
  expect(go("blow")).toMatch(/^Refused: Odo is away/);
  go("passDays", { day: 1, days: 14, harsh: ["Odo"] });
  expect(row("shield")["Harsh days"]).toBe("");
});

/** `typed` has the dice of each fighter in turn. */
const melee = (rig, fields, typed = []) => {
  const fighters = rig.rows("Party").map(({ Name }, n) => ({ who: Name, dice: typed[n], ...fields.shares?.[Name] }));
  const { entry, refusal } = rig.send({ type: "meleeRound", fighters, ...fields });
  return refusal ?? entry.result;
};
const cn = (rig) => rig.rows("Party").map(({ CN }) => CN);

test("a T&T round shares the loss evenly, rolls for each breach, and is one entry with one undo", () => {
  const rig = Rig.start({ game: "Tnt" });
  const before = facts(rig);
  expect(melee(rig, { ourTotal: 30, theirTotal: 84 }, [9, 3, "", 20])).toBe(
    "We take 54 hits. Saki takes 14 hits; CN 14 → 10; lamellar loses a Hit: 9 of 10 left. Vanger takes 14 hits; CN 18 → 16; armor holds. " +
      "Ilse takes 13 hits; CN 10 → 1; armor holds. Grimma takes 13 hits; nothing gets through.",
  );
  expect(rig.rows("Log")).toHaveLength(2);
  rig.send({ type: "undo", entry: rig.snapshot().recent.at(-1).id });
  expect(facts(rig)).toEqual(before);
});

test("shares that the table changes must add up, and the others share the rest", () => {
  const rig = Rig.start({ game: "Tnt" });
  expect(melee(rig, { ourTotal: 0, theirTotal: 30, shares: { Grimma: { hits: 31 } } })).toMatch(
    /add up to 31, but there are 30 hits/,
  );
  melee(rig, { ourTotal: 0, theirTotal: 44, shares: { Grimma: { hits: 24 }, Ilse: { hits: "0" } } });
  expect(cn(rig)).toEqual([18, 14, 21, 10]);
});

test("spite reaches both sides, a foe's armor rolls too, and whoever is down is left out", () => {
  const rig = Rig.start({
    game: "Tnt",
    party: [
      { Name: "Odo", CN: 10 },
      { Name: "Zed", CN: 0 },
      { Name: "Guard", Side: "foe", CN: 12 },
    ],
    gear: [{ Owner: "Guard", Item: "leather" }],
  });
  expect(melee(rig, { ourTotal: 19, theirTotal: 10, ourSpite: 1, theirSpite: 2 }, ["", "", 3])).toMatch(
    /^We take 2 spite; they take 9 hits and 1 spite.*leather loses a Hit/,
  );
  expect(cn(rig)).toEqual([8, 0, 9]);
});

test.each([
  ["at least", 8, 3, 7],
  ["at least", 11, 3, 5],
  ["on top", 8, 3, 5],
  ["at least", "", 2, 8],
])("with Spite %s, %s damage and %s spite on leather leave CN %s", (Spite, damage, spite, left) => {
  const { send, member } = odo(["leather"], { game: "Tnt", stats: { CN: 10 }, rules: { Spite } });
  const { dice } = send("strike", { damage, spite }).entry;
  expect([member().CN, dice !== ""]).toEqual([left, damage > 6]);
});

test("somebody who is down cannot patch or cast", () => {
  const { go } = odo([{ Item: "mail", Wear: 3 }, "armor care package"], {
    game: "Tnt",
    stats: { CN: 0, "Repair skill": 9, "Spells known": "both" },
  });
  expect(go("patch", { mender: "Odo", item: "mail" })).toBe("Refused: Odo is down, and cannot patch armor.");
  expect(go("cast", { caster: "Odo", item: "mail", wear: 3, hits: 1, agreed: 10 })).toBe(
    "Refused: Odo is down, and cannot cast.",
  );
});

test("T&T dice: a total may follow doubles, added dice are not logged as typed, and no roll needs less than the lowest", () => {
  const dice = (fields) => odo(["plate"], { game: "Tnt" }).send("strike", { damage: 15, ...fields }).entry.dice;
  expect(dice({ typed: [3, 3, 7] })).toMatch(/2d6 3\+3, 7 = 13 \(typed\), needs 6/);
  expect(dice({ typed: [3, 3] })).toMatch(/2d6 3\+3 \(typed\), [\d+, ]+= \d+, needs 6/);
  expect(dice({ typed: [4], modifier: 7 })).toMatch(
    /needs 5 \(level 1 on rating 14: 20 - 14, \+7 modifier, never less than 5\)/,
  );
});

test("a foe who is kept is absent from later fights until brought back", () => {
  const { go, member, rig, row } = odo(["shield"]);
  go("addFoes", { foes: [{ name: "Knight", stats: {}, gear: [{ text: "halberd", wear: 1 }] }] });
  expect(go("endFight", { loot: [], dismiss: [] })).toBe("The fight is over. Kept Knight for another day.");
  expect(member("Knight").Side).toBe("absent foe");
  expect(go("blow", { who: "Knight" })).toBe("Refused: Knight is absent, and so cannot fight. Bring them back first.");
  expect(go("areaAttack", { victims: ["Knight"], attack: "fireball" })).toMatch(/^Refused: Knight is absent/);
  expect(go("endFight", { loot: [], dismiss: ["Knight"] })).toMatch(/^Refused: Knight is not a foe now/);
  expect(rig.send({ type: "nextRound", day: 1, round: 1 }).entry.dice).toBe("");
  go("passDays", { day: 1, days: 200, harsh: [] });
  expect(row("halberd").Save).toBe(10);

  expect(go("bringBack", { foes: ["Knight"] })).toBe("Facing Knight again.");
  expect(go("bringBack", { foes: ["Knight"] })).toBe("Refused: Knight is not an absent foe now.");
  expect(rig.send({ type: "nextRound", day: 201, round: 1 }).entry.dice).toMatch(/^Knight's halberd/);
});

test("a T&T fight can be ended when its only foe escapes", () => {
  const { go } = odo(["scale"], { game: "Tnt", others: [{ Name: "Troll", Side: "foe" }] });
  expect(go("endFight", { loot: [], dismiss: [] })).toBe("The fight is over. Kept Troll for another day.");
});
