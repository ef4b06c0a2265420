import { roundOffNoise, sum } from "../basics/numbers";
import { type Ending, type Forecast, wearOdds } from "../campaign/forecast";
import type { Settings } from "../campaign/settings";
import { afterDents, armorClass, blowsLeft, inOrderOfBlows, type Wearer } from "./armor";
import { editionIn } from "./edition";
import { type Item, isArmor } from "./item";
import { notchRisk } from "./notch";
import { repairCost } from "./repair";
import { chanceToReach, saveTarget } from "./saves";
import { D20_SIDES } from "./tables";
import { isRuined, presentPlus } from "./wear";

/** The chance of one given number on an attack roll: a 20 against the wearer, or a 1 by the wielder. */
export const CHANCE_OF_NATURAL = 1 / D20_SIDES;

const chanceToFailSave = (item: Item, modifier: number, settings: Settings) =>
  1 - chanceToReach(saveTarget(item, "crushing blow", modifier, settings));

function withChances(states: Omit<Ending, "wear" | "chance">[], steps: number[], attacks: number): Ending[] {
  const odds = wearOdds(steps, attacks);
  return states.slice(0, attacks + 1).map((state, wear) => ({ wear, chance: odds[wear] ?? 0, ...state }));
}

/** The exact odds of each number of further dents, after so many attack rolls against the wearer. */
export function armorForecast<T extends Item>(
  worn: T[],
  attacks: number,
  modifierOf: (piece: T) => number,
  wearer: Wearer,
  settings: Settings,
): Forecast {
  const armor = worn.filter(isArmor);
  const most = sum(inOrderOfBlows(armor).map(blowsLeft));
  const steps: number[] = [];
  const states = Array.from({ length: most + 1 }, (_, dents) => {
    const pieces = afterDents(armor, dents);
    const line = inOrderOfBlows(pieces);
    if (line[0])
      steps.push(
        CHANCE_OF_NATURAL * chanceToFailSave(line[0], modifierOf(armor[pieces.indexOf(line[0])] as T), settings),
      );
    return {
      remaining: armorClass(line, wearer, editionIn(settings)),
      cost: roundOffNoise(sum(pieces.map((piece) => repairCost(piece, settings)))),
      ruined: pieces.filter((piece, n) => isRuined(piece) && !isRuined(armor[n] as T)).map(({ name }) => name),
    };
  });
  return { headers: ["Further dents", "AC"], endings: withChances(states, steps, attacks) };
}

/** The exact odds of each number of further notches, after so many attack rolls made with the blade. */
export function bladeForecast(
  blade: Item,
  attacks: number,
  modifier: number,
  thac0: number | undefined,
  settings: Settings,
): Forecast {
  const states = [];
  const steps = [];
  for (let now = blade; ; now = { ...now, wear: now.wear + 1 }) {
    states.push({ remaining: presentPlus(now), cost: repairCost(now, settings), ruined: [] });
    const risk = notchRisk(now, thac0, settings);
    if (risk.kind === "at its limit") break;
    steps.push(CHANCE_OF_NATURAL * (risk.kind === "certain" ? 1 : chanceToFailSave(now, modifier, settings)));
  }
  return {
    headers: ["Further notches", "Bonus"],
    endings: withChances(states, steps, attacks),
  };
}
