import { describe, expect, test } from "vitest";
import { STATED_PROTECTION } from "../../src/rules/lists/common/statistics";
import { listOf, namesOf, reads, same } from "./rows";

describe("data formats and wikis are read as the sheets that they hold", () => {
  same("Odo: chain mail, dagger, dagger", [
    "name: Odo\nhp: 5\nac: 5\nspells:\n  - { name: Light, level: 1 }\ngear:\n  - { name: Chain mail }\n  - { name: Dagger, qty: 2 }",
    "Name: Odo\\\\ HP: 5\\\\ AC: 5\\\\ Skill: Cook === Gear === * Chain mail * 2 daggers",
    "Odo [Lawful Fighter 2, AC 5, hp 9, chain mail, 2 daggers]",
    "Odo (level 1), human porter (chain mail, 2 daggers, 5 hp)",
  ]);
});

describe("a record keeps its plus and its wear", () => {
  reads([["Name: Odo\nGear:\n- { name: Chain mail, bonus: 1, dents: 2 }", "Odo: chain mail +1 [2]"]]);
});

describe("a shield is a spell only under a label for spells", () => {
  reads([
    ["Name: Odo\nHP 5, AC 9\nGear: spear\nSpells\nMagic Missile\nShield", "Odo: spear"],
    ["Name: Odo\nGear: spear, shield\nSleep", "Odo: spear, shield"],
    ["Name: Odo\nGear: scroll of sleep, shield, spear", "Odo: shield, spear"],
    ["Ida: AC 10; hp 4; Spells: shield, sleep\nRolf: AC 4 (chain mail, shield); hp 9", "Rolf: chain mail, shield"],
  ]);
});

describe("one item is one item, although it is not in the tables", () => {
  reads([
    ["Name: Odo\nAttack: sword (1d8)\nGear: coral sword, rope", "Odo: unknown"],
    ["Name: Odo\nMelee: katana (+1 dmg)\nGear: katana, rope", "Odo: unknown"],
    ["Name: Odo\nGear: leather armor\nHe wears a leather jerkin.", "Odo: leather armor"],
    ["Odo: AC 9, hp 3, D dagger. He carries two daggers.", "Odo: dagger, dagger"],
    ["Name: Odo\nWeapons\nHalberd (Polearm) (1d10)", "Odo: halberd"],
    ["Name: Odo\nAC 8 (leather)\nGear: leather seal", "Odo: leather armor, unknown"],
    ["Name: Odo\nWeapons: mace\nMagic items: mace +2", "Odo: footman's mace +2"],
  ]);
});

describe("arms and armor that are easy to miss are imported or asked about", () => {
  reads([
    ["Name: Odo\nGear: spear\nOn feast days there is his old armor +1.", "Odo: spear / offers old armor +1"],
    ["Name: Odo\nHP 5, AC 6\nGear: spear\nSkills: scale mail", "Odo: spear / offers scale mail"],
    ["Name: Odo\nGear: serpent staff (2H)", "Odo: unknown"],
    ["Name: Odo\nGear: +1 short sword left scabbard", "Odo: unknown"],
    ["Name: Odo\nGear: Ring Pro. +3", "Odo: ring of protection +3"],
    ["Name: Odo\nHP 5, AC 9\nsilken armor", "Odo: unknown"],
    ["Name: Odo\nGear: sledge hammer", "Odo: unknown"],
    ["Name: Odo\nGear: barge pole (treat as staff)", "Odo: quarterstaff"],
    ["Name: Odo\nIn the field he never sleeps, and he carries a\nshort sword.", "Odo: short sword"],
  ]);
});

