import type { Cells, Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { armorClass } from "./armor";
import { armorInOrder, piecesOf, wearerOf } from "./gear";
import { isProtectiveMagic } from "./item";
import { bonusCells } from "./other-bonus";

/** Ruling: a stated AC is kept by putting its difference from the gear's in Other AC bonus, so that dents still worsen it. */
export function cellsForArmorClass(editor: CampaignEditor, character: Row, stated: number): Cells {
  const bonus = armorClass(armorInOrder(editor, character), wearerOf(editor, character)) - stated;
  return bonus ? bonusCells(bonus, piecesOf(editor, character).filter(isProtectiveMagic)) : {};
}
