import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import type { Cell } from "../basics/cells";
import { isBlank } from "../basics/cells";
import { refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { capitalize, pluralize } from "../basics/words";
import type { CommandContext } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import { nameOf } from "../campaign/editor";
import { fighterNamed } from "../campaign/sides";
import { watchProtection } from "../commands/describe";
import { describeLostHit, describeWound, takeBlow, wornPiece } from "./blow";
import { DAMAGE, TAKES_WEAR } from "./columns";
import { describeHitsStopped } from "./delver";
import type { Piece } from "./gear";
import { wornBy } from "./gear";
import { hitsLeft } from "./item";
import { isOnTheBrink } from "./repair";

/** Hits or spite as they were typed. A blank is none. */
export const parseHits = (cell: Cell | undefined, label: string) =>
  isBlank(cell) ? 0 : parseOrRefuse(DAMAGE.cellType, cell, label);

function warnOfRepairLimit(context: CommandContext, piece: Piece): void {
  if (!hitsLeft(piece)) return;
  if (isOnTheBrink(piece)) context.say("One more failure puts it beyond repair.");
  if (isOnTheBrink({ ...piece, wear: piece.wear - 1 })) context.say("It is now beyond repair.");
}

/** One blow on one character. Without `item`, a lost Hit comes off the piece that its owner chose. */
export const strike = defineCommand(
  { who: textSchema, damage: cellSchema, spite: v.optional(cellSchema), item: v.optional(textSchema) },
  (context, input) => {
    const { editor } = context;
    const wearer = fighterNamed(editor, input.who);
    if (isBlank(input.damage) && isBlank(input.spite))
      refuse("bad input", "The damage is blank. Type the damage, the spite or both.");
    const [damage, spite] = [parseHits(input.damage, "The damage"), parseHits(input.spite, "The spite")];
    const aimedAt = input.item === undefined ? undefined : editor.item(input.item, wearer);
    const stops = describeHitsStopped(editor, wearer);
    const protection = watchProtection(editor, wearer);
    const result = takeBlow(context, wearer, { damage, spite, aimedAt });
    const { hitsThrough, cnLost, armor } = result;

    const dealt = [...(damage || !spite ? [damage] : []), ...(spite ? [`${spite} spite`] : [])];
    const summary = { who: nameOf(wearer), what: `Struck for ${dealt.join(" and ")}` };
    if (hitsThrough > 0) context.say(`${stops}; ${pluralize(hitsThrough, "hit")} through.`);
    else context.say(damage || !spite ? `${stops}, so nobody rolls.` : "Spite ignores armor, so nobody rolls.");
    if (cnLost === 0) return { ...summary, headline: "Nothing gets through", tone: "good" };

    context.say(`${describeWound(wearer, result)}.`);
    if (hitsThrough === 0) return { ...summary, headline: `${spite} spite gets through`, tone: "bad" };
    if (!armor) return { ...summary, headline: "No armor to roll for", tone: "bad" };
    if (!armor.worn) return { ...summary, headline: "The armor holds", tone: "good" };
    warnOfRepairLimit(context, armor.worn);
    context.say(...protection());
    return { ...summary, headline: capitalize(describeLostHit(armor.worn)), tone: "bad" };
  },
);

/** "Armor Wear & Repair", first section: the wearer chooses which piece loses a Hit. The choice stands until it is changed. */
export const choose = defineCommand({ who: textSchema, item: textSchema }, (context, { who, item }) => {
  const { editor } = context;
  const wearer = editor.character(who);
  const piece = wornPiece(wornBy(editor, wearer), editor.item(item, wearer));
  for (const row of editor.gearOf(wearer)) editor.write(row, TAKES_WEAR, row === piece.row ? "yes" : "");
  context.touches(piece.row);
  return {
    who: nameOf(wearer),
    what: "Choose a piece",
    headline: `${capitalize(piece.name)} takes the next wear`,
    tone: "plain",
  };
});
