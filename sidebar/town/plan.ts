// What the Town view proposes for each worn item, and what the whole plan comes to.
import { isBlank } from "../../src/rules/basics/cells";
import { unique } from "../../src/rules/basics/collections";
import type { Refusal } from "../../src/rules/basics/refusal";
import { catchRefusal } from "../../src/rules/basics/refusal";
import type { Row } from "../../src/rules/campaign/campaign";
import { ITEM } from "../../src/rules/campaign/columns";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import type { RepairJob, RepairNeed } from "../../src/rules/campaign/smith";
import type { Quote } from "../../src/rules/commands/town";
import { quoteFor } from "../../src/rules/commands/town";
import type { Offer } from "./offers";
import { offersFor, thriftyOffer } from "./offers";

/** What the referee has chosen for one item, in place of the default. */
export interface Choice {
  /** The key of an offer. */
  offer: string;
  /** The words that were agreed to. They name the owner and the item, so a yes cannot pass to anything else. */
  consent?: string;
}

/** A choice is for an item with so much wear, and does not hold once that differs. */
export const choiceKey = (item: string, wear: number) => `${item} ${wear}`;

/** One worn item, and what is to be done with it. */
export interface PlanLine {
  item: Row;
  need: RepairNeed;
  offers: Offer[];
  chosen: Offer;
  /** Why the default is what it is, where the prices do not show that. */
  reason?: string;
  /** Absent for an item that is left as it is. */
  job?: RepairJob;
}

export interface OwnerPlan {
  owner: Row;
  /** The name of whoever pays for these lines. */
  payer: string;
  lines: PlanLine[];
}

export interface TownPlan {
  /** Those in the party who have something on the plan. */
  owners: OwnerPlan[];
  /** Items that are worn, but for which a smith can do no more. */
  unimprovable: { item: Row; need: RepairNeed }[];
  /** The campaign as the plan would leave it, once everything is back from the smith. */
  after: CampaignEditor;
  quote?: Quote;
  /** Why some gear could not be priced. */
  problems: string[];
}

function lineFor(editor: CampaignEditor, item: Row, need: RepairNeed, payer: string, choice?: Choice): PlanLine {
  const offers = offersFor(editor, item, need);
  const thrifty = thriftyOffer(editor, item, need, offers);
  const chosen = offers.find(({ key }) => key === choice?.offer) ?? thrifty.offer;
  const acceptsLoss = chosen.loss && chosen.loss.consent === choice?.consent;
  const reason = chosen === thrifty.offer ? thrifty.reason : undefined;
  return { item, need, offers, chosen, reason, job: chosen.job && { ...chosen.job, payer, acceptsLoss } };
}

/** Brings back what these owners left at the smith's on an earlier bill, so that it counts in `after` too. */
function fetchFromSmith(after: CampaignEditor, owners: OwnerPlan[]): void {
  const { smith } = after.game;
  if (!smith.queue(after).length) return;
  const gear = owners.flatMap(({ owner }) => after.gearOf(after.character(nameOf(owner))));
  for (const item of gear) smith.holdUntil(after, item, 0);
}

/** `choices` are by `choiceKey`, and `payers` are names by the id of the owner whose bill they pay. */
export function drawUpPlan(
  editor: CampaignEditor,
  choices: ReadonlyMap<string, Choice> = new Map(),
  payers: ReadonlyMap<string, string> = new Map(),
): TownPlan {
  const problems: string[] = [];
  const orNote = <T>(work: () => T) => catchRefusal(work, ({ message }: Refusal) => void problems.push(message));
  const purses = charactersOn(editor, "party", "away").map(nameOf);
  const owners: OwnerPlan[] = [];
  const unimprovable: TownPlan["unimprovable"] = [];
  for (const owner of charactersOn(editor, "party")) {
    const payer = purses.find((name) => name === payers.get(owner.id)) ?? nameOf(owner);
    const lines: PlanLine[] = [];
    for (const item of editor.gearOf(owner)) {
      const need = orNote(() => editor.game.smith.need(editor, item));
      if (!need) continue;
      const choice = choices.get(choiceKey(item.id, need.wear));
      if (need.mendable || need.beyondRepair) orNote(() => lines.push(lineFor(editor, item, need, payer, choice)));
      else unimprovable.push({ item, need });
    }
    if (lines.length) owners.push({ owner, payer, lines });
  }
  for (const row of editor.rows("gear")) if (!isBlank(row.cells[ITEM.header])) orNote(() => editor.ownerOf(row));

  const jobs = owners.flatMap(({ lines }) => lines.flatMap(({ job }) => job ?? []));
  const after = editor.copy();
  const quote = orNote(() => quoteFor(after, jobs));
  orNote(() => fetchFromSmith(after, owners));
  return { owners, unimprovable, after, quote, problems: unique(problems) };
}

/** The command that carries out a plan, at no more than the prices that were shown. */
export const commandFor = ({ lines, bills }: Quote) => ({
  type: "town" as const,
  jobs: lines.map(({ job }) => job),
  agreed: [...bills].map(([payer, gold]): [string, number] => [nameOf(payer), gold]),
});
