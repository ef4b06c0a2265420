import { describe, expect, test } from "vitest";
import { briefly } from "../names/brief";
import { entriesOf, listOf, reads, same } from "./rows";

const onSheet = (lines) => `Name: Odo\nHP 9, Str 12\n${lines}`;
const onSheets = (cases) => reads(cases.map(([lines, want]) => [onSheet(lines), want]));

describe("the figures around a weapon change nothing", () => {
  same(
    "Odo: spear",
    [
      "Spear, 10+ attack throw, 1d6+1 dmg",
      "Attacks: Spear (10+,1d6-1)",
      "Spear 1/round +3 1d6+2 4",
      "Spear 6 stone",
      "Spear THAC0: 18",
      "Attacks: spear (+2 to hit, 1d6 damage)",
      "D Spear + 1 to damage due to strength",
      "Spear 1d6\nThrown spear 1d6\n+1 to hit with Spear",
      "Weapons: spear\nWeapon in hand: spear",
      "Equipment List: rope, spear",
      "Gear: spear\n+1 to hit with any bow, long sword, or short sword.",
      "WP: mace, dagger\nGear: spear",
      "rod: 14 staff: 14 wand: 14\ngear: spear",
      "Headgear: a black hood with stripes\nGear: spear",
    ].map(onSheet),
  );
  onSheets([
    ["Gear: mace+2, light crossbow+20 quarrels", "Odo: footman's mace +2, light crossbow"],
    ["Gear: Mace (1d6) Sling (1d4) Helmet", "Odo: footman's mace, sling, helm"],
    ["Gear: 9 arrows +1 . Long sword +1", "Odo: long sword +1"],
    ["Magic items\nBracers AC:3", "Odo: bracers of defense AC 3"],
    ["Gear: dagger, two weeks of iron rations", "Odo: dagger"],
    ["Gear: Old Faithful (chain mail +3)", "Odo: chain mail +3"],
    ["Gear: spear <or a club>", "Odo: spear / offers club"],
    ["Gear: nine-bladed dagger", "Odo: dagger"],
    ["Weapons\nSpear +2 for 1d6+1", "Odo: spear"],
    ["Gear: spear, 3 stakes and hammer", "Odo: spear"],
    ["Qty Item Location\n2 Daggers Boots", "Odo: dagger, dagger"],
    ["\nStaff, Dagger, Spell Book", "Odo: quarterstaff, dagger"],
    ["Shield, buckler adj. -1", "Odo: buckler"],
    ["Short sword (1d6) or short bow (1d6)", "Odo: short sword, short bow"],
    ["Qty Item Location\n1 Leather Backpack Back\n1 Shield Back 1", "Odo: shield"],
  ]);
});

describe("a figure that may be something else is asked about", () => {
  onSheets([
    ["Armor: chain mail (+4)", "Odo: doubt"],
    ["Armour +2", "Odo: unknown"],
  ]);
});

describe("among gear, no word for arms is passed over", () => {
  onSheets([
    ["Gear: spear, leather armor (inc. Lt. Helm)", "Odo: spear, leather armor / offers Helm"],
    ["Gear: dagger, dagger belt", "Odo: dagger"],
    ["Gear: spear, rope, sack\n\nNotes\n\nmace", "Odo: spear / offers mace"],
    ["He prefers to fight with a mace.", "offers mace"],
  ]);
});

describe("a sentence gives gear to the character that it is about", () => {
  onSheets([
    ["Odo wears ring mail and uses a shield, but eschews any helmet.", "Odo: ring mail, shield / offers helmet"],
    ["Spells\nSleep\nOdo wears ring mail and a tall hat.", "Odo: ring mail"],
    ["Gear: club\nHe has mastered the spear.", "Odo: club / offers spear"],
    ["AC 4 (with shield)\nA friend of his will wear a small shield.", "Odo: small shield"],
    ["Gear: club\nWat carries a spear.", "Odo: club / offers spear"],
  ]);
});

test.each(["bow of strength +1", "+1 strength bow", "sword 1+", "Full armor, hide -4", "20 crossbow bolts"])(
  "%s reads the same on a sheet as in a cell of its own",
  (name) => {
    const inCell = entriesOf([
      ["Owner", "Item"],
      ["Odo", name],
    ]);
    const { items, unused } = listOf(onSheet(`Equipment: ${name}`));
    expect([items.map(({ parsed }) => `Odo: ${briefly(parsed)}`), unused.filter(({ mayBeGear }) => mayBeGear)]).toEqual(
      [inCell, []],
    );
  },
);
