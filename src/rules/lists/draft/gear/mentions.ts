import type { ParsedItem } from "../../../names/parsed-item";
import { type Place, placeIn } from "../../../names/places";
import type { Dictionary } from "../../common/dictionary";
import type { Finding } from "../../common/findings";
import type { Role } from "../../common/headings";

/**
 * The parts of a sheet that may name an item, the most trusted first. One item is often named in several. Gear that is
 * `loose` has no heading for gear. That of a `figure` only explains an armor class or an attack.
 */
export const SOURCES = ["magic", "inventory", "arms", "loose", "figure", "sentence"] as const;
type Source = (typeof SOURCES)[number];

/** What is known of a text before it is read. */
export interface TextContext extends Dictionary {
  owner: string;
  /** The list gives too few scores to be a sheet or a stat block. */
  isBareList: boolean;
  source: Source;
  /** Gear is expected here, so a strange name is shown. Elsewhere it needs some sign of being arms or armor. */
  expectsGear: boolean;
  /** Why gear that is found here may not be the owner's. It is then offered, but not ticked. */
  unsure?: string;
  /** Where its heading says that the gear is kept. */
  place?: Place;
}

/** One place where a passage names an item. */
export interface Mention extends Pick<TextContext, "source" | "unsure"> {
  kind: "item";
  parsed: ParsedItem;
}

export type DraftFinding = Mention | Extract<Finding, { kind: "figure" | "unused" }>;

export function mentionOf(parsed: ParsedItem, { source, unsure, place }: TextContext): Mention {
  return { kind: "item", parsed: place && !parsed.place ? { ...parsed, place } : parsed, source, unsure };
}

export const from = (context: TextContext, source: Source): TextContext => ({ ...context, source, expectsGear: false });

/** The context under a heading for gear. "Carried" there means only that they have it, but "Backpack" is a place. */
export function underHeading(context: TextContext, heading: string, role: Role | undefined): TextContext {
  const listed = /magic/i.test(heading) ? "magic" : "inventory";
  const place = placeIn(heading.replace(/^(?:items?|gear|equipment|weapons?|armou?r) |carried$/gi, ""));
  return { ...context, source: role === "item" ? listed : "arms", expectsGear: true, place };
}
