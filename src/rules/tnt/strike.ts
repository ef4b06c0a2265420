import * as v from "valibot";
import { isBlank } from "../basics/cells";
import { refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { capitalize, pluralize } from "../basics/words";
import { defineCommand } from "../campaign/command";
import { nameOf } from "../campaign/editor";
import { fighterNamed } from "../campaign/sides";
import { watchProtection } from "../commands/describe";
import {
  type BlowResult,
  describeLostHit,
  describeWound,
  takeBlow,
  warnOfRepairLimit,
  wentDown,
  wornPiece,
} from "./blow";
import { TAKES_WEAR } from "./columns";
import { describeHitsStopped } from "./delver";
import { wornBy } from "./gear";
import { parseHits } from "./hits";

function verdictOn({ hitsThrough, armor }: BlowResult, spite: number): string {
  if (hitsThrough === 0) return `${spite} spite gets through`;
  if (!armor) return "no armor to roll for";
  return armor.worn ? describeLostHit(armor.worn) : "the armor holds";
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

    context.say(`${describeWound(result)}.`);
    if (armor?.worn) {
      warnOfRepairLimit(context, armor.worn);
      context.say(...protection());
    }
    const verdict = verdictOn(result, spite);
    if (wentDown(result)) return { ...summary, headline: `${nameOf(wearer)} is down; ${verdict}`, tone: "bad" };
    return { ...summary, headline: capitalize(verdict), tone: armor?.held ? "good" : "bad" };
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
