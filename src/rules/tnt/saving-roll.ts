import { parseOrRefuse, wholeNumber } from "../basics/cell-types";
import { groupBy } from "../basics/collections";
import type { Dice, Die } from "../basics/dice";
import { sum } from "../basics/numbers";
import { signed } from "../basics/words";
import type { CommandContext } from "../campaign/command";
import type { Settings } from "../campaign/settings";
import { HIGHER_IMPACT, LOWEST_ROLL } from "./settings";

/** 1 and 1 are doubles and roll again, so no total is lower than 3. */
export const TOTAL = { ...wholeNumber(3), wants: "the total of the dice, doubles included, which is 3 or more" };

/** The rulebook: a level 1 saving roll needs 20 less the rating, and each further level 5 more. */
const byLevel = (level: number, rating: number) => 15 + 5 * level - rating;

export const rollTarget = (level: number, rating: number, settings: Settings) =>
  Math.max(settings.get(LOWEST_ROLL), byLevel(level, rating));

const HITS_PER_LEVEL = 5;

/**
 * "Armor Wear & Repair": the armor roll is level 1. Under "Higher Impact Damage" it rises a level for each 5 hits through, or part of 5.
 * Ruling: that can be read as starting from level 0 or level 1, so it is a setting.
 */
export function armorLevel(hitsThrough: number, settings: Settings): number {
  const impact = settings.get(HIGHER_IMPACT);
  if (impact === "off") return 1;
  const levelFromOne = Math.ceil(hitsThrough / HITS_PER_LEVEL);
  return impact === "from L0" ? levelFromOne - 1 : levelFromOne;
}

/** The chance of reaching each target, worked out as far as has been needed. Every roll reaches 3. */
const chances = [1, 1, 1, 1];

/** The exact chance that 2d6, with doubles adding and rolling again, reach a target. */
export function chanceToReach(target: number): number {
  // Far enough out the chance is too small for a number to hold, and stays so.
  while (chances.length <= target && chances[chances.length - 1]) {
    const next = chances.length;
    let ways = 0;
    for (let a = 1; a <= 6; a++) {
      for (let b = 1; b <= 6; b++) ways += a === b ? (chances[next - a - b] ?? 1) : Number(a + b >= next);
    }
    chances.push(ways / 36);
  }
  return target < 0 ? 1 : (chances[target] ?? 0);
}

/** The rulebook: roll 2d6, and on doubles add and roll again. A typed number with no partner is the total of the rest of the roll. */
function rollDice(dice: Dice, purpose: string): Die[] {
  const rolled: Die[] = [];
  for (;;) {
    const label = rolled.length ? "the roll after doubles" : purpose;
    const totalKey = `total ${rolled.length}`;
    const total = dice.isLoneNumber(totalKey) ? dice.typedFor(totalKey) : undefined;
    if (total !== undefined) {
      const face = parseOrRefuse(TOTAL, total, "The typed roll");
      return [...rolled, dice.record({ key: totalKey, label, face, typed: true })];
    }
    const [first, second] = [0, 1].map((offset) => dice.roll(`die ${rolled.length + offset}`, 6, label)) as [Die, Die];
    // A total is accepted too, so the players are not asked for one die.
    first.label = `Both dice, or the total, for ${label}`;
    rolled.push(first, second);
    if (first.face !== second.face) return rolled;
  }
}

/** "3+3, 4+2", so that doubles show. Where only some pairs were typed, those are marked. */
function describePairs(dice: Die[]): string | undefined {
  if (dice.length < 2) return undefined;
  const isMixed = dice.some(({ typed }) => !typed);
  const describe = (pair: Die[]) =>
    pair.map(({ face }) => face).join("+") + (isMixed && pair[0]?.typed ? " (typed)" : "");
  return [...groupBy(dice, (_, index) => Math.floor(index / 2)).values()].map(describe).join(", ");
}

export interface SavingRoll {
  label: string;
  level: number;
  rating: number;
  /** The rating in words, such as "skill 14". */
  on: string;
  /** Dice of its own, in a command that makes several rolls. */
  dice?: Dice;
}

/** Ruling: a modifier moves the number needed, but that is still never less than `Lowest saving roll`. */
export function savingRoll(context: CommandContext, roll: SavingRoll): boolean {
  const { label, level, rating, on } = roll;
  const { editor, modifier } = context;
  const lowest = editor.settings.get(LOWEST_ROLL);
  const target = Math.max(lowest, rollTarget(level, rating, editor.settings) - modifier);
  const dice = rollDice(roll.dice ?? context.dice, `the ${label}`);
  const passed = sum(dice.map(({ face }) => face)) >= target;

  const isRaised = byLevel(level, rating) < lowest;
  const steps = isRaised ? [`never less than ${lowest}`] : [`${byLevel(level, 0)} - ${rating}`];
  if (modifier) steps.push(`${signed(modifier)} modifier`);
  if (!isRaised && target > byLevel(level, rating) - modifier) steps.push(`never less than ${lowest}`);
  const test = {
    needs: String(target),
    why: `level ${level} on ${on}: ${steps.join(", ")}`,
    chance: chanceToReach(target),
    passed,
  };
  context.showRoll(dice, { label, die: "2d6", breakdown: describePairs(dice), test });
  return passed;
}
