import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pasteProblem } from "../../src/rules/lists/pasted";
import { isSetAside } from "../../src/rules/names/parsed-item";
import { ADND, briefly, TNT } from "../names/brief";
import { seededRuns } from "../support/sample";
import { entriesOf, listOf, reads, same } from "./rows";

describe("gear in a line that cannot be made out is offered", () => {
  reads([
    ["Name: Odo\nGear: spear\nHP: 3\nWat Porter Human 4 M Club None Law", "Odo: spear / offers Club"],
    ["Name: Odo\nGear: spear\nAC 7 (leather armor, Dex 15; MV 12", "Odo: spear, leather armor"],
    ["Name: Odo\nGear: spear\nI think I will also buy a buckler for him.", "Odo: spear / offers buckler"],
    ["Name: Odo\nGear: spear\nI think he should carry a leather backpack.", "Odo: spear"],
    ["Name: Odo\nArmor: plate\nAC 3 (4 without the shield)", "Odo: plate mail"],
    ["Name: Odo\nAC: 5 (chain)\nArmor: plate", "Odo: plate mail / offers chain"],
    ["Odo: AC 8, hp 5, spear; Wat has javelin +2", "Odo: spear / offers javelin +2"],
  ]);

  test("a bare plus in brackets may be what plain armor gives", () => {
    const { items } = listOf("Odo: hp 4, shield (+1), mace (+1)");
    expect(items.map(({ parsed }) => parsed.doubt?.choices)).toEqual([["shield", "shield +1"], undefined]);
  });
});

describe("a stat block from a book", () => {
  same("Odo: chain mail, long sword", [
    "Odo: AC 5 (chain); Level\n4 Fighter; hp 20; D 1-8 (long-\nsword); XP 90",
    "Odo: AC 5 (chain); Level 2\nFighter; hp 11; D 1-8\n(long sword)",
    "Odo, Lawful Good male human Fighter (AC 5 (chain); hp 12; D Long sword; S 15, D 12)",
  ]);
  reads([
    ["Odo (AC 8, hp 5, spear),\nWat (AC 9, hp 3, club)", "Odo: spear / Wat: club"],
    ["Odo: AC 8; hp 5; SA 2 javelins (D 1-6)", "Odo: javelin, javelin"],
  ]);
});

describe("a sheet is one character's", () => {
  same("Odo: scimitar", [
    "Name: Odo\nTHAC0: 19\nLanguages\nCommon, Dwarf, Elf\nWeapons\nScimitar 19 1 5 1d8 1d8",
    "=== Ann's sheet ===\nName: Odo\\\\\n=== Stuff ===\n* scimitar",
    "📜 **Odo - Fighter Level 1**\nWeapons: scimitar",
    "Name: Odo\nArmor: none Weaponry: scimitar",
  ]);

  test("a second set of scores with no name is not the first character's", () => {
    const scores = "Str 9, Int 9, Wis 9, Dex 9";
    const sheets = `Name: Odo\n${scores}\nGear: spear\n\n${scores}\nGear: club`;
    expect(entriesOf(sheets)).toEqual(["Odo: spear", "Unnamed (row 5): club"]);
  });
});

describe("a field or a heading is no owner", () => {
  same("Odo: chain mail", [
    "Name: Odo\nPatron: Saint Orla\nArmor: chain mail",
    "Name: Odo\nHenchmen: none\nArmor: chain mail",
    "Name: Odo\nHenchman: Wat\nArmor: chain mail",
    "Name: Odo\nClass: Fighter\n\nQuick Reference\nAC: 5 (chain)",
    "Name: Odo   Player: Ann\nPeople: Dwarf\nchain mail",
    "Name: Odo\nHorse: AC 7, hp 14\nArmor: chain mail",
    "Odo\n3rd level dwarven fighter\nAlignment Lawful Good\nHit Points 20\nchain mail",
    "# Odo\nStr 12, Dex 9\n## Keepsakes\n- chain mail",
    "The Sunken Keep\n\nOdo\nClass: Fighter\nArmor: chain mail",
    "Class: Fighter\nName: Odo\nArmor: chain mail",
  ]);
  reads([["Name: Odo\nCrest: a mace\nArmor: chain mail", "Odo: chain mail / offers a mace", ADND]]);
});

