// A script's writes may join the Ctrl+Z history of whoever ran it. Ctrl+Z can then bring back a finished plan in the
// Journal, or a phone's pick. A document property is out of its reach, so the latest finished saves are noted there.
import * as v from "valibot";
import { parseStored } from "../../rules/basics/stored";
import { type Plan, type PlayedPick, playedPickSchema } from "./plan";

const PROPERTY = "whetstoneFinishedSaves";
/** A property holds 9 kB. */
const MOST_PLANS = 60;
const MOST_PICKS = 40;

const rememberedSchema = v.object({
  /** The id of the Journal that these belong to. */
  journal: v.string(),
  plans: v.array(v.string()),
  picks: v.array(playedPickSchema),
  /** The number of the last Log entry. */
  number: v.number(),
});

export class FinishedSaves {
  private readonly properties = PropertiesService.getDocumentProperties();
  private remembered: v.InferOutput<typeof rememberedSchema>;

  constructor(journal: string) {
    const stored = parseStored(rememberedSchema, this.properties.getProperty(PROPERTY));
    this.remembered = stored?.journal === journal ? stored : { journal, plans: [], picks: [], number: 0 };
  }

  get lastNumber(): number {
    return this.remembered.number;
  }

  has({ id }: Plan): boolean {
    return this.remembered.plans.includes(id);
  }

  /** Whether this was the last pick on its row. Each answer changes the Memo, so only Ctrl+Z can repeat one. */
  hasPlayed({ row, action, memo }: PlayedPick): boolean {
    return this.remembered.picks.some((pick) => pick.row === row && pick.action === action && pick.memo === memo);
  }

  add({ id, picks = [] }: Plan, number: number): void {
    const old = this.remembered;
    const otherPicks = old.picks.filter(({ row }) => !picks.some((pick) => pick.row === row));
    this.remembered = {
      journal: old.journal,
      plans: [...old.plans, id].slice(-MOST_PLANS),
      picks: [...otherPicks, ...picks].slice(-MOST_PICKS),
      number,
    };
    this.properties.setProperty(PROPERTY, JSON.stringify(this.remembered));
  }
}
