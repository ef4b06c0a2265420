import { refuse } from "../basics/refusal";
import type { Cells, Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { NATURAL_ARMOR } from "./columns";
import { hitsStopped } from "./delver";
import { wornBy } from "./gear";
import { ratingOf } from "./item";

/** A sheet may state the rating, or all that is stopped. Ruling: whatever it states beyond that is natural armor. */
export function cellsForStatedArmor(editor: CampaignEditor, character: Row, stated: number): Cells {
  const stopped = hitsStopped(editor, character);
  if (stated === stopped || stated === ratingOf(wornBy(editor, character))) return {};
  if (stated < stopped) {
    const cure = `Give each piece its Hits, as in “leather (5 hits)”, or write “natural armor ${stated}”.`;
    refuse("bad input", `The gear stops ${stopped}, which is more than armor ${stated}. ${cure}`);
  }
  return { [NATURAL_ARMOR.header]: (editor.read(character, NATURAL_ARMOR) ?? 0) + stated - stopped };
}
