import { unlessRefused } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { labelOf } from "../campaign/game";

/** What to call an item: its label, or the words in its cell if its row cannot be read. */
export function displayName(editor: CampaignEditor, item: Row): string {
  const status = unlessRefused(() => editor.game.itemStatus(editor, item));
  return status ? labelOf(status) : nameOf(item);
}

/** A sentence on why an item in use gives no protection, or none if there is nothing to explain. */
export function explainIfIdle(editor: CampaignEditor, item: Row): string[] {
  const status = unlessRefused(() => editor.game.itemStatus(editor, item));
  return status?.whyIdle
    ? [`No ${editor.game.protectionColumn.header} from ${labelOf(status)}: ${status.whyIdle}.`]
    : [];
}

/**
 * Call this before a change to a character's gear. Afterwards, the function that it returns gives a sentence on
 * how their protection has moved. It gives none, rather than a guess, if one of their rows cannot be read.
 */
export function watchProtection(editor: CampaignEditor, character: Row): () => string[] {
  const protection = () => unlessRefused(() => editor.game.protection(editor, character));
  const before = protection();
  return () => {
    const after = protection();
    if (after === undefined) return [];
    const hasMoved = before !== undefined && before !== after;
    return [`${editor.game.protectionColumn.header} ${hasMoved ? `${before} → ${after}` : after}.`];
  };
}

/** As `watchProtection`, but it gives no sentence unless their protection has moved. */
export function watchProtectionMove(editor: CampaignEditor, character: Row): () => string[] {
  const protection = () => unlessRefused(() => editor.game.protection(editor, character));
  const before = protection();
  return () => {
    const after = protection();
    if (before === undefined || after === undefined || before === after) return [];
    return [`${editor.game.protectionColumn.header} ${before} → ${after}.`];
  };
}

/** As `watchProtectionMove`, for a command about several characters. It names each. */
export function watchEachProtection(editor: CampaignEditor, characters: Row[]): () => string[] {
  const moves = new Map(characters.map((character) => [character, watchProtectionMove(editor, character)]));
  return () => [...moves].flatMap(([character, move]) => move().map((line) => `${nameOf(character)}: ${line}`));
}
