import * as v from "valibot";
import { isBlank } from "../basics/cells";
import { refuse } from "../basics/refusal";
import { flagSchema, textSchema } from "../basics/schemas";
import { capitalize, signed } from "../basics/words";
import { defineCommand } from "../campaign/command";
import { nameOf } from "../campaign/editor";
import { labelOf } from "../campaign/game";
import { parsedItemOn, plainName } from "../campaign/item-names";
import { displayName, watchEachProtection } from "./describe";

/** What the referee can declare of an item, with the label of each. */
export const DECLARATIONS = { more: "One more wear", less: "One less wear", destroy: "Destroy" };
export type Declaration = keyof typeof DECLARATIONS;

/** Wear that no roll decides: a sundered shield, or a mending spell. Limits on repair do not apply to it. */
export const declareWear = defineCommand(
  {
    who: textSchema,
    item: textSchema,
    change: v.picklist(["more", "less", "destroy"]),
    reason: v.optional(textSchema),
    /** The referee's yes, where taking wear away costs an item its magic. */
    mayLoseMagic: flagSchema,
  },
  (context, { who, item, change, reason = "", mayLoseMagic }) => {
    const { editor } = context;
    const { game } = editor;
    const owner = editor.character(who);
    const row = editor.item(item, owner);
    const before = game.itemStatus(editor, row);
    const name = capitalize(labelOf(before));
    const wear = before.capacity - before.wearLeft;
    const { magical, plus } = parsedItemOn(editor, row);
    const protection = watchEachProtection(editor, [owner]);

    if (change === "destroy") game.destroy(editor, row);
    else if (change === "more" && before.wearLeft === 0) refuse("not allowed", `${name} can take no more wear.`);
    else if (change === "less" && wear === 0) refuse("not allowed", `${name} has no wear to take away.`);
    else game.declareWear(editor, row, change === "more" ? wear + 1 : wear - 1);
    if (!editor.changes().length) refuse("not allowed", `${name} is destroyed already, or cannot be destroyed.`);

    const now = displayName(editor, row);
    const lostMagic = magical && !parsedItemOn(editor, row).magical && (plus ? signed(plus) : "magic");
    const plain = plainName(parsedItemOn(editor, row));
    if (lostMagic && !mayLoseMagic)
      refuse("needs an answer", `The ${plain} is ruined, so it would come back without its ${lostMagic}.`);

    const why = isBlank(reason) ? "" : ` (${reason.trim()})`;
    context.touches(row);
    if (lostMagic && now !== plain) context.say(`It is now ${now}.`);
    context.say(...protection());
    context.tell(nameOf(owner), `now has ${now}${why}`);
    return {
      who: nameOf(owner),
      what: DECLARATIONS[change] + why,
      headline: lostMagic ? `The ${plain} is mended, but has lost its ${lostMagic}` : `Now ${now}`,
      tone: change === "less" ? "good" : "bad",
    };
  },
);
