import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededRuns } from "../support/sample";
import { listOf, reads, same } from "./rows";

describe("a forum's, a wiki's or an export's markup changes nothing", () => {
  same("Odo: chain mail, spear", [
    "[b]Name:[/b] Odo\n[b][u]Gear[/u][/b]\n[list]\n[*]chain mail\n[*]spear\n[/list]",
    "-=~ Odo ~=-\nStr 9, Dex 9\n- [x] chain mail\n- [ ] spear",
    "Name Odo\nArmor\nChain mail ...... 30 lbs\nWeapons\nSpear ...... 5 lbs",
    '{\n  "name": "Odo",\n  "armor": "chain mail",\n  "weapons": ["spear"]\n}',
    "## Odo\n**Stats:** AC 5 · hp 9 · chain mail, spear",
    "Odo: AC 5 (chain\nmail); hp 9; D 1-6 (iron\nspear); XP\n20",
  ]);
});

describe("a table whose columns have run together", () => {
  same("Odo: chain mail, javelin, javelin", [
    "Name: Odo\nQty Item Location\n1 Chain mail Body\n2 Javelins Pack Side\n20 Crossbow bolts Pack\n1 Leather boots Worn",
    "Name: Odo\nItem Weight\nChain mail 30\nJavelins (2) 4",
  ]);
});

describe("a label for gear", () => {
  same("Odo: chain mail, shield, spear", [
    "Name: Odo\nArmor: Chain mail plus Shield Weapons: Spear",
    "Name: Odo\nWorn: chain mail\nItems left at the inn: shield\nWeapon in hand: spear",
    "Name: Odo\nEquipment chain mail, shield, spear",
    "Odo\nStr 9, Dex 9\nChain mail, Shield, Spear, backpack",
  ]);
});

describe("an attack", () => {
  reads([
    ["Name: Odo\nWeapons\nSpear +1 to hit 1d6\nDagger +1 / +2 1d4", "Odo: spear, dagger"],
    ["Name: Odo\nWeapons\nSpear +1 to hit 1d6+1", "Odo: doubt"],
    ["Odo: hp 5, Att 1 spear at +1 for 1d6+1, club", "Odo: doubt, club"],
    ["Name: Odo\nRanged: dagger +2 (1d4)\nCarried: 2 daggers", "Odo: dagger, dagger"],
    ["Name: Odo\nAttack: long bow (1d6)\nGear: composite long bow", "Odo: composite long bow"],
  ]);
});

describe("gear in a remark is offered, and not ticked", () => {
  reads([
    ["Name: Odo\nAt his hip there is always a mace.", "offers mace"],
    ["Name: Odo\nGear: spear\nOver his shirt there is always chain mail.", "Odo: spear / offers chain mail"],
    ["Name: Odo\nGear: spear\nIn the well he found a mace.", "Odo: spear / offers mace"],
    ["Name: Odo\nGear: spear\nHis father was slain with a mace +1.", "Odo: spear / offers mace +1"],
    ["Name: Odo\nSpells: sleep, knife, rope", "offers knife"],
  ]);
});

describe("an owner is found", () => {
  reads([
    ["Hirelings:\n* Wat, 5 hp, club\n* Lance, 4 hp, spear", "Wat: club / Lance: spear"],
    ["Rank\tAC\tHP\tWeapon\nGuard\t7\t5\tspear", "Guard: spear"],
    ["Slot\tItem\nBody\tchain mail\nHands\tspear, shield", ": chain mail, spear, shield"],
    ["Odo\n- AC 7 (leather)\n- HP 5\nWat\n- AC 8 (padded)\n- HP 4", "Odo: leather armor / Wat: padded armor"],
    ["Odo, Fighter 3\nHP 9 AC 9\nspear\n\nWat (his squire)\nHP 5 AC 9\nclub", "Odo: spear / Wat: club"],
    ["Class Elf 3\nTitle Conjurer\nStr 9, Dex 9\nspear", ": spear"],
    ["Odo Stout, Mayor of Orlane\nStr 9, Dex 9\nspear", "Odo Stout: spear"],
    ["Guards (2 at the gate): AC 10, hp 5, spear", "Guard 1: spear / Guard 2: spear"],
    ["Armor:\nOld Round Shield (AC 9, 100cn)", ": shield"],
    ["== Rank ==\nHP 5, AC 9\n== Equipment ==\nspear", "Rank: spear"],
    ["Name: Odo\nHP 5\nplate mail\n\nHP 4\nchain mail", "Odo: plate mail / offers chain mail"],
  ]);
});

test("a weapon with a plus is imported or offered, whatever stands around it", () => {
  const words = "Odo|Name:|Gear:|Spells:|Notes|AC 5|hp 9|rope|pack|of the|1d6|(|)|,|;|-|\n|\n\n|\t|can|Gizmo|3";
  const text = fc.array(fc.constantFrom(...words.split("|")), { maxLength: 6 }).map((parts) => parts.join(" "));
  const isAccountedFor = (before, after) => {
    const { items, unused, owners } = listOf(`${before}, halberd +2, ${after}`);
    const shown = [
      ...items.filter(({ parsed }) => !parsed.other).map(({ parsed }) => parsed.text),
      ...unused.filter(({ mayBeGear }) => mayBeGear).map(({ text }) => text),
      ...owners.map(({ name }) => name),
    ];
    expect(shown.join()).toContain("halberd");
  };
  fc.assert(fc.property(text, text, isAccountedFor), seededRuns(2000, 4));
});
