// The Basic and Expert rules, which Old-School Essentials restates.
import type { ArmorRow, Tables, WeaponRow } from "../tables";
import { FIRST } from "./first";

const ARMOR: ArmorRow[] = [
  // Name, kind, AC factors, price, material
  ["leather armor", "suit", 2, 20, "leather"],
  ["chain mail", "suit", 4, 40, "hard metal"],
  ["plate mail", "suit", 6, 60, "hard metal"],
  ["shield", "shield", 1, 10, "hard metal"],
];

const WEAPONS: WeaponRow[] = [
  // Name, kind, highest damage, price, material, and whether it can be thrown or takes both hands
  ["battle axe", "edged", 8, 7, "hard metal", "two-handed"],
  ["club", "blunt", 4, 3, "thick wood"],
  ["dagger", "edged", 4, 3, "hard metal", "thrown"],
  ["footman's mace", "blunt", 6, 5, "hard metal"],
  ["hammer", "blunt", 6, 5, "hard metal"],
  ["hand axe", "edged", 6, 4, "hard metal", "thrown"],
  ["javelin", "hurled", 4, 1, "thin wood", "thrown"],
  ["light crossbow", "strung", 6, 30, "thick wood", "two-handed"],
  ["long bow", "strung", 6, 40, "thin wood", "two-handed"],
  ["long sword", "edged", 8, 10, "hard metal"],
  ["medium lance", "pole arm", 6, 5, "thick wood"],
  ["pole arm", "pole arm", 10, 7, "thick wood", "two-handed"],
  ["quarterstaff", "staff", 4, 2, "thick wood", "two-handed"],
  ["short bow", "strung", 6, 25, "thin wood", "two-handed"],
  ["short sword", "edged", 6, 7, "hard metal"],
  ["sling", "strung", 4, 2, "leather"],
  ["spear", "pole arm", 6, 4, "thick wood", "thrown"],
  ["two-handed sword", "edged", 10, 15, "hard metal", "two-handed"],
];

export const BASIC: Tables = {
  name: "B/X",
  title: "B/X",
  synonyms: ["BX", "Basic/Expert", "OSE", "Old-School Essentials"],
  unarmoredAc: 9,
  usualThac0: 19,
  silverPerGold: 10,
  copperPerGold: 100,
  dexterity: { least: 3, most: 18, bonusFrom: { 3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3 } },
  // Ruling: B/X has no such table.
  itemSaves: FIRST.itemSaves,
  armor: ARMOR,
  weapons: WEAPONS,
  called: { "footman's mace": "mace", "light crossbow": "crossbow", "long sword": "sword", "medium lance": "lance" },
  ringWorksInMagicArmor: true,
  sampleItems: { "ring mail": "chain mail", halberd: "pole arm" },
};
