import * as v from "valibot";
import { unique } from "../basics/collections";
import { refuse } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import type { Row } from "../campaign/campaign";
import { PLACE, SIDE } from "../campaign/columns";
import { type CommandContext, defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { charactersOn, joinNames, sideOf } from "../campaign/sides";
import { coinsSchema, shareCoins } from "./add-gold";
import { displayName, watchProtectionMove } from "./describe";
import { isWorthless } from "./loot";
import { equip, handOver, handOverAll, handoverSchema } from "./move-gear";

function foeNamed(editor: CampaignEditor, name: string): Row {
  const foe = editor.character(name);
  return sideOf(editor, foe) === "foe" ? foe : refuse("out of date", `${nameOf(foe)} is not a foe now.`);
}

/** The `what` of its Log entry. */
export const END_FIGHT = "End fight";

/** Each is a piece of loot, and one of the party's that is lost. */
const replacementsSchema = v.array(v.object({ item: textSchema, lost: textSchema }));

/** The owner of the lost piece takes the loot into use. The lost one is left behind only if it is worthless. */
function replaceLost(context: CommandContext, item: Row, lost: Row): void {
  const { editor } = context;
  const owner = editor.ownerOf(lost);
  const lostName = displayName(editor, lost);
  if (editor.game.itemStatus(editor, lost).grade !== "gone")
    refuse("out of date", `${nameOf(owner)}'s ${lostName} needs no replacing now.`);
  const protection = watchProtectionMove(editor, owner);
  handOver(context, [item], owner);
  context.touches(lost);
  const isLeft = isWorthless(editor, lost);
  if (isLeft) editor.remove(lost);
  else editor.write(lost, PLACE, "carried");
  equip(context, item);
  const name = displayName(editor, item);
  context.tell(nameOf(owner), `looted ${name}`);
  const swap = `${nameOf(owner)} now uses ${name}, and ${isLeft ? "leaves" : "carries"} ${lostName}.`;
  context.addRow([swap, ...protection()].join(" "));
}

/**
 * Hands out the loot and coins, removes the foes that are dismissed with all that they still have, and lets the game tidy up.
 * The other foes become absent.
 */
export const endFight = defineCommand(
  {
    loot: handoverSchema,
    replacements: v.optional(replacementsSchema),
    coins: v.optional(coinsSchema),
    dismiss: v.array(textSchema),
  },
  (context, { loot, replacements = [], coins, dismiss }) => {
    const { editor } = context;
    const dismissed = unique(dismiss.map((name) => foeNamed(editor, name)));
    for (const { item } of [...loot, ...replacements]) foeNamed(editor, nameOf(editor.ownerOf(editor.item(item))));
    for (const { item, lost } of replacements) replaceLost(context, editor.item(item), editor.item(lost));
    for (const [taker, names] of handOverAll(context, loot)) context.tell(nameOf(taker), `looted ${names}`);
    if (coins) context.addRow(`${shareCoins(context, coins)}.`);

    const rows = dismissed.flatMap((foe) => [...editor.gearOf(foe), foe]);
    for (const row of rows) editor.remove(row);
    if (dismissed.length) context.addRow(`Dismissed ${joinNames(dismissed.map(nameOf))}.`);
    const kept = charactersOn(editor, "foe");
    for (const foe of kept) editor.write(foe, SIDE, "absent foe");
    if (kept.length) context.addRow(`Kept ${joinNames(kept.map(nameOf))} for another day.`);
    editor.game.afterFight(context);
    if (!editor.changes().length && !coins)
      refuse("not allowed", "There is nothing to end: no foe is here, and no round has passed.");
    return { who: "", what: END_FIGHT, headline: "The fight is over", tone: "plain" };
  },
);

/** Foes who were kept at the end of an earlier fight join this one. */
export const bringBack = defineCommand(
  { foes: v.pipe(v.array(textSchema), v.minLength(1, "Name a foe.")) },
  (context, { foes }) => {
    const { editor } = context;
    const returning = unique(foes.map((name) => editor.character(name)));
    for (const foe of returning) {
      if (sideOf(editor, foe) !== "absent foe") refuse("out of date", `${nameOf(foe)} is not an absent foe now.`);
      editor.write(foe, SIDE, "foe");
    }
    const names = joinNames(returning.map(nameOf));
    context.tell("", `${names} came back`);
    return { who: "", what: "Bring back", headline: `Facing ${names} again`, tone: "plain" };
  },
);
