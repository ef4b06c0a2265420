// What a character's dropdown on the Play tab offers.
import { groupBy } from "../basics/collections";
import { unlessRefused } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import type { Place } from "../campaign/columns";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import type { PlayAction } from "../campaign/game";

/**
 * What the list calls an item. It is the name in its cell, so that wear does not change an entry under the player's
 * finger. Only if its owner has two of that name, and they differ, is its condition added.
 */
export function listName(editor: CampaignEditor, item: Row): string {
  const conditionOf = (row: Row) => unlessRefused(() => editor.game.itemStatus(editor, row).condition);
  const owner = editor.ownerOf(item);
  const names = editor.untilChanged(`list names of ${owner.id}`, () => {
    const named = [...groupBy(editor.gearOf(owner), nameOf)].flatMap(([name, namesakes]) => {
      const areAlike = namesakes.length === 1 || groupBy(namesakes, conditionOf).size === 1;
      return namesakes.map((row): [Row, string] => [row, areAlike ? name : `${name} (${conditionOf(row)})`]);
    });
    return new Map(named);
  });
  return names.get(item) ?? nameOf(item);
}

function remedies(editor: CampaignEditor, character: Row): PlayAction[] {
  return editor.game.reminders(editor, character).flatMap(({ item, remedies: ways = [] }) => {
    const name = item ? listName(editor, editor.item(item)) : "";
    return ways.map(({ label, command }) => ({
      label: ways.length > 1 ? `${label} (${name})` : `${label} ${name}`.trim(),
      command: () => command,
    }));
  });
}

function moves(editor: CampaignEditor, character: Row, from: Place, to: Place, verb: string): PlayAction[] {
  const canMove = (item: Row) => {
    const { grade, canBeEquipped = true } = editor.game.itemStatus(editor, item);
    return editor.placeOf(item) === from && grade !== "gone" && canBeEquipped;
  };
  return editor
    .gearOf(character)
    .filter((item) => unlessRefused(() => canMove(item)))
    .map((item) => ({
      label: `${verb} ${listName(editor, item)}`,
      command: () => ({ type: "place", who: nameOf(character), item: item.id, place: to }),
    }));
}

/**
 * All that a character can do just now, the most pressing first, or only the first `wanted` of it.
 * `lastEntry` is their last action, if it can be undone.
 */
export function playList(editor: CampaignEditor, character: Row, lastEntry?: string, wanted = Infinity): PlayAction[] {
  const undo = { label: "Undo my last action", command: () => ({ type: "undo", entry: lastEntry }) };
  const parts = [
    () => remedies(editor, character),
    () => editor.game.playActions(editor, character, wanted),
    () => (lastEntry ? [undo] : []),
    () => moves(editor, character, "carried", "in use", "Equip"),
    () => moves(editor, character, "in use", "carried", "Put away"),
  ];
  // A problem is shown in the character's status. Of two like daggers, one entry is enough.
  const actions = parts.flatMap((part) => unlessRefused(part) ?? []);
  return [...groupBy(actions, ({ label }) => label).values()].slice(0, wanted).map(([first]) => first as PlayAction);
}
