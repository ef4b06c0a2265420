// What a character's row on the Play tab shows: their name and figures, and only what is damaged or needs doing.
import { groupBy } from "../basics/collections";
import { unlessRefused } from "../basics/refusal";
import { joinCounted } from "../basics/words";
import type { Row } from "./campaign";
import { type CampaignEditor, nameOf } from "./editor";
import type { Grade, ItemStatus } from "./game";
import { characterStatus } from "./status";
import { MARKS, warning } from "./status-columns";

/** What starts the line of an item in each grade, the worst first. The tab's colour rules look for these. */
export const LINE_MARKS: Record<Grade, string> = { gone: MARKS.gone, failing: MARKS.failing, worn: "•", sound: "•" };

/** A phone has room for no more. The sidebar and the Party tab have the rest. */
const MOST_PROBLEMS = 1;

/** The character's protection and the game's other figures for a phone. One that a problem hides is "?". */
export function playFigures(editor: CampaignEditor, character: Row): Map<string, string> {
  const { protectionColumn, protection, playVitals } = editor.game;
  const vitals = playVitals.filter(({ header }) => header in character.cells);
  return new Map([
    [protectionColumn.header, String(unlessRefused(() => protection(editor, character)) ?? "?")],
    ...vitals.map(({ header }): [string, string] => [header, String(character.cells[header])]),
  ]);
}

/** Rust alone is left to the one reminder that covers it all. */
function needsALine({ grade, whyIdle, canBeEquipped = true, capacity, hasUses }: ItemStatus): boolean {
  const isOutOfReach = !canBeEquipped && capacity > 0 && !hasUses;
  return grade !== "sound" || whyIdle !== undefined || isOutOfReach;
}

export function playStatus(editor: CampaignEditor, character: Row): string {
  const { gear, reminders, problems } = characterStatus(editor, character);
  const figures = [...playFigures(editor, character)].map((figure) => figure.join(" "));
  const shown = gear.flatMap(({ row, status }) =>
    status && needsALine(status) && editor.placeOf(row) !== "stored" ? { row, ...status } : [],
  );
  const worstFirst = Object.keys(LINE_MARKS).flatMap((grade) => shown.filter((item) => item.grade === grade));
  const alike = groupBy(worstFirst, ({ grade, condition }) => `${grade} ${condition}`);
  const itemLines = [...alike.values()].map((items) => {
    const { grade, condition } = items[0] as ItemStatus;
    return `${LINE_MARKS[grade]} ${joinCounted(items.map(({ row }) => nameOf(row)))}: ${condition}`;
  });
  const otherReminders = reminders.filter(({ item }) => !shown.some(({ row }) => row.id === item));
  const more = problems.length - MOST_PROBLEMS;
  return [
    [nameOf(character).toUpperCase(), ...figures].join(" · "),
    ...problems
      .slice(0, MOST_PROBLEMS)
      .map((problem) => warning(more > 0 ? `${problem} (And ${more} more.)` : problem)),
    ...itemLines,
    ...otherReminders.map(({ text }) => `${LINE_MARKS.worn} ${text}`),
  ].join("\n");
}
