import * as v from "valibot";
import { groupBy, unique } from "../basics/collections";
import { refuse, unlessRefused } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import { capitalize, joinCounted, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { joinNames } from "../campaign/sides";
import { displayName } from "./describe";

/** Lost for good. Ruined armor is not, since a smith can mend it. */
export function isDestroyed(editor: CampaignEditor, item: Row): boolean {
  const status = unlessRefused(() => editor.game.itemStatus(editor, item));
  return status?.grade === "gone" && typeof unlessRefused(status.repairPrice) === "string";
}

/** Clears away what a fireball or the like has left. The recap has told of the losses already. */
export const discardDestroyed = defineCommand(
  { items: v.pipe(v.array(textSchema), v.minLength(1, "Nothing is destroyed.")) },
  (context, input) => {
    const { editor } = context;
    const items = unique(input.items).map((id) => editor.item(id));
    const whole = items.find((item) => !isDestroyed(editor, item));
    if (whole) refuse("out of date", `${capitalize(displayName(editor, whole))} is not destroyed now.`);
    const byOwner = groupBy(items, (item) => nameOf(editor.ownerOf(item)));
    for (const [owner, own] of byOwner) context.say(`${owner}: ${joinCounted(own.map(nameOf))}.`);
    for (const item of items) {
      editor.remove(item);
      context.touches(item);
    }
    const headline = `Discarded ${pluralize(items.length, "destroyed item")}`;
    return { who: joinNames([...byOwner.keys()]), what: "Discard", headline, tone: "plain" };
  },
);
