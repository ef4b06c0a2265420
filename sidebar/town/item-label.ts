import { unlessRefused } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { hasOwnName } from "../../src/rules/campaign/own-names";
import { displayName } from "../../src/rules/commands/describe";

/** An item with a name of its own goes by that name in town, so that nobody parts with it by mistake. */
export function itemLabel(editor: CampaignEditor, item: Row): string {
  const status = unlessRefused(() => hasOwnName(editor, item) && editor.game.itemStatus(editor, item));
  if (!status) return displayName(editor, item);
  return status.grade === "sound" ? nameOf(item) : `${nameOf(item)} (${status.condition})`;
}
