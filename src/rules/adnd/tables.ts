// The form of an edition's tables, and the tables that all editions share.
import type { EditionName } from "../campaign/settings";

/** The attack forms of the Dungeon Masters Guide's table of item saving throws. */
export const ATTACKS = [
  "acid",
  "crushing blow",
  "normal blow",
  "disintegrate",
  "fall",
  "fireball",
  "magical fire",
  "normal fire",
  "frost",
  "lightning",
  "electricity",
] as const;
export type Attack = (typeof ATTACKS)[number];

export const MATERIALS = [
  "bone",
  "ceramic",
  "cloth",
  "crystal",
  "glass",
  "leather",
  "liquid",
  "hard metal",
  "soft metal",
  "mirror",
  "paper",
  "stone",
  "thin wood",
  "thick wood",
] as const;
export type Material = (typeof MATERIALS)[number];

/** The d20 that each material needs against each attack form, in the order of ATTACKS. */
export type ItemSaves = Record<Material, number[]>;

export const tableSave = ({ itemSaves }: Tables, material: Material, attack: Attack) =>
  itemSaves[material][ATTACKS.indexOf(attack)] as number;

export const ARMOR_KINDS = ["shield", "suit", "helm"] as const;
export const WEAPON_KINDS = ["edged", "blunt", "pole arm", "staff", "strung", "hurled", "unarmed"] as const;
export type ArmorKind = (typeof ARMOR_KINDS)[number];
export type WeaponKind = (typeof WEAPON_KINDS)[number];

/** A price is in gold, or null where none is listed. Ruling: every material. */
export type ArmorRow = [name: string, kind: ArmorKind, factors: number, price: number | null, material: Material];

/** Damage is the most that it deals to a man-sized foe. Ruling: every kind and material. */
export type WeaponRow = [
  name: string,
  kind: WeaponKind,
  damage: number,
  price: number | null,
  material: Material | null,
  ...traits: ("thrown" | "two-handed")[],
];

/** All that differs from one edition to another. */
export interface Tables extends EditionName {
  /** Counted downward. */
  unarmoredAc: number;
  /** Ruling: the THAC0 of a wielder who has given none. */
  usualThac0: number;
  silverPerGold: number;
  copperPerGold: number;
  /** The scores that its table has, and the bonus to AC from each score at which that changes. */
  dexterity: { least: number; most: number; bonusFrom: Record<number, number> };
  itemSaves: ItemSaves;
  /** These need not repeat the 1st edition's rows. */
  armor: ArmorRow[];
  weapons: WeaponRow[];
  /** Its own word for an item that the rows above, or the 1st edition's, name otherwise. */
  called?: Record<string, string>;
  /** Other ways to say the names that only it has. */
  aliases?: Record<string, string>;
  ringWorksInMagicArmor?: boolean;
  /** What its sample party has in the place of some of the 1st edition's items. */
  sampleItems?: Record<string, string>;
}

export const PROTECTIVE_KINDS = ["bracers", "ring", "cloak"] as const;
export type ProtectiveKind = (typeof PROTECTIVE_KINDS)[number];

export const BRACERS = "bracers of defense";

/** From the Dungeon Masters Guide. With no AC factors, an item gives its plus or, for bracers, the AC in its name. Ruling: every material. */
export type ProtectiveRow = [name: string, kind: ProtectiveKind, material: Material, factors?: number];
export const PROTECTIVE_MAGIC: ProtectiveRow[] = [
  [BRACERS, "bracers", "hard metal"],
  ["ring of protection", "ring", "soft metal"],
  ["cloak of protection", "cloak", "cloth"],
  ["cloak of displacement", "cloak", "cloth", 2],
];

/** Ruling: what everyday things save as, by the noun that names them. */
export const SUNDRY_MATERIALS: Record<string, Material> = {
  scroll: "paper",
  map: "paper",
  book: "paper",
  spellbook: "paper",
  tome: "paper",
  potion: "liquid",
  elixir: "liquid",
  philter: "liquid",
  oil: "liquid",
  "holy water": "liquid",
  wand: "thin wood",
  robe: "cloth",
  cloak: "cloth",
  rope: "cloth",
  ring: "soft metal",
};

export function finderIn<Row extends [name: string, ...unknown[]]>(table: Row[]): (name?: string) => Row | undefined {
  const byName = new Map<string | undefined, Row>(table.map((row) => [row[0], row]));
  return (name) => byName.get(name);
}

export const protectiveRow = finderIn(PROTECTIVE_MAGIC);

export function dexterityBonus({ dexterity: { bonusFrom } }: Tables, dexterity: number): number {
  const reached = Object.keys(bonusFrom).filter((score) => Number(score) <= dexterity);
  return bonusFrom[Math.max(...reached.map(Number))] as number;
}

export const D20_SIDES = 20;
