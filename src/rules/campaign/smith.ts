import * as v from "valibot";
import { countSchema, flagSchema, textSchema } from "../basics/schemas";
import type { Row } from "./campaign";
import type { CampaignEditor } from "./editor";
import type { Setting } from "./settings";

/** What a town could do for one worn item. */
export interface RepairNeed {
  wear: number;
  /** How much of that wear a smith can mend. It is 0 where only a new item will do. */
  mendable: number;
  /** Mending less than this would leave it useless. Without it, 1 is enough. */
  leastUseful?: number;
  /** What its wear is counted in. Without a unit, it is mended all at once or not at all. */
  unit?: [one: string, many?: string];
  /** The kinds of smith that could do the work, where the choice matters. The first is the default. */
  smithKinds?: string[];
  /** The price of a new one, if one as good is for sale. */
  newPrice?: number;
  whyNotMendable?: string;
  /** It is lost for good. An item may also be unmendable merely because mending would gain nothing. */
  beyondRepair?: boolean;
  /** For an item that was magical when new: whether it still is. */
  magic?: "kept" | "lost";
  /** Its owner has another in use, and could not use both. */
  isSpare?: boolean;
}

/** One line of a bill, as the referee chose it. */
export const repairJobSchema = v.object({
  item: textSchema,
  /** The wear that the referee saw. If it has been mended since, the job is refused. */
  wear: countSchema,
  /** The wear to mend. 0 buys a new item instead. */
  mend: countSchema,
  /** Throws the item away, where `mend` is 0, and buys none. */
  discard: flagSchema,
  smithKind: v.optional(textSchema),
  /** The referee has said yes to the estimate's `loss`. */
  acceptsLoss: flagSchema,
  payer: v.optional(textSchema),
});
export type RepairJob = v.InferOutput<typeof repairJobSchema>;

/** Something that a repair destroys for good, in the words for each step. */
export interface Loss {
  /** The label of the tick that agrees to it. */
  consent: string;
  /** The refusal, where nobody has agreed. */
  refusal: string;
  /** For the result. */
  done: string;
}

export interface Estimate {
  gold: number;
  /** In the smith's `timeUnit`. */
  time: number;
  /** No source gives this price, so it is Whetstone's own. */
  isOurPrice?: boolean;
  loss?: Loss;
}

/** One game's side of a town visit. */
export interface Smith {
  /** The settings that the Town view offers to change, since they differ from town to town. */
  rates: Setting[];
  /** The one of those that says which `smithKinds` a town has. It is asked whenever an item depends on it. */
  question?: { text: string; setting: Setting<boolean> };
  /** Said once, where any estimate `isOurPrice`. */
  ourPricesNote?: string;
  timeUnit: string;
  /** Undefined for an item that needs nothing. */
  need(editor: CampaignEditor, item: Row, smithKind?: string): RepairNeed | undefined;
  estimate(editor: CampaignEditor, item: Row, job: RepairJob): Estimate;
  mend(editor: CampaignEditor, item: Row, job: RepairJob): void;
  /** Turns the row into a new item of the same sort. */
  replace(editor: CampaignEditor, item: Row): void;
  /** The time still needed by each item that is at the smith's already. */
  queue(editor: CampaignEditor): number[];
  /** Leaves the item at the smith's for so much time from now. */
  holdUntil(editor: CampaignEditor, item: Row, time: number): void;
  /** So much time from now, in words: "on day 19", "in 2 hours". */
  describeWhen(editor: CampaignEditor, time: number): string;
}
