// The 2nd edition's Player's Handbook and Dungeon Master's Guide. A row that is as in the 1st edition is not repeated.
import type { ArmorRow, ItemSaves, Tables, WeaponRow } from "../tables";
import { FIRST } from "./first";

/**
 * Ruling: its one metal serves for hard and soft, its magical fire for a fireball, and its potions for liquids.
 * Normal blows, and cloth against a crushing blow, keep the 1st edition's numbers. Its other dashes are 0.
 */
// biome-ignore format: the columns line up under their labels
const ITEM_SAVES: ItemSaves = {
  //                    crushing normal disinte-        fire- magical  normal          light-  elec-
  //              acid    blow    blow   grate    fall    ball    fire    fire   frost    ning  tricity
  bone:         [   11,     16,     10,     19,      6,      9,      9,      3,      2,      8,      2],
  ceramic:      [    4,     18,     12,     19,     11,      3,      3,      2,      4,      2,      2],
  cloth:        [   12,      6,      3,     19,      0,     16,     16,     13,      2,     18,      2],
  crystal:      [    3,     17,     14,     18,      8,      3,      3,      2,      2,     14,      2],
  glass:        [    5,     20,     15,     19,     14,      7,      7,      4,      6,     17,      2],
  leather:      [   10,      3,      2,     19,      2,      6,      6,      4,      3,     13,      2],
  liquid:       [   15,      0,      0,     19,      0,     17,     17,      4,     13,     18,     15],
  "hard metal": [   13,      7,      2,     17,      3,      6,      6,      2,      2,     12,      2],
  "soft metal": [   13,      7,      9,     17,      3,      6,      6,      2,      2,     12,      2],
  mirror:       [    5,     20,     15,     19,     14,      7,      7,      4,      6,     17,      2],
  paper:        [   16,      7,      6,     19,      0,     19,     19,     19,      2,     19,      2],
  stone:        [    3,     17,      7,     18,      8,      3,      3,      2,      2,     14,      2],
  "thin wood":  [    9,     13,      6,     19,      2,     11,     11,      9,      2,     10,      2],
  "thick wood": [    8,     10,      3,     19,      2,      7,      7,      5,      2,      9,      2],
};

const ARMOR: ArmorRow[] = [
  // Name, kind, AC factors, price, material
  ["studded leather", "suit", 3, 20, "leather"],
  ["ring mail", "suit", 3, 100, "hard metal"],
  ["hide armor", "suit", 4, 15, "leather"],
  ["brigandine", "suit", 4, 120, "hard metal"],
  ["scale mail", "suit", 4, 120, "hard metal"],
  ["banded mail", "suit", 6, 200, "hard metal"],
  ["bronze plate mail", "suit", 6, 400, "hard metal"],
  ["plate mail", "suit", 7, 600, "hard metal"],
  ["shield", "shield", 1, 7, "hard metal"],
  ["small shield", "shield", 1, 3, "hard metal"],
  ["medium shield", "shield", 1, 7, "hard metal"],
  ["large shield", "shield", 1, 10, "hard metal"],
  ["buckler", "shield", 1, 1, "hard metal"],
  ["helm", "helm", 1, 8, "hard metal"],
  ["great helm", "helm", 1, 30, "hard metal"],
];

const WEAPONS: WeaponRow[] = [
  // Name, kind, highest damage, price, material, and whether it can be thrown or takes both hands
  ["awl pike", "pole arm", 6, 5, "thick wood", "two-handed"],
  ["bec de corbin", "pole arm", 8, 8, "thick wood", "two-handed"],
  ["bill-guisarme", "pole arm", 8, 7, "thick wood", "two-handed"],
  ["dart", "hurled", 3, 0.5, "thin wood", "thrown"],
  ["fauchard", "pole arm", 6, 5, "thick wood", "two-handed"],
  ["footman's flail", "blunt", 7, 15, "hard metal"],
  ["guisarme-voulge", "pole arm", 8, 8, "thick wood", "two-handed"],
  ["halberd", "pole arm", 10, 10, "thick wood", "two-handed"],
  ["hammer", "blunt", 5, 2, "hard metal", "thrown"],
  ["hand crossbow", "strung", 3, 300, "thick wood", "two-handed"],
  ["harpoon", "pole arm", 8, 20, "thick wood", "thrown"],
  ["heavy crossbow", "strung", 5, 50, "thick wood", "two-handed"],
  ["heavy lance", "pole arm", 9, 15, "thick wood"],
  ["hook fauchard", "pole arm", 4, 10, "thick wood", "two-handed"],
  ["horseman's mace", "blunt", 6, 5, "hard metal"],
  ["horseman's pick", "edged", 5, 7, "hard metal"],
  ["khopesh", "edged", 8, 10, "hard metal"],
  ["knife", "edged", 3, 0.5, "hard metal", "thrown"],
  ["light crossbow", "strung", 4, 35, "thick wood", "two-handed"],
  ["long bow", "strung", 6, 75, "thin wood", "two-handed"],
  ["medium lance", "pole arm", 7, 10, "thick wood"],
  ["military fork", "pole arm", 8, 5, "thick wood", "two-handed"],
  ["morning star", "blunt", 8, 10, "hard metal"],
  ["ranseur", "pole arm", 8, 6, "thick wood", "two-handed"],
  ["scourge", "blunt", 4, 1, "leather"],
  ["short bow", "strung", 6, 30, "thin wood", "two-handed"],
  ["short sword", "edged", 6, 10, "hard metal"],
  ["sickle", "edged", 5, 0.6, "hard metal"],
  ["sling", "strung", 5, 0.05, "leather", "two-handed"],
  ["spear", "pole arm", 6, 0.8, "thick wood", "thrown"],
  ["spetum", "pole arm", 7, 5, "thick wood", "two-handed"],
  ["staff sling", "strung", 5, 0.2, "thick wood", "two-handed"],
  ["trident", "pole arm", 7, 15, "thick wood"],
  ["two-handed sword", "edged", 10, 50, "hard metal", "two-handed"],
  ["voulge", "pole arm", 8, 5, "thick wood", "two-handed"],
  ["whip", "blunt", 2, 0.1, "leather"],
];

export const SECOND: Tables = {
  name: "2nd",
  title: "AD&D 2nd",
  synonyms: ["2", "2e", "second", "2nd edition"],
  unarmoredAc: 10,
  usualThac0: 20,
  silverPerGold: 10,
  copperPerGold: 100,
  dexterity: { least: 1, most: 25, bonusFrom: { ...FIRST.dexterity.bonusFrom, 1: -5, 21: 5, 24: 6 } },
  itemSaves: ITEM_SAVES,
  armor: ARMOR,
  weapons: WEAPONS,
  aliases: {
    "hide armor": "hide",
    brigandine: "brigandine ?mail armor",
    khopesh: "sword, khopesh",
  },
  sampleItems: { "ring mail": "brigandine", "short sword": "khopesh" },
};
