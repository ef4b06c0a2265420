import { expect, test } from "vitest";
import { previewFoes } from "../../sidebar/import/foes";
import { openEditor } from "../../src/rules/games";
import { odo } from "../support/party";

/** Adds a line of foes as the sidebar does. */
function facing(line, game = "Adnd") {
  const party = odo([], { game });
  const preview = previewFoes(openEditor(party.rig.snapshot().campaign), line);
  const foes = preview.groups.flatMap((group) => group.foes);
  const result = preview.problems[0] ?? party.go("addFoes", { foes, unused: preview.unused });
  return { ...party, result, names: foes.map(({ name }) => name), preview };
}

test.each([
  ["2 bandits (chain mail, long sword)", "bandit 1, bandit 2: chain mail, long sword"],
  ["2 thugs and 2 dogs", "thug 1, thug 2:  / dog 1, dog 2: "],
  ["2 orcs with spears", "orc 1, orc 2: spear"],
  ["2 thugs armed with clubs and an ogre", "thug 1, thug 2: club / ogre: "],
  ["orc: spear, 2 daggers and 2 wolves", "orc: spear, dagger ×2 / wolf 1, wolf 2: "],
  ["Guards (2): ring mail", "Guard 1, Guard 2: ring mail"],
  ["Odo and Wat: club", "Odo: club / Wat: club"],
  ["orc chief in chain mail", "orc chief: chain mail"],
  ["2 orcs, leather, 2 gp each", "orc 1, orc 2: Gold 2, leather armor"],
  ["chain & shield (not worn)", "Foe: chain mail, shield (carried)"],
  ["2 orcs: spear, shield ↵ chief: chain mail ↵ troll", "orc 1, orc 2: spear, shield / chief: chain mail / troll: "],
  ["chief: ↵ chain mail ↵ 2 daggers ↵ Weapons: club", "chief: chain mail, dagger ×2, club"],
  ["2 bandits (chain mail, long ↵ sword) ↵ ogre", "bandit 1, bandit 2: chain mail, long sword / ogre: "],
  ["knight, AC: 2", "knight: AC 2 (Other AC bonus 8)"],
])("“%s” is understood as %s", (line, want) => {
  const { groups } = facing(line).preview;
  expect(groups.map(({ members, description }) => `${members.join(", ")}: ${description}`).join(" / ")).toBe(want);
});

test("a stated AC wins, and dents still worsen it", () => {
  const { member, rig } = facing("2 hobgoblins: AC 5, ring mail, long sword");
  expect(member("hobgoblin 2")).toMatchObject({ AC: 5, "Other AC bonus": 2, Side: "foe" });
  rig.type("Gear", { Owner: "hobgoblin 2", Item: "ring mail" }, "Wear", 1);
  expect(member("hobgoblin 2").AC).toBe(6);
});

test("a stated AC counts a ring of protection once, and asks nothing about it", () => {
  expect(facing("mage: AC 6, ring of protection +1").member("mage")).toMatchObject({
    AC: 6,
    "Other AC bonus": 3,
    Warnings: "",
  });
});

test("an MR is the CN and the Full CN, and armor beyond the gear's is natural", () => {
  expect(facing("troll MR 120", "Tnt").member("troll")).toMatchObject({ CN: 120, "Full CN": 120 });
  expect(facing("dragon: MR 300, armor 20", "Tnt").member("dragon")).toMatchObject({ "Natural armor": 20, Rating: 0 });
  const guard = facing("guard: leather, armor 6, POW 9", "Tnt").member("guard");
  expect(guard).toMatchObject({ "Natural armor": "", Rating: 6, "Full POW": 9 });
});

test("whatever is not used is named", () => {
  expect(facing("Orcs (AC 6; HD 1; hp 5, 4; D spear)").result).toBe(
    "Facing Orc 1 and Orc 2. Not used: “HD 1” and “hp 5, 4”.",
  );
  expect(facing("bear: AC 6, claws").result).toContain("Not used: “claws”");
  expect(facing("orc: AC 6, leather", "Tnt").result).toContain("Not used: “AC 6”");
});

test.each([
  ["1d6 orcs", "Adnd", /needs a plain count/],
  ["900 orcs", "Adnd", /more than 500 characters/],
  ["orc: Dex 30", "Adnd", /Dexterity is “30”/],
  ["orc: chian mail", "Adnd", /Did you mean “chain mail”/],
  ["guard: mail, armor 3", "Tnt", /stops 11, which is more than armor 3/],
])("“%s” is refused with its cause", (line, game, cause) => expect(facing(line, game).result).toMatch(cause));
