// What the Journal remembers from one run to the next.
import * as v from "valibot";
import { type Answer, entriesOf } from "../../protocol";
import { storedCellSchema } from "../../rules/basics/stored";
import { renamingIn } from "../../rules/campaign/editor";
import { logEntrySchema } from "../../rules/campaign/log";
import { answerSchema, forSidebar } from "./log-entries";
import { planSchema } from "./plan";

/** A retry is recognised until this many other commands have been answered. */
export const REMEMBERED_COMMANDS = 1000;
const RECENT_ENTRIES = 20;

const namesSchema = v.array(v.string());

/** What the tabs held when they were last saved. It lets Whetstone notice a loss, and spares a poll some reads. */
const lastSeenSchema = v.object({
  /** Each tab's name. */
  titles: v.record(v.string(), v.string()),
  /** The headers that each tab has been given, and the last value of each setting. Any other is yet to be added. */
  columns: v.object({ party: namesSchema, gear: namesSchema, rules: namesSchema, catalog: namesSchema }),
  settings: v.record(v.string(), storedCellSchema),
  /** The Log's columns as they stood when its last rows were appended. */
  logColumns: v.optional(v.array(v.number())),
  /** For each Party row, by id, the headers of its cells that come from a formula. */
  computed: v.optional(v.array(v.tuple([v.string(), namesSchema]))),
  /** A checksum of Party's formulas when `computed` was found. */
  partyFormulas: v.optional(v.string()),
});
export type LastSeen = v.InferOutput<typeof lastSeenSchema>;

/** It is loose because a migration may keep data of its own here. */
export const journalStateSchema = v.looseObject({
  /** A Journal that is made anew gets another id, since it has forgotten every command. */
  id: v.string(),
  game: v.string(),
  /** The layout version of the tabs. */
  layout: v.number(),
  /** Each tab's sheet id. */
  tabs: v.record(v.string(), v.number()),
  /** How many commands have been saved or refused. */
  answered: v.number(),
  /** The ids of the latest of those, with spaces between them. A refused one starts with a minus. */
  seen: v.string(),
  /** The number of the last Log entry. */
  number: v.number(),
  recent: v.array(logEntrySchema),
  refusals: v.array(answerSchema),
  /** The old and the new name of each renamed character whose blocks have yet to follow, oldest first. */
  renamed: v.optional(v.array(v.tuple([v.string(), v.string()])), []),
  lastSeen: lastSeenSchema,
  plan: v.optional(planSchema),
});
export type JournalState = v.InferOutput<typeof journalStateSchema>;

export const savedIds = ({ seen }: JournalState) => seen.split(" ").filter((id) => id && !id.startsWith("-"));

export const answeredIds = ({ seen }: JournalState) => seen.split(" ").map((id) => id.replace("-", ""));

/** The state once a save with these answers is finished. */
export function withAnswers(state: JournalState, answers: Answer[]): JournalState {
  const entries = entriesOf(answers);
  const ids = answers.map(({ id, entry }) => (entry ? id : `-${id}`));
  const renamings = entries.flatMap(({ changes }) => changes ?? []).map(renamingIn);
  return {
    ...state,
    answered: state.answered + answers.length,
    seen: [...state.seen.split(" "), ...ids].slice(-REMEMBERED_COMMANDS).join(" "),
    number: Math.max(state.number, ...entries.map(({ number }) => number)),
    recent: [...state.recent, ...entries.map(forSidebar)].slice(-RECENT_ENTRIES),
    refusals: [...state.refusals, ...answers.filter(({ entry }) => !entry)].slice(-RECENT_ENTRIES),
    renamed: [...state.renamed, ...renamings.filter((names) => names !== undefined)],
    plan: undefined,
  };
}
