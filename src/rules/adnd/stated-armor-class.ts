import type { Cells, Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { totalProtection } from "./armor";
import { bothWays, toProtection } from "./armor-class";
import { editionIn } from "./edition";
import { armorInOrder, piecesOf, wearerOf } from "./gear";
import { isProtectiveMagic } from "./item";
import { bonusCells } from "./other-bonus";

/** Ruling: a stated AC is kept by putting its difference from the gear's in Other AC bonus, so that dents still worsen it. */
export function cellsForArmorClass(editor: CampaignEditor, character: Row, stated: number): Cells {
  const edition = editionIn(editor.settings);
  const fromGear = totalProtection(armorInOrder(editor, character), wearerOf(editor, character), edition);
  // Somebody clumsy is worse than unarmored. Their AC would be read the wrong way round, but their gear bears it out.
  if (bothWays(edition, fromGear).includes(stated)) return {};
  return bonusCells(toProtection(edition, stated) - fromGear, piecesOf(editor, character).filter(isProtectiveMagic));
}
