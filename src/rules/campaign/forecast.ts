import { wholeNumber } from "../basics/cell-types";
import { LIMITS } from "../basics/limits";
import { sum, sumIfKnown } from "../basics/numbers";

export const TRIALS = wholeNumber(0, LIMITS.forecast);

/** Where a run of wear can end. */
export interface Ending {
  /** The further wear taken. */
  wear: number;
  chance: number;
  /** The protection, or the weapon's bonus, that is left. */
  remaining: number;
  /** Gold to put it right, where prices are known. */
  cost: number | "";
  /** The pieces that this much further wear ruins, or puts beyond repair. */
  ruined: string[];
}

export interface Forecast {
  /** What the game calls `wear` and `remaining`. */
  headers: [wear: string, remaining: string];
  endings: Ending[];
}

/** Arithmetic on smaller numbers is slow, and they are far below anything that is shown. */
const NEGLIGIBLE = 1e-290;

/**
 * The exact chance of each amount of wear after so many trials,
 * where a trial at wear n adds one more with chance `steps[n]`.
 */
export function wearOdds(steps: readonly number[], trials: number): number[] {
  const odds = new Float64Array(steps.length + 1);
  odds[0] = 1;
  for (let trial = 0; trial < trials; trial++) {
    for (let n = Math.min(trial, steps.length - 1); n >= 0; n--) {
      const here = (odds[n] as number) < NEGLIGIBLE ? 0 : (odds[n] as number);
      const moved = here * (steps[n] as number);
      odds[n] = here - moved;
      odds[n + 1] = (odds[n + 1] as number) + moved;
    }
  }
  return [...odds];
}

/** What the further wear costs to put right on average, over and above the wear that there is now. */
export function expectedFurtherCost({ endings }: Forecast): number | undefined {
  if (endings.some(({ cost }) => cost === "")) return undefined;
  return sum(endings.map(({ chance, cost }) => chance * (Number(cost) - Number(endings[0]?.cost))));
}

/** What the Odds view shows for one character. */
export interface Outlook {
  armor: Forecast;
  /** On average, for all their gear. Undefined where a price is not known. */
  furtherCost: number | undefined;
  /** Gold for new pieces in the place of those in use that are beyond repair already. No repair bill includes it. */
  replacements?: number;
  /** What it assumes, and what it leaves out. */
  notes: string[];
}

/** The gold to put a character's gear right after the expedition, on average. `bill` is their repair bill as it is now. */
export const expectedCost = ({ furtherCost, replacements = 0 }: Outlook, bill: number | undefined) =>
  sumIfKnown([bill, replacements, furtherCost]);
