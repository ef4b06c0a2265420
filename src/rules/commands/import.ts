import * as v from "valibot";
import { normalize } from "../basics/cells";
import { groupBy, unique } from "../basics/collections";
import { attempt, mapSkippingRefusals, type Refusal, refuse, unlessRefused, withLocation } from "../basics/refusal";
import { countSchema, textSchema } from "../basics/schemas";
import { joinList, pluralize, quote } from "../basics/words";
import type { Cells, Row } from "../campaign/campaign";
import type { KnownItem } from "../campaign/catalog";
import { OWNER, PLACES } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { itemId } from "../campaign/ids";
import { parsedItemOn, requireCertain } from "../campaign/item-names";
import { formatItem } from "../names/format";
import type { ParsedItem } from "../names/parsed-item";
import { conditionsOf } from "../names/vocabulary";
import { addItemRow } from "./add-gear";
import { addCharacterRow } from "./characters";
import { fillBlankStats, keepProtection, listedCharacterSchema } from "./listed-characters";

export const importedItemSchema = v.object({
  /** One piece, without its wear. */
  text: textSchema,
  wear: v.optional(countSchema),
  condition: v.optional(textSchema),
  place: v.optional(v.picklist(PLACES)),
});
const ownedItemSchema = v.object({
  ...importedItemSchema.entries,
  owner: textSchema,
  /** From `listedIds`, for an item whose words or owner have been changed since the list was read. */
  id: v.optional(v.pipe(v.string(), v.regex(/^\w{12}$/))),
});
export type ImportedItem = v.InferOutput<typeof ownedItemSchema>;

export function parseImportedItem(
  editor: CampaignEditor,
  { text, wear, condition }: Omit<ImportedItem, "owner">,
): KnownItem {
  const [parsed, ...more] = editor.catalog.read(text);
  if (!parsed || more.length) refuse("bad input", `${quote(text)} should be one item.`);
  const conditions = condition === undefined ? [] : conditionsOf(editor.game.vocabulary);
  if (condition !== undefined && !conditions.includes(condition)) {
    refuse("bad input", `${quote(condition)} is not a condition. Use ${joinList(conditions, "or")}.`);
  }
  return {
    ...requireCertain(parsed),
    ...(wear !== undefined && { wear }),
    ...(condition && { condition }),
  };
}

const keyOf = (owner: string, parsed: ParsedItem) =>
  `${normalize(owner)}\n${normalize(parsed.doubt && !parsed.doubt.unknown ? parsed.text : formatItem(parsed))}`;

/**
 * A function that gives each item of a list its id, in turn. The id comes from the list's own words, so a later import
 * knows the item again after a question about it was answered, or after it was handed over or lost its magic.
 */
export function listedIds(): (owner: string, parsed: ParsedItem, text: string) => string {
  const seen = new Map<string, number>();
  return (owner, parsed, text) => {
    const key = keyOf(owner, parsed);
    const number = (seen.get(key) ?? 0) + 1;
    seen.set(key, number);
    return itemId(`import ${key} ${number}`, owner, text);
  };
}

type Identified = ImportedItem & { id: string };

/** The items that the sheet has neither from an earlier import nor typed in. */
export function newItemsAmong<T extends Identified>(editor: CampaignEditor, items: T[]): T[] {
  const ids = new Set(items.map(({ id }) => id));
  const typed = new Map<string, number>();
  for (const name of unique(items.map(({ owner }) => normalize(owner)))) {
    const owner = editor.findCharacter(name);
    const unclaimed = owner ? editor.gearOf(owner).filter(({ id }) => !ids.has(id)) : [];
    for (const key of mapSkippingRefusals(unclaimed, (row) => keyOf(name, parsedItemOn(editor, row)))) {
      typed.set(key, (typed.get(key) ?? 0) + 1);
    }
  }
  return items.filter((item) => {
    if (editor.find("gear", item.id)) return false;
    if (!typed.size) return true;
    const key = keyOf(item.owner, parseImportedItem(editor, item));
    const left = typed.get(key) ?? 0;
    typed.set(key, left - 1);
    return left <= 0;
  });
}

/**
 * The owners who were imported before but are not on the Party tab under that name now, by their normalized names.
 * Each has the name of whoever holds most of their gear, or their own where that is somebody else on the list.
 */
