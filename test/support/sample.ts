// `npm test` takes a seeded sample of a long run of cases. `npm run stress` takes them all, in the project `exhaustive`.
import { expect } from "vitest";
import { Chance } from "../../scripts/stress/chance";

const IS_EXHAUSTIVE = Boolean(process.env.EXHAUSTIVE);

/** One case from each stretch of `oneIn`. The test's title is the seed, so like tests take different cases. */
export function sampleOf(cases, oneIn) {
  const all = [...cases];
  if (IS_EXHAUSTIVE) return all;
  const chance = new Chance(expect.getState().currentTestName);
  const stretchAt = (_, n) => all.slice(n * oneIn, (n + 1) * oneIn);
  return Array.from({ length: Math.ceil(all.length / oneIn) }, stretchAt).map((stretch) => chance.pick(stretch));
}

/** The options of a property that is tried so many times in full. The sample is the first of those tries. */
export const seededRuns = (runs, oneIn = 1) => ({ seed: 73, numRuns: IS_EXHAUSTIVE ? runs : Math.ceil(runs / oneIn) });

/** Each death at one of so many writes, as the options of a run. */
export const deathsAtWrites = (writes) =>
  Array.from({ length: 2 * writes }, (_, n) => ({ dieAtWrite: (n >> 1) + 1, halfway: n % 2 === 1 }));
