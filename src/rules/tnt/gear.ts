import { mapSkippingRefusals, withLocation } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import { ITEM, type Place, WEAR } from "../campaign/columns";
import type { CampaignEditor } from "../campaign/editor";
import { parsedItemOn } from "../campaign/item-names";
import { othersOfItsKind } from "../campaign/one-of-a-kind";
import type { Settings } from "../campaign/settings";
import { TAKES_WEAR, WARRIOR } from "./columns";
import { hitsLeft, type Item, identify, isArmor, requireWearable, soleKindOf, withWrittenWear } from "./item";
import { editionIn, WARRIORS_DOUBLE } from "./settings";

/** An item on the Gear tab. */
export interface Piece extends Item {
  row: Row;
  place: Place;
  chosen: boolean;
}

export const pieceOn = (editor: CampaignEditor, row: Row): Readonly<Piece> => editor.readOnce(row, readPiece);

function readPiece(editor: CampaignEditor, row: Row): Piece {
  const parsed = parsedItemOn(editor, row);
  const made = withLocation(
    () => editor.describeCell(row, ITEM),
    () => identify(parsed, editionIn(editor.settings)),
  );
  const wear = editor.read(row, WEAR);
  const item = withLocation(
    () => editor.describeCell(row, wear === undefined ? ITEM : WEAR),
    () => withWrittenWear(made, parsed, wear),
  );
  return { ...item, row, place: editor.placeOf(row), chosen: editor.read(row, TAKES_WEAR) ?? false };
}

/** A character's gear, less any rows that cannot be read. */
export const piecesOf = (editor: CampaignEditor, character: Row) =>
  mapSkippingRefusals(editor.gearOf(character), (row) => pieceOn(editor, row));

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
