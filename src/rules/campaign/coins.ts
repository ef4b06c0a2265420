import { AMOUNT, type CellType } from "../basics/cell-types";
import { normalize } from "../basics/cells";
import { roundOffNoise, shareEvenly, sumIfKnown } from "../basics/numbers";
import { joinList } from "../basics/words";

interface Coin {
  name: string;
  /** How many of it make a gold piece. */
  perGold: number;
  /** It can be typed, but no amount is shown in it. */
  isRare?: boolean;
}

/** A game's coins. Those that amounts are shown in run from gold down to the smallest. */
export type Coins = readonly Coin[];

const smallestPerGold = (coins: Coins) => Math.max(...coins.map(({ perGold }) => perGold));

/** Shares gold among so many, to the smallest coin. */
export function shareGold({ coins }: { coins: Coins }, gold: number, count: number): number[] {
  const finest = smallestPerGold(coins);
  return shareEvenly(Math.floor(roundOffNoise(gold * finest)), count).map((share) => share / finest);
}

/** An amount of gold in coins, to the nearest of the smallest: "1 gp 12 sp". Cells hold decimal gold. */
export function inCoins({ coins }: { coins: Coins }, gold: number): string {
  const finest = smallestPerGold(coins);
  let left = Math.round(roundOffNoise(gold * finest));
  const parts: string[] = [];
  for (const { name, perGold } of coins.filter(({ isRare }) => !isRare)) {
    const worth = finest / perGold;
    const count = Math.floor(left / worth);
    left -= count * worth;
    if (count > 0) parts.push(`${count} ${name}`);
  }
  return parts.join(" ") || "0 gp";
}

const METALS: Record<string, string> = { pp: "platinum", gp: "gold", ep: "electrum", sp: "silver", cp: "copper" };

/** A number and its coin, and whatever joins it to the next. A comma between digits is left, since it is ambiguous. */
const SOME_COINS = /(\d*\.\d+|\d+) ?([a-z]+)(?: pieces?| coins?)?\.?[ ,;+&]*(?:and )?/g;

/** An amount typed in any of a game's coins, such as "5 sp" or "3 gp 4 sp", read as decimal gold. A bare number is gold. */
export function amountInCoins({ coins }: { coins: Coins }): CellType<number> {
  function goldIn(text: string): number | undefined {
    const worths: (number | undefined)[] = [];
    const unread = text.replace(SOME_COINS, (_, count, word) => {
      const coin = coins.find(({ name }) => word === name || word === METALS[name]);
      worths.push(coin && Number(count) / coin.perGold);
      return "";
    });
    return unread || !worths.length ? undefined : sumIfKnown(worths);
  }
  const names = coins.map(({ name }) => name);
  return {
    expected: `an amount in ${joinList(names, "or")}, such as 1200 gp or 3 gp 4 sp`,
    parse(cell) {
      const gold = AMOUNT.parse(cell) ?? goldIn(normalize(cell).replace(/^\+ ?/, ""));
      return gold === undefined ? undefined : AMOUNT.parse(roundOffNoise(gold));
    },
  };
}
