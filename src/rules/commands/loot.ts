// What the end of a fight offers the party. The sidebar lists it, and `endFight` hands out what was ticked.
import { groupBy } from "../basics/collections";
import { unlessRefused } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import type { ItemStatus } from "../campaign/game";
import { parsedItemOn, plainName } from "../campaign/item-names";
import { charactersOn } from "../campaign/sides";
import { displayName } from "./describe";
import { isDestroyed } from "./discard-destroyed";
import { suggestedSalePrice } from "./part-with-gear";

/** Items that are alike in name and wear. */
export interface Lot {
  name: string;
  items: Row[];
  isMagical: boolean;
  /** Absent where its row cannot be read. */
  status?: ItemStatus;
}

/** Things that are magical with no plus to show it. */
const MAGICAL_THINGS =
  /\b(?:potion|elixir|philter|scroll|wand|amulet|spell ?book)s?\b|\b(?:ring|rod|cloak|bracers) of\b/i;

const statusOf = (editor: CampaignEditor, item: Row) => unlessRefused(() => editor.game.itemStatus(editor, item));
const parsedOn = (editor: CampaignEditor, item: Row) => unlessRefused(() => parsedItemOn(editor, item));

/** Destroyed, or ruined and dearer to mend than it would fetch. */
export function isWorthless(editor: CampaignEditor, item: Row): boolean {
  if (statusOf(editor, item)?.grade !== "gone") return false;
  return isDestroyed(editor, item) || unlessRefused(() => suggestedSalePrice(editor, item)) === 0;
}

/** The foes' gear that is worth taking: magic first, and then the dearest. */
export function lotsOf(editor: CampaignEditor, foes: Row[]): Lot[] {
  const items = foes.flatMap((foe) => editor.gearOf(foe)).filter((item) => !isWorthless(editor, item));
  const lots = [...groupBy(items, (item) => displayName(editor, item))].map(([name, alike]): Lot => {
    const first = alike[0] as Row;
    const status = statusOf(editor, first);
    const isMagical = parsedOn(editor, first)?.magical || MAGICAL_THINGS.test(name);
    return { name, items: alike, isMagical, status };
  });
  const priceOf = ({ status }: Lot) => status?.listPrice ?? 0;
  return lots.sort((a, b) => Number(b.isMagical) - Number(a.isMagical) || priceOf(b) - priceOf(a));
}

/** A piece of loot that could take the place of one that is lost. */
export interface Replacement {
  owner: Row;
  lost: Row;
  item: Row;
  /** It is the same ordinary item, so nobody need wonder whether its new owner can use it or should have it. */
  isLikeForLike: boolean;
}

/** One lost piece for each kind of which a character has nothing else with them. */
function unreplacedGear(editor: CampaignEditor, owner: Row): Row[] {
  const withThem = editor.gearOf(owner).filter((item) => unlessRefused(() => editor.placeOf(item)) !== "stored");
  return [...groupBy(withThem, (item) => statusOf(editor, item)?.kind)].flatMap(([kind, items]) =>
    kind && items.every((item) => statusOf(editor, item)?.grade === "gone") ? items.slice(0, 1) : [],
  );
}

/** The best loot for each of the party's lost pieces. No item is offered twice. */
export function replacementsFrom(editor: CampaignEditor, lots: Lot[]): Replacement[] {
  const plainNameOf = (item: Row) => {
    const parsed = parsedOn(editor, item);
    return parsed ? plainName(parsed) : nameOf(item);
  };
  const usable = lots
    .filter(({ status }) => status && status.grade !== "gone")
    .sort((a, b) => Number(a.isMagical) - Number(b.isMagical) || (b.status?.wearLeft ?? 0) - (a.status?.wearLeft ?? 0));
  const offered = new Set<Row>();
  function replacementFor(owner: Row, lost: Row): Replacement[] {
    const { kind } = statusOf(editor, lost) ?? {};
    const candidates = usable
      .filter(({ status }) => status?.kind === kind)
      .flatMap(({ items, isMagical }) => {
        const item = items.find((each) => !offered.has(each));
        return item ? { owner, lost, item, isLikeForLike: !isMagical && plainNameOf(item) === plainNameOf(lost) } : [];
      });
    const best = candidates.find(({ isLikeForLike }) => isLikeForLike) ?? candidates[0];
    if (!best) return [];
    offered.add(best.item);
    return [best];
  }
  if (!usable.length) return [];
  return charactersOn(editor, "party").flatMap((owner) =>
    unreplacedGear(editor, owner).flatMap((lost) => replacementFor(owner, lost)),
  );
}
