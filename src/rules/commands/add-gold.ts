import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import { unique } from "../basics/collections";
import { refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { amountInCoins, inCoins, shareGold } from "../campaign/coins";
import { GOLD } from "../campaign/columns";
import { type CommandContext, defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { GOLD_UNIT } from "../campaign/log";
import { joinNames } from "../campaign/sides";
import { hasKeptPurse, receive } from "./purse";

/** An amount in any coins, and those who share it evenly. */
export const coinsSchema = v.object({ amount: cellSchema, to: v.array(textSchema) });
export type CoinsToShare = v.InferOutput<typeof coinsSchema>;

/** Each taker's share in gold. The first takers get any odd coins. */
function sharesOf(editor: CampaignEditor, { amount, to }: CoinsToShare) {
  const gold = parseOrRefuse(amountInCoins(editor.game), amount, "The amount");
  const takers = unique(to.map((name) => editor.character(name)));
  if (!takers.length) refuse("bad input", "Tick who gets the coins.");
  return { gold, takers, shares: shareGold(editor.game, gold, takers.length) };
}

/** "About 41 gp 13 sp 3 cp each for Odo, Wat and Sable". */
export function describeShares(editor: CampaignEditor, coins: CoinsToShare): string {
  const { takers, shares } = sharesOf(editor, coins);
  const [most, least] = [Math.max(...shares), Math.min(...shares)];
  const share = `${most > least ? "About " : ""}${inCoins(editor.game, least)}`;
  return `${share}${takers.length > 1 ? " each" : ""} for ${joinNames(takers.map(nameOf))}`;
}

/** Puts each share in its purse. It gives a phrase for the whole, such as "250 gp split 6 ways". */
export function shareCoins(context: CommandContext, coins: CoinsToShare): string {
  const { editor } = context;
  const { gold, takers, shares } = sharesOf(editor, coins);
  const amount = inCoins(editor.game, gold);
  const [only, ...others] = takers;
  if (only && !others.length) {
    receive(context, only, gold);
    context.tell(nameOf(only), "got", { amount: gold, unit: GOLD_UNIT });
    return `${amount} for ${nameOf(only)}`;
  }
  context.say(`${describeShares(editor, coins)}.`);
  for (const [index, taker] of takers.entries()) {
    const share = shares[index] ?? 0;
    // Only a share that goes into no cell needs a sentence of its own.
    if (hasKeptPurse(editor, taker)) editor.addToTotal(taker, GOLD, share);
    else receive(context, taker, share);
  }
  context.tell("", "The party split", { amount: gold, unit: GOLD_UNIT });
  return `${amount} split ${takers.length} ways`;
}

/** Treasure or pay, for one purse or split among several. */
export const addGold = defineCommand(coinsSchema.entries, (context, coins) => {
  const { takers, shares } = sharesOf(context.editor, coins);
  if (!shares.some(Boolean)) refuse("bad input", "That is less than the smallest coin. Type a larger amount.");
  return { who: joinNames(takers.map(nameOf)), what: "Coins", headline: shareCoins(context, coins), tone: "good" };
});
