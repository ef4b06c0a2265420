import { roundOffNoise } from "../basics/numbers";
import type { Settings } from "../campaign/settings";
import { hasHaft, type Item, isArmor, requireFigure } from "./item";
import {
  DAYS_PER_DENT,
  DAYS_PER_WEAPON,
  GOLD_PER_DENT,
  HAFT_SHARE,
  HAS_MAGIC_SMITH,
  MAGIC_FACTOR,
  NOTCH_SHARE,
} from "./settings";
import { capacity, isMagical } from "./wear";

/** Dragon #73, "Damage to armor": magical armor needs a special smith. Ruling: weapons keep their magic at any smith's. */
export const needsMagicSmith = (item: Item) => isArmor(item) && isMagical(item);

/**
 * Dragon #73, "Damage to armor": armor costs so much a dent. The article prices no weapon, so a share of its list price is ours.
 * `mend` is how much of the wear to mend.
 */
export function repairCost(item: Item, settings: Settings, mend = item.wear, ordinarySmith = false): number {
  if (!mend) return 0;
  if (isArmor(item)) {
    const isAtMagicSmith = needsMagicSmith(item) && !ordinarySmith && settings.get(HAS_MAGIC_SMITH);
    const factor = isAtMagicSmith ? settings.get(MAGIC_FACTOR) : 1;
    return roundOffNoise(mend * settings.get(GOLD_PER_DENT) * factor);
  }
  if (item.price === null) return 0;
  const share = hasHaft(item) ? settings.get(HAFT_SHARE) : mend * settings.get(NOTCH_SHARE);
  return roundOffNoise(share * requireFigure(item, item.price, "price"));
}

/** Dragon #73, "Damage to armor": armor takes so many days a dent. The time for a weapon is ours. */
export function repairDays(item: Item, settings: Settings, mend = item.wear): number {
  if (!mend) return 0;
  return isArmor(item) ? roundOffNoise(mend * settings.get(DAYS_PER_DENT)) : settings.get(DAYS_PER_WEAPON);
}

const withoutMagic = (item: Item): Item => ({ ...item, plus: 0, magical: false, cursed: false });

const keepsMagic = (item: Item, ordinarySmith: boolean) => !isArmor(item) || (needsMagicSmith(item) && !ordinarySmith);

/** Ruling: ruined armor can be mended, and comes back without its magic. */
export const mended = (item: Item, mend: number, ordinarySmith = false): Item => ({
  ...(keepsMagic(item, ordinarySmith) ? item : withoutMagic(item)),
  wear: item.wear - mend,
});

/** Armor that loses its magic holds fewer dents, so mending only one of them may leave it a ruin. */
export function leastUsefulMend(item: Item, ordinarySmith = false): number {
  if (keepsMagic(item, ordinarySmith)) return 1;
  return Math.max(1, item.wear - capacity(withoutMagic(item)) + 1);
}
