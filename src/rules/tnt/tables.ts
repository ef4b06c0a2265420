// The form of an edition's tables, and the tables that all editions share.
import type { EditionName } from "../campaign/settings";
import type { Vocabulary } from "../names/vocabulary";

export const KINDS = ["suit", "piece", "shield"] as const;
export type Kind = (typeof KINDS)[number];

/** A price is in gold, and a weight is null where none is known. Ruling: which pieces are metal. */
export type ArmorRow = [name: string, kind: Kind, hits: number, price: number, weight: number | null, metal: boolean];

/** All that differs from one edition to another. Ruling: a name that an edition does not list is asked about. */
export interface Edition extends EditionName, Pick<Vocabulary, "aliases" | "ambiguous" | "genericNouns"> {
  lowestRoll: number;
  armor: ArmorRow[];
  /** The item of its list that each sort of unlisted one is most like. */
  likeItems: [names: RegExp, like: string][];
  /** What its sample party has in the place of some of the 5th edition's items. */
  sampleItems?: Record<string, string>;
}

export const armorRow = ({ armor }: Edition, name?: string) => armor.find((row) => row[0] === name);

/** "Armor Wear & Repair", "Armor Patching In The Field". */
export const KIT = { name: "armor care package", price: 100, weight: 50, uses: 5 };

/** "Armor Wear & Repair", "Magick Armor Repairs". `pow` is for each Hit mended. Ruling: the split by material. */
export const SPELLS = [
  { name: "All Leathered-Up", level: 3, pow: 4, price: 1500, metal: false },
  { name: "Forge-ery", level: 7, pow: 10, price: 3500, metal: true },
] as const;
export type Spell = (typeof SPELLS)[number];
