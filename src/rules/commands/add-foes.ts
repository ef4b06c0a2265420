import * as v from "valibot";
import { textSchema } from "../basics/schemas";
import { joinList, quote } from "../basics/words";
import { SIDE } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { itemId } from "../campaign/ids";
import { groupNameOf, joinNames } from "../campaign/sides";
import { addItemRow } from "./add-gear";
import { addCharacterRow } from "./characters";
import { importedItemSchema, parseImportedItem } from "./import";
import { fillBlankStats, keepProtection, listedCharacterSchema } from "./listed-characters";

/** The name itself if nobody has it, or else the next free number in its group. So a second band of orcs numbers on. */
function freeName(editor: CampaignEditor, name: string): string {
  if (!editor.findCharacter(name)) return name;
  const group = groupNameOf(name) ?? name;
  let number = 2;
  while (editor.findCharacter(`${group} ${number}`)) number++;
  return `${group} ${number}`;
}

/** Foes are rows like anybody else's, so everyone sees them and each one's gear wears separately. */
export const addFoes = defineCommand(
  {
    foes: v.pipe(
      v.array(v.object({ ...listedCharacterSchema.entries, gear: v.array(importedItemSchema) })),
      v.minLength(1, "Name a foe."),
    ),
    /** Whatever else was typed, so that the result can name it. */
    unused: v.optional(v.array(textSchema)),
  },
  (context, { foes, unused = [] }) => {
    const { editor } = context;
    const names = foes.map(({ name, stats, gear, protection }, foeIndex) => {
      const foe = addCharacterRow(editor, freeName(editor, name), { [SIDE.header]: "foe" });
      fillBlankStats(editor, foe, stats);
      for (const [index, item] of gear.entries()) {
        const id = itemId(`${context.id} ${foeIndex} ${index}`, nameOf(foe), item.text);
        context.touches(addItemRow(editor, id, foe, parseImportedItem(editor, item), item.place));
      }
      // Ruling: a foe's stated AC wins.
      keepProtection(editor, foe, protection);
      return nameOf(foe);
    });
    context.tell("", "The party met", { things: names, areCharacters: true });
    if (unused.length) context.say(`Not used: ${joinList(unused.map(quote))}.`);
    return { who: "", what: "New foes", headline: `Facing ${joinNames(names)}`, tone: "plain" };
  },
);
