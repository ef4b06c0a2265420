import { withLocation } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import { ITEM } from "../campaign/columns";
import type { CampaignEditor } from "../campaign/editor";
import { othersOfItsKind } from "../campaign/one-of-a-kind";
import { type PieceOf, pieceReaders } from "../campaign/pieces";
import type { Settings } from "../campaign/settings";
import { TAKES_WEAR, WARRIOR } from "./columns";
import { hitsLeft, type Item, identify, isArmor, requireWearable, soleKindOf, withWrittenWear } from "./item";
import { editionIn, WARRIORS_DOUBLE } from "./settings";

interface OwnCells {
  /** Whether the player has chosen it to take the next wear. */
  chosen: boolean;
}

export type Piece = PieceOf<Item, OwnCells>;

export const { pieceOn, piecesOf } = pieceReaders<Item, OwnCells>({
  asNew: (editor, row, parsed) =>
    withLocation(
      () => editor.describeCell(row, ITEM),
      () => identify(parsed, editionIn(editor.settings)),
    ),
  withWrittenWear,
  readOwnCells: (editor, row) => ({ chosen: editor.read(row, TAKES_WEAR) ?? false }),
});

export function wornBy(editor: CampaignEditor, character: Row): Piece[] {
  const rows = editor.gearOf(character).filter((row) => editor.placeOf(row) === "in use");
  const worn = rows.map((row) => pieceOn(editor, row)).filter(isArmor);
  return requireWearable(worn, ({ name, row }) => `${name} at ${editor.describeCell(row, ITEM)}`);
}

export const conflictingGear = (editor: CampaignEditor, row: Row) =>
  othersOfItsKind(editor, row, (each) => soleKindOf(pieceOn(editor, each)));

/** Ruling: a warrior's armor stops double, but rolls on its plain rating unless `Warriors roll on doubled armor`. */
export const rollFactorFor = (isWarrior: boolean | undefined, settings: Settings) =>
  isWarrior && settings.get(WARRIORS_DOUBLE) ? 2 : 1;

export const rollFactor = (editor: CampaignEditor, character: Row) =>
  rollFactorFor(editor.read(character, WARRIOR), editor.settings);

export const kitsOf = (editor: CampaignEditor, character: Row) =>
  piecesOf(editor, character).filter((piece) => piece.kind === "kit" && piece.place !== "stored" && hitsLeft(piece));
