import type { Settings } from "../campaign/settings";
import { toArmorClass, toProtection } from "./armor-class";
import { editionIn } from "./edition";
import type { Item } from "./item";
import { NOTCH_LIMIT_AC } from "./settings";
import { D20_SIDES } from "./tables";
import { capacity, presentPlus } from "./wear";

/** What a natural 1 can do to a blade. */
export type NotchRisk = { kind: "at its limit"; why: string } | { kind: "gets a save" } | { kind: "certain" };

/**
 * Dragon #73, "Damage to weapons": each natural 1 notches an edged weapon, and only a magical one gets a save.
 * Notching stops where the blade would deal no damage, or would hit only on a 20.
 * Ruling: hitting is measured against `Notch limit AC`.
 */
export function notchRisk(blade: Item, thac0: number | undefined, settings: Settings): NotchRisk {
  if (blade.wear >= capacity(blade)) return { kind: "at its limit", why: "one more and it could deal no damage" };
  const edition = editionIn(settings);
  const protection = toProtection(edition, settings.get(NOTCH_LIMIT_AC));
  const rollToHitUnarmored = (thac0 ?? edition.usualThac0) - edition.unarmoredAc;
  const rollNeeded = rollToHitUnarmored + protection - presentPlus(blade);
  if (rollNeeded >= D20_SIDES)
    return { kind: "at its limit", why: `one more and it could not hit AC ${toArmorClass(edition, protection)}` };
  return { kind: blade.magical ? "gets a save" : "certain" };
}
