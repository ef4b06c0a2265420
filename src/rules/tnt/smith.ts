import { withLocation } from "../basics/refusal";
import { PRICE } from "../campaign/columns";
import type { CampaignEditor } from "../campaign/editor";
import { describeFigureCell, parsedItemOn } from "../campaign/item-names";
import type { RepairNeed, Smith } from "../campaign/smith";
import { whyNotMendable } from "./field";
import { type Piece, pieceOn, piecesOf } from "./gear";
import { isArmor, soleKindOf } from "./item";
import { BEYOND_REPAIR, mendable, shopCost, shopHours } from "./repair";
import { RATES } from "./settings";

const isSpare = (editor: CampaignEditor, { row, kind }: Piece) =>
  piecesOf(editor, editor.ownerOf(row)).some(
    (other) => other.row !== row && other.place === "in use" && soleKindOf(other) === kind,
  );

/** A shop takes hours, and T&T keeps no calendar, so nothing is ever left there. */
export const SMITH: Pick<Smith, "rates" | "timeUnit" | "need" | "estimate"> = {
  rates: RATES,
  timeUnit: "hour",

  need(editor, row) {
    const piece = pieceOn(editor, row);
    if (!isArmor(piece) || !piece.wear) return undefined;
    const most = mendable(piece);
    const { magical } = parsedItemOn(editor, row);
    const need: Omit<RepairNeed, "mendable"> = {
      wear: piece.wear,
      unit: ["Hit"],
      magic: magical ? "kept" : undefined,
      isSpare: isSpare(editor, piece),
      newPrice: magical ? undefined : piece.price,
      beyondRepair: most === BEYOND_REPAIR,
    };
    return most === BEYOND_REPAIR || !most
      ? { ...need, mendable: 0, whyNotMendable: whyNotMendable(piece, most) }
      : { ...need, mendable: most };
  },

  estimate(editor, row, { mend }) {
    const piece = pieceOn(editor, row);
    const price = () => shopCost(piece, mend, editor.settings);
    return {
      gold: piece.price === undefined ? withLocation(describeFigureCell(editor, row, PRICE), price) : price(),
      time: shopHours(mend, editor.settings),
    };
  },
};
