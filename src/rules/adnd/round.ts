import { isBlank } from "../basics/cells";
import { unlessRefused } from "../basics/refusal";
import { countSchema } from "../basics/schemas";
import { joinList, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { ITEM, WEAR } from "../campaign/columns";
import { type CommandContext, defineCommand } from "../campaign/command";
import { nameOf } from "../campaign/editor";
import { parsedItemOn, setWear } from "../campaign/item-names";
import { isPresent, sideOf } from "../campaign/sides";
import { expectClock } from "../commands/clock";
import { balanceOf, clearBalance } from "./balance";
import { isInUse, type Piece, pieceOn } from "./gear";
import { rollSave, rustForSave } from "./roll";
import { DAY, ROUND } from "./settings";
import { isCracked, SNAPPED } from "./wear";

function crackedInHand(context: CommandContext): Piece[] {
  const { editor } = context;
  const hafts: Piece[] = [];
  const mayBeWorn = (row: Row) => {
    const parsed = unlessRefused(() => parsedItemOn(editor, row));
    return !isBlank(row.cells[WEAR.header]) || Boolean(parsed?.condition ?? parsed?.wear);
  };
  for (const row of editor.rows("gear").filter((each) => !isBlank(each.cells[ITEM.header]) && mayBeWorn(each))) {
    context.skipIfUnreadable(() => {
      const piece = pieceOn(editor, row);
      if (!isCracked(piece) || !isInUse(piece)) return;
      if (!isPresent(sideOf(editor, editor.ownerOf(row)))) return;
      rustForSave(editor, piece);
      hafts.push(piece);
    });
  }
  return hafts;
}

function recoverBalance(context: CommandContext, character: Row, mayClear: boolean): void {
  const { offBalance, segmentsNext: segments } = balanceOf(context.editor, character);
  if (offBalance) {
    context.say(
      `${nameOf(character)} is steady again${segments ? `, but loses ${pluralize(segments, "segment")} of initiative` : ""}.`,
    );
  } else if (mayClear) clearBalance(context.editor, character);
}

/** Dragon #73, "Damage to weapons": a cracked haft saves each round, and snaps if it fails. Ruling: only while it is in hand. */
export const nextRound = defineCommand({ day: countSchema, round: countSchema }, (context, { day, round }) => {
  const { editor } = context;
  expectClock(editor, DAY, day);
  expectClock(editor, ROUND, round);
  const hafts = crackedInHand(context);
  const whose = ({ row, name }: Piece) => `${nameOf(editor.ownerOf(row))}'s ${name}`;
  const snapped = hafts.filter((haft) => !rollSave(context, haft, "crushing blow", haft.row.id, whose(haft)));
  for (const { row, name } of snapped) {
    setWear(editor, row, SNAPPED);
    context.tell(nameOf(editor.ownerOf(row)), `${name} snapped`);
  }
  // Writing a third tab would cost the save two more reads, so old slips are cleared only in a round when no haft snaps.
  for (const character of editor.rows("party"))
    context.skipIfUnreadable(() => recoverBalance(context, character, !snapped.length));
  editor.writeSetting(ROUND, round + 1);

  const summary = { who: "", what: "Next round" };
  const title = `Round ${round + 1}`;
  if (snapped.length)
    return {
      ...summary,
      headline: `${title}: ${joinList(snapped.map(whose))} ${snapped.length > 1 ? "snap" : "snaps"}`,
      tone: "bad",
    };
  if (!hafts.length) return { ...summary, headline: title, tone: "plain" };
  return {
    ...summary,
    headline: `${title}: the cracked ${hafts.length > 1 ? "hafts hold" : "haft holds"}`,
    tone: "good",
  };
});
