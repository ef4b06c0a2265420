import * as v from "valibot";
import { MODIFIER, parseOrRefuse } from "./basics/cell-types";
import type { Die } from "./basics/dice";
import { Dice } from "./basics/dice";
import type { Refusal } from "./basics/refusal";
import { attempt, refuse, unlessRefused } from "./basics/refusal";
import { describeRoll } from "./basics/roll";
import { joinList, quote, truncate } from "./basics/words";
import type { Campaign, Change } from "./campaign/campaign";
import type { AnyCommand, Summary } from "./campaign/command";
import { CommandContext } from "./campaign/command";
import type { CampaignEditor } from "./campaign/editor";
import type { LogEntry } from "./campaign/log";
import { openEditor } from "./games";

/** A command with its dice. The id also seeds the dice that were not typed, so a retry cannot roll differently. */
export interface CommandRequest {
  id: string;
  command: AnyCommand;
  typed?: number[];
  /** The key of each typed die, so that it stays with its roll when the command is played on a changed party. */
  keys?: string[];
  modifier?: number;
}

/** All that came of a command. */
export interface Outcome extends Summary, Pick<CommandContext, "rolls" | "lines" | "rows" | "rowHeaders" | "story"> {
  id: string;
  day: number | "";
  dice: Die[];
  about: string[];
  changes: Change[];
  campaign: Campaign;
}

const requestSchema = v.object({
  command: v.object({ type: v.string() }),
  typed: v.optional(v.array(v.number())),
  keys: v.optional(v.array(v.string())),
});

function requireShape(schema: v.GenericSchema, input: unknown): void {
  const [issue] = v.safeParse(schema, input, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  // A failed validation has a message of ours, written for the user. A wrong type can only come from other code.
  refuse(
    "bad input",
    issue.kind === "validation" ? issue.message : `${v.getDotPath(issue) ?? "The command"}: ${issue.message}`,
  );
}

function dayIn({ game: { dayCounter }, settings }: CampaignEditor): number | "" {
  return (dayCounter && unlessRefused(() => settings.get(dayCounter))) ?? "";
}

/** The one path for every change. The sidebar runs it to show the result, and the server again to save it. */
export function play(
  campaign: Campaign,
  request: CommandRequest,
  log: CommandContext["log"] = () => [],
): Outcome | Refusal {
  return attempt(() => {
    requireShape(requestSchema, request);
    const { id, command } = request;
    const editor = openEditor(campaign);
    const handler =
      Object.entries(editor.game.commands).find(([type]) => type === command.type)?.[1] ??
      refuse("not allowed", `${editor.game.name} has no ${quote(command.type)}. Close the sidebar and open it again.`);
    requireShape(handler.schema, command);

    const dice = new Dice(id, request.typed, request.keys);
    const modifier = parseOrRefuse(MODIFIER, request.modifier ?? 0, "The modifier");
    const context = new CommandContext(id, editor, dice, modifier, log);
    const summary = handler.run(context, command as never);
    if (dice.unused().length) context.say(`The typed ${joinList(dice.unused().map(String))} went unused.`);

    const { rolls, lines, rows, rowHeaders, story } = context;
    return {
      ...summary,
      id,
      rolls,
      lines,
      rows,
      rowHeaders,
      story,
      day: dayIn(editor),
      dice: dice.rolled,
      about: [...context.about],
      changes: editor.changes(),
      campaign: editor.toCampaign(),
    };
  });
}

/** Far below a cell's 50,000 characters, and still more than anybody reads. */
const LONGEST_DICE = 4000;
/** Enough to list every loss of a crowd. */
const LONGEST_RESULT = 20_000;

export function toLogEntry(outcome: Outcome, number: number, when: number): LogEntry {
  const { id, day, who, what, about, undoes, story } = outcome;
  // Every undo changes something. A sidebar that was not sent a large entry's changes cannot tell what.
  const changes = undoes && !outcome.changes.length ? null : outcome.changes;
  const dice = truncate(outcome.rolls.map(describeRoll).join("; "), LONGEST_DICE);
  const sentences = [`${outcome.headline}.`, ...outcome.rows.map(({ sentence }) => sentence), ...outcome.lines];
  const result = truncate(sentences.join(" "), LONGEST_RESULT);
  return { id, number, when, day, who, what, dice, result, about, ...(undoes && { undoes }), story, changes };
}
