import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import { unique } from "../basics/collections";
import { LIMITS } from "../basics/limits";
import { roundOffNoise, sum } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { joinCounted } from "../basics/words";
import type { Row } from "../campaign/campaign";
import type { KnownItem } from "../campaign/catalog";
import { amountInCoins, inCoins } from "../campaign/coins";
import type { Place } from "../campaign/columns";
import { ITEM, OWNER, PLACE, PLACES } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { labelOf } from "../campaign/game";
import { itemId } from "../campaign/ids";
import { requireCertain } from "../campaign/item-names";
import { withoutWear } from "../names/format";
import type { ParsedItem } from "../names/parsed-item";
import { isSetAside } from "../names/parsed-item";
import { explainIfIdle, watchProtection } from "./describe";
import { carryIfNotUsable } from "./move-gear";
import { pay } from "./purse";

/** Adds one item. Unless told where, it goes into use if nothing is in its way. */
export function addItemRow(editor: CampaignEditor, id: string, owner: Row, parsed: KnownItem, place?: Place): Row {
  const row = editor.add("gear", id, {
    [OWNER.header]: nameOf(owner),
    [ITEM.header]: isSetAside(parsed) ? parsed.text : withoutWear(parsed),
    [PLACE.header]: place ?? parsed.place ?? "in use",
    ...editor.game.initialCells(parsed),
    ...editor.game.cellsForToday(editor),
  });
  carryIfInTheWay(editor, row);
  carryIfNotUsable(editor, row);
  editor.game.receiveItem(editor, row);
  return row;
}

/** An item that is in use beside another of its kind is carried instead. */
export function carryIfInTheWay(editor: CampaignEditor, item: Row): void {
  const isInTheWay = editor.placeOf(item) === "in use" && editor.game.conflictingGear(editor, item).length > 0;
  if (isInTheWay) editor.write(item, PLACE, "carried");
}

/** Adds all the items that a text names, each on its own row. `seed` makes their ids. */
function addItemRows(editor: CampaignEditor, seed: string, owner: Row, text: string, place?: Place): Row[] {
  const parsedItems = editor.catalog.read(text).map(requireCertain);
  if (!parsedItems.length) refuse("bad input", "Type the item's name.");
  // One past the limit is enough to be refused.
  const rowsFor = ({ count }: ParsedItem) => Math.min(count, LIMITS.items + 1);
  const singles = parsedItems.flatMap((parsed) => Array<ParsedItem>(rowsFor(parsed)).fill(parsed));
  return singles.map((parsed, index) => {
    const id = itemId(`${seed} ${index}`, nameOf(owner), withoutWear(parsed));
    return addItemRow(editor, id, owner, parsed, place);
  });
}

export const addItem = defineCommand(
  {
    who: textSchema,
    text: textSchema,
    place: v.optional(v.picklist(PLACES)),
    /** Makes it a purchase. Without a payer, the new owner pays. */
    bought: v.optional(v.object({ price: cellSchema, payer: v.optional(textSchema) })),
  },
  (context, { who, text, place, bought }) => {
    const { editor } = context;
    const owner = editor.character(who);
    const protection = watchProtection(editor, owner);
    const rows = addItemRows(editor, context.id, owner, text, place);
    for (const row of rows) context.touches(row);
    const things = rows.map((row) => labelOf(editor.game.itemStatus(editor, row)));
    const names = joinCounted(things);
    context.say(...protection(), ...rows.flatMap((row) => explainIfIdle(editor, row)));
    context.tell(nameOf(owner), bought ? "bought" : "got", { things });
    if (!bought) return { who: nameOf(owner), what: "New gear", headline: `Added ${names}`, tone: "plain" };

    const price = parseOrRefuse(amountInCoins(editor.game), bought.price, "The price");
    pay(context, editor.character(bought.payer ?? who), price);
    return {
      who: nameOf(owner),
      what: "Buy",
      headline: `Bought ${names} for ${inCoins(editor.game, price)}`,
      tone: "good",
    };
  },
);

/** What the items in a text cost new. Undefined if one of them has no list price. */
export function listPriceOf(editor: CampaignEditor, owner: Row, text: string): number | undefined {
  const trial = editor.copy();
  const rows = addItemRows(trial, "trial", trial.character(nameOf(owner)), text);
  const prices = rows.flatMap((row) => trial.game.itemStatus(trial, row).listPrice ?? []);
  return prices.length === rows.length ? roundOffNoise(sum(prices)) : undefined;
}

/** The names that Buy suggests: the group's own items, and then the tables'. */
export const itemsForSale = ({ catalog, game }: CampaignEditor) => unique([...catalog.names(), ...game.itemsForSale()]);
