import { refuse, unlessRefused, withLocation } from "../basics/refusal";
import type { Cells, Row } from "../campaign/campaign";
import type { KnownItem } from "../campaign/catalog";
import { ITEM, OWNER, WEAR } from "../campaign/columns";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { describeFigureCell, parsedItemOn } from "../campaign/item-names";
import { othersOfItsKind } from "../campaign/one-of-a-kind";
import { type PieceOf, pieceReaders } from "../campaign/pieces";
import { isOnSide } from "../campaign/sides";
import { inOrderOfBlows, type Wearer } from "./armor";
import { balanceOf } from "./balance";
import { AC_BONUS, BACK_ON, BASE, dexterityColumnOf, HARSH_DAYS, LAST_CARE, STATE } from "./columns";
import { type Edition, editionIn } from "./edition";
import { type Item, identify, isArmor, isProtectiveMagic, isWeapon } from "./item";
import { rustPenalties } from "./neglect";
import { askAboutBonus, mayBeInBonus } from "./other-bonus";
import { magicThatCounts, whyNotCounted, worthOf } from "./protective-magic";
import type { SaveModifier } from "./saves";
import { DAY } from "./settings";
import { protectiveRow } from "./tables";
import { capacity, fullName, isRuined, isSnapped, withWrittenWear, writtenState } from "./wear";

interface OwnCells {
  state: ReturnType<typeof STATE.cellType.parse>;
  /** The day that it comes back, while it is at the smith's. */
  atSmithUntil: number | undefined;
}

export type Piece = PieceOf<Item, OwnCells>;

function asNew(editor: CampaignEditor, row: Row, parsed: KnownItem): Item {
  const item = identify(parsed, editionIn(editor.settings));
  // This refuses an item whose Base is needed and missing.
  withLocation(
    () => describeFigureCell(editor, row, BASE),
    () => capacity(item),
  );
  return item;
}

function readOwnCells(editor: CampaignEditor, row: Row, item: Item, parsed: KnownItem): OwnCells {
  const state = editor.read(row, STATE) ?? writtenState(item, parsed);
  if ((state === "wet" || state === "unstrung") && item.kind !== "strung") {
    refuse(
      "bad input",
      `${editor.describeCell(row, STATE)} is “${state}”, but ${item.name} has no string. Clear the cell.`,
    );
  }
  const back = editor.read(row, BACK_ON);
  return { state, atSmithUntil: back !== undefined && back > editor.settings.get(DAY) ? back : undefined };
}

export const { pieceOn, piecesOf } = pieceReaders({ asNew, withWrittenWear, readOwnCells });

/** On its owner's person, and not destroyed. */
export const isCarried = ({ place, state, atSmithUntil: away }: Piece) =>
  place !== "stored" && !away && state !== "destroyed" && state !== "dropped";
export const isInUse = (piece: Piece) => piece.place === "in use" && isCarried(piece);

/** What a row's item is, if that much can be told. A ring that lacks its plus is a ring all the same. */
function typeOn(editor: CampaignEditor, row: Row): Item | undefined {
  const [parsed, ...more] = editor.catalog.read(nameOf(row));
  const isProtective = parsed && !more.length && protectiveRow(parsed.name);
  return unlessRefused(() => identify(isProtective ? parsed : parsedItemOn(editor, row), editionIn(editor.settings)));
}

/** A character's gear in use of one sort. Refuses if a row that might be among it cannot be read, as no AC could be trusted. */
function gearInUse(editor: CampaignEditor, character: Row, isOfSort: (item: Item) => boolean): Piece[] {
  const mayBeOfSort = (row: Row) => {
    const item = typeOn(editor, row);
    return !item || isOfSort(item);
  };
  const rows = editor.gearOf(character).filter((row) => mayBeOfSort(row) && editor.placeOf(row) === "in use");
  return rows.map((row) => pieceOn(editor, row)).filter(isInUse);
}

