import { normalize } from "../basics/cells";
import { refuse, withLocation } from "../basics/refusal";
import { joinList, quote } from "../basics/words";
import type { KnownItem } from "../campaign/catalog";
import { listedOrWritten } from "../campaign/catalog";
import { COUNTS_AS, PRICE } from "../campaign/columns";
import { plainName, tableName } from "../campaign/item-names";
import { isMadeLike } from "../names/materials";
import type { ParsedItem } from "../names/parsed-item";
import { toArmorClass, toProtection } from "./armor-class";
import { BASE, MATERIAL } from "./columns";
import type { Edition } from "./edition";
import {
  ARMOR_KINDS,
  type ArmorKind,
  type ArmorRow,
  type Material,
  PROTECTIVE_MAGIC,
  type ProtectiveKind,
  type ProtectiveRow,
  protectiveRow,
  SUNDRY_MATERIALS,
  WEAPON_KINDS,
  type WeaponKind,
  type WeaponRow,
} from "./tables";
import { vocabularyOf } from "./vocabulary";

/** One line of the tables: what an item is like when new and not magical. A figure that nobody gave is undefined. */
interface ItemType {
  name: string;
  kind: ArmorKind | WeaponKind | ProtectiveKind | "other";
  /** The AC factors of armor or protective magic, or a weapon's highest damage. */
  base?: number;
  /** `null` where the books list no price. */
  price?: number | null;
  material?: Material;
  thrown?: boolean;
  twoHanded?: boolean;
  isStudded?: boolean;
}

export interface Item extends ItemType {
  /** The original plus, whatever has worn off since. */
  plus: number;
  magical: boolean;
  cursed: boolean;
  /** The AC that bracers give, as the group counts it. */
  armorClass?: number;
  wear: number;
}

const armorMake = ([name, kind, base, price, material]: ArmorRow): ItemType => ({
  name,
  kind,
  base,
  price,
  material,
  isStudded: name.includes("studded"),
});
const weaponMake = ([name, kind, base, price, material, ...traits]: WeaponRow): ItemType => ({
  name,
  kind,
  base,
  price,
  material: material ?? undefined,
  thrown: traits.includes("thrown"),
  twoHanded: traits.includes("two-handed"),
});

const protectiveMake = ([name, kind, material, base]: ProtectiveRow): ItemType => ({
  name,
  kind,
  base,
  price: null,
  material,
});

export const allItemTypes = ({ armor, weapons }: Edition) => [
  ...armor.map(armorMake),
  ...weapons.map(weaponMake),
  ...PROTECTIVE_MAGIC.map(protectiveMake),
];

export const KINDS = [...ARMOR_KINDS, ...WEAPON_KINDS, "other"] as const;

export const isArmor = ({ kind }: ItemType) => kind === "suit" || kind === "shield" || kind === "helm";
export const isProtectiveMagic = ({ kind }: ItemType) => kind === "bracers" || kind === "ring" || kind === "cloak";
export const isWeapon = (item: ItemType) => item.kind !== "other" && !isArmor(item) && !isProtectiveMagic(item);
export const hasHaft = ({ kind }: ItemType) => kind === "pole arm" || kind === "staff";

function itemTypeNamed(name: string | undefined, { armorRow, weaponRow }: Edition): ItemType | undefined {
  const armor = armorRow(name);
  if (armor) return armorMake(armor);
  const weapon = weaponRow(name);
  if (weapon) return weaponMake(weapon);
  const magic = protectiveRow(name);
  return magic && protectiveMake(magic);
}

/** A thing that is said to be of some other material, such as a bone wand, gets no material by ruling. */
function sundryType({ tracked = "", materialKind }: ParsedItem): ItemType {
  const material = SUNDRY_MATERIALS[tracked];
  // A book in leather is paper within, and a potion in glass is liquid.
  const isAsRuled = !materialKind || material?.includes(materialKind) || material === "paper" || material === "liquid";
  return { name: "", kind: "other", material: isAsRuled ? material : undefined };
}

function typeCountedAs(countsAs: string, edition: Edition): ItemType {
  const kind = KINDS.find((each) => each === normalize(countsAs));
  const make =
    itemTypeNamed(normalize(countsAs), edition) ?? itemTypeNamed(tableName(countsAs, vocabularyOf(edition)), edition);
  if (make && (!kind || make.kind === kind)) return make;
  if (kind) return { name: kind, kind };
  return refuse(
    "bad input",
    `${quote(countsAs)} is not in the tables. Use the name of a like item, or ${joinList(KINDS, "or")}.`,
  );
}

/** The item that some words name, before any wear. Ruling: a silvered weapon saves as hard metal. */
export function identify(parsed: KnownItem, edition: Edition): Item {
  const { plus, magical, cursed, silvered, grade, listing } = parsed;
  const countsAs = listing?.read(COUNTS_AS);
  const own = itemTypeNamed(parsed.name, edition);
  const like =
    listing && countsAs ? withLocation(listing.describeCell(COUNTS_AS), () => typeCountedAs(countsAs, edition)) : own;
  // Counting as a mere kind, such as "edged", leaves an item in the tables all its other figures.
  const changesKindOnly = own && like?.price === undefined;
  const make: ItemType = changesKindOnly ? { ...own, kind: like?.kind ?? own.kind } : (like ?? sundryType(parsed));
  const isAsUsual = make.kind === "other" || isMadeLike(parsed.materialKind, make.name, vocabularyOf(edition));
  const usual = isAsUsual ? make.material : undefined;
  const writtenBase = grade && make.kind === "bracers" ? toProtection(edition, grade.value) : undefined;
  const base = listedOrWritten(parsed, BASE, writtenBase) ?? make.base;
  const writtenMaterial = silvered && isWeapon(make) ? "hard metal" : undefined;
  return {
    name: make.kind === "other" ? parsed.text : plainName(parsed),
    kind: make.kind,
    base,
    armorClass: make.kind === "bracers" && base !== undefined ? toArmorClass(edition, base) : undefined,
    price: listedOrWritten(parsed, PRICE, parsed.price) ?? make.price,
    material: listedOrWritten(parsed, MATERIAL, writtenMaterial) ?? usual,
    thrown: make.thrown,
    twoHanded: make.twoHanded,
    isStudded: make.isStudded,
    plus,
    magical: magical || isProtectiveMagic(make),
    cursed,
    wear: 0,
  };
}

export function requireFigure<T>(item: Item, figure: T | undefined, what: string): T {
  return (
    figure ?? refuse("bad input", `Nobody has given the ${what} of ${quote(item.name)}. Give it on the Catalog tab.`)
  );
}

export function requireArmor(item: Item): Item {
  return isArmor(item)
    ? item
    : refuse("bad input", `${quote(item.name)} is not armor. Name a suit, a shield or a helm.`);
}

export function requireWeapon(item: Item): Item {
  return isWeapon(item)
    ? item
    : refuse("bad input", `${quote(item.name)} is not a weapon. Name one, such as long sword.`);
}
