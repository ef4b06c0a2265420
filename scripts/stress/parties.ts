import type { RowValues } from "../rig";

export type GameKey = "Adnd" | "Tnt";

/** Names for the Catalog. */
export const OWN_ITEMS = ["scarab coat", "ettin hide", "elfmesh", "barrow harness"];

/** The characters who stay all evening. Henchmen come, go and change their names. */
export const NAMES = ["Brunhild", "Odo", "Sable", "Wat", "Þóra"];

interface Party {
  title: string;
  figures(n: number): RowValues;
  /** The items that each character starts with. */
  gear: string[][];
  /** The items that are added later. */
  finds: string[];
  /** What the group's own items count as. */
  suit: string;
}

export const PARTIES: Record<GameKey, Party> = {
  Adnd: {
    title: "AD&D",
    figures: (n) => ({ Gold: 4000 + n, Dexterity: 8 + n, THAC0: 16 }),
    gear: [
      ["chain mail", "shield", "long sword +1"],
      ["plate mail", "helm", "footman's mace"],
      ["chain mail", "dagger", "glaive"],
      ["ring mail", "halberd"],
      ["plate mail", "shield", "long sword"],
    ],
    finds: ["shield", "chain mail", "plate mail", "dagger", "long sword", "halberd"],
    suit: "chain mail",
  },
  Tnt: {
    title: "T&T",
    figures: (n) => ({ Gold: 9000 + n, Warrior: n % 2 ? "yes" : "", CN: 30, "Full CN": 30, "Repair skill": 12 + n }),
    gear: [
      ["scale", "tower shield", "armor care package"],
      ["lamellar", "full helm"],
      ["mail", "buckler"],
      ["plate"],
      ["mail", "tower shield"],
    ],
    finds: ["mail", "scale", "tower shield", "buckler"],
    suit: "mail",
  },
};