/** All the armor that a character has on, ruined or not. */
export const wornBy = (editor: CampaignEditor, character: Row) => gearInUse(editor, character, isArmor);

export const armorInOrder = (editor: CampaignEditor, character: Row) =>
  inOrderOfBlows(wornBy(editor, character), (piece) => `${fullName(piece)} at ${editor.describeCell(piece.row, ITEM)}`);

export function wearerOf(editor: CampaignEditor, character: Row): Wearer & { magic: Piece[] } {
  const magic = gearInUse(editor, character, isProtectiveMagic);
  return {
    magic: magic.filter((item) => !mayBeInBonus(editor, character, item)),
    dexterity: editor.read(character, dexterityColumnOf(editionIn(editor.settings))),
    otherBonus: editor.read(character, AC_BONUS),
    offBalance: balanceOf(editor, character).offBalance,
  };
}

/** Why something in use that should give AC gives none. */
export function whyIdle(editor: CampaignEditor, piece: Piece): string | undefined {
  if (!isInUse(piece)) return undefined;
  if (!isProtectiveMagic(piece)) return undefined;
  if (!worthOf(piece)) return "its name gives no plus or AC";
  const owner = editor.ownerOf(piece.row);
  if (mayBeInBonus(editor, owner, piece)) return `${AC_BONUS.header} may include it`;
  const edition = editionIn(editor.settings);
  const { line, counted } = editor.untilChanged(`magic of ${owner.id}`, () => {
    const armor = armorInOrder(editor, owner);
    return { line: armor, counted: magicThatCounts(wearerOf(editor, owner).magic, armor, edition) };
  });
  return counted.some(({ row }) => row === piece.row) ? undefined : whyNotCounted(piece, counted, line, edition);
}

/** Asks before somebody gains an item that their Other AC bonus may include already. */
export function receiveItem(editor: CampaignEditor, row: Row): void {
  const item = typeOn(editor, row);
  if (!item || !isProtectiveMagic(item)) return;
  const owner = editor.ownerOf(row);
  if (mayBeInBonus(editor, owner, item)) askAboutBonus(editor, owner, item);
}

/** Ruined, snapped or destroyed. */
export const isLost = (piece: Piece) => piece.state === "destroyed" || isRuined(piece) || isSnapped(piece);

export function isFoeGear(editor: CampaignEditor, row: Row): boolean {
  const owner = editor.findCharacter(row.cells[OWNER.header] ?? "");
  return owner !== undefined && (isOnSide(editor, owner, "foe") || isOnSide(editor, owner, "absent foe"));
}

/** Ruling: only arms and armor suffer neglect. Foes look after theirs while the party is elsewhere. */
export function rustOn(editor: CampaignEditor, row: Row): SaveModifier[] {
  const piece = pieceOn(editor, row);
  if (!(isArmor(piece) || isWeapon(piece)) || isFoeGear(editor, row)) return [];
  const lastCare = editor.read(row, LAST_CARE);
  const days = lastCare === undefined ? 0 : Math.max(0, editor.settings.get(DAY) - lastCare);
  return rustPenalties(days, editor.read(row, HARSH_DAYS) ?? 0, editor.settings);
}

/** The armor of the same kind that the owner has in use. A piece at the smith's counts, or the two would clash on its return. */
export function conflictingGear(editor: CampaignEditor, row: Row): Row[] {
  return othersOfItsKind(editor, row, (each) => {
    const piece = pieceOn(editor, each);
    return isArmor(piece) && !isLost(piece) ? piece.kind : undefined;
  });
}

export function initialCells(parsed: KnownItem, edition: Edition): Cells {
  const item = withWrittenWear(identify(parsed, edition), parsed);
  // This refuses an item that lacks a figure without which its row could not be read.
  capacity(item);
  return {
    [WEAR.header]: item.wear || "",
    [STATE.header]: writtenState(item, parsed) ?? "",
  };
}
