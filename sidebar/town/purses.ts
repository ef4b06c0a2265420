// Who cannot pay their share of a plan, and the two ways out of that.
import { groupBy } from "../../src/rules/basics/collections";
import { roundOffNoise, sum } from "../../src/rules/basics/numbers";
import { mapSkippingRefusals, unlessRefused } from "../../src/rules/basics/refusal";
import { GOLD } from "../../src/rules/campaign/columns";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";
import { shortfall } from "../../src/rules/commands/purse";
import type { OwnerPlan, PlanLine } from "./plan";

export const billFor = (owners: OwnerPlan[]) =>
  roundOffNoise(sum(owners.flatMap(({ lines }) => lines.map(({ chosen }) => chosen.gold))));

export interface Shortage {
  payer: string;
  missing: number;
  /** Those whose bills this payer has. */
  owners: OwnerPlan[];
}

/** A purse that cannot be read is not among them. Paying refuses it, and names its cell. */
export function shortagesIn(editor: CampaignEditor, everybody: OwnerPlan[]): Shortage[] {
  const purses = mapSkippingRefusals([...groupBy(everybody, ({ payer }) => payer)], ([payer, owners]) => ({
    payer,
    owners,
    missing: shortfall(editor, editor.character(payer), billFor(owners)),
  }));
  return purses.filter(({ missing }) => missing > 0);
}

/** Whoever would have the most gold left after the plan, if that is enough for all the bills that others cannot pay. */
export function whoCanCover(editor: CampaignEditor, everybody: OwnerPlan[], shortages: Shortage[]): string | undefined {
  const bills = groupBy(everybody, ({ payer }) => payer);
  const purses = charactersOn(editor, "party", "away").map((character) => {
    const gold = unlessRefused(() => editor.read(character, GOLD)) ?? 0;
    return { name: nameOf(character), left: roundOffNoise(gold - billFor(bills.get(nameOf(character)) ?? [])) };
  });
  const [richest] = purses.sort((a, b) => b.left - a.left);
  return richest && richest.left >= billFor(shortages.flatMap(({ owners }) => owners)) ? richest.name : undefined;
}

/** The dearest lines of a payer's bill, as many as must be left for the purse to suffice. */
export function linesBeyondMeans({ owners, missing }: Shortage): PlanLine[] {
  const dearestFirst = owners.flatMap(({ lines }) => lines).sort((a, b) => b.chosen.gold - a.chosen.gold);
  const toLeave: PlanLine[] = [];
  let saved = 0;
  for (const line of dearestFirst) {
    if (saved >= missing) break;
    toLeave.push(line);
    saved = roundOffNoise(saved + line.chosen.gold);
  }
  return toLeave;
}
