import * as v from "valibot";
import { groupBy, unique } from "../basics/collections";
import { catchRefusal, refuse } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import { capitalize, joinCounted, joinList, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import type { CommandContext } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { fighterNamed, joinNames } from "../campaign/sides";
import { watchProtection, watchProtectionMove } from "../commands/describe";
import { destroy } from "./changes";
import type { Piece } from "./gear";
import { isCarried, isLost, pieceOn, rustOn } from "./gear";
import { askForMaterial } from "./material";
import { rollSave } from "./roll";
import type { Attack } from "./tables";
import { ATTACKS } from "./tables";
import { fullName } from "./wear";

/** Rolls a save for each piece, and destroys those that fail. Returns the ones lost. */
function rollOrDestroy(
  context: CommandContext,
  pieces: Piece[],
  attack: Attack,
  label: (piece: Piece) => string,
): Piece[] {
  const lost = pieces.filter((piece) => !rollSave(context, piece, attack, piece.row.id, label(piece)));
  for (const piece of lost) {
    destroy(context.editor, piece.row);
    context.tell(nameOf(context.editor.ownerOf(piece.row)), `lost ${fullName(piece)} to ${attack}`);
  }
  return lost;
}

const CANNOT_BE_MENDED = "What is destroyed cannot be mended.";

/**
 * Dungeon Masters Guide, item saving throws: one item against a fireball, acid or a fall.
 * Ruling: it has the same bonuses as against a crushing blow, and a failure destroys it.
 */
export const itemSave = defineCommand(
  { who: textSchema, attack: v.picklist(ATTACKS), item: textSchema },
  (context, { who, attack, item }) => {
    const { editor } = context;
    const owner = editor.character(who);
    const piece = pieceOn(editor, editor.item(item, owner));
    if (isLost(piece))
      refuse(
        "out of date",
        `${capitalize(piece.name)} is ${piece.state === "destroyed" ? "destroyed" : "ruined"} already.`,
      );
    if (!piece.material) askForMaterial(editor, piece);
    const protection = watchProtection(editor, owner);
    const summary = { who: nameOf(owner), what: `Save against ${attack}` };
    if (!rollOrDestroy(context, [piece], attack, fullName).length)
      return { ...summary, headline: "It comes through", tone: "good" };
    context.say(...protection(), CANNOT_BE_MENDED);
    return { ...summary, headline: `Destroyed: ${fullName(piece)}`, tone: "bad" };
  },
);

/** What an attack on some characters would reach, in the order that its dice are rolled, and what cannot be rolled for. */
export function exposedGear(editor: CampaignEditor, victims: Row[]) {
  const exposed = { pieces: [] as Piece[], withoutMaterial: [] as Piece[], problems: [] as string[] };
  for (const row of victims.flatMap((victim) => editor.gearOf(victim))) {
    catchRefusal(
      () => {
        const piece = pieceOn(editor, row);
        if (!isCarried(piece) || isLost(piece) || piece.kind === "unarmed") return;
        if (piece.material) rustOn(editor, row);
        (piece.material ? exposed.pieces : exposed.withoutMaterial).push(piece);
      },
      ({ message }) => exposed.problems.push(message),
    );
  }
  return exposed;
}

/** A line for each character's losses. Those who lost just the same share one, as members of a group often do. */
function listLosses(context: CommandContext, lost: Piece[], protectionMoves: Map<Row, () => string[]>): void {
  const byOwner = groupBy(lost, ({ row }) => context.editor.ownerOf(row));
  const describe = ([owner, own]: [Row, Piece[]]) =>
    [`${joinCounted(own.map(fullName), Infinity)}.`, ...(protectionMoves.get(owner)?.() ?? [])].join(" ");
  for (const [losses, alike] of groupBy([...byOwner], describe)) {
    const names = alike.map(([owner]) => nameOf(owner));
    context.addRow(`${joinList(names, "and", Infinity)} ${names.length > 1 ? "each lose" : "loses"} ${losses}`);
  }
}

/**
 * The same saves, for all that each victim carries. Nothing is rolled for what is ruined already.
 * The `victims` are those who failed their own saving throw: the gear of anybody who made it is safe.
 */
export const areaAttack = defineCommand(
  {
    victims: v.pipe(v.array(textSchema), v.minLength(1, "Tick who failed their save.")),
    attack: v.picklist(ATTACKS),
  },
  (context, { attack, ...input }) => {
    const { editor } = context;
    const victims = unique(input.victims.map((name) => fighterNamed(editor, name)));
    const label = (piece: Piece) =>
      victims.length > 1 ? `${nameOf(editor.ownerOf(piece.row))}'s ${fullName(piece)}` : fullName(piece);
    const protectionMoves = new Map(victims.map((victim) => [victim, watchProtectionMove(editor, victim)]));
    const { pieces, withoutMaterial, problems } = exposedGear(editor, victims);
    const lost = rollOrDestroy(context, pieces, attack, label);

    listLosses(context, lost, protectionMoves);
    if (lost.length) context.say(CANNOT_BE_MENDED);
    if (withoutMaterial.length) {
      const names = joinList(withoutMaterial.map(label), "and", Infinity);
      context.say(`Not rolled for, since nobody has said what it is made of: ${names}.`);
    }
    context.say(...problems.map((problem) => `Left out: ${problem}`));

    let headline = pieces.length === 1 ? "It comes through" : `All ${pieces.length} items come through`;
    if (!pieces.length) headline = "Nothing to roll for";
    if (lost.length) headline = `${pluralize(lost.length, "item is", "items are")} destroyed`;
    const leftOut = withoutMaterial.length + problems.length;
    if (leftOut) headline += `; ${pluralize(leftOut, "item was", "items were")} not rolled for`;
    const goodNews = pieces.length > 0 && leftOut === 0 ? "good" : "plain";
    return {
      who: joinNames(victims.map(nameOf)),
      what: `Save against ${attack}`,
      headline,
      tone: lost.length ? "bad" : goodNews,
    };
  },
);
