// Works out all that an import would do, from the list as it was read and the user's answers.
import { isBlank, normalize } from "../../src/rules/basics/cells";
import { cached } from "../../src/rules/basics/collections";
import { Refusal } from "../../src/rules/basics/refusal";
import { SIDE } from "../../src/rules/campaign/columns";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import {
  checkProtection,
  formerOwners,
  type ImportedItem,
  listedIds,
  newItemsAmong,
  type ProtectionCheck,
} from "../../src/rules/commands/import";
import { membersOf } from "../../src/rules/lists/common/bands";
import { type ListedOwner, ownerNamed, type ParsedList } from "../../src/rules/lists/parsed-list";
import { withoutWear } from "../../src/rules/names/format";
import { blankItem } from "../../src/rules/names/parsed-item";
import { type Figures, previewFigures } from "./figures";
import { type Importable, type ItemAnswer, type ItemPreview, previewItem } from "./item-preview";

/** What the user has said about an owner. */
export interface OwnerAnswer {
  /** Another name for them, or the one name for gear that had none. */
  name?: string;
  isTicked?: boolean;
  isFoe?: boolean;
  /** Figures typed in place of the list's, by column header. */
  stats?: Record<string, string>;
  keepsProtection?: boolean;
  /** The passage that was confirmed. A draft whose text has changed since must be confirmed again. */
  confirmed?: string;
  /** Gear that the reader missed. */
  moreGear?: string[];
  /** They are not in the list, and were added in the preview. */
  isAdded?: boolean;
}

export interface Answers {
  items: ReadonlyMap<string, ItemAnswer | undefined>;
  /** By the owner's name as listed. */
  owners: ReadonlyMap<string, OwnerAnswer>;
}

/** An owner, and all that would be theirs. */
export interface OwnerPreview {
  listed: ListedOwner;
  /** The characters that it stands for now. There are none until gear without an owner is given one. */
  members: string[];
  newMembers: string[];
  /** It was imported before under a name that the sheet no longer has. */
  isFormer: boolean;
  isTicked: boolean;
  /** It is a draft that nobody has confirmed yet. */
  awaitsConfirming: boolean;
  figures: Figures;
  /** For a newcomer whose list states an AC or rating. */
  protection?: ProtectionCheck;
  keepsProtection: boolean;
  items: ItemPreview[];
}

/** One piece for one character. */
type Arrival = ImportedItem & { id: string; preview: ItemPreview };

export const passageOf = ({ passage }: ListedOwner) => passage.map(({ text }) => text).join("\n");

function previewOwner(
  editor: CampaignEditor,
  listed: ListedOwner,
  isDraft: boolean,
  answer: OwnerAnswer = {},
): OwnerPreview {
  const { name = listed.name, isTicked = true, isFoe = false, keepsProtection = isFoe } = answer;
  const asListed = name === listed.name && !answer.isAdded;
  return {
    listed,
    members: (asListed ? listed.members : membersOf(answer.name?.trim() ?? "")).filter(Boolean),
    newMembers: [],
    isFormer: false,
    isTicked,
    awaitsConfirming: isDraft && answer.confirmed !== passageOf(listed),
    figures: previewFigures(editor, listed, answer.stats),
    keepsProtection,
    items: [],
  };
}

const typedGear = (owner: string, { moreGear = [] }: OwnerAnswer): Importable[] =>
  moreGear.map((text, index) => ({ key: `${owner}\ntyped ${index}`, row: 0, owner, text, count: 1 }));

const isWanted = ({ isTicked, pieces }: ItemPreview) => isTicked && pieces.length > 0;
const isReady = ({ isTicked, awaitsConfirming, members }: OwnerPreview) =>
  isTicked && !awaitsConfirming && members.length > 0;

