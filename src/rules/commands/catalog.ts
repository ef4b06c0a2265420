import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import { isBlank, normalize } from "../basics/cells";
import { unique } from "../basics/collections";
import { refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { capitalize, quote, signed } from "../basics/words";
import { catalogNameOf, type KnownItem } from "../campaign/catalog";
import { ITEM_NAME } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import type { Game } from "../campaign/game";
import { requireCertain, tableName } from "../campaign/item-names";
import type { ParsedItem } from "../names/parsed-item";

/** Gives a name a row on the Catalog tab, or changes the row that it has. `figures` are keyed by their headers. */
export const addToCatalog = defineCommand(
  { name: textSchema, figures: v.record(v.string(), cellSchema) },
  ({ editor }, { name, figures }) => {
    const { game } = editor;
    if (isBlank(name)) refuse("bad input", "Type the item's name.");
    const row =
      editor.catalog.rowNamed(name) ?? editor.add("catalog", normalize(name), { [ITEM_NAME.header]: name.trim() });
    for (const [header, cell] of Object.entries(figures)) {
      const { cellType } =
        game.catalogColumns.find((column) => column.header === header) ??
        refuse("bad input", `${game.name} has no ${quote(header)}.`);
      const value = isBlank(cell) ? "" : parseOrRefuse(cellType, cell, header);
      editor.write(row, { header }, typeof value === "number" ? value : cell);
    }
    if (game.catalogColumns.every(({ header }) => isBlank(row.cells[header]))) {
      refuse("bad input", `Say what ${quote(name)} counts as, or give one of its figures.`);
    }
    if (!editor.changes().length) refuse("out of date", `The ${editor.title("catalog")} tab says that already.`);

    const [item, ...more] = editor.catalog.read(name);
    if (!item?.listing || more.length) return refuse("bad input", `${quote(name)} should be the name of one item.`);
    // This refuses a row that leaves out a figure which the item needs.
    game.initialCells(requireCertain(item));
    const headline = `${capitalize(name.trim())} is in the Catalog: ${editor.catalog.describe(item.listing)}`;
    return { who: "", what: "Add to the Catalog", headline, tone: "plain" };
  },
);

/** The name for an item's Catalog row. Where a plus has no set worth, the row must be for that one plus, to give its rating. */
export function nameForRow({ vocabulary }: Game, item: KnownItem): string {
  const needsPlus = item.plus !== 0 && !item.listing && vocabulary.typedFigures.includes("rating");
  return needsPlus ? `${catalogNameOf(item)} ${signed(item.plus)}` : catalogNameOf(item);
}

const MOST_LIKELY = 3;

/** The items of the tables that an unknown name is most like, the likeliest first. */
export function likelyItems({ likeItems, vocabulary }: Game, { text, doubt }: ParsedItem): string[] {
  const byMeaning = likeItems.flatMap(([names, like]) => (names.test(text.toLowerCase()) ? like : []));
  const byWords = doubt?.choices.flatMap((choice) => tableName(choice, vocabulary) ?? []) ?? [];
  return unique([...byWords, ...byMeaning]).slice(0, MOST_LIKELY);
}