describe("a figure is no part of an item", () => {
  reads([
    ["Name: Odo\nHP 5, AC 17\nArmor: plate mail (+6), shield (+1)", "Odo: plate mail, doubt"],
    ["Name: Odo\nHP 5, AC 9\nGear: long sword (+7), shield (+1)", "Odo: long sword, doubt"],
    ["Name: Odo\nHP 5, AC 15\nArmor: chain mail (+4)", "Odo: doubt"],
    ["Name: Odo\nHP 5, AC 9\nGear: dagger (10), spear (+1, 1d6)", "Odo: dagger, doubt"],
    ["Odo: AC 7 (leather), HP 4, ATK 1 spear +0 (1d6)", "Odo: leather armor, spear"],
    ["Odo: hp 4, dagger [9+]", "Odo: dagger"],
    ["Name: Odo\nHP 5, AC 9\nGear: spear\nHide in Shadows 10%", "Odo: spear"],
    ["Name: Odo\nAttacks: spear (10/1d6)", "Odo: spear"],
    ["Name: Odo\nGear: spear (+1/1d6+1)", "Odo: doubt"],
    ["Odo (Fighter 3, AC 9, H: 22, DG 1d6 (spear))", "Odo: spear"],
  ]);
});

describe("owners", () => {
  reads([
    ["Odo, Wat and Ida (porters): AC 9; hp 3; club", "Odo: club / Wat: club / Ida: club"],
    ["Town Watch\nOld Porter, 1st Level Fighter\nAC 9, hp 4\nOld spear", "Old Porter: spear"],
    ["He was born by the sea, and he later moved to\nOrlane, a town. AC 9, hp 4, spear", "Orlane: spear"],
    ["Lvl 7 Ftr; AC 9; hp 30; spear", "Lvl 7 Ftr: spear"],
    ["Orcs (AC 6; HD 1; hp 5, 4; D spear)", "Orc 1: spear / Orc 2: spear"],
    ["Odo\nFrom Lorewiki\nStr 9, Dex 9\nspear", "Odo: spear"],
    ["HP 5, AC 9\nGear: spear\nNames: Odo, Wat, Ida", ": spear"],
    ["Name: Odo\nGear: spear\nSally carries a club.", "Odo: spear / offers club"],
    ["Name: Odo\nOdo is a cleric who carries a club.", "Odo: club"],
    ["Name: Odo\nHP 5\nGear: club\n\nScout: 1 HD; spear", "Odo: club / offers spear"],
    ["Scout: 1 HD; club\n\nOdo Stout, Human Thief\nStr 9, Dex 9\nGear: sling", "Scout: club / Odo Stout: sling"],
    ["Name: Rough and Ready\nHP 5, AC 9\nGear: spear", "Rough and Ready: spear"],
    ["Silas (AC 6; HD 1; hp 5; D spear)", "Silas: spear"],
    ["Human Thief. Str 9, Dex 16, hp 4\nsling", "Human Thief: sling"],
    ["Name: Odo\nHP 5, AC 9\nBest scores: Int 14, hp 5\nGear: spear", "Odo: spear"],
    ["# Odo\nHP 9, AC 9\n## Retainers\n\nWat: AC 9, hp 3, club\n\n## Gear\nspear", "Odo: spear / Wat: club"],
  ]);

  test("somebody in a party list is added with no gear, if their level is given", () => {
    expect(namesOf("Odo, Human Cleric (level 2)\nWat, Human Thief (level 1): sling")).toEqual(["Odo", "Wat"]);
  });
});

test("a stat block gives its figures, and the words that gave them", () => {
  const [ellis] = listOf("Ellis (MU3): AC 8; hp 8; Dmg 1-4 (dagger); I 17, D 16; 120 gp").owners;
  expect(ellis.stats).toEqual({ [STATED_PROTECTION]: 8, Dexterity: 16, Gold: 120 });
  expect(ellis.figureWords.map(({ text }) => text).sort()).toEqual(["120 gp", "AC 8", "D 16"]);
});

test("a purse in a sentence is no item's price, and what is kept elsewhere is stored", () => {
  const { items, characters } = listOf("Odo (F2): AC 9; hp 15. He carries 400 gp. His bardiche is kept at the inn.");
  expect(characters).toEqual([{ name: "Odo", stats: { Gold: 400 } }]);
  expect(items.map(({ parsed: { name, price, place } }) => [name, price, place])).toEqual([
    ["bardiche", undefined, "stored"],
  ]);
});
