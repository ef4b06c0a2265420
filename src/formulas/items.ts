import type { CellType } from "../rules/basics/cell-types";
import { wholeNumber } from "../rules/basics/cell-types";
import { cached } from "../rules/basics/collections";
import { attempt, orThrow, type Refusal, refuse, withLocation } from "../rules/basics/refusal";
import { quote } from "../rules/basics/words";
import type { KnownItem } from "../rules/campaign/catalog";
import type { Settings } from "../rules/campaign/settings";
import { isPutAway } from "../rules/names/parsed-item";
import type { FormulaContext } from "./context";
import { optional, type Parameter, required } from "./formula";

/** One cell's text, with the name of the argument that it came in. */
export interface ItemText {
  argument: string;
  text: string;
  parsedItems: KnownItem[];
  /** They choose the edition whose items these are. */
  settings: Settings;
  /** The items that this text comes to, by wear. A long range repeats a few texts thousands of times. */
  cache: Map<number | undefined, unknown>;
}

/** A cell that shows an error arrives as its text, and "#N/A" must not pass for "n/a". */
const CELL_ERROR = /^#(N\/A|[A-Z/0]+[!?])$/;

export function itemsIn(argument: string, help: string): Parameter<ItemText> {
  function cellType({ settings, readCatalog }: FormulaContext): CellType<ItemText> {
    const catalog = readCatalog();
    return {
      expected: "an item's name",
      parse(cell) {
        const text = String(cell);
        if (CELL_ERROR.test(text)) return undefined;
        return { argument, text, parsedItems: catalog.read(text), settings, cache: new Map() };
      },
    };
  }
  return required(argument, cellType, help);
}

/** For a function about one item, where "none" or a dash gives a blank. */
export const itemIn = (...args: Parameters<typeof itemsIn>): Parameter<ItemText> => ({
  ...itemsIn(...args),
  isNothing: ({ parsedItems }) => !parsedItems.length,
});

/** The same cell without what it says is carried or stored. Undefined if that leaves none of its items. */
export function onlyInUse(itemText: ItemText): ItemText | undefined {
  if (!itemText.parsedItems.some(isPutAway)) return itemText;
  const parsedItems = itemText.parsedItems.filter((parsed) => !isPutAway(parsed));
  return parsedItems.length ? { ...itemText, parsedItems, cache: new Map() } : undefined;
}

export const wearIn = (name: string, help: string) => optional(name, wholeNumber(0), help);

/** Works out a cell's items once for each amount of wear, naming the argument if that fails. */
export function cachedByWear<T>(
  make: (itemText: ItemText, wear: number | undefined) => T,
): (itemText: ItemText, wear?: number) => T {
  const workOut = (itemText: ItemText, wear: number | undefined) =>
    cached(itemText.cache, wear, () => attempt(() => withLocation(itemText.argument, () => make(itemText, wear))));
  return (itemText, wear) => orThrow((itemText.cache.get(wear) ?? workOut(itemText, wear)) as T | Refusal);
}

export function requireOne<T>(items: T[], { argument, text }: ItemText): T {
  const [item] = items;
  if (item && items.length === 1) return item;
  return refuse("bad input", `${argument}: ${quote(text)} is ${item ? "several items" : "no item"}. Name one.`);
}

/** Whether there is surely no wear. Then repairs cost nothing, even for an item that is not in the tables. */
export function isUnworn({ parsedItems }: ItemText, wear: number | undefined): boolean {
  if (wear) return false;
  return parsedItems.every((parsed) => {
    const mayHideWear = wear === undefined && parsed.doubt && !parsed.doubt.unknown;
    return !parsed.wear && !parsed.condition && !mayHideWear;
  });
}