describe("an owner is found", () => {
  same("Odo: chain mail", [
    "Name:\tOdo\tXP:\t124\nQty\tItem\n1\tchain mail",
    "Name\tOdo\tClass\tFighter\nArmor\tchain mail",
    "Name\tOdo\nArmor\tchain mail",
    "Odo / Human Fighter 1 LN\nchain mail",
    "Odo is a second level fighter\n\nchain mail",
    "## Odo (Dex 12)\n- chain mail",
    "**Odo**\n* **Armor:** chain mail",
    "- Odo | Fighter | Level 1\n  - AC 5 | HP 7\n  - GEAR: chain mail",
    "Odo's gear\nchain mail",
    "chain mail (worn by Odo)",
    "| Name | Armor |\n|---|---|\n| **Odo** | chain mail |",
    "Name      Armor\nOdo       chain mail",
  ]);
  reads([
    ["Odo: mace\nHenchman: ring mail, spear", "Odo: footman's mace / Henchman: ring mail, spear", ADND],
    ["PC 1: plate\nPC 2: leather", "PC 1: plate mail / PC 2: leather armor", ADND],
    ["'Ard: spear", "'Ard: spear", ADND],
    ["Gar Oakenshield\nClass: Fighter\nspear", "Gar Oakenshield: spear", ADND],
    ["Odo\nStr 9, hp 4\nspear\nWat\nStr 8, hp 3\nclub", "Odo: spear / Wat: club", ADND],
    ["Name: Odo\nWeapon: spear\nName: Wat\nWeapon: club", "Odo: spear / Wat: club", ADND],
    ["Odo\nStr 9, hp 4\nspear\n\nTrophies\nclub", "Odo: spear / Trophies: club", ADND],
  ]);
});

describe("a table's gear is not dropped", () => {
  reads([
    ["Name\tAC\tWeapons\nOdo\t4 (chain & shield)\tspear", "Odo: chain mail, shield, spear", ADND],
    ["Name\tArms and gear\nOdo\tchain mail, spear", "Odo: chain mail, spear", ADND],
    ["Name\tClobber\nOdo\tchain mail, spear", "Odo: chain mail, spear", ADND],
    ["character_name,item_name,item_qty\nOdo,dagger,2", "Odo: dagger, dagger", ADND],
    ["ownerName,itemName,itemCount\nOdo,dagger,2", "Odo: dagger, dagger", ADND],
    ["Name\tArmor\tSaving up for\tAt the inn\nOdo\tleather\tplate\tspear", "Odo: leather armor / offers spear", ADND],
    ["Owner\tItem\tQty\nOdo\tSpear, boar\t1", "Odo: unknown", ADND],
    ["Odo\tdaggers\t2", "Odo: dagger, dagger", ADND],
    ["Delver,Item,Cost\nSaki,mail,$300", "Saki: mail (300 gp)", TNT],
  ]);
});

describe("an item that is named twice is one item", () => {
  reads([
    [
      "Name: Odo\nAC: 2 (plate + shield)\nEquipment: plate mail +1, large shield",
      "Odo: plate mail +1, large shield",
      ADND,
    ],
    [
      "Name: Odo\nWeapon\tDamage\nsword\t1d6\nItem\tQty\nshort sword\t1\ndagger\t2",
      "Odo: short sword, dagger, dagger",
      ADND,
    ],
    ["Name: Odo\nWeapons: dagger\nEquipment: 2 daggers", "Odo: dagger, dagger", ADND],
    ["Name: Odo\nAttacks: dagger (1d4) or dagger (thrown)", "Odo: dagger", ADND],
    ["Name: Odo\nWeapons\nSpear 1 6 1d6/1d8\nEquipment\nQty Item Location\n1 Spear Right hand", "Odo: spear", ADND],
    ["Name: Odo\nWeapons: spear +1\nEquipment: spear", "Odo: spear +1 / offers spear", ADND],
  ]);
  reads([
    ["Name: Odo\nBelt: dagger\nBackpack: dagger", "Odo: dagger, dagger", ADND],
    ["Name: Odo\nEquipment: spear, spear +1", "Odo: spear, spear +1", ADND],
    ["Owner,Weapon,Damage\nOdo,dagger,1d4\nOdo,dagger,1d4", "Odo: dagger, dagger", ADND],
  ]);
});

describe("a statistic, a skill or a spell is no gear, count or plus", () => {
  same("Odo: spear", [
    "Name: Odo\nStaves & Wands: 10\nWeapon: spear",
    "Name: Odo\nRod, Staff or Wand 11\nStaves 15\nWeapon: spear",
    "Odo\nHit Points 54\nspear",
    "Odo: AC 10; Dmg 1d6 + 1 (spear)",
    "Odo: hp 9, Att 2 × spear (1d6)",
    "Name: Odo\nWeapon Proficiencies\nlong sword\nSpells\nShield\nEquipment\nspear",
    "Name: Odo\nFavorite weapon: mace\nWeapons allowed: club, staff\nGear: spear",
  ]);
  reads([
    ["Odo: hp 4, Att 1 club +1 (1d4)", "Odo: doubt", ADND],
    ["Odo: hp 4, Att 1 club +1 (1d4+1)", "Odo: club +1", ADND],
    ["Name: Odo\nHe always carries a spear.", "Odo: spear", ADND],
    ["Odo: F2, hp 9; he wears chain mail and carries a spear.", "Odo: chain mail, spear", ADND],
  ]);
});

