import fc from "fast-check";
import { expect, test } from "vitest";
import { ADND } from "../../src/rules/adnd";
import { amountInCoins, inCoins } from "../../src/rules/campaign/coins";
import { TNT } from "../../src/rules/tnt";

test.each([
  [250, 250],
  ["+250", 250],
  ["5 sp", 0.25],
  ["3 gp 4 sp", 3.2],
  ["3GP, 4sp and 10 cp", 3.25],
  ["+ 12 gold pieces + 40 silver", 14],
  ["2 pp 3 ep", 11.5],
  ["1.5 gp", 1.5],
])("%s is %s gold in AD&D", (typed, gold) => {
  expect(amountInCoins(ADND).parse(typed)).toBe(gold);
});

test.each(["", "gp", "1,200 gp", "1 200 gp", "3 gp 4", "-5 sp", "3 gp - 4 sp", "5 gems", "2d6 gp", "9999999999 pp"])(
  "“%s” is not read as an amount",
  (typed) => {
    expect(amountInCoins(ADND).parse(typed)).toBeUndefined();
  },
);

test("each game has its own coins", () => {
  expect(["5 sp", "1 pp"].map(amountInCoins(TNT).parse)).toEqual([0.5, undefined]);
});

test("an amount can be typed as it is shown", () => {
  const showsAndReads = (game, copper) => {
    const shown = inCoins(game, copper / 200);
    expect(inCoins(game, amountInCoins(game).parse(shown))).toBe(shown);
  };
  fc.assert(fc.property(fc.constantFrom(ADND, TNT), fc.nat(10_000_000), showsAndReads), { seed: 1 });
});
