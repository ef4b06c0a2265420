// Ruling: nobody uses a shield and a two-handed weapon at once.
import { capitalize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import type { Reminder } from "../campaign/game";
import type { AdndCommand } from "./commands";
import { isInUse, isLost, type Piece, pieceOn, piecesOf } from "./gear";
import { isWeapon } from "./item";

const isShield = (piece: Piece) => piece.kind === "shield" && !isLost(piece);
const takesBothHands = (piece: Piece) => Boolean(piece.twoHanded) && !isLost(piece);
const takesOneHand = (piece: Piece) => isWeapon(piece) && !piece.twoHanded && !isLost(piece);

/** A piece at the smith's counts, or the two would clash on its return. */
export function gearInSameHands(editor: CampaignEditor, row: Row): Row[] {
  const piece = pieceOn(editor, row);
  if (!isShield(piece) && !takesBothHands(piece)) return [];
  return piecesOf(editor, editor.ownerOf(row))
    .filter(({ place }) => place === "in use")
    .filter(isShield(piece) ? takesBothHands : isShield)
    .map((other) => other.row);
}

/**
 * For cells that say that both are in use. The shield counts toward AC until this is settled.
 * With a one-handed weapon in use too, that goes with the shield, and the other is only at the ready.
 */
export function handsReminders(character: Row, pieces: Piece[]): Reminder<AdndCommand>[] {
  // A dropped mace is still the weapon that goes with the shield.
  if (pieces.some((piece) => piece.place === "in use" && takesOneHand(piece))) return [];
  const held = pieces.filter(isInUse);
  const shield = held.find(isShield);
  if (!shield) return [];
  const putAway = ({ row }: Piece): AdndCommand => ({
    type: "place",
    who: nameOf(character),
    item: row.id,
    place: "carried",
  });
  return held.filter(takesBothHands).map((weapon) => ({
    item: weapon.row.id,
    text: `${capitalize(weapon.name)} takes both hands, but AC counts the ${shield.name}`,
    remedies: [
      { label: "Use both hands", command: putAway(shield) },
      { label: "Use the shield", command: putAway(weapon) },
    ],
  }));
}
