// The figures of a character who comes from a list, be it an import or a line of foes.
import * as v from "valibot";
import { isBlank } from "../basics/cells";
import { textSchema } from "../basics/schemas";
import type { Cells, Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { parseStats, statsSchema } from "./characters";

export const listedCharacterSchema = v.object({
  name: textSchema,
  stats: statsSchema,
  /** A stated AC or rating that is to stand, whatever their gear gives. */
  protection: v.optional(v.pipe(v.number(), v.integer())),
});

/** What the sheet has already is the result of play, and newer than any list. A figure such as CN fills its Full column too. */
export function fillBlankStats(editor: CampaignEditor, character: Row, stats: Cells): void {
  const fresh = Object.entries(parseStats(editor, stats)).filter(([header]) => isBlank(character.cells[header]));
  for (const [header, value] of fresh) editor.write(character, { header }, value);
  for (const [header, value] of fresh) {
    const full = editor.game.vocabulary.statistics.find(({ column }) => column === header)?.fullColumn;
    if (full && Number(value) > 0 && isBlank(character.cells[full])) editor.write(character, { header: full }, value);
  }
}

/** Call this once their gear is on. */
export function keepProtection(editor: CampaignEditor, character: Row, stated: number | undefined): void {
  if (stated === undefined) return;
  const cells = parseStats(editor, editor.game.cellsForProtection(editor, character, stated));
  for (const [header, value] of Object.entries(cells)) editor.write(character, { header }, value);
}