describe("a character's figures", () => {
  test.each([
    ["## Odo (Dex 12)\n- spear", { Dexterity: 12 }],
    ["Name: Odo\nDEX: 16 (+2)\nMelee THAC0: 17\nBase THAC0: 19 [0]", { Dexterity: 16, THAC0: 19 }],
    ["Name: Odo\nStarting gold: 100 gp\nGear: spear, 11 gp left", { Gold: 11 }],
    ["Name: Odo\nSTR\tDEX\tCON\n9\t15\t12", { Dexterity: 15 }],
    ["Name: Odo\nMoney: 10 gp, 2 sp", { Gold: 10 }],
  ])("are read from %j", (text, stats) => expect(listOf(text).characters).toEqual([{ name: "Odo", stats }]));

  test.each(["Name: Odo\nGold: 1.200", "Odo: spear, 1.200 gp", "Name,Gold,Item\nOdo,1.200,spear"])(
    "are not guessed in %j",
    (text) => expect(listOf(text).owners).toMatchObject([{ stats: {}, unreadStats: { Gold: "1.200" } }]),
  );
});

const SHEETS = [
  [ADND, "Name: Odo\nClass: Fighter\nAC: 4 (chain & shield)\n\nEquipment\nchain mail\nshield\n2 daggers\nkatana"],
  [ADND, "## Odo\nStr 16, Dex 12\n- Armor: plate\n- Weapons: mace +1\n\n## Zoë\nStr 8, Dex 17\n- leather\n- sling"],
  [ADND, "Odo (Fighter 3)\nWeapons: spear\n\nZoë (Thief 2)\nWeapons: sling, dagger"],
  [TNT, "Name: Saki\nST 12 IQ 9 CON 14\nArmor: leather\nbuckler (3 hits)"],
];

describe.each(SHEETS)("on sheet %#", (vocabulary, sheet) => {
  const lines = sheet.split("\n");
  const word = fc.stringMatching(/^[A-Z][aeiou][bdgkmnz][aeiou][kvz]{2}$/);
  const label = fc.oneof(
    word,
    fc.tuple(word, word).map((words) => words.join(" ")),
    fc.constantFrom(
      "Deity",
      "Hit Points",
      "Personal adds",
      "Staves & Wands",
      "Rods, Staves or Spells",
      "Breath Weapon",
    ),
    fc.constantFrom("Bend Bars", "Pick Pockets", "Max Henchmen", "Morale", "Level", "Move", "Initiative", "Languages"),
  );
  const number = fc.integer({ min: 5, max: 99 });
  const figure = fc.oneof(
    number.map(String),
    number.map((n) => `${n}%`),
    number.map((n) => `${n} (+1)`),
    number.map((n) => `${n}/${n}`),
  );
  const field = fc.oneof(
    fc.tuple(label, fc.constantFrom(": ", " "), figure).map((parts) => parts.join("")),
    fc
      .tuple(label, fc.oneof(word, fc.constantFrom("+3", "-1", "none", "1d6", "Old Tam of the Hills")))
      .map((parts) => parts.join(": ")),
  );

  function importOf(text) {
    const { items, characters } = listOf(text, vocabulary);
    const kept = items.filter(({ parsed }) => !isSetAside(parsed));
    return [characters.map(({ name }) => name), kept.map(({ owner, parsed }) => `${owner}: ${briefly(parsed)}`)];
  }

  test("adding any statistic or unknown field changes no owner and no item", () => {
    const isUnchanged = (additions) => {
      const changed = [...lines];
      for (const [text, at] of additions) changed.splice(at, 0, text);
      expect(importOf(changed.join("\n"))).toEqual(importOf(sheet));
    };
    const additions = fc.array(fc.tuple(field, fc.integer({ min: 1, max: lines.length })), {
      minLength: 1,
      maxLength: 3,
    });
    fc.assert(fc.property(additions, isUnchanged), { ...seededRuns(400, 5), includeErrorInReport: true });
  });

  test("every line is shown beside its owner, or set aside", () => {
    const { owners, unused } = listOf(sheet, vocabulary);
    const rows = new Set([...owners.flatMap(({ passage }) => passage), ...unused].map(({ row }) => row));
    expect(lines.filter((line, index) => line && !rows.has(index + 1))).toEqual([]);
  });
});

test("an unbroken line is refused before it is read", () => {
  expect(pasteProblem(`Odo: spear\n${"x".repeat(10_001)}`)).toMatch(/^Line 2 has more than 10000 letters/);
  expect(pasteProblem("Odo: spear\n".repeat(5000))).toBeUndefined();
});

test("a long line of equipment is read whole", () => {
  const line = `Odo: ${"torch, ".repeat(100)}spear`;
  expect(entriesOf(line).at(-1)).toBe("Odo: spear");
});

describe("a line for each character", () => {
  reads([
    ["Sable, thief: leather, sling", "Sable: leather armor, sling"],
    ["Sir Aldo the Bold of Greyhawk: plate, mace", "Sir Aldo the Bold of Greyhawk: plate mail, footman's mace"],
    ["Mira: bracers of defense AC 6, dagger", "Mira: bracers of defense AC 6, dagger"],
  ]);
});
