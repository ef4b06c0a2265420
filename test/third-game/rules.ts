// A game as small as one can be. An item has a quality, loses a point of it on a natural 1,
// and costs a tenth of its price a point to mend.

import { refuse } from "../../src/rules/basics/refusal";
import { textSchema } from "../../src/rules/basics/schemas";
import type { Row } from "../../src/rules/campaign/campaign";
import { COUNTS_AS, WEAR } from "../../src/rules/campaign/columns";
import { defineCommand } from "../../src/rules/campaign/command";
import { type CampaignEditor, nameOf } from "../../src/rules/campaign/editor";
import { parsedItemOn, setWear } from "../../src/rules/campaign/item-names";
import { defineGame } from "../../src/rules/commands/define-game";
import { defineVocabulary } from "../../src/rules/names/vocabulary";

const ITEMS: Record<string, { quality: number; price: number }> = {
  rapier: { quality: 3, price: 40 },
  cutlass: { quality: 4, price: 20 },
};

function itemOn(editor: CampaignEditor, row: Row) {
  const { name, listing } = parsedItemOn(editor, row);
  const { quality, price } =
    ITEMS[listing?.read(COUNTS_AS) ?? name ?? ""] ?? refuse("bad input", `${nameOf(row)} has no quality.`);
  return { name: name ?? nameOf(row), quality, pricePerPoint: price / 10, wear: editor.read(row, WEAR) ?? 0 };
}

const use = defineCommand({ item: textSchema }, (context, { item }) => {
  const { editor, dice } = context;
  const row = editor.item(item);
  const { name, quality, wear } = itemOn(editor, row);
  if (wear >= quality) refuse("not allowed", `The ${name} is broken.`);
  const die = dice.roll("use", 20, name);
  const passed = die.face > 1;
  const test = { needs: "2", why: "only a natural 1 wears it", chance: 0.95, passed };
  context.showRoll([die], { label: name, die: "d20", test });
  context.touches(row);
  if (!passed) setWear(editor, row, wear + 1);
  return {
    who: nameOf(editor.ownerOf(row)),
    what: `Use ${name}`,
    headline: passed ? "No harm done" : `Quality ${quality - wear - 1} is left`,
    tone: passed ? "good" : "bad",
  };
});

export const DUELS = defineGame({
  name: "Duels",
  key: "Duels",
  vocabulary: defineVocabulary({ names: Object.keys(ITEMS) }),
  commands: { use },
  playActions: (editor, character) =>
    editor
      .gearOf(character)
      .map((row) => ({ label: `Use ${nameOf(row)}`, command: () => ({ type: "use", item: row.id }) })),
  itemStatus(editor, row) {
    const { name, quality, pricePerPoint, wear } = itemOn(editor, row);
    return {
      name,
      wearLeft: quality - wear,
      capacity: quality,
      grade: wear ? "worn" : "sound",
      condition: `quality ${quality - wear}`,
      protects: true,
      columnValue: () => quality - wear,
      repairPrice: () => wear * pricePerPoint,
    };
  },
  smith: {
    need(editor, row) {
      const { wear } = itemOn(editor, row);
      return wear ? { wear, mendable: wear, unit: ["point"] } : undefined;
    },
    estimate: (editor, row, { mend }) => ({ gold: mend * itemOn(editor, row).pricePerPoint, time: 0 }),
  },
  sample: () => ({ party: [{ Name: "Odo", Gold: 30 }], gear: [{ Owner: "Odo", Item: "rapier" }] }),
});
