import { type Cell, isBlank } from "../basics/cells";
import type { Row } from "./campaign";
import { ITEM, NAME, OWNER } from "./columns";
import { type CampaignEditor, nameOf } from "./editor";
import type { Game, ItemStatus } from "./game";
import { characterStatus, itemReport, unknownOwnerWarning } from "./status";

/** The columns that one formula fills on a tab. */
export interface StatusColumns {
  formula: string;
  columns(game: Game): { header: string; width: number; note: string }[];
  cells(editor: CampaignEditor, row: Row): Cell[];
}

/** The function that works out what the Play tab shows. */
export const PLAY_STATUS = "PLAY_STATUS";

/** The sheet's colour rules look for these marks in the text, so colour never stands alone. */
export const MARKS = { gone: "✕", failing: "!", left: "■", lost: "□", problem: "⚠" };

export const warning = (text: string) => `${MARKS.problem} ${text}`;

const UNKNOWN = "?";
const LONGEST_BAR = 9;

function conditionBar({ wearLeft: left, capacity: full, grade, condition }: ItemStatus): string {
  if (grade === "gone") return `${MARKS.gone} ${condition}`;
  const length = Math.min(full, LONGEST_BAR);
  const filled = left === full ? length : Math.min(length - 1, Math.ceil((left / full) * length));
  return `${MARKS.left.repeat(filled)}${MARKS.lost.repeat(length - filled)} ${condition}${grade === "failing" ? MARKS.failing : ""}`.trim();
}

const flagged = (problems: (string | undefined)[]) => problems.flatMap((problem) => (problem ? warning(problem) : []));

export const STATUS_COLUMNS: Record<"party" | "gear", StatusColumns> = {
  party: {
    formula: "PARTY_STATUS",
    columns: (game) => [
      { ...game.protectionColumn, width: 56 },
      { header: "Repair bill", width: 64, note: "Gold to mend all of this character's gear." },
      { header: "Warnings", width: 420, note: "What needs seeing to." },
    ],
    cells(editor, row) {
      if (isBlank(row.cells[NAME.header])) return ["", "", ...flagged(["Type this character's name."])];
      const { side, protection, bill, reminders, problems } = characterStatus(
        editor,
        editor.findCharacter(nameOf(row)) ?? row,
      );
      return [
        protection ?? UNKNOWN,
        side === "party" ? (bill ?? UNKNOWN) : "",
        [...flagged(problems.slice(0, 3)), ...reminders.slice(0, 10).map(({ text }) => `${text}.`)].join(" "),
      ];
    },
  },
  gear: {
    formula: "GEAR_STATUS",
    columns: (game) => [
      { header: "Now", width: 200, note: "How Whetstone read the item, and what wear has made of it." },
      { header: "Condition", width: 190, note: "A filled square for each step of wear that it can still take." },
      { ...game.itemColumn, width: 48 },
      {
        header: "Repair",
        width: 104,
        note: "Gold to mend it. The Rules tab says which prices are Whetstone's own.",
      },
      { header: "Problems", width: 420, note: "What Whetstone cannot read on this row, and the cure." },
    ],
    cells(editor, row) {
      if (isBlank(row.cells[ITEM.header])) return ["", "", "", "", ""];
      const { status, columnValue: figure, repairPrice: repair, listed, problems } = itemReport(editor, row);
      const owner = editor.findCharacter(row.cells[OWNER.header] ?? "");
      const notes = flagged([...problems, owner && unknownOwnerWarning(editor, owner, row)]).join(" ");
      return status
        ? [
            listed ? `${status.name} (${listed})` : status.name,
            conditionBar(status),
            figure ?? UNKNOWN,
            (repair ?? UNKNOWN) || "",
            notes,
          ]
        : [UNKNOWN, "", "", "", notes];
    },
  },
};