export function formerOwners(editor: CampaignEditor, items: { owner: string; id: string }[]): Map<string, string> {
  const byOwner = groupBy(items, ({ owner }) => normalize(owner));
  const former = new Map<string, string>();
  for (const [name, own] of byOwner) {
    if (editor.find("party", name)) continue;
    const holders = own.flatMap(({ id }) => editor.find("gear", id)?.cells[OWNER.header] ?? []).map(String);
    const [most] = [...groupBy(holders, normalize)].sort(([, a], [, b]) => b.length - a.length);
    if (most) former.set(name, (byOwner.has(most[0]) ? own[0]?.owner : most[1][0]) as string);
  }
  return former;
}

function addItems(editor: CampaignEditor, items: Identified[], ownerOf: (item: Identified) => Row): Row[] {
  // Once one of a name has found its place taken, so will the rest. Asking again for each would take ever longer.
  const crowdedOut = new Set<string>();
  return items.map((item) => {
    const owner = ownerOf(item);
    const parsed = parseImportedItem(editor, item);
    const kind = [owner.id, parsed.name ?? item.text, parsed.listing?.row.id, item.wear, item.condition].join("\n");
    const wantsUse = (item.place ?? "in use") === "in use";
    const place = wantsUse && crowdedOut.has(kind) ? "carried" : item.place;
    const row = addItemRow(editor, item.id, owner, parsed, place);
    if (wantsUse && editor.placeOf(row) === "carried") crowdedOut.add(kind);
    return row;
  });
}

/** What a newcomer's gear and figures come to, beside the AC or rating that their list states. */
export interface ProtectionCheck {
  stated: number;
  /** The same figure as this group counts it. */
  asCounted: number;
  fromGear: number;
  /** The cells that would make the stated figure so, or why none can. Empty if the two agree. */
  toKeep: Cells | Refusal;
}

/** Tries a newcomer out on `trial`, which must be a copy. Undefined if their gear gives no figure. */
export function checkProtection(
  trial: CampaignEditor,
  stats: Cells,
  gear: Omit<ImportedItem, "owner">[],
  stated: number,
) {
  const name = `On trial ${trial.rows("party").length}`;
  return unlessRefused((): ProtectionCheck => {
    const character = addCharacterRow(trial, name, stats);
    const items = gear.map((item, index) => ({
      ...item,
      owner: name,
      id: itemId(`${name} ${index}`, name, item.text),
    }));
    addItems(trial, items, () => character);
    const toKeep = attempt(() => trial.game.cellsForProtection(trial, character, stated));
    return {
      stated,
      asCounted: trial.game.statedProtection(stated),
      fromGear: trial.game.protection(trial, character),
      toKeep,
    };
  });
}

export const importList = defineCommand(
  { characters: v.array(listedCharacterSchema), items: v.array(ownedItemSchema) },
  (context, { characters, ...input }) => {
    const { editor } = context;
    const nextId = listedIds();
    const items = input.items.map((item) => {
      return { ...item, id: item.id ?? nextId(item.owner, parseImportedItem(editor, item), item.text) };
    });
    if (unique(items.map(({ id }) => id)).length < items.length) refuse("bad input", "Two items have one id.");
    const former = formerOwners(editor, items);
    const fresh = newItemsAmong(editor, items);
    const before = editor.rows("party").length;
    const newcomers = characters.filter(
      ({ name }) => !former.has(normalize(name)) && !editor.find("party", normalize(name)),
    );
    const member = (name: string): Row =>
      editor.find("party", normalize(name)) ? editor.character(name) : addCharacterRow(editor, name);

    for (const { name, stats } of characters.filter(({ name }) => !former.has(normalize(name)))) {
      withLocation(name, () => fillBlankStats(editor, member(name), stats));
    }
    const ownerOf = ({ owner }: Identified) => member(former.get(normalize(owner)) ?? owner);
    for (const row of addItems(editor, fresh, ownerOf)) context.touches(row);
    for (const { name, protection } of newcomers) keepProtection(editor, member(name), protection);

    if (!editor.changes().length) refuse("out of date", "The sheet has all of this already.");
    const kept = items.length - fresh.length;
    if (kept) context.say(`${pluralize(kept, "item")} the sheet had already, and left unchanged.`);
    const added = pluralize(editor.rows("party").length - before, "character");
    return { who: "", what: "Import", headline: `Added ${pluralize(fresh.length, "item")} and ${added}`, tone: "good" };
  },
);
