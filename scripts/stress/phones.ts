import type { Command } from "../../src/rules/games";
import type { TabCells } from "./cells";
import type { LogRow } from "./log-rows";
import type { Report } from "./report";
import type { Tally } from "./tally";
import type { TypedEdit } from "./typing";

/** An action picked on a row, with the Result that it got. */
export interface Pick {
  edit: TypedEdit;
  result: string;
}

/** What a pick from the dropdown means, when the tally has come to the moment at which it was played. */
export function commandOf({ edit: { key: who, line } }: Pick, tally: Tally): Command {
  const [action, weapon] = String(line.Action).split(": ");
  if (action === "Hit by a natural 20") return { type: "blow", who };
  if (action === "Struck") return { type: "strike", who, damage: Number(line.Dmg) };
  const [item] = [...tally.rows.Gear].find(([, { Item }]) => Item === weapon) ?? [];
  return { type: "fumble", who, item };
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
      const isPlayed = pick.result.startsWith(`${edit.line.Action} — `);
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
