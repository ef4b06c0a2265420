import * as v from "valibot";
import type { Dice, Die } from "../basics/dice";
import { sum } from "../basics/numbers";
import { catchRefusal } from "../basics/refusal";
import type { Roll } from "../basics/roll";
import type { Row } from "./campaign";
import type { CampaignEditor } from "./editor";
import type { LogEntry, Quantity, StoryEvent, Things } from "./log";

/** A command is plain data. Its `type` picks the handler, which checks the other fields. */
export interface AnyCommand {
  type: string;
}

/** Whether a result is good or bad news for the character. It picks the result's colour. */
export type Tone = "good" | "bad" | "plain";

/** What a command's handler returns: the top of its result, and the Who and What of its Log entry. */
export interface Summary {
  who: string;
  what: string;
  headline: string;
  tone: Tone;
  /** The id of the Log entry that this command takes back. */
  undoes?: string;
}

/** One line of a result's list: a sentence for the Log, and the same in `cells` for a table. */
export interface ResultRow {
  sentence: string;
  cells?: string[];
}

/** One command while it is played: what its handler may use, and what the handler has reported so far. */
export class CommandContext {
  readonly rolls: Roll[] = [];
  readonly lines: string[] = [];
  /** The result's list. With `rowHeaders`, the sidebar shows it as a table. */
  readonly rows: ResultRow[] = [];
  rowHeaders?: string[];
  readonly story: StoryEvent[] = [];
  /** The ids of the items in whose history this command belongs, whether it changed them or not. */
  readonly about = new Set<string>();

  constructor(
    readonly id: string,
    readonly editor: CampaignEditor,
    readonly dice: Dice,
    readonly modifier: number,
    /** The Log from the entry with this id on, oldest first. It may start earlier. That costs the server some reads. */
    readonly log: (from: string) => LogEntry[],
  ) {}

  /** Adds sentences to the result, under its headline. */
  say(...lines: string[]): void {
    this.lines.push(...lines);
  }

  addRow(sentence: string, cells?: string[]): void {
    this.rows.push({ sentence, cells });
  }

  /** Notes something that the recap should tell. It must stay true whichever other commands are undone. */
  tell(who: string, text: string, object?: Quantity | Things): void {
    this.story.push({ who, text, ...object });
  }

  touches(item: Row): void {
    this.about.add(item.id);
  }

  showRoll(dice: Die[], roll: Omit<Roll, "total" | "typed">): void {
    this.rolls.push({ ...roll, total: sum(dice.map(({ face }) => face)), typed: dice.every(({ typed }) => typed) });
  }

  /** Runs `work` on one row. If that row cannot be read, the result says so and the command goes on without it. */
  skipIfUnreadable(work: () => void): void {
    catchRefusal(work, ({ message }) => this.say(`Left out: ${message}`));
  }
}

export interface CommandHandler<Input = never> {
  schema: v.GenericSchema;
  run(context: CommandContext, input: Input): Summary;
}

/** Handlers, by the `type` of the command that each plays. */
export type CommandTable = Record<string, CommandHandler>;

/** The union of the commands that a table of handlers can play. */
export type CommandOf<Table> = {
  [Type in keyof Table & string]: Table[Type] extends CommandHandler<infer Input> ? { type: Type } & Input : never;
}[keyof Table & string];

type InputOf<Fields extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Fields, undefined>>;

export function defineCommand<Fields extends v.ObjectEntries>(
  fields: Fields,
  run: (context: CommandContext, input: InputOf<Fields>) => Summary,
): CommandHandler<InputOf<Fields>> {
  return { schema: v.object(fields), run };
}
