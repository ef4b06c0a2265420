import { normalize } from "../basics/cells";
import { sum } from "../basics/numbers";
import { refuse, withLocation } from "../basics/refusal";
import { joinList, pluralize, quote } from "../basics/words";
import type { KnownItem } from "../campaign/catalog";
import { listedOrWritten } from "../campaign/catalog";
import { COUNTS_AS, PRICE } from "../campaign/columns";
import { plainName, reconcileWear, tableName } from "../campaign/item-names";
import { oneOfEachKind } from "../campaign/one-of-a-kind";
import { isMadeLike } from "../names/materials";
import type { ParsedItem } from "../names/parsed-item";
import { HITS, MATERIAL } from "./columns";
import { type ArmorRow, armorRow, type Edition, KINDS, KIT, type Kind } from "./tables";
import { vocabularyOf } from "./vocabulary";

interface ItemType {
  name: string;
  kind: Kind | "kit" | "other";
  /** When new. A kit's are its uses. */
  hits?: number;
  price?: number;
  weight?: number;
  metal?: boolean;
}

export interface Item extends ItemType {
  hits: number;
  wear: number;
}

const armorMake = ([name, kind, hits, price, weight, metal]: ArmorRow): ItemType => ({
  name,
  kind,
  hits,
  price,
  weight: weight ?? undefined,
  metal,
});
const KIT_MAKE: ItemType = { name: KIT.name, kind: "kit", hits: KIT.uses, price: KIT.price, weight: KIT.weight };

export const isArmor = ({ kind }: ItemType) => kind !== "kit" && kind !== "other";
export const hitsLeft = ({ hits, wear }: Item) => hits - wear;

/** "Armor Wear & Repair", first section: the rating is that of all the armor combined. */
export const ratingOf = (items: readonly Item[]) => sum(items.filter(isArmor).map(hitsLeft));

/** Ruling: one complete suit and one shield count at a time, destroyed ones aside. Smaller pieces add freely. */
const SOLE_KINDS: string[] = ["suit", "shield"];

export const soleKindOf = (item: Item) => (SOLE_KINDS.includes(item.kind) && hitsLeft(item) ? item.kind : undefined);

/** Refuses a second suit or shield. `describe` names a piece in the refusal. */
export function requireWearable<T extends Item>(worn: T[], describe = (piece: T) => piece.name): T[] {
  oneOfEachKind(worn.filter(hitsLeft), SOLE_KINDS, describe);
  return worn;
}

function itemTypeNamed(name: string | undefined, edition: Edition): ItemType | undefined {
  const armor = armorRow(edition, name);
  if (armor) return armorMake(armor);
  return name === KIT.name ? KIT_MAKE : undefined;
}

function typeCountedAs(countsAs: string, edition: Edition): ItemType {
  const kinds = [...KINDS, "other"] as const;
  const kind = kinds.find((each) => each === normalize(countsAs));
  if (kind) return { name: kind, kind };
  const make = itemTypeNamed(tableName(countsAs, vocabularyOf(edition)), edition);
  return (
    make ??
    refuse(
      "bad input",
      `${quote(countsAs)} is not in the table. Use the name of a like item, or ${joinList(kinds, "or")}.`,
    )
  );
}

/** The item that some words name, before any wear. Editions differ, so typed figures win over the table's. */
export function identify(parsed: KnownItem, edition: Edition): Item {
  const { listing } = parsed;
  const typedHits = listedOrWritten(parsed, HITS, parsed.rating?.value);
  const countsAs = listing?.read(COUNTS_AS);
  const unlisted: ItemType = { name: "", kind: parsed.other ? "other" : "piece" };
  const make = {
    ...(itemTypeNamed(parsed.name, edition) ?? unlisted),
    ...(listing && countsAs && withLocation(listing.describeCell(COUNTS_AS), () => typeCountedAs(countsAs, edition))),
  };
  const name = plainName(parsed);
  const hasHitsForItsPlus = parsed.rating !== undefined || (listing?.namesPlus && typedHits !== undefined);
  if (isArmor(make) && parsed.plus && !hasHitsForItsPlus) {
    refuse(
      "bad input",
      `${quote(parsed.text)}: a plus has no set worth in T&T. Give its Hits instead, as in “${name} (${(typedHits ?? make.hits ?? 1) + Math.abs(parsed.plus)} hits)”.`,
    );
  }
  const hits =
    make.kind === "other"
      ? 0
      : (typedHits ??
        make.hits ??
        refuse(
          "bad input",
          `Nobody has given the Hits of ${quote(name)}. Give them on the Catalog tab, or write them after it: “${name} (4 hits)”.`,
        ));
  const writtenMaterial = parsed.metal ? "metal" : "non-metal";
  const material = listedOrWritten(parsed, MATERIAL, parsed.metal === undefined ? undefined : writtenMaterial);
  const isUsuallyMetal = isMadeLike(parsed.materialKind, make.name, vocabularyOf(edition)) ? make.metal : undefined;
  return {
    ...make,
    name,
    hits,
    price: listedOrWritten(parsed, PRICE, parsed.price) ?? make.price,
    metal: material ? material === "metal" : isUsuallyMetal,
    wear: 0,
  };
}

export function withWear(item: Item, wear: number): Item {
  if (wear <= item.hits) return { ...item, wear };
  const has = pluralize(item.hits, item.kind === "kit" ? "use" : "Hit");
  return refuse(
    "bad input",
    `${wear} is too much wear: ${quote(item.name)} has ${has} when new. Use ${item.hits ? `0 to ${item.hits}` : "0"}.`,
  );
}

export function withWrittenWear(item: Item, parsed: ParsedItem, given?: number): Item {
  const { condition, wear } = parsed;
  if (item.kind === "other") return withWear(item, given ?? 0);
  if (condition && condition !== "ruined") {
    refuse(
      "bad input",
      `${quote(parsed.text)}: the rules have no ${condition} ${item.name}. Leave that word out, and give the Hits lost as a number.`,
    );
  }
  return withWear(item, reconcileWear(parsed, condition ? reconcileWear(parsed, item.hits, wear) : wear, given));
}
