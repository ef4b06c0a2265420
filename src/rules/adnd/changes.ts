import { refuse, unlessRefused } from "../basics/refusal";
import { capitalize, joinList } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { PLACE } from "../campaign/columns";
import type { CommandContext } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { removeWearFromName, setWear } from "../campaign/item-names";
import { charactersOn } from "../campaign/sides";
import { removeMagicFromName } from "../campaign/without-magic";
import { carryIfInTheWay } from "../commands/add-gear";
import { clearBalance } from "./balance";
import { BACK_ON, LAST_CARE, OFF_BALANCE, STATE } from "./columns";
import type { Piece } from "./gear";
import { isCarried, isFoeGear, pieceOn, piecesOf } from "./gear";
import { leastUsefulMend, mended } from "./repair";
import { DAY, ROUND } from "./settings";
import { fullName } from "./wear";

// How AD&D's own cells follow the commands that every game has.

export function destroy(editor: CampaignEditor, row: Row): void {
  if (pieceOn(editor, row).state === "destroyed") return;
  removeWearFromName(editor, row);
  editor.write(row, STATE, "destroyed");
  if (editor.placeOf(row) === "in use") editor.write(row, PLACE, "carried");
}

/** Takes so much wear off an item. Its name loses its plus if the magic is gone, so that the user's own formulas stay right. */
export function mendWear(editor: CampaignEditor, row: Row, mend: number, byOrdinarySmith = false): void {
  const piece = pieceOn(editor, row);
  const after = mended(piece, mend, byOrdinarySmith);
  setWear(editor, row, after.wear);
  if (piece.magical && !after.magical) removeMagicFromName(editor, row);
  // A ruined piece may have been replaced meanwhile, and must not come back as a second one worn.
  carryIfInTheWay(editor, row);
}

export function declareWear(editor: CampaignEditor, row: Row, wear: number): void {
  const piece = pieceOn(editor, row);
  if (piece.state === "destroyed")
    refuse("not allowed", `${capitalize(piece.name)} is destroyed, and cannot be mended.`);
  if (wear > piece.wear) setWear(editor, row, wear);
  else mendWear(editor, row, Math.max(piece.wear - wear, leastUsefulMend(piece)));
}

/** Whoever takes an item has picked it up. A foe's gear keeps no record of care, so its record starts today. */
export function releaseItem(editor: CampaignEditor, row: Row): void {
  if (unlessRefused(() => editor.read(row, STATE)) === "dropped") editor.write(row, STATE, "");
  if (isFoeGear(editor, row)) editor.write(row, LAST_CARE, editor.settings.get(DAY));
}

/** Everybody finds their feet, and the next fight starts from its first round. */
export function resetRounds(editor: CampaignEditor): void {
  for (const character of editor.rows("party")) clearBalance(editor, character);
  editor.writeSetting(ROUND, ROUND.defaultValue);
}

const CURES = { dropped: "Picked up", unstrung: "Restrung", wet: "Dried" };

/** Clears these states from the weapons that some characters have at hand, and says so. */
export function tendWeapons(context: CommandContext, owners: Row[], states: (keyof typeof CURES)[]): void {
  const { editor } = context;
  const pieces = owners.flatMap((owner) => piecesOf(editor, owner));
  const whose = (piece: Piece) => `${nameOf(editor.ownerOf(piece.row))}'s ${fullName(piece)}`;
  for (const state of states) {
    const tended = pieces.filter((piece) => piece.state === state && (state === "dropped" || isCarried(piece)));
    for (const { row } of tended) {
      removeWearFromName(editor, row);
      editor.write(row, STATE, "");
      context.touches(row);
    }
    if (tended.length) context.addRow(`${CURES[state]} ${joinList(tended.map(whose))}.`);
  }
}

/** Ruling: when a fight ends, whatever was dropped is picked up, and snapped strings are replaced. */
export function afterFight(context: CommandContext): void {
  tendWeapons(context, charactersOn(context.editor, "party", "absent foe"), ["dropped", "unstrung"]);
  resetRounds(context.editor);
}

/** A slip in a round that has not come yet, or care on a day that has not. */
export function impossibleCells(editor: CampaignEditor, row: Row): string[] {
  const { settings } = editor;
  if ((editor.read(row, OFF_BALANCE) ?? 0) > settings.get(ROUND))
    return [`${nameOf(row)} would be off balance in a round that has not come.`];
  const latestCare = Math.max(settings.get(DAY), editor.read(row, BACK_ON) ?? 0);
  if ((editor.read(row, LAST_CARE) ?? 0) > latestCare)
    return [`${capitalize(nameOf(row))} would have been cared for on a day that has not come.`];
  return [];
}
