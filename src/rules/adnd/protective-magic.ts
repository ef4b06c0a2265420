// Dungeon Masters Guide: bracers of defense, rings and cloaks of protection, and the cloak of displacement.
import { sum } from "../basics/numbers";
import type { Item } from "./item";
import { PROTECTIVE_KINDS, type Tables } from "./tables";
import { isMagical, presentName } from "./wear";

/** How much better it makes AC, where it counts. */
export const worthOf = ({ base, plus }: Item) => base ?? plus;

const LEATHER_ARMOR_FACTORS = 2;

/** In some editions, studded leather has no more factors than plain. */
const isPlainLeather = (suit: Item) =>
  suit.material === "leather" && suit.base === LEATHER_ARMOR_FACTORS && !suit.isStudded && !isMagical(suit);

/** The piece of armor that keeps an item from working. `line` has no ruined armor. Ruling: a shield stops bracers too. */
function armorInTheWay({ kind }: Item, line: readonly Item[], tables: Tables): Item | undefined {
  const worn = line.filter((piece) => piece.kind !== "helm");
  if (kind === "ring") return tables.ringWorksInMagicArmor ? undefined : worn.find(isMagical);
  if (kind === "cloak") return worn.find((piece) => piece.kind === "shield" || !isPlainLeather(piece));
  return worn[0];
}

/** A cloak that has AC factors of its own, as a cloak of displacement does, works over any armor. */
const worksWith = (item: Item, line: readonly Item[], tables: Tables) =>
  (item.kind === "cloak" && item.base !== undefined) || !armorInTheWay(item, line, tables);

/** Of each kind, only the best one that works counts. Ruling: the two cloaks are one kind. */
export function magicThatCounts<T extends Item>(inUse: readonly T[], line: readonly Item[], tables: Tables): T[] {
  return PROTECTIVE_KINDS.flatMap((kind) => {
    const working = inUse.filter((item) => item.kind === kind && worksWith(item, line, tables));
    return working.sort((a, b) => worthOf(b) - worthOf(a))[0] ?? [];
  });
}

export const magicProtection = (inUse: readonly Item[], line: readonly Item[], tables: Tables) =>
  sum(magicThatCounts(inUse, line, tables).map(worthOf));

/** Why an item is not among those that count. */
export function whyNotCounted(item: Item, counted: readonly Item[], line: readonly Item[], tables: Tables): string {
  const obstacle = worksWith(item, line, tables)
    ? counted.find(({ kind }) => kind === item.kind)
    : armorInTheWay(item, line, tables);
  return `${presentName({ ...(obstacle as Item), wear: 0 })} is worn`;
}
