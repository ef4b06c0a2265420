import { sum } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import { oneOfEachKind } from "../campaign/one-of-a-kind";
import { toArmorClass } from "./armor-class";
import { shareDents } from "./dents";
import type { Edition } from "./edition";
import { type Item, isArmor } from "./item";
import { magicProtection } from "./protective-magic";
import type { ArmorKind } from "./tables";
import { ARMOR_KINDS, dexterityBonus } from "./tables";
import { capacity, isRuined, presentName, presentPlus } from "./wear";

export const blowsLeft = (piece: Item) => capacity(piece) - piece.wear;

/**
 * Dragon #73, "Damage to armor": the armor that is not ruined, in the order that it takes blows. That is the shield, then the suit.
 * Ruling: the helm comes last, and only one of each kind counts. `describe` names a piece in the refusal.
 */
export function inOrderOfBlows<T extends Item>(items: readonly T[], describe: (piece: T) => string = presentName): T[] {
  const sound = items.filter((item) => isArmor(item) && !isRuined(item));
  return oneOfEachKind(sound, ARMOR_KINDS, describe);
}

/** The items after so many failed saves, each falling on the first piece in line. */
export function afterDents(items: readonly Item[], dents: number): Item[] {
  const line = inOrderOfBlows(items);
  const shares = shareDents(
    line.map((piece) => ({ kind: piece.kind as ArmorKind, canTake: blowsLeft(piece) })),
    dents,
  );
  if (!shares) {
    const most = sum(line.map(blowsLeft));
    const allowed = most ? `${most} more. Use 0 to ${most}` : "no more. Use 0";
    refuse("bad input", `${dents} is too much wear: this armor can take ${allowed}.`);
  }
  return items.map((item) => ({ ...item, wear: item.wear + (shares[line.indexOf(item)] ?? 0) }));
}

export interface Wearer {
  /** The bracers, rings and cloaks that they have in use. */
  magic?: readonly Item[];
  dexterity?: number;
  otherBonus?: number;
  offBalance?: boolean;
}

/** Dragon #73, "Damage to armor": each dent takes one off what a piece gives. Ruling: a helm gives no AC. */
const pieceProtection = (piece: Item | undefined) => (piece ? (piece.base ?? 0) + presentPlus(piece) : 0);

/** How many points better than unarmored somebody is. `line` is from `inOrderOfBlows`. */
export function totalProtection(
  line: readonly Item[],
  { magic = [], dexterity, otherBonus = 0, offBalance }: Wearer,
  edition: Edition,
): number {
  // Dragon #73, "Damage to weapons": losing balance costs the dexterity and shield bonuses. Ruling: a penalty stays.
  const unlessOffBalance = (bonus: number) => (offBalance ? Math.min(0, bonus) : bonus);
  const suit = pieceProtection(line.find(({ kind }) => kind === "suit"));
  const shield = unlessOffBalance(pieceProtection(line.find(({ kind }) => kind === "shield")));
  const agility = unlessOffBalance(dexterity === undefined ? 0 : dexterityBonus(edition, dexterity));
  return suit + shield + magicProtection(magic, line, edition) + agility + otherBonus;
}

export const armorClass = (line: readonly Item[], wearer: Wearer, edition: Edition) =>
  toArmorClass(edition, totalProtection(line, wearer, edition));
