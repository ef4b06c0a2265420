import { memoize } from "../basics/collections";
import type { Settings } from "../campaign/settings";
import { EDITIONS } from "./editions";
import { FIRST } from "./editions/first";
import { AC_DIRECTION, EDITION } from "./settings";
import { type ArmorRow, finderIn, type Tables, type WeaponRow } from "./tables";

/** An edition as one group plays it. Its lists are whole, and name each item by the edition's own word. */
export interface Edition extends Tables {
  isAscending: boolean;
  armorRow(name?: string): ArmorRow | undefined;
  weaponRow(name?: string): WeaponRow | undefined;
}

/** Ruling: a suit that an edition does not list keeps its 1st edition AC. So it has fewer factors where unarmored is better. */
function keepingItsAc([name, kind, factors, ...rest]: ArmorRow, { unarmoredAc }: Tables): ArmorRow {
  const headStart = kind === "suit" ? FIRST.unarmoredAc - unarmoredAc : 0;
  return [name, kind, factors - headStart, ...rest];
}

/** Ruling: an item that an edition does not list keeps its 1st edition figures. */
function wholeList<Row extends ArmorRow | WeaponRow>(first: Row[], own: Row[], { called = {} }: Tables): Row[] {
  const byName = new Map([...first, ...own].map((row) => [row[0], row]));
  return [...byName.values()].map(([name, ...figures]) => [called[name] ?? name, ...figures] as Row);
}

const editionNamed = memoize((name: string) => {
  const tables = EDITIONS.find((each) => each.name === name) as Tables;
  const firstArmor = FIRST.armor.map((row) => keepingItsAc(row, tables));
  const armor = wholeList(firstArmor, tables.armor, tables);
  const weapons = wholeList(FIRST.weapons, tables.weapons, tables);
  const whole = { ...tables, armor, weapons, armorRow: finderIn(armor), weaponRow: finderIn(weapons) };
  return { descending: { ...whole, isAscending: false }, ascending: { ...whole, isAscending: true } };
});

export const editionIn = (settings: Settings): Edition =>
  editionNamed(settings.get(EDITION))[settings.get(AC_DIRECTION)];
