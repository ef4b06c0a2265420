import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import { unique } from "../basics/collections";
import { roundOffNoise, sum } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { joinCounted } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { amountInCoins, inCoins } from "../campaign/coins";
import type { CommandContext, Summary } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { displayName, watchEachProtection } from "./describe";
import { receive } from "./purse";

/**
 * Ours: an item sells for half its list price less the cost of repair, and never below 0. A kit's price falls with its uses.
 * Magic, and an item with no list price, get no suggestion.
 */
export function suggestedSalePrice(editor: CampaignEditor, item: Row): number | undefined {
  const { listPrice, repairPrice, hasUses, wearLeft, capacity } = editor.game.itemStatus(editor, item);
  if (listPrice === undefined) return undefined;
  const worth = (listPrice / 2) * (hasUses ? wearLeft / capacity : 1);
  const repair = repairPrice();
  return typeof repair === "number" ? Math.max(0, roundOffNoise(worth - repair)) : 0;
}

/** Takes away the rows of some of a character's items, and gives their names. */
function removeItems(context: CommandContext, owner: Row, ids: string[]): string[] {
  const { editor } = context;
  if (unique(ids).length < ids.length) refuse("bad input", "An item is on the list twice.");
  const items = ids.map((id) => editor.item(id, owner));
  const names = items.map((item) => displayName(editor, item));
  const protection = watchEachProtection(editor, [owner]);
  for (const item of items) {
    editor.remove(item);
    context.touches(item);
  }
  context.say(...protection());
  return names;
}

/** Like items, and the price of each. */
const lotSchema = v.object({ items: v.array(textSchema), price: cellSchema });

function sellFor(context: CommandContext, who: string, lots: v.InferOutput<typeof lotSchema>[]): Summary {
  const { editor } = context;
  const owner = editor.character(who);
  const prices = lots.flatMap(({ items, price }) =>
    items.map((id) => {
      const name = displayName(editor, editor.item(id, owner));
      return parseOrRefuse(amountInCoins(editor.game), price, `The price of ${name}`);
    }),
  );
  const ids = lots.flatMap(({ items }) => items);
  if (!ids.length) refuse("bad input", "Tick something to sell.");
  const names = removeItems(context, owner, ids);
  const gold = roundOffNoise(sum(prices));
  receive(context, owner, gold);
  const sale = `${joinCounted(names)} for ${inCoins(editor.game, gold)}`;
  context.tell(nameOf(owner), `sold ${sale}`);
  return { who: nameOf(owner), what: "Sell", headline: `Sold ${sale}`, tone: "plain" };
}

export const sell = defineCommand(
  { who: textSchema, item: textSchema, price: cellSchema },
  (context, { who, item, price }) => sellFor(context, who, [{ items: [item], price }]),
);

export const sellLots = defineCommand({ who: textSchema, lots: v.array(lotSchema) }, (context, { who, lots }) =>
  sellFor(context, who, lots),
);

export const discard = defineCommand({ who: textSchema, item: textSchema }, (context, { who, item }) => {
  const owner = context.editor.character(who);
  const things = removeItems(context, owner, [item]);
  context.tell(nameOf(owner), "discarded", { things });
  return { who: nameOf(owner), what: "Discard", headline: `Discarded ${joinCounted(things)}`, tone: "plain" };
});
