import * as v from "valibot";
import { unique } from "../basics/collections";
import { refuse, unlessRefused } from "../basics/refusal";
import { countSchema, textSchema } from "../basics/schemas";
import { capitalize, joinList } from "../basics/words";
import type { Change } from "../campaign/campaign";
import { WEAR } from "../campaign/columns";
import { type CommandContext, defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import { describeLostHit, warnOfRepairLimit, wornPiece } from "./blow";
import { type Piece, pieceOn, wornBy } from "./gear";
import { hitsLeft, isArmor } from "./item";

/** A piece that has just lost a Hit, and its wearer's other pieces that could lose it instead. */
export interface LostHit {
  piece: Piece;
  others: Piece[];
}

/** The Hits that these changes cost, and that can still be moved. */
export function lostHitsIn(editor: CampaignEditor, changes: Change[]): LostHit[] {
  const wearIn = (cells: Change["before"]) => Number(cells?.[WEAR.header] ?? 0);
  function lostHit({ id, after }: Change): LostHit | undefined {
    const piece = pieceOn(editor, editor.item(id));
    if (!isArmor(piece) || piece.wear !== wearIn(after)) return undefined;
    const others = wornBy(editor, editor.ownerOf(piece.row)).filter((each) => each.row !== piece.row && hitsLeft(each));
    return others.length ? { piece, others } : undefined;
  }
  return changes
    .filter(({ tab, before, after }) => tab === "gear" && wearIn(after) > wearIn(before))
    .flatMap((change) => unlessRefused(() => lostHit(change)) ?? []);
}

/** `wear` is what the piece `from` had when the player chose, so that a Hit is never moved twice. */
const moveSchema = v.object({ from: textSchema, wear: countSchema, to: textSchema });

function moveHit(context: CommandContext, move: v.InferOutput<typeof moveSchema>) {
  const { editor } = context;
  const spared = pieceOn(editor, editor.item(move.from));
  const wearer = editor.ownerOf(spared.row);
  if (!spared.wear || spared.wear !== move.wear)
    refuse("out of date", `${capitalize(spared.name)} has changed since that roll. Set its wear in the gear list.`);
  const others = wornBy(editor, wearer).filter(({ row }) => row !== spared.row);
  const struck = wornPiece(others, editor.item(move.to, wearer));
  editor.game.declareWear(editor, spared.row, spared.wear - 1);
  editor.game.declareWear(editor, struck.row, struck.wear + 1);
  for (const { row } of [spared, struck]) context.touches(row);
  context.tell(nameOf(wearer), `took a lost Hit from ${struck.name} in place of ${spared.name}`);
  return { who: nameOf(wearer), spared: pieceOn(editor, spared.row), struck: pieceOn(editor, struck.row) };
}

/** "Armor Wear & Repair", first section: the wearer chooses the piece that loses a Hit, and may do so once the roll has failed. */
export const moveLostHits = defineCommand(
  { moves: v.pipe(v.array(moveSchema), v.minLength(1, "Choose another piece.")) },
  (context, { moves }) => {
    const moved = moves.map((move) => moveHit(context, move));
    const summary = {
      who: joinList(unique(moved.map(({ who }) => who))),
      what: "Another piece",
      tone: "plain",
    } as const;
    const isBack = (piece: Piece) => `${piece.name} is back to ${hitsLeft(piece)} of ${piece.hits}`;
    const [only, ...more] = moved;
    if (only && !more.length) {
      warnOfRepairLimit(context, only.struck);
      context.say(`${capitalize(isBack(only.spared))}.`);
      return { ...summary, headline: capitalize(describeLostHit(only.struck)) };
    }
    for (const { who, spared, struck } of moved)
      context.addRow(`${who}'s ${describeLostHit(struck)}; ${isBack(spared)}.`);
    return { ...summary, headline: `${moved.length} Hits are taken from other pieces` };
  },
);
