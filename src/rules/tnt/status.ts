import { capitalize, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import type { Grade, ItemStatus, Reminder } from "../campaign/game";
import { CN } from "./columns";
import type { TntCommand } from "./commands";
import { isDown } from "./delver";
import { type Piece, pieceOn, wornBy } from "./gear";
import { hitsLeft, isArmor } from "./item";
import { BEYOND_REPAIR, isBeyondRepair, isOnTheBrink, mendable, nextToLose } from "./repair";
import { SMITH } from "./smith";

function conditionOf(piece: Piece): [Grade, string] {
  const left = hitsLeft(piece);
  if (piece.kind === "kit") return left ? ["sound", `${pluralize(left, "use")} left`] : ["gone", "empty"];
  if (!piece.wear) return ["sound", "sound"];
  if (!left) return ["gone", "destroyed"];
  if (isBeyondRepair(piece)) return ["failing", BEYOND_REPAIR];
  return [isOnTheBrink(piece) ? "failing" : "worn", `${pluralize(piece.wear, "Hit")} lost`];
}

export function itemStatus(editor: CampaignEditor, row: Row): ItemStatus {
  const piece = pieceOn(editor, row);
  const [grade, condition] = conditionOf(piece);
  const left = hitsLeft(piece);
  return {
    name:
      isArmor(piece) && piece.wear ? `${piece.name} (${left ? `${left} of ${piece.hits}` : "destroyed"})` : piece.name,
    label: piece.kind === "kit" && piece.wear ? `${piece.name} (${condition})` : undefined,
    kind: piece.kind === "suit" || piece.kind === "shield" ? piece.kind : piece.name,
    listPrice: piece.price,
    hasUses: piece.kind === "kit",
    wearLeft: left,
    capacity: piece.hits,
    grade,
    condition,
    protects: isArmor(piece) && piece.place === "in use",
    canBeEquipped: piece.kind !== "kit",
    columnValue: () => (isArmor(piece) ? left : ""),
    repairPrice() {
      const mend = isArmor(piece) ? mendable(piece) : 0;
      return mend === BEYOND_REPAIR ? mend : SMITH.estimate(editor, row, { item: row.id, wear: piece.wear, mend }).gold;
    },
  };
}

export function reminders(editor: CampaignEditor, character: Row): Reminder<TntCommand>[] {
  const next = nextToLose(wornBy(editor, character));
  const cn = editor.read(character, CN);
  return [
    ...(isDown(editor, character) ? [{ text: `Down, at CN ${cn}`, shared: { topic: "down", text: "Down" } }] : []),
    ...(next && isOnTheBrink(next)
      ? [{ item: next.row.id, text: `${capitalize(next.name)}: one more failure puts it beyond repair` }]
      : []),
  ];
}
