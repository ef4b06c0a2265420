import { oneOf } from "../basics/cell-types";
import { signed } from "../basics/words";
import type { Settings } from "../campaign/settings";
import { editionIn } from "./edition";
import type { Item } from "./item";
import { requireFigure } from "./item";
import { CRUSHING_TARGETS, MAGIC_BONUS, ONE_FAILS } from "./settings";
import { ATTACKS, type Attack, D20_SIDES, tableSave } from "./tables";
import { isMagical, presentPlus } from "./wear";

export const ATTACK = oneOf(ATTACKS, {
  crushing: "crushing blow",
  "blow, crushing": "crushing blow",
  "blow, normal": "normal blow",
  disintegration: "disintegrate",
  falling: "fall",
  "fire, magical": "magical fire",
  "magic fire": "magical fire",
  "fire, normal": "normal fire",
  cold: "frost",
  "lightning bolt": "lightning",
  electrical: "electricity",
});

function materialTarget(item: Item, attack: Attack, settings: Settings): number {
  const material = requireFigure(item, item.material, "material");
  const houseRule = attack === "crushing blow" && CRUSHING_TARGETS.get(material);
  return houseRule ? settings.get(houseRule) : tableSave(editionIn(settings), material, attack);
}

/**
 * Dragon #73, "Damage to armor": an item adds its magical plus to its saves.
 * Ruling: wear comes off that plus, down to 0, and a cursed item keeps its minus.
 */
export function savePlus(item: Item): number {
  if (!isMagical(item)) return 0;
  return item.plus < 0 ? item.plus : Math.max(0, presentPlus(item));
}

function magicBonus(item: Item, settings: Settings): number {
  const getsExtra = isMagical(item) && !item.cursed;
  return savePlus(item) + (getsExtra ? settings.get(MAGIC_BONUS) : 0);
}

/** The lowest d20 that saves. Above 20, none does. Ruling: a natural 1 or 20 is only a number, unless `Natural 1 fails a save`. */
export function saveTarget(item: Item, attack: Attack, modifier: number, settings: Settings): number {
  const target = materialTarget(item, attack, settings) - magicBonus(item, settings) - modifier;
  if (target > 1) return target;
  return settings.get(ONE_FAILS) ? 2 : 1;
}

export const chanceToReach = (target: number) => Math.max(0, D20_SIDES + 1 - target) / D20_SIDES;

/** Something besides magic that helps or harms a save. */
export interface SaveModifier {
  cause: string;
  bonus: number;
}

/** Such as "hard metal saves on 6, +2 magic". */
export function explainSave(item: Item, attack: Attack, modifiers: SaveModifier[], settings: Settings): string {
  const all = [{ cause: item.cursed ? "curse" : "magic", bonus: magicBonus(item, settings) }, ...modifiers];
  const bonuses = all.filter(({ bonus }) => bonus).map(({ cause, bonus }) => `${signed(bonus)} ${cause}`);
  const base = `${item.material} saves on ${materialTarget(item, attack, settings)}`;
  return [base, ...bonuses, ...(settings.get(ONE_FAILS) ? ["a 1 always fails"] : [])].join(", ");
}
