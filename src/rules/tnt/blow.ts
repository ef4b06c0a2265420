import { refuse } from "../basics/refusal";
import { capitalize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import type { CommandContext } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { setWear } from "../campaign/item-names";
import type { Settings } from "../campaign/settings";
import { checkUnarmored } from "../campaign/strays";
import { CN } from "./columns";
import { hitsStopped } from "./delver";
import type { Piece } from "./gear";
import { pieceOn, rollFactor, wornBy } from "./gear";
import { hitsLeft, ratingOf } from "./item";
import { isOnTheBrink, nextToLose } from "./repair";
import { armorLevel, type SavingRoll, savingRoll } from "./saving-roll";
import { SPITE } from "./settings";

/** One character's share of a fight. */
export interface Blow {
  damage: number;
  spite: number;
  /** The piece that loses any Hit, in place of the one that its owner has chosen. */
  aimedAt?: Row;
  /** For a command that plays several blows: the wearer's own dice, and what to call their roll. */
  roll?: Pick<SavingRoll, "label" | "dice">;
}

export interface BlowResult {
  hitsThrough: number;
  cnLost: number;
  /** CN before and after, where it is tracked. */
  cn?: { before: number; after: number };
  /** Absent where nobody rolled. `worn` is the piece as it is after losing a Hit. */
  armor?: { held: boolean; worn?: Piece };
}

export function wornPiece(worn: Piece[], row: Row): Piece {
  const piece = worn.find((each) => each.row === row && hitsLeft(each));
  return (
    piece ??
    refuse("out of date", `${capitalize(nameOf(row))} is not worn armor with a Hit left. Choose another piece.`)
  );
}

/** The rulebook, from edition 5.5: spite ignores armor. Whether it adds to the hits through is the setting `Spite`. */
function cnLostTo(hitsThrough: number, spite: number, settings: Settings): number {
  if (spite === 0) return hitsThrough;
  return settings.get(SPITE) === "on top" ? hitsThrough + spite : Math.max(hitsThrough, spite);
}

/** Whether so much damage calls for an armor roll. */
export const breachesArmor = (editor: CampaignEditor, wearer: Row, damage: number) =>
  damage > hitsStopped(editor, wearer) && wornBy(editor, wearer).some(hitsLeft);

export const wentDown = ({ cn }: BlowResult) => cn !== undefined && cn.before > 0 && cn.after <= 0;

/**
 * "Armor Wear & Repair", first section: hits that get through armor cost CN, and call for a saving roll on its rating.
 * A failure costs one piece a Hit. Ruling: spite breaches nothing, so it calls for no roll and does not raise the level.
 */
export function takeBlow(context: CommandContext, wearer: Row, { damage, spite, aimedAt, roll }: Blow): BlowResult {
  const { editor } = context;
  const who = nameOf(wearer);
  const worn = wornBy(editor, wearer);
  const piece = aimedAt ? wornPiece(worn, aimedAt) : nextToLose(worn);
  if (!piece) checkUnarmored(context, wearer);
  const hitsThrough = Math.max(0, damage - hitsStopped(editor, wearer));
  const cnLost = cnLostTo(hitsThrough, spite, editor.settings);
  const result: BlowResult = { hitsThrough, cnLost };

  if (cnLost > 0) {
    const before = editor.read(wearer, CN);
    context.tell(who, "lost", { amount: cnLost, unit: "CN" });
    if (before !== undefined) {
      editor.addToTotal(wearer, CN, -cnLost);
      result.cn = { before, after: before - cnLost };
    }
  }
  if (!piece || !breachesArmor(editor, wearer, damage)) return result;

  context.touches(piece.row);
  const rating = ratingOf(worn) * rollFactor(editor, wearer);
  const level = armorLevel(hitsThrough, editor.settings);
  if (savingRoll(context, { label: "armor roll", level, rating, on: `rating ${rating}`, ...roll }))
    return { ...result, armor: { held: true } };
  setWear(editor, piece.row, piece.wear + 1);
  context.tell(who, `${piece.name} lost`, { amount: 1, unit: "Hits" });
  return { ...result, armor: { held: false, worn: pieceOn(editor, piece.row) } };
}

export function describeWound({ cn, cnLost }: BlowResult): string {
  return cn ? `CN ${cn.before} → ${cn.after}` : `${cnLost} off CN, which is not tracked`;
}

export function describeLostHit(piece: Piece): string {
  return hitsLeft(piece)
    ? `${piece.name} loses a Hit: ${hitsLeft(piece)} of ${piece.hits} left`
    : `${piece.name} is destroyed`;
}

/** For a piece that has just lost a Hit. */
export function warnOfRepairLimit(context: CommandContext, piece: Piece): void {
  if (!hitsLeft(piece)) return;
  if (isOnTheBrink(piece)) context.say("One more failure puts it beyond repair.");
  if (isOnTheBrink({ ...piece, wear: piece.wear - 1 })) context.say("It is now beyond repair.");
}
