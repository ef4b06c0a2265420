import type { MaterialKind } from "./english";
import type { Place } from "./places";

/** What something is counted in. */
export type Unit = readonly [one: string, many: string];

/** A rating that was typed with an item, in the game's unit for it. */
export interface Rating {
  value: number;
  unit: Unit;
}

/** Why an item cannot be trusted as it was read, and the texts that would settle it. */
export interface Doubt {
  /** A whole sentence or two: the words at fault, the cause and the cure. */
  message: string;
  /** Replacements for the item's text, best first. Each reads without doubt. */
  choices: string[];
  /** Set when the only trouble is that the name is not in the tables: a Catalog row can settle that. */
  unknown?: true;
  /** It is something to wear, which may be armor or may be harmless. */
  mayProtect?: true;
}

/** One item, as read from what somebody wrote. */
export interface ParsedItem {
  /** This item's own words, trimmed. */
  text: string;
  /** The table's name. Absent for anything that is not in the tables. */
  name?: string;
  /** Plainly neither arms nor armor: rope, a potion, a lantern. */
  other?: true;
  /** The noun for an `other` thing, if it is among the vocabulary's `trackedSundries`. */
  tracked?: string;
  /** 1 for an `other` thing that is not tracked, whose count stays in its text. */
  count: number;
  /** The original plus. Below 0 only when cursed. */
  plus: number;
  /** Has a plus (+0 too), is cursed, or is called magic. */
  magical: boolean;
  cursed: boolean;
  silvered: boolean;
  /** The points of wear, where the text counts them. */
  wear?: number;
  /** "ruined", or one of the vocabulary's conditions. The game decides what it is worth in wear. */
  condition?: string;
  /** Where it is kept, if its words say. */
  place?: Place;
  /** These three are the figures that were typed with the item. */
  rating?: Rating;
  price?: number;
  metal?: boolean;
  /** Set for an item that comes in grades: the "AC 6" of "bracers AC 6". */
  grade?: { label: string; value: number };
  doubt?: Doubt;
  /** What something outside the tables is called: its own words, less count, plus, wear and figures. */
  label?: string;
  /** What something outside the tables is made of, if its words say. */
  materialKind?: MaterialKind;
  /** Its own words less count, wear and place, where those read back as the same item. */
  piece?: string;
}

/** Whether the game has no rule for an item, so that an import leaves it out unless told otherwise. */
export const isSetAside = ({ other, tracked }: ParsedItem) => other === true && tracked === undefined;

/** Whether its words say that it is carried or stored. It then protects nobody. */
export const isPutAway = ({ place }: ParsedItem) => place !== undefined && place !== "in use";

/** An item of which nothing is known yet but its text. */
export function blankItem(text: string): ParsedItem {
  return { text, count: 1, plus: 0, magical: false, cursed: false, silvered: false };
}
