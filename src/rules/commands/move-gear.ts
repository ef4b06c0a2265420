import * as v from "valibot";
import { groupBy, unique } from "../basics/collections";
import { refuse } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import { capitalize, joinCounted } from "../basics/words";
import type { Row } from "../campaign/campaign";
import type { Place } from "../campaign/columns";
import { OWNER, PLACE, PLACES } from "../campaign/columns";
import type { CommandContext } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { labelOf } from "../campaign/game";
import { isOnSide, requirePresent } from "../campaign/sides";
import { displayName, explainIfIdle, watchEachProtection, watchProtection } from "./describe";

/** Moves an item into use, and takes off whatever it replaces. */
export function equip(context: CommandContext, item: Row): void {
  const { editor } = context;
  const { game } = editor;
  const status = game.itemStatus(editor, item);
  if (status.grade === "gone") refuse("not allowed", `${capitalize(labelOf(status))} cannot be used as it is.`);
  requirePresent(editor, editor.ownerOf(item), "put anything on");
  for (const replaced of [...game.conflictingGear(editor, item), ...game.gearInSameHands(editor, item)]) {
    editor.write(replaced, PLACE, "carried");
    context.touches(replaced);
    context.say(`${capitalize(displayName(editor, replaced))} is now carried.`);
  }
  if (editor.placeOf(item) !== "in use") editor.write(item, PLACE, "in use");
}

/**
 * New gear is carried if its owner is away or has no hand free for it. Of things that arrive together,
 * the one that protects is used, so that a list gives the same protection in any order.
 */
export function carryIfNotUsable(editor: CampaignEditor, item: Row): void {
  const { game } = editor;
  if (editor.placeOf(item) !== "in use") return;
  const owner = editor.ownerOf(item);
  const held = game.gearInSameHands(editor, item);
  const displaces =
    held.length > 0 && held.every((each) => editor.isNew(each)) && game.itemStatus(editor, item).protects;
  const isAway = isOnSide(editor, owner, "away");
  if (displaces && !isAway) for (const each of held) editor.write(each, PLACE, "carried");
  else if (held.length || isAway) editor.write(item, PLACE, "carried");
}

export const MOVE_LABELS: Record<Place, string> = { "in use": "Equip", carried: "Carry", stored: "Store" };

export const place = defineCommand(
  { who: textSchema, item: textSchema, place: v.picklist(PLACES) },
  (context, input) => {
    const { editor } = context;
    const owner = editor.character(input.who);
    const item = editor.item(input.item, owner);
    const name = capitalize(displayName(editor, item));
    const protection = watchProtection(editor, owner);
    if (editor.placeOf(item) === input.place) refuse("out of date", `${name} is already ${input.place}.`);
    if (input.place === "in use") equip(context, item);
    else editor.write(item, PLACE, input.place);
    context.touches(item);
    context.say(...protection(), ...explainIfIdle(editor, item));
    return { who: nameOf(owner), what: MOVE_LABELS[input.place], headline: `${name} is ${input.place}`, tone: "plain" };
  },
);

/** The taker carries the items, and they keep nothing that was only true of them in their last owner's hands. */
export function handOver(context: CommandContext, items: Row[], taker: Row): void {
  const { editor } = context;
  // Each step is done for all the items at once, since any change of owner makes the editor index the gear again.
  for (const item of items) {
    if (editor.ownerOf(item) === taker)
      refuse("not allowed", `${nameOf(taker)} has ${displayName(editor, item)} already.`);
    editor.game.releaseItem(editor, item);
  }
  for (const item of items) {
    editor.write(item, OWNER, nameOf(taker));
    editor.write(item, PLACE, "carried");
    context.touches(item);
  }
  for (const item of items) editor.game.receiveItem(editor, item);
}

export const handoverSchema = v.array(v.object({ item: textSchema, to: textSchema }));

/** Hands each item to its own taker, and lists what each taker got. It gives each taker's list too, for the recap. */
export function handOverAll(
  context: CommandContext,
  handovers: v.InferOutput<typeof handoverSchema>,
): Map<Row, string> {
  const { editor } = context;
  const taken = new Map<Row, string>();
  for (const [taker, own] of groupBy(handovers, ({ to }) => editor.character(to))) {
    const items = unique(own.map(({ item }) => editor.item(item)));
    handOver(context, items, taker);
    const names = joinCounted(
      items.map((item) => displayName(editor, item)),
      Infinity,
    );
    context.addRow(`${nameOf(taker)} takes ${names}.`);
    taken.set(taker, names);
  }
  return taken;
}

export const give = defineCommand({ who: textSchema, item: textSchema, to: textSchema }, (context, input) => {
  const { editor } = context;
  const giver = editor.character(input.who);
  const taker = editor.character(input.to);
  const item = editor.item(input.item, giver);
  const protection = watchEachProtection(editor, [giver]);
  handOver(context, [item], taker);
  const name = displayName(editor, item);
  context.say(...protection());
  context.tell(nameOf(giver), `gave ${name} to ${nameOf(taker)}`);
  return { who: nameOf(giver), what: "Hand over", headline: `${nameOf(taker)} now carries ${name}`, tone: "plain" };
});
