import * as v from "valibot";
import { DICE_FACES, parseOrRefuse } from "../basics/cell-types";
import type { Cell } from "../basics/cells";
import { isBlank } from "../basics/cells";
import { unique } from "../basics/collections";
import { Dice } from "../basics/dice";
import { shareEvenly, sum } from "../basics/numbers";
import { refuse, withLocation } from "../basics/refusal";
import type { Roll } from "../basics/roll";
import { cellSchema, textSchema } from "../basics/schemas";
import { capitalize, joinList, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import type { Side } from "../campaign/columns";
import type { CommandContext, ResultRow } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { fighterNamed, joinNames, sideOf } from "../campaign/sides";
import type { BlowResult } from "./blow";
import { describeLostHit, describeWound, takeBlow, wentDown } from "./blow";
import { isDown } from "./delver";
import { HITS_DEALT, parseHits } from "./hits";
import { hitsLeft } from "./item";

const MELEE_FIELDS = {
  ourTotal: cellSchema,
  theirTotal: cellSchema,
  /** The spite that each side deals to the other. */
  ourSpite: v.optional(cellSchema),
  theirSpite: v.optional(cellSchema),
  /** Who is in the melee, on either side. Those with no `hits` or `spite` of their own share the rest evenly. */
  fighters: v.array(
    v.object({
      who: textSchema,
      hits: v.optional(cellSchema),
      spite: v.optional(cellSchema),
      /** Their armor roll, if they made it themselves: its total, or each die. */
      dice: v.optional(cellSchema),
    }),
  ),
};
export type Melee = v.InferOutput<v.ObjectSchema<typeof MELEE_FIELDS, undefined>>;

/** What one fighter takes in a round, and any dice that they typed. */
export interface Share {
  character: Row;
  hits: number;
  spite: number;
  dice?: Cell;
}

/** What one side takes in a round, and each of its fighters' shares. */
export interface SideLosses {
  hits: number;
  spite: number;
  shares: Share[];
}

/** Gives each fighter their chosen amount, and shares the rest as evenly as whole numbers allow. */
function shareOut(total: number, chosen: (Cell | undefined)[], what: string): number[] {
  if (total === 0) return chosen.map(() => 0);
  const fixed = chosen.map((cell) => (isBlank(cell) ? undefined : parseHits(cell, `A share of the ${what}`)));
  const given = sum(fixed.map((amount) => amount ?? 0));
  const openCount = fixed.filter((amount) => amount === undefined).length;
  if (given > total || (given < total && openCount === 0 && chosen.length > 0)) {
    refuse(
      "bad input",
      `The shares add up to ${given}, but there ${total === 1 ? "is" : "are"} ${total} ${what} to share. Change or clear one.`,
    );
  }
  const even = shareEvenly(total - given, openCount);
  return fixed.map((amount) => amount ?? even.shift() ?? 0);
}

export const totalsOf = ({ ourTotal, theirTotal }: Melee): [ours: number, theirs: number] => [
  parseOrRefuse(HITS_DEALT, ourTotal, "Our total"),
  parseOrRefuse(HITS_DEALT, theirTotal, "Their total"),
];

/** The rulebook: the side with the lower total takes the difference. Spite reaches either side. Whoever is down is left out. */
export function shareLosses(editor: CampaignEditor, melee: Melee): Record<"party" | "foe", SideLosses> {
  const [ours, theirs] = totalsOf(melee);
  const fighters = melee.fighters.map((fighter) => ({ ...fighter, character: fighterNamed(editor, fighter.who) }));
  if (unique(fighters.map(({ character }) => character)).length < fighters.length)
    refuse("bad input", "Somebody is in the melee twice.");

  function lossesOf(side: Side, hits: number, spite: number): SideLosses {
    const own = fighters.filter(({ character }) => sideOf(editor, character) === side && !isDown(editor, character));
    const hitShares = shareOut(
      hits,
      own.map((fighter) => fighter.hits),
      "hits",
    );
    // Odd hits go to the first in the list and odd spite to the last, so that nobody gets both.
    const spiteShares = shareOut(spite, own.map((fighter) => fighter.spite).reverse(), "spite").reverse();
    const shares = own.map(({ character, dice }, index) => ({
      character,
      dice,
      hits: hitShares[index] ?? 0,
      spite: spiteShares[index] ?? 0,
    }));
    return { hits, spite, shares };
  }
  return {
    party: lossesOf("party", Math.max(0, theirs - ours), parseHits(melee.theirSpite, "Their spite")),
    foe: lossesOf("foe", Math.max(0, ours - theirs), parseHits(melee.ourSpite, "Our spite")),
  };
}

function describeLosses({ hits, spite }: { hits: number; spite: number }): string {
  return joinList([...(hits ? [pluralize(hits, "hit")] : []), ...(spite ? [`${spite} spite`] : [])]);
}

/** "we take 12 hits; they take 2 spite". */
export function describeRound({ party, foe }: Record<"party" | "foe", SideLosses>): string {
  const [ours, theirs] = [describeLosses(party), describeLosses(foe)];
  return (
    [ours && `we take ${ours}`, theirs && `they take ${theirs}`].filter(Boolean).join("; ") ||
    "a tie, and nobody is hurt"
  );
}

function describeArmor({ armor }: BlowResult): string {
  if (!armor) return "";
  return armor.worn ? describeLostHit(armor.worn) : "armor holds";
}

/** Refuses typed dice that are not just one whole roll, so that none is made up or dropped. */
function requireWholeRoll(dice: Dice): void {
  const typed = dice.typed.join(" ");
  if (dice.typed.length && dice.rolled.some((die) => !die.typed))
    refuse("bad input", `${typed} ends on doubles. Roll again, and type that after it.`);
  if (dice.unused().length) refuse("bad input", `${typed} is more than one roll, since only doubles roll again.`);
}

function playShare(context: CommandContext, share: Share): BlowResult {
  const { character, hits, spite } = share;
  const name = nameOf(character);
  const typed = isBlank(share.dice) ? [] : parseOrRefuse(DICE_FACES, share.dice, `${name}'s roll`);
  const dice = new Dice(`${context.id} ${character.id}`, typed);
  const blow = { damage: hits, spite, roll: { label: `${name}'s armor roll`, dice } };
  if (!typed.length) return takeBlow(context, character, blow);
  return withLocation(`${name}'s roll`, () => {
    const result = takeBlow(context, character, blow);
    if (result.armor) requireWholeRoll(dice);
    else context.say(`${name} makes no roll, so the typed ${typed.join(" ")} went unused.`);
    return result;
  });
}

/** One fighter's line of the result. `roll` is their armor roll, if they made one. */
function rowFor(share: Share, result: BlowResult, roll?: Roll): Required<ResultRow> {
  const { character, hits, spite } = share;
  const { cn, cnLost, armor } = result;
  const name = nameOf(character);
  const wound = cnLost ? describeWound(result) : "nothing gets through";
  const sentence = [`${name} takes ${describeLosses(share) || "no hits"}`, wound, describeArmor(result)]
    .filter(Boolean)
    .join("; ");

  const worn = armor?.worn;
  const armorCell = roll
    ? `${worn ? `${worn.name} ${hitsLeft(worn)}/${worn.hits}` : "holds"} (${roll.total} vs ${roll.test?.needs})`
    : "no roll";
  let cnCell = cnLost ? `-${cnLost}` : "unhurt";
  if (cn) cnCell = `${cn.before} → ${cn.after}`;
  return {
    sentence: `${sentence}.`,
    cells: [name, spite ? `${hits} + ${spite} spite` : String(hits), cnCell, armorCell],
  };
}

/** A long table is folded, so the gravest news comes first. */
function gravityOf(result: BlowResult): number {
  if (wentDown(result)) return 3;
  return result.armor?.worn ? 2 : Math.sign(result.cnLost);
}

/** A whole round of melee: every loss and every armor roll, on both sides. */
export const meleeRound = defineCommand(MELEE_FIELDS, (context, melee) => {
  const { party, foe } = shareLosses(context.editor, melee);
  if (describeLosses(party) && !party.shares.length)
    refuse("bad input", "Nobody in the party is in the melee. Tick who is.");
  const blows = [...party.shares, ...foe.shares]
    .filter(({ hits, spite, dice }) => hits || spite || !isBlank(dice))
    .map((share) => {
      const result = playShare(context, share);
      return { share, result, roll: result.armor && context.rolls[context.rolls.length - 1] };
    });
  const fallen = blows.filter(({ result }) => wentDown(result)).map(({ share }) => nameOf(share.character));

  context.rowHeaders = ["Who", "Hits", "CN", "Armor"];
  for (const { share, result, roll } of blows.sort((a, b) => gravityOf(b.result) - gravityOf(a.result))) {
    const { sentence, cells } = rowFor(share, result, roll);
    context.addRow(sentence, cells);
  }
  const losses = describeRound({ party, foe });
  const winnersTone = foe.hits > 0 ? "good" : "plain";
  return {
    who: "",
    what: `Round: ${totalsOf(melee).join(" against ")}`,
    headline: capitalize(
      fallen.length ? `${joinNames(fallen)} ${fallen.length > 1 ? "are" : "is"} down; ${losses}` : losses,
    ),
    tone: party.hits > 0 ? "bad" : winnersTone,
  };
});
