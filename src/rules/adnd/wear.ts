import { refuse } from "../basics/refusal";
import { pluralize, quote, signed } from "../basics/words";
import { reconcileWear } from "../campaign/item-names";
import type { ParsedItem } from "../names/parsed-item";
import { dentsToRuin } from "./dents";
import { hasHaft, type Item, isArmor, isProtectiveMagic, requireFigure } from "./item";

// A haft's wear is one of these.
export const CRACKED = 1;
export const SNAPPED = 2;

/** The most wear that an item can ever take. */
export function capacity(item: Item): number {
  if (isArmor(item)) return dentsToRuin(requireFigure(item, item.base, "AC factors (Base)"), item.plus);
  // Dragon #73, "Damage to weapons": a blade must still be able to deal 1 point. Ruling: with its highest roll.
  if (item.kind === "edged")
    return Math.max(0, requireFigure(item, item.base, "highest damage (Base)") + item.plus - 1);
  return hasHaft(item) ? SNAPPED : 0;
}

export const isRuined = (item: Item) => isArmor(item) && item.wear >= capacity(item);
export const isSnapped = (item: Item) => hasHaft(item) && item.wear === SNAPPED;
export const isCracked = (item: Item) => hasHaft(item) && item.wear === CRACKED;
export const isMagical = (item: Item) => item.magical && !isRuined(item);

/** Dragon #73: each dent or notch takes one off the plus. Ruling: a crack costs a haft none of it. */
export const presentPlus = (item: Item) => (hasHaft(item) ? item.plus : item.plus - item.wear);

function protectiveName({ name, armorClass, plus }: Item): string {
  if (armorClass !== undefined) return `${name} AC ${armorClass}`;
  return plus ? `${name} ${signed(plus)}` : name;
}

export function presentName(item: Item): string {
  if (item.kind === "other") return item.name;
  if (isProtectiveMagic(item)) return protectiveName(item);
  if (isRuined(item)) return `${item.name} (ruined)`;
  const plus = item.magical || presentPlus(item) ? ` ${signed(presentPlus(item))}` : "";
  if (isCracked(item)) return `${item.name}${plus} (cracked)`;
  return `${item.name}${plus}${isSnapped(item) ? " (snapped)" : ""}`;
}

/** The present name, and the original plus where wear has hidden it, so that a worn +2 is not taken for a sound +1. */
export function fullName(item: Item): string {
  const name = `${item.cursed ? "cursed " : ""}${presentName(item)}`;
  if (!item.magical || presentPlus(item) === item.plus) return name;
  const whenNew = `${signed(item.plus)} when new`;
  return isRuined(item) ? `${item.name} (ruined, ${whenNew})` : `${name} (${whenNew})`;
}

export function withWear(item: Item, wear: number): Item {
  if (wear === item.wear) return item;
  const most = capacity(item);
  if (wear <= most) return { ...item, wear };
  const limit = hasHaft(item)
    ? "has wear 1 when cracked and 2 when snapped"
    : `can take ${isArmor(item) ? pluralize(most, "dent") : pluralize(most, "notch", "notches")}`;
  return refuse(
    "bad input",
    `${wear} is too much wear: ${quote(presentName({ ...item, wear: 0 }))} ${limit}. Use ${most ? `0 to ${most}` : "0"}.`,
  );
}

/** A snapped string is a state of the bow, not wear. */
const isWrittenUnstrung = (item: Item, { condition }: ParsedItem) =>
  item.kind === "strung" && (condition === "unstrung" || condition === "snapped");

/** What an item's words say for its State cell. */
export function writtenState(item: Item, parsed: ParsedItem): "destroyed" | "unstrung" | undefined {
  if (parsed.condition === "destroyed") return "destroyed";
  return isWrittenUnstrung(item, parsed) ? "unstrung" : undefined;
}

function writtenWear(item: Item, parsed: ParsedItem): number | undefined {
  const { condition, wear } = parsed;
  if (!condition || isWrittenUnstrung(item, parsed)) return wear;
  if (hasHaft(item) && condition !== "unstrung")
    return reconcileWear(parsed, condition === "cracked" ? CRACKED : SNAPPED, wear);
  if (isArmor(item) && (condition === "ruined" || condition === "destroyed"))
    return reconcileWear(parsed, capacity(item), wear);
  if (condition === "destroyed") return wear;
  return refuse(
    "bad input",
    `${quote(parsed.text)}: the rules have no ${condition} ${item.name}. Leave that word out, and give its wear as a number.`,
  );
}

/** The item with the wear that is written in its name, or `given` beside it. */
export function withWrittenWear(item: Item, parsed: ParsedItem, given?: number): Item {
  return withWear(item, reconcileWear(parsed, writtenWear(item, parsed), given));
}
