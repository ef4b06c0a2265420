// A piece is an item as it stands on the Gear tab: worn as its row says, and in its place.
import { mapSkippingRefusals, withLocation } from "../basics/refusal";
import type { Row } from "./campaign";
import type { KnownItem } from "./catalog";
import { ITEM, type Place, WEAR } from "./columns";
import type { CampaignEditor } from "./editor";
import { parsedItemOn } from "./item-names";

export type PieceOf<Item, OwnCells> = Item & OwnCells & { row: Row; place: Place };

/** The steps of reading a Gear row in which the games differ. */
interface PieceRules<Item, OwnCells> {
  asNew(editor: CampaignEditor, row: Row, parsed: KnownItem): Item;
  /** `wear` is the Wear cell. The item's name may tell of wear too. */
  withWrittenWear(item: Item, parsed: KnownItem, wear?: number): Item;
  /** Reads the columns that only this game has. */
  readOwnCells(editor: CampaignEditor, row: Row, item: Item, parsed: KnownItem): OwnCells;
}

export function pieceReaders<Item, OwnCells>(rules: PieceRules<Item, OwnCells>) {
  function readPiece(editor: CampaignEditor, row: Row): Readonly<PieceOf<Item, OwnCells>> {
    const parsed = parsedItemOn(editor, row);
    const asNew = rules.asNew(editor, row, parsed);
    const wear = editor.read(row, WEAR);
    const item = withLocation(
      () => editor.describeCell(row, wear === undefined ? ITEM : WEAR),
      () => rules.withWrittenWear(asNew, parsed, wear),
    );
    return { ...item, ...rules.readOwnCells(editor, row, item, parsed), row, place: editor.placeOf(row) };
  }
  const pieceOn = (editor: CampaignEditor, row: Row) => editor.readOnce(row, readPiece);
  return {
    /** Reads one Gear row. Refuses, naming the cell, if any of it cannot be read. */
    pieceOn,
    /** A character's gear, less any rows that cannot be read. */
    piecesOf: (editor: CampaignEditor, character: Row) =>
      mapSkippingRefusals(editor.gearOf(character), (row) => pieceOn(editor, row)),
  };
}
