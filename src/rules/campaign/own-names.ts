// An item with a name of its own, such as "Frostbite (long sword)", is not one that a shop can sell again.
import { formatItem } from "../names/format";
import type { Row } from "./campaign";
import { catalogNameOf } from "./catalog";
import { ITEM } from "./columns";
import type { CampaignEditor } from "./editor";
import { parsedItemOn } from "./item-names";
import { bareTableName, ownWords, withoutPlus } from "./name-words";

/** A note with a figure in it: "(AC 5)" or ", 11 hits". */
const FIGURES = /[(,][^(),]*\d[^(),]*\)?/g;
const SAYS_NOTHING_SPECIAL = /\b(?:steel|iron|metal|plain|ordinary|normal|spare)\b/gi;

/** Whether an item is called anything more than its sort. A Catalog name is a sort if it is in lower case, as "katana" is. */
export function hasOwnName(editor: CampaignEditor, item: Row): boolean {
  const parsed = parsedItemOn(editor, item);
  const words = withoutPlus(ownWords(parsed)).replace(FIGURES, "");
  const isBare = (name: string) => bareTableName(name, editor.game.vocabulary) !== undefined;
  if (parsed.other || isBare(words) || isBare(words.replace(SAYS_NOTHING_SPECIAL, ""))) return false;
  return !parsed.listing?.isExact || /\p{Lu}/u.test(catalogNameOf(parsed));
}

/** For a row that now holds a new item from a shop. A name that the Catalog lists stays, since the price was that item's. */
export function removeOwnName(editor: CampaignEditor, item: Row): void {
  const parsed = parsedItemOn(editor, item);
  if (parsed.listing?.isExact || !hasOwnName(editor, item)) return;
  editor.write(item, ITEM, formatItem({ ...parsed, silvered: false }));
}
