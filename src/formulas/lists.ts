import { type Cell, isBlank, toCell } from "../rules/basics/cells";
import { catchRefusal, refuse, withLocation } from "../rules/basics/refusal";
import { joinList } from "../rules/basics/words";
import { WEAR } from "../rules/campaign/columns";
import type { Game } from "../rules/campaign/game";
import { requireCertain } from "../rules/campaign/item-names";
import { warning } from "../rules/campaign/status-columns";
import { GAMES, gameNamed } from "../rules/games";
import { singleItems } from "../rules/lists/parsed-list";
import { parseList } from "../rules/lists/read";
import { formatItem } from "../rules/names/format";
import type { ParsedItem } from "../rules/names/parsed-item";
import { blankItem, isSetAside } from "../rules/names/parsed-item";
import { contextFor } from "./context";
import type { Formula } from "./formula";
import { rangeOf } from "./ranges";

const GAME = {
  name: "game",
  help: `${joinList(
    GAMES.map(({ name }) => `"${name}"`),
    "or",
  )}. Blank means ${GAMES[0]?.name}.`,
  optional: true,
};

const gameOf = (argument: unknown) =>
  isBlank(toCell(argument)) ? (GAMES[0] as Game) : withLocation("game", () => gameNamed(toCell(argument)));

export const GEAR_CATALOG: Formula = {
  summary:
    "Lists the items that Whetstone knows, with their figures: those in your edition's tables, and then your Catalog's.",
  parameters: [GAME],
  call([name], tabs) {
    const { game, readCatalog } = contextFor(gameOf(name), tabs);
    const catalog = readCatalog();
    const { vocabulary } = game;
    const listed = vocabulary.names.map((each) => catalog.settle({ ...blankItem(each), name: each }));
    const own = catalog.names().flatMap((each) => {
      const [item] = catalog.read(each);
      const isListed = listed.some(({ listing }) => listing && listing.row === item?.listing?.row);
      return item && !isListed ? { name: each, item: requireCertain(item) } : [];
    });
    const table = game.itemTable([...listed, ...own.map(({ item }) => item)]);
    // An item such as "Frostbite (long sword)" goes by its whole name here.
    return table.map(([first = "", ...figures], n) => [own[n - 1 - listed.length]?.name ?? first, ...figures]);
  },
};

/** The Item, Wear and Problem cells for one item of a list. */
function asRead(game: Game, parsed: ParsedItem): Cell[] {
  return catchRefusal(
    () => {
      if (isSetAside(parsed)) refuse("bad input", "Not arms or armor that wear out, so an import sets it aside.");
      const wear = game.initialCells(requireCertain(parsed))[WEAR.header];
      return [formatItem(parsed), wear || 0, ""];
    },
    ({ message }) => [parsed.text, parsed.wear ?? 0, warning(message)],
  );
}

const DRAFT =
  "This is a draft, since the range is neither a table with headers nor lines like “Odo: chain mail, spear”. Check it against the text.";

export const READ_GEAR: Formula = {
  summary:
    "Shows how the importer reads your gear list: a row for each item, with its owner, wear and any problem. A draft's last row says that it is one.",
  parameters: [{ name: "range", help: "Your list, with any title and headers." }, GAME],
  example: {
    given: ["Odo: splint & shield"],
    gives: [
      ["Owner", "Item", "Wear", "Problem"],
      ["Odo", "splint mail", 0, ""],
      ["Odo", "shield", 0, ""],
    ],
  },
  call([range, name], tabs) {
    const { game, readCatalog } = contextFor(gameOf(name), tabs);
    const catalog = readCatalog();
    const cells = (rangeOf("range", range) ?? [[range]]).map((line) => line.map(toCell));
    const list = parseList(cells, catalog.vocabularyForLists());
    const { unused, isDraft, problem } = list;
    if (problem) refuse("bad input", `range: ${problem}`);
    return [
      ["Owner", "Item", "Wear", "Problem"],
      ...singleItems(list).map(({ owner, parsed }) => [owner, ...asRead(game, catalog.settle(parsed))]),
      ...unused
        .filter(({ mayBeGear }) => mayBeGear)
        .map(({ row, text, why }) => ["", text, 0, warning(`Left out, in row ${row} of the range. ${why}`)]),
      ...(isDraft ? [["", "", "", warning(DRAFT)]] : []),
    ];
  },
};