/** Each owner with their items, a piece of each item for each member, and what stays set aside. */
function dealItems(editor: CampaignEditor, list: ParsedList, sources: Importable[], answers: Answers) {
  const listed = new Map(list.owners.map((owner) => [owner.name, owner]));
  const owners = new Map<string, OwnerPreview>();
  // Somebody who is only on the sheet has no draft to confirm.
  const ownerCalled = (name: string) =>
    cached(owners, name, () =>
      previewOwner(
        editor,
        listed.get(name) ?? ownerNamed(name),
        list.isDraft && listed.has(name),
        answers.owners.get(name),
      ),
    );
  for (const name of listed.keys()) ownerCalled(name);
  for (const [name, { isAdded }] of answers.owners) if (isAdded) ownerCalled(name);

  const typed = [...owners.keys()].flatMap((name) => typedGear(name, answers.owners.get(name) ?? {}));
  const nextId = listedIds();
  const aside: Importable[] = [];
  const arrivals = new Map<ItemPreview, Arrival[]>();
  for (const source of [...sources, ...typed]) {
    const answer = answers.items.get(source.key) ?? (source.row ? {} : { isTicked: true });
    const preview = previewItem(editor, source, answer);
    if (!preview) {
      aside.push(source);
      continue;
    }
    const { members, items } = ownerCalled(answer.owner ?? source.owner);
    // An id comes from the list's words and not from the answers, so that a second import need not ask again.
    const asListed = source.owner && listed.get(source.owner)?.members;
    const parsed = source.parsed ?? blankItem(source.text);
    const pieces = members.flatMap((owner, position) =>
      Array.from({ length: preview.pieces.length || source.count }, (_, index): Arrival => {
        const id = nextId(asListed?.[position] ?? owner, parsed, withoutWear(parsed));
        return { text: source.text, ...preview.pieces[index], owner, id, preview };
      }),
    );
    if (pieces.length && pieces.every(({ id }) => editor.find("gear", id))) preview.status = "known";
    items.push(preview);
    arrivals.set(preview, pieces);
  }
  return { owners: [...owners.values()], aside, arrivals };
}

export function previewImport(editor: CampaignEditor, list: ParsedList, sources: Importable[], answers: Answers) {
  const { owners, aside, arrivals } = dealItems(editor, list, sources, answers);
  const former = formerOwners(editor, [...arrivals.values()].flat());
  const presentName = (name: string) => former.get(normalize(name)) ?? name;
  let trial: CampaignEditor | undefined;
  for (const owner of owners) {
    const { members, figures, items } = owner;
    owner.isFormer = members.some((name) => former.has(normalize(name)));
    owner.newMembers = members.filter((name) => !former.has(normalize(name)) && !editor.find("party", normalize(name)));
    owner.members = members.map(presentName);
    if (figures.statedProtection === undefined || !owner.newMembers.length) continue;
    trial ??= editor.copy();
    const gear = items.filter(isWanted).flatMap(({ pieces }) => pieces);
    owner.protection = checkProtection(trial, figures.stats, gear, figures.statedProtection);
  }

  const ready = owners.filter(isReady);
  const wanted = ready.flatMap(({ items }) => items.filter(isWanted));
  const items = wanted
    .flatMap((item) => arrivals.get(item) ?? [])
    .map((each) => ({ ...each, owner: presentName(each.owner) }));
  const fresh = newItemsAmong(editor, items);
  const bringNews = new Set(fresh.map(({ preview }) => preview));
  for (const item of wanted) if (!bringNews.has(item)) item.status = "known";

  const characters = ready.flatMap((owner) =>
    owner.isFormer ? [] : charactersFor(owner, answers.owners.get(owner.listed.name)),
  );
  return {
    owners: owners.filter(({ listed, items }) => !isBlank(listed.name) || items.length),
    aside,
    newItems: fresh.length,
    newCharacters: new Set(ready.flatMap(({ newMembers }) => newMembers.map(normalize))).size,
    command: { type: "importList", characters, items: items.map(({ preview: _, ...item }) => item) } as const,
  };
}

function charactersFor(
  { members, newMembers, figures, protection, keepsProtection }: OwnerPreview,
  { isFoe }: OwnerAnswer = {},
) {
  const stats =
    isFoe && newMembers.length === members.length ? { ...figures.stats, [SIDE.header]: "foe" } : figures.stats;
  const isKept = keepsProtection && protection && !(protection.toKeep instanceof Refusal);
  return members.map((name) => ({ name, stats, ...(isKept && { protection: protection.stated }) }));
}
