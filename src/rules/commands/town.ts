import * as v from "valibot";
import { unique } from "../basics/collections";
import { roundOffNoise, sum } from "../basics/numbers";
import { refuse } from "../basics/refusal";
import { textSchema } from "../basics/schemas";
import { pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { inCoins } from "../campaign/coins";
import type { CommandContext } from "../campaign/command";
import { defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { labelOf } from "../campaign/game";
import { removeOwnName } from "../campaign/own-names";
import { SMITHS } from "../campaign/settings";
import { joinNames, sideOf } from "../campaign/sides";
import type { Estimate, RepairJob, RepairNeed } from "../campaign/smith";
import { repairJobSchema } from "../campaign/smith";
import { displayName } from "./describe";
import { carryIfNotUsable } from "./move-gear";
import { pay, requireAgreedPrice } from "./purse";

/** One job on a bill, priced. */
export interface QuoteLine extends Estimate {
  job: RepairJob;
  item: Row;
  owner: Row;
  payer: Row;
  /** The item's name before the work, and after it. */
  before: string;
  after: string;
  /** The time from now until it is done, with the wait for a free smith. */
  ready: number;
}

export interface Quote {
  lines: QuoteLine[];
  /** What each payer owes. */
  bills: Map<Row, number>;
  gold: number;
  /** The time from now until everything is done. */
  time: number;
}

/** Refuses a job that no longer fits the item, as when somebody else has just paid for it. */
function requireNeed(editor: CampaignEditor, item: Row, name: string, job: RepairJob): RepairNeed {
  const need = editor.game.smith.need(editor, item, job.smithKind);
  const whose = `${nameOf(editor.ownerOf(item))}'s ${name}`;
  if (!need || need.wear < job.wear)
    refuse("out of date", `${whose} has been seen to already. Look at the quote again.`);
  if (job.mend > need.mendable) {
    const limit = need.whyNotMendable ? `: it is ${need.whyNotMendable}` : ` by more than ${need.mendable}`;
    refuse("not allowed", `${whose} cannot be mended${limit}.`);
  }
  if (job.mend && job.smithKind && need.smithKinds && !need.smithKinds.includes(job.smithKind)) {
    refuse("out of date", `This town has no ${job.smithKind}. Look at the quote again.`);
  }
  if (job.mend && job.mend < (need.leastUseful ?? 1)) {
    refuse("not allowed", `${whose} would still be useless. Mend at least ${need.leastUseful}.`);
  }
  const isPartial = job.mend > 0 && job.mend < need.wear;
  if (isPartial && !need.unit) refuse("out of date", `${whose} has worn further. Look at the quote again.`);
  return need;
}

function doJob(editor: CampaignEditor, job: RepairJob): QuoteLine {
  const { smith } = editor.game;
  const item = editor.item(job.item);
  const owner = editor.ownerOf(item);
  if (sideOf(editor, owner) !== "party")
    refuse("out of date", `${nameOf(owner)} is not in the party now. Look at the quote again.`);
  const payer = job.payer === undefined ? owner : editor.character(job.payer);
  const status = editor.game.itemStatus(editor, item);
  const before = labelOf(status);
  const { newPrice } = requireNeed(editor, item, before, job);
  let estimate: Estimate = { gold: 0, time: 0 };
  if (job.mend) {
    estimate = smith.estimate(editor, item, job);
    smith.mend(editor, item, job);
  } else if (job.discard) {
    editor.remove(item);
  } else {
    estimate = { gold: newPrice ?? refuse("not allowed", `No new ${before} is for sale.`), time: 0 };
    smith.replace(editor, item);
    removeOwnName(editor, item);
  }
  // Its owner may have taken up something else meanwhile.
  if (status.grade === "gone" && actionOf(job) !== "discard") carryIfNotUsable(editor, item);
  return { ...estimate, job, item, owner, payer, before, after: displayName(editor, item), ready: 0 };
}

/** Ruling: each smith works on one item at a time. The shortest job goes first, to whoever is free soonest. */
function schedule(lines: QuoteLine[], smiths: number, queue: number[]): void {
  const longestFirst = [...queue].sort((a, b) => b - a);
  const freeAt = Array.from({ length: smiths }, (_, smith) => longestFirst[smith] ?? 0);
  for (const line of lines.filter(({ time }) => time > 0).sort((a, b) => a.time - b.time)) {
    const soonest = Math.min(...freeAt);
    line.ready = roundOffNoise(soonest + line.time);
    freeAt[freeAt.indexOf(soonest)] = line.ready;
  }
}

/** Prices the jobs. It also does the work in `editor`, so give it a copy for a quote alone. */
export function quoteFor(editor: CampaignEditor, jobs: RepairJob[]): Quote {
  if (unique(jobs.map(({ item }) => item)).length < jobs.length) refuse("bad input", "An item is on the bill twice.");

  const queue = editor.game.smith.queue(editor);
  const lines = jobs.map((job) => doJob(editor, job));
  if (lines.some(({ time }) => time > 0)) schedule(lines, editor.settings.get(SMITHS), queue);
  const bills = new Map<Row, number>();
  for (const { payer, gold } of lines) bills.set(payer, roundOffNoise((bills.get(payer) ?? 0) + gold));
  const gold = roundOffNoise(sum([...bills.values()]));
  return { lines, bills, gold, time: Math.max(0, ...lines.map(({ ready }) => ready)) };
}

export function actionOf({ mend, discard }: RepairJob): "mend" | "replace" | "discard" {
  if (mend) return "mend";
  return discard ? "discard" : "replace";
}

function describeWork({ job, before, after }: QuoteLine) {
  return {
    mend: { result: `${before} → ${after}`, verb: "had the smith mend", thing: after },
    replace: { result: `a new ${after}`, verb: "replaced", thing: after },
    discard: { result: `discarded ${before}`, verb: "discarded", thing: before },
  }[actionOf(job)];
}

/** Puts one line of the bill in the result and in the recap. */
function reportLine(context: CommandContext, line: QuoteLine): void {
  const { editor } = context;
  const { job, item, owner, gold, ready, loss } = line;
  const { result, verb, thing } = describeWork(line);
  const parts = [result];
  if (loss) parts.push(loss.done);
  if (actionOf(job) !== "discard") parts.push(inCoins(editor.game, gold));
  if (ready) parts.push(`ready ${editor.game.smith.describeWhen(editor, ready)}`);
  context.addRow(`${nameOf(owner)}: ${parts.join(", ")}.`);
  context.tell(nameOf(owner), verb, { things: [loss ? `${thing} (${loss.done})` : thing] });
  context.touches(item);
}

function headlineFor(editor: CampaignEditor, { lines, gold, time }: Quote): string {
  const paid = lines.filter(({ job }) => actionOf(job) !== "discard");
  const [first] = paid;
  const discarded = `${pluralize(lines.length - paid.length, "item")} discarded`;
  if (!first) return discarded;
  const what = paid.length === 1 && !first.job.mend ? `A new ${first.after}` : pluralize(paid.length, "item");
  const parts = [`${what} for ${inCoins(editor.game, gold)}`];
  if (time) parts.push(`all ready ${editor.game.smith.describeWhen(editor, time)}`);
  if (paid.length < lines.length) parts.push(`and ${discarded}`);
  return parts.join(", ");
}

/** Carries out a whole plan of mending, replacing and discarding, or refuses all of it. */
export const town = defineCommand(
  {
    jobs: v.pipe(v.array(repairJobSchema), v.minLength(1, "Choose something to mend, replace or discard.")),

    /** The price that the referee was shown for each payer, by name. Nobody is charged more. */
    agreed: v.array(v.tuple([textSchema, v.number()])),
  },
  (context, { jobs, agreed }) => {
    const { editor } = context;
    const { smith } = editor.game;
    const quote = quoteFor(editor, jobs);
    const { lines, bills } = quote;
    for (const { loss, job } of lines) if (loss && !job.acceptsLoss) refuse("not allowed", loss.refusal);

    for (const line of lines) {
      if (line.job.mend) smith.holdUntil(editor, line.item, line.ready);
      reportLine(context, line);
    }
    const agreedPrices = new Map(agreed.map(([name, price]) => [editor.findCharacter(name), price]));
    for (const [payer, bill] of bills) {
      requireAgreedPrice(`${nameOf(payer)}'s share`, bill, agreedPrices.get(payer) ?? 0, (amount) =>
        inCoins(editor.game, amount),
      );
      pay(context, payer, bill);
    }
    if (smith.ourPricesNote && lines.some(({ isOurPrice }) => isOurPrice)) context.say(smith.ourPricesNote);
    return {
      who: joinNames(unique(lines.map(({ owner }) => nameOf(owner)))),
      what: "Town visit",
      headline: headlineFor(editor, quote),
      tone: "good",
    };
  },
);
