import * as v from "valibot";
import { unique } from "../basics/collections";
import { refuse } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import type { Row } from "../campaign/campaign";
import { SIDE } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { charactersOn, joinNames, sideOf } from "../campaign/sides";
import { handOverAll, handoverSchema } from "./move-gear";

function foeNamed(editor: CampaignEditor, name: string): Row {
  const foe = editor.character(name);
  return sideOf(editor, foe) === "foe" ? foe : refuse("out of date", `${nameOf(foe)} is not a foe now.`);
}

/** Hands out the loot, removes the foes that are dismissed with all that they still have, and lets the game tidy up. The other foes become absent. */
export const endFight = defineCommand(
  { loot: handoverSchema, dismiss: v.array(textSchema) },
  (context, { loot, dismiss }) => {
    const { editor } = context;
    const dismissed = unique(dismiss.map((name) => foeNamed(editor, name)));
    for (const { item } of loot) foeNamed(editor, nameOf(editor.ownerOf(editor.item(item))));
    handOverAll(context, loot, "looted");

    const rows = dismissed.flatMap((foe) => [...editor.gearOf(foe), foe]);
    for (const row of rows) editor.remove(row);
    if (dismissed.length) context.addRow(`Dismissed ${joinNames(dismissed.map(nameOf))}.`);
    const kept = charactersOn(editor, "foe");
    for (const foe of kept) editor.write(foe, SIDE, "absent foe");
    if (kept.length) context.addRow(`Kept ${joinNames(kept.map(nameOf))} for another day.`);
    editor.game.afterFight(context);
    if (!editor.changes().length)
      refuse("not allowed", "There is nothing to end: no foe is dismissed, and no round has passed.");
    return { who: "", what: "End fight", headline: "The fight is over", tone: "plain" };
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
