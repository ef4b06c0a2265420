// A referee pastes the players' sheets one after another, and each player has a layout of their own.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRuns } from "../support/sample";
import { entriesOf, listOf, namesOf, reads, same } from "./rows";

/** Each layout gives its owner one suit and one weapon. */
const LAYOUTS = [
  (name, suit, arm) => `Name: ${name}\nClass: Fighter\nStr: 12\nDex: 9\nHP: 7\nAC: 5\nArmor: ${suit}\nWeapon: ${arm}`,
  (name, suit, arm) =>
    `${name}\nHuman Fighter 2\nStrength 12\nDexterity 9\nHit Points 7\nArmor Class 5\n${suit}\n${arm}`,
  (name, suit, arm) =>
    `## ${name}\n- **HP:** 7\n- **AC:** 5 (${suit})\n- **Str** 12\n\n### Equipment\n- ${arm}\n- rope`,
  (name, suit, arm) => `${name}: AC 5 (${suit}); MV 9"; hp 7; #AT 1; D 1-6 (${arm}); XP 20`,
  (name, suit, arm) => `${name}, Lawful Cleric 3\nStr 9, Dex 9; AC 5, HP 7\n${arm}, ${suit}, backpack`,
  (name, suit, arm) => `${name}, male human fighter (AC 5; hp 7; D ${arm}; XP 20)\n\nHe wears ${suit} and a red hat.`,
];
const PARTY = [
  ["Odo", "chain mail", "spear"],
  ["Wat Tyler", "ring mail", "halberd"],
  ["Zoë", "scale mail", "sling"],
];

test.each([
  ["as typed", (text) => text],
  ["in capitals", (text) => text.toUpperCase()],
  ["in small letters", (text) => text.toLowerCase()],
])("sheets in any mix of layouts, %s, give each character their own gear", (_, recase) => {
  const wanted = PARTY.flatMap(([name, ...gear]) => gear.map((item) => `${name}: ${item}`.toLowerCase())).sort();
  const isReadApart = (layouts) => {
    const { items } = listOf(recase(PARTY.map((member, n) => layouts[n](...member)).join("\n\n")));
    const gear = items.filter(({ parsed }) => parsed.name);
    expect(gear.map(({ owner, parsed }) => `${owner}: ${parsed.name}`.toLowerCase()).sort()).toEqual(wanted);
  };
  const layouts = fc.array(fc.constantFrom(...LAYOUTS), { minLength: PARTY.length, maxLength: PARTY.length });
  fc.assert(fc.property(layouts, isReadApart), seededRuns(150, 3));
});

describe("a name is found", () => {
  same("Odo: chain mail", [
    "Odo 3RD LEVEL FIGHTER\nchain mail",
    "Odo   Lawful Cleric 1 of Orla\nHP 5 AC 5\nchain mail",
    "Odo -\nTN Human Thief 1. Chain mail.",
    "Odo, Apprentice Smith\n\nHe was rolled in order.\n\nStr 9\nDex 9\nchain mail",
    "Odo (the Prince) / Human Fighter 1\nStr 9, Dex 9\nchain mail",
    "Odo- Heavy foot. Chain mail. AC 5 HP 6",
    "Odo. Str 9 Dex 9 HP 3. Chain mail.",
    "Odo has chain mail.",
    "[f=4]Odo (AC 5, hp 5) chain mail[/f]",
  ]);
  reads([
    [
      "Porter (club, sack)\nSquire (dagger)\nShield bearer (shield, spear)",
      "Porter: club / Squire: dagger / Shield bearer: shield, spear",
    ],
    [
      "| | Odo | Wat |\n|---|---|---|\n| HP | 9 | 4 |\n| Class | Cleric | Thief |\n| Weapon | club | sling |",
      "Odo: club / Wat: sling",
    ],
    ["The guardroom\n2 orcs. AC 6, HD1, HP5, Dam 1d8 (long sword)", "orc 1: long sword / orc 2: long sword"],
  ]);
});

describe("what only looks like a name is none", () => {
  same("Odo: spear", [
    "Odo\nStr 9, Dex 9\n\nLanguages\n\nCommon, Dwarf, Elf\n\nspear",
    "Odo\nStr 9, Dex 9\nMax HP: 6\n\nCurrent HP: 6\nspear",
    "Odo\nAC 9, Dex 9, HP 4\n- Backstab x4 (thief 10)\nGear: spear",
    "Name: Odo\nEquipment\n2 Herbs (heals 1d2 HP) in pack\nspear",
  ]);
  reads([
    ["Odo (28), 6th-level Ranger: AC 9; hp 35; spear", "Odo (28): spear"],
    [
      "Odo\nStr 9, Dex 9, AC 9\n\nCombat\n\nModifiers\n- A penalty to AC 1 from Dex 9\n\nModifiers\n- none\n\nGear: spear",
      "Odo: spear",
    ],
    ["Basic Game Halfling HP: 6 AC: 4 Gear: spear", "Basic Game Halfling: spear"],
  ]);
});

test("several sheets with no names stay apart", () => {
  const sheets = ["spear", "spear", "club"].map((arm) => `Str 9, Int 9, Dex 9\nGear: ${arm}`);
  expect(entriesOf(sheets.join("\n\n"))).toEqual([": spear", "Unnamed (row 4): spear", "Unnamed (row 7): club"]);
});

test("two stat blocks with one name are two people", () => {
  const blocks = [
    "Guard: AC 9, hp 4, club",
    "Guard: AC 9, hp 5, club",
    "2 orcs: AC 6, hp 4, spear",
    "2 orcs: AC 6, hp 3, spear",
  ];
  expect(namesOf(blocks.join("\n"))).toEqual([
    "Guard",
    "Guard (row 2)",
    "orc 1",
    "orc 2",
    "orc (row 4) 1",
    "orc (row 4) 2",
  ]);
});

test("two stat blocks with one name stay apart under somebody's sheet too", () => {
  const sheet = "Ida\nHuman Thief 2\nStrength 9\nDexterity 17\nleather armor";
  const guards = ["spear", "halberd"].map((arm) => `Guard: AC 7 (ring mail); hp 4; D 1-6 (${arm})`);
  expect(namesOf(`${sheet}\n\n${guards.join("\n")}`)).toEqual(["Ida", "Guard", "Guard (row 8)"]);
});

describe("what only some of a band have is offered", () => {
  reads([["2 guards: AC 5, hp 4, club; half with spear", "guard 1: club / guard 2: club / offers spear"]]);
});

test("a sheet above a table of owners is no title", () => {
  const { items } = listOf("Odo\nAC 5, hp 9\nspear\n\n| Name | Gear |\n|---|---|\n| Wat | club |");
  expect(items.map(({ owner, parsed }) => [owner, parsed.name])).toEqual([
    ["Odo", "spear"],
    ["Wat", "club"],
  ]);
});
