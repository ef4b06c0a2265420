import { describe, expect, test } from "vitest";
import { openEditor } from "../../src/rules/games";
import { play } from "../../src/rules/play";
import { block, column, f } from "../support/formulas";
import { odo } from "../support/party";

const RING = "ring of protection +1";
const BRACERS = "bracers of defense AC 6";

test.each([
  [[BRACERS, "cloak of protection +2"], 4],
  [["chain mail", RING, "ring of protection +2"], 3],
  [["chain mail +1", RING], 4],
  [["shield +1", RING], 8],
  [["helm +1", RING, BRACERS], 5],
  [["shield", BRACERS], 9],
  [["leather armor", "bracers of defense AC 4", "cloak +1"], 7],
  [["leather armor +1", "cloak +1"], 7],
  [["studded leather", "cloak +2"], 7],
  [["padded armor", "cloak +2"], 8],
  [["plate mail", "shield", "cloak of displacement"], 0],
  [["cloak of displacement", "cloak +1"], 8],
  [["chain mail", "cloak of displacement", "cloak +3"], 3],
  [["cursed ring of protection -1"], 11],
  [["ring of protection from fire", "potion of healing", "scroll of protection"], 10],
])("%j gives AC %i on the Party tab and in a formula", (gear, ac) => {
  expect(odo(gear).member().AC).toBe(ac);
  expect(f.ARMOR_CLASS(column(...gear))).toBe(ac);
});

test.each([
  ["bracers of defense", /needs its AC/],
  ["bracers of defense AC 26", /up to 20/],
  ["ring of protection", /has no plus/],
  ["amulet of protection +1", /amulet/],
  ["ring of protection +1 (destroyed)", /destroyed/],
])("%s is never counted by guess", (item, message) => expect(() => f.ARMOR_CLASS(item)).toThrow(message));

test("a ring with no plus hides the AC, but does not stop a blow", () => {
  const { go, member } = odo(["shield", "ring of protection"]);
  expect(member().AC).toBe("?");
  expect(go("blow", { typed: [20] })).toBe("Shield holds.");
});

test.each([
  [["chain mail", BRACERS], "no AC: chain mail is worn"],
  [["shield +1", RING], "no AC: shield +1 is worn"],
  [["ring of protection +2", RING], "no AC: ring of protection +2 is worn"],
  [["chain mail", RING], "sound"],
])("the last of %j says “%s”", (gear, condition) => expect(odo(gear).row(gear.at(-1)).Condition).toBe(condition));

test("a command that puts one to no use says why", () => {
  expect(odo(["chain mail"]).go("addItem", { text: BRACERS })).toMatch(/AC 5. No AC from bracers.*chain mail is worn/);
});

test("they take over when armor is ruined, in play and in the forecasts", () => {
  const { go, rig } = odo([{ Item: "leather armor", Wear: 1 }, BRACERS]);
  const editor = openEditor(rig.snapshot().campaign);
  const { endings } = editor.game.forecaster.run(editor, editor.character("Odo"), [100]).armor;
  expect(endings.map(({ remaining }) => remaining)).toEqual([9, 6]);
  expect(block("WEAR_FORECAST", `leather armor, ${BRACERS}`, 100).map((row) => row[2])).toEqual(["AC", 8, 9, 6]);
  expect(go("blow", { typed: [1] })).toMatch(/AC 9 → 6/);
});

test("they follow a hand-over", () => {
  const { go, rig, member } = odo([RING], { others: [{ Name: "Wat" }] });
  expect(go("give", { item: RING, to: "Wat" })).toMatch(/Odo: AC 9 → 10/);
  rig.send({ type: "place", who: "Wat", item: rig.idOf("Wat", RING), place: "in use" });
  expect(member("Wat").AC).toBe(9);
});

describe("beside Other AC bonus", () => {
  const stats = { "Other AC bonus": 3 };
  const tryOn = (rig, command) => play(rig.snapshot().campaign, { id: "try", command });

  test.each([
    ["added", () => ({ type: "addItem", who: "Odo", text: RING })],
    ["bought", () => ({ type: "addItem", who: "Odo", text: RING, bought: { price: 0 } })],
    ["handed over", (item) => ({ type: "give", who: "Wat", item, to: "Odo" })],
    ["looted", (item) => ({ type: "endFight", loot: [{ item, to: "Odo" }], dismiss: [] })],
    ["inherited", (item) => ({ type: "retire", who: "Wat", gear: [{ item, to: "Odo" }], gold: [] })],
    ["imported", () => ({ type: "importList", characters: [], items: [{ owner: "Odo", text: RING }] })],
  ])("a ring that is %s is asked about, once", (_, commandFor) => {
    const { rig, member } = odo([{ Owner: "Wat", Item: RING }], { stats, others: [{ Name: "Wat", Side: "foe" }] });
    const command = commandFor(rig.idOf("Wat", RING));
    const { message, question } = tryOn(rig, command);
    expect(message).toBe(`Odo: Does Other AC bonus 3 already count ${RING}?`);
    rig.send(question.commandFor("Yes: make it 2"));
    expect(rig.send(command).refusal).toBeUndefined();
    expect(member()["Other AC bonus"]).toBe(2);
  });

  test.each([
    ["Yes: make it 2", 7],
    ["No: keep 3", 6],
  ])("a ring that was typed in leaves AC as it was until the answer, and “%s” gives AC %i", (label, ac) => {
    const { rig, member, row } = odo([RING], { stats });
    expect(member()).toMatchObject({ AC: 7, Warnings: expect.stringContaining("already count") });
    expect(row(RING).Condition).toBe("no AC: Other AC bonus may include it");
    const editor = openEditor(rig.snapshot().campaign);
    const [{ remedies }] = editor.game.reminders(editor, editor.character("Odo"));
    const { command } = remedies.find((remedy) => remedy.label === label);
    rig.send(command);
    expect(member()).toMatchObject({ AC: ac, Warnings: "" });
    expect(rig.send(command).refusal).toMatch(/meanwhile/);
  });
});

describe("everyday things", () => {
  test.each([
    ["scroll of fireball", 25],
    ["spell book", 25],
    ["potion of healing", 15],
    ["wand of frost", 15],
    ["silk rope", 20],
    ["gold ring", 18],
    [RING, 17],
  ])("%s needs %i against a fireball", (item, needs) => {
    expect(odo([item]).send("areaAttack", { victims: ["Odo"], attack: "fireball" }).entry.dice).toContain(
      `needs ${needs}`,
    );
    expect(f.ITEM_SAVE(item, "fireball", 20)).toBe(needs <= 20);
  });

  test.each(["scroll case", "bone wand", "lantern"])("%s has no material by ruling", (item) => {
    expect(() => f.ITEM_SAVE(item, "fireball", 20)).toThrow(/Give its material/);
  });

  test("each get their own row, and so their own save", () => {
    expect(odo([]).go("addItem", { text: "2 potions of healing" })).toMatch(/^Added potion of healing ×2/);
  });
});

test("a knife takes two notches, and destroyed armor has no price", () => {
  expect([f.NOTCH_WEAPON("knife", 1), f.NOTCH_WEAPON("knife", 2), f.REPAIR_COST("knife", 2)]).toEqual([2, 2, 0.2]);
  expect(() => f.REPAIR_COST("chain mail (destroyed)")).toThrow(/destroyed/);
  expect(odo(["long sword (destroyed)"]).row("long sword (destroyed)").Repair).toBe("beyond repair");
});
