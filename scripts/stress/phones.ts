import type { Cells } from "../../src/rules/campaign/campaign";
import type { AnyCommand } from "../../src/rules/campaign/command";
import type { PlayAction } from "../../src/rules/campaign/game";
import { playList } from "../../src/rules/commands/play-list";
import { openEditor } from "../../src/rules/games";
import type { TabCells } from "./cells";
import type { LogRow } from "./log-rows";
import type { Replay } from "./replay";
import type { Report } from "./report";
import type { TypedEdit } from "./typing";

/** An action picked on a row, with the Result that it got. */
export interface Pick {
  edit: TypedEdit;
  result: string;
}

/** The entries of a character's list, as it would be if the cells were those of the replay. */
export function actionsOf(replay: Replay, name: string): PlayAction[] {
  const editor = openEditor(replay.campaign());
  return playList(editor, editor.character(name));
}

/** What a pick means, when the replay has come to the moment at which it was played. */
export function commandOf({ edit: { key, line } }: Pick, replay: Replay): AnyCommand | undefined {
  const inputs = replay.rows.Play.get(key) as Cells;
  return actionsOf(replay, key)
    .find(({ label }) => label === line.Action)
    ?.command(inputs);
}

/** A phone's command gets its id on the server, so it is tied to its Log row by its character and its time. */
export class Phones {
  waiting: TypedEdit[] = [];

  constructor(
    private readonly play: TabCells,
    private readonly report: Report,
  ) {}

  /** Divides the picks that have been cleared into played and refused, given the Log rows that no sidebar sent. */
  answered(strangers: LogRow[]): { played: Map<string, Pick>; refused: Pick[] } {
    const played = new Map<string, Pick>();
    const refused: Pick[] = [];
    const picks = this.waiting.filter(({ withdrawn }) => !withdrawn);
    this.waiting = [];
    for (const edit of picks) {
      const line = this.play.find("Name", edit.key)?.line ?? {};
      const pick = { edit, result: String(line.Result ?? "") };
      // A result cuts a long action short.
      const isPlayed = pick.result.startsWith(String(edit.line.Action).slice(0, 30));
      const row = strangers.find(
        ({ id, when, who }) => isPlayed && !played.has(id) && when > (edit.seen ?? 0) && who === edit.key,
      );
      if (line.Action) this.waiting.push(edit);
      else if (row) played.set(row.id, pick);
      else if (pick.result.startsWith("⚠")) refused.push(pick);
      else this.report.fault("cells", `“${edit.line.Action}” on ${edit.key} was cleared and never played.`);
    }
    this.report.count("Commands", "from phones, saved", played.size);
    this.report.count("Commands", "from phones, refused", refused.length);
    return { played, refused };
  }
}
