// How one item of a list reads, once the user's answer about it is taken in.
import { isBlank } from "../../src/rules/basics/cells";
import { catchRefusal, refuse } from "../../src/rules/basics/refusal";
import type { KnownItem } from "../../src/rules/campaign/catalog";
import { type Place, WEAR } from "../../src/rules/campaign/columns";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { requireCertain } from "../../src/rules/campaign/item-names";
import { type ImportedItem, parseImportedItem } from "../../src/rules/commands/import";
import { isStrange } from "../../src/rules/lists/common/dictionary";
import type { ParsedList } from "../../src/rules/lists/parsed-list";
import { formatItem, withoutWear } from "../../src/rules/names/format";
import { isSetAside, type ParsedItem } from "../../src/rules/names/parsed-item";

/** Anything in a list that could be imported: an item, or some text that was not used. */
export interface Importable {
  /** It stays the same when other lines are added or taken away. */
  key: string;
  /** From 1, or 0 for what was typed into the preview. */
  row: number;
  owner: string;
  text: string;
  count: number;
  /** Only an item has this. */
  parsed?: ParsedItem;
  /** Only unused text has these two. */
  why?: string;
  mayBeGear?: boolean;
}

export function importablesIn({ items, unused }: ParsedList): Importable[] {
  const seen = new Map<string, number>();
  function keyFor(...parts: string[]): string {
    const words = parts.join("\n");
    seen.set(words, (seen.get(words) ?? 0) + 1);
    return `${words}\n${seen.get(words)}`;
  }
  return [
    ...items.map((item) => ({ ...item, text: item.parsed.text, key: keyFor(item.owner, item.parsed.text) })),
    ...unused.map((text) => ({ ...text, count: 1, key: keyFor(text.owner, "", text.text) })),
  ];
}

/** What the user has said about one item. */
export interface ItemAnswer {
  text?: string;
  owner?: string;
  place?: Place;
  isTicked?: boolean;
}

export interface ItemPreview {
  source: Importable;
  /** What is `offered` may be no arms or armor, or may not be this owner's, so it starts unticked. */
  status: "new" | "known" | "question" | "offered";
  isTicked: boolean;
  /** How it was read, the question, or why it is only offered. */
  told: string;
  place?: Place;
  /** The item that the question is about. */
  doubtful?: ParsedItem;
  /** What one owner would get. There is nothing until any question is answered. */
  pieces: Omit<ImportedItem, "owner">[];
}

/** Words that are typed in keep the wear and place that the list gave, unless they give their own. */
function itemsMeant(editor: CampaignEditor, { parsed, text, count }: Importable, retyped?: string): ParsedItem[] {
  if (parsed && isBlank(retyped)) return [{ ...editor.catalog.settle(parsed), count }];
  const items = editor.catalog.read(isBlank(retyped) ? text : retyped);
  const [only, second] = items;
  if (!only || second || !parsed) return items;
  const harm = only.wear !== undefined || only.condition ? {} : { wear: parsed.wear, condition: parsed.condition };
  return [{ ...only, ...harm, place: only.place ?? parsed.place, count: only.count > 1 ? only.count : count }];
}

/** Undefined for what stays set aside. */
export function previewItem(editor: CampaignEditor, source: Importable, answer: ItemAnswer): ItemPreview | undefined {
  const isAside = source.parsed ? isSetAside(editor.catalog.settle(source.parsed)) : !source.mayBeGear;
  if (isAside && answer.isTicked === undefined) return undefined;

  const items = itemsMeant(editor, source, answer.text);
  const doubtful = items.find(({ doubt }) => doubt);
  const place = answer.place ?? items[0]?.place;
  const isUnknown = doubtful && !answer.text && isStrange(doubtful, editor.game.vocabulary);
  if (!answer.isTicked && (source.mayBeGear || isUnknown)) {
    const told = source.why ?? "It is not in the tables.";
    return { source, status: "offered", isTicked: false, told, place, doubtful, pieces: [] };
  }
  const { isTicked = true } = answer;
  return catchRefusal(
    (): ItemPreview => {
      if (!items.length) refuse("bad input", "That names no item. Type one.");
      const kinds = items.map((parsed) => pieceFor(editor, parsed, answer.place ?? parsed.place));
      const pieces = kinds.flatMap(({ piece, count }) => Array(count).fill(piece));
      return { source, status: "new", isTicked, told: kinds.map(({ told }) => told).join("; "), place, pieces };
    },
    ({ message }) => ({ source, status: "question", isTicked, told: message, place, doubtful, pieces: [] }),
  );
}

/** Refuses what the import itself would refuse, so that one bad line cannot stop the rest. */
function pieceFor(editor: CampaignEditor, parsed: KnownItem, place: Place | undefined) {
  const { wear, condition, count, listing } = requireCertain(parsed);
  const piece = { text: withoutWear(parsed), wear, condition, place };
  const worn = editor.game.initialCells(parseImportedItem(editor, piece))[WEAR.header];
  const name = `${formatItem(parsed)}${count > 1 ? ` ×${count}` : ""}`;
  const facts = [name, listing && editor.catalog.describe(listing), condition ?? (worn && `wear ${worn}`)];
  return { piece, count, told: facts.filter(Boolean).join(", ") };
}
