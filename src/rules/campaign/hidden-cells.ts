// A Gear row's hidden cells, such as its id and its rust, are about one item. Typing another item over it, or sorting
// only the visible columns, leaves them on the wrong row. The Id cell shows that, since it names an item and an owner.
import { normalize } from "../basics/cells";
import { groupBy } from "../basics/collections";
import type { Cells, Row } from "./campaign";
import { ITEM, OWNER } from "./columns";
import type { Game } from "./game";
import { readIdCell, shortChecksum, writtenId } from "./ids";
import { sortOfItem } from "./name-words";

export const hiddenHeaders = ({ gearColumns }: Game) =>
  gearColumns.flatMap(({ header, hidden }) => (hidden ? header : []));

/** An item's words, and the checksum of its owner's name. */
interface Belonging {
  item: string;
  owner: string;
}

const shownOn = ({ cells }: Row): Belonging => ({
  item: String(cells[ITEM.header] ?? ""),
  owner: shortChecksum(cells[OWNER.header]),
});

/** What the row's hidden cells are about. The item is blank if the Id cell does not say. */
function hiddenOn({ cells }: Row): Belonging {
  const { item = "", checksums } = readIdCell(cells);
  return { item, owner: checksums.slice(2) };
}

const hasHiddenItem = (row: Row) => hiddenOn(row).item !== "";

function isUntouched(row: Row): boolean {
  const [shown, hidden] = [shownOn(row), hiddenOn(row)];
  return hidden.item !== "" && normalize(hidden.item) === normalize(shown.item) && hidden.owner === shown.owner;
}

/** The visible cells of one row, with the hidden cells of another. */
function combine(game: Game, visible: Cells, hidden: Cells): Cells {
  const headers = hiddenHeaders(game);
  return Object.fromEntries([
    ...Object.entries(visible).filter(([header]) => !headers.includes(header)),
    ...Object.entries(hidden).filter(([header]) => headers.includes(header)),
  ]);
}

/** Gives each row the hidden cells that are about its own item, wherever they stand, and no others. */
export function realignHiddenCells(rows: Row[], game: Game): void {
  const touched = rows.filter((row) => !isUntouched(row));
  if (!touched.some(hasHiddenItem)) return;
  // Items are compared by their sort, so one that has only gained a plus is still the same item.
  const sortOf = ({ item }: Belonging) => sortOfItem(item, game.vocabulary);
  const keyOf = (belonging: Belonging) => `${belonging.owner} ${sortOf(belonging)}`;
  const mismatched = touched.filter((row) => !hasHiddenItem(row) || keyOf(shownOn(row)) !== keyOf(hiddenOn(row)));

  // A copy's hidden cells are on offer to no other row, since its original still has them.
  const idsInUse = new Set(rows.filter(isUntouched).map(({ cells }) => writtenId(cells)));
  const offering = mismatched.filter((row) => hasHiddenItem(row) && !idsInUse.has(writtenId(row.cells)));
  const offers = groupBy(offering, (row) => keyOf(hiddenOn(row)));
  const sources = new Map(mismatched.map((row) => [row, offers.get(keyOf(shownOn(row)))?.shift()]));
  const taken = new Set(sources.values());

  function cellsFor(row: Row): Cells {
    const source = sources.get(row);
    if (source) return combine(game, row.cells, source.cells);
    const hasOnlyChangedOwner = !taken.has(row) && sortOf(hiddenOn(row)) === sortOf(shownOn(row));
    return hasOnlyChangedOwner || !hasHiddenItem(row) ? row.cells : combine(game, row.cells, {});
  }
  // All are worked out before any is changed, since one row's old cells are another's new ones.
  const realigned = mismatched.map((row) => [row, cellsFor(row)] as const);
  for (const [row, cells] of realigned) row.cells = cells;
}
