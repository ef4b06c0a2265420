import { roundOffNoise } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import { inCoins } from "../campaign/coins";
import { GOLD } from "../campaign/columns";
import type { CommandContext } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { GOLD_UNIT } from "../campaign/log";

/** What a payer lacks. A blank purse is not tracked, so it lacks nothing. */
export function shortfall(editor: CampaignEditor, payer: Row, gold: number): number {
  return Math.max(0, roundOffNoise(gold - (editor.read(payer, GOLD) ?? gold)));
}

/** Whether Whetstone keeps this character's gold: it is not blank, and comes from no formula. */
export const hasKeptPurse = (editor: CampaignEditor, character: Row) =>
  editor.read(character, GOLD) !== undefined && !character.computed?.includes(GOLD.header);

/** Adds to a purse, or with a negative amount takes from it, and says what came of that. */
function changePurse(context: CommandContext, character: Row, gold: number): void {
  const { editor } = context;
  const name = nameOf(character);
  // Most likely a character who was renamed, and whose real purse would go untouched.
  if (!editor.isOnPartyTab(character)) {
    refuse(
      "bad input",
      `${name} is not on the ${editor.title("party")} tab. Add the name there, or use another purse.`,
    );
  }
  const amount = inCoins(editor.game, Math.abs(gold));
  const deal = `${name} ${gold < 0 ? "pays" : "gets"} ${amount}`;
  if (character.computed?.includes(GOLD.header)) {
    const debt = `${name} ${gold < 0 ? "owes" : "is owed"} ${amount}`;
    context.say(`${debt}. Their Gold comes from a formula, so enter that where you keep it.`);
  } else if (editor.read(character, GOLD) === undefined) {
    context.say(`${deal} (gold is not tracked).`);
  } else {
    editor.addToTotal(character, GOLD, gold);
    context.say(
      `${deal} and ${gold < 0 ? "has" : "now has"} ${inCoins(editor.game, editor.read(character, GOLD) ?? 0)}${gold < 0 ? " left" : ""}.`,
    );
  }
}

/** Takes gold from a purse. Refuses if there is too little. */
export function withdraw(context: CommandContext, payer: Row, gold: number): void {
  if (gold === 0) return;
  const { editor } = context;
  const missing = shortfall(editor, payer, gold);
  if (missing > 0) {
    const [has, needs, lacks] = [gold - missing, gold, missing].map((amount) => inCoins(editor.game, amount));
    refuse(
      "short of gold",
      `${nameOf(payer)} has ${has} of the ${needs}, and is ${lacks} short. Spend less, or let another pay.`,
    );
  }
  changePurse(context, payer, -gold);
}

/** As `withdraw`, for gold that the recap should tell as spent. */
export function pay(context: CommandContext, payer: Row, gold: number): void {
  withdraw(context, payer, gold);
  if (gold > 0) context.tell(nameOf(payer), "spent", { amount: gold, unit: GOLD_UNIT });
}

export function receive(context: CommandContext, payee: Row, gold: number): void {
  if (gold > 0) changePurse(context, payee, gold);
}

/** Refuses a price that has gone up since the referee saw it. */
export function requireAgreedPrice(
  what: string,
  price: number,
  agreed: number,
  format: (amount: number) => string,
): void {
  if (price <= agreed) return;
  refuse(
    "out of date",
    `${what} now costs ${format(price)}, not the ${format(agreed)} that you confirmed. Look at the price again.`,
  );
}
