// The Play tab is a phone's screen: one wide column to read, and narrow ones to fill in. Together they fit 360 px.
import { type CellType, DICE_FACES, MODIFIER, TEXT } from "../../rules/basics/cell-types";
import { columnLetter, normalize } from "../../rules/basics/cells";
import { sum } from "../../rules/basics/numbers";
import { CHOOSE_MEND } from "../../rules/campaign/campaign";
import { column, hidden, NAME } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { MARKS, warning } from "../../rules/campaign/status-columns";
import { offRow } from "./formula-text";
import { sheetPrefix, wholeColumn } from "./references";

/** A phone's row numbers take the rest of the 360 px. */
const SCREEN_WIDTH = 316;

/** The Journal's column, from 0, where PLAY_STATUS puts each name. What that row should show stands to its right. */
export const PLAY_STATUS_COLUMN = 18;

/** In "14+2" the 2 could be a die or a modifier, so a modifier stands apart. */
const DICE_AND_MODIFIER: CellType<{ typed?: number[]; modifier?: number }> = {
  expected: "each die with a space between, then any modifier with its sign: 14, 3 4, 14 +2 or -1",
  parse(cell) {
    const [whole, dice, sign] = /^([\d ,]*?) ?((?<![\d,])[-+−] ?\d+)?$/.exec(normalize(cell)) ?? [];
    const [typed, modifier] = [dice ? DICE_FACES.parse(dice) : undefined, sign ? MODIFIER.parse(sign) : undefined];
    const isUnread = !whole || (dice && !typed) || (sign && modifier === undefined);
    return isUnread ? undefined : { typed, modifier };
  },
};

const PLAYER = hidden({ ...NAME, width: 96, note: "Whetstone keeps a row here for each character in the party." });
export const STATUS = { header: "Status", note: "What is damaged or needs doing, and what came of the last action." };
export const DICE = column(
  "Dice",
  DICE_AND_MODIFIER,
  36,
  "Optional: your own dice, a modifier, or both, as in 14, -1 or 14 +2. Type them before you pick the action.",
);
export const ACTION = column("Action", TEXT, 46, "Pick what happened. The result comes in a few seconds.");
export const RESULT = hidden(column("Result", TEXT, 96, "What came of the last action picked on this row."));
export const MEMO = hidden(column("Memo", TEXT, 96, "What Whetstone remembers of the last action on this row."));

export function playHeadings({ playInputs }: Game) {
  const inputs = [...playInputs, DICE, ACTION];
  const width = SCREEN_WIDTH - sum(inputs.map((input) => input.width));
  return [PLAYER, { ...STATUS, width }, ...inputs, RESULT, MEMO];
}

const SAYINGS = {
  working: "Working…",
  notUpgraded: "An upgrade is waiting. Open the sidebar on a computer.",
  failed: warning(`The status formulas have failed. On a computer, ${CHOOSE_MEND}.`),
  waiting:
    "… Waiting to be played. If this stays, clear Action and pick again, or ask the referee to open the sidebar.",
};

/**
 * The Status formula, for any row. It is made of Sheets' own functions, so it can tell a phone that a pick is waiting,
 * or that PLAY_STATUS has no answer, when no script can write there.
 */
export function playStatusFormula(journalTitle: string, columnOf: (header: string) => number): string {
  const [name, action, result] = [NAME, ACTION, RESULT].map(({ header }) => `$${columnLetter(columnOf(header))}1`);
  const journal = sheetPrefix(journalTitle);
  const [names, texts] = [0, 1].map((offset) => journal + wholeColumn(PLAY_STATUS_COLUMN + offset, "$"));
  const top = `${journal}$${columnLetter(PLAY_STATUS_COLUMN)}$1`;
  // A custom function that is still loading counts as #N/A.
  const onError = `IF(ISNA(${top});"${SAYINGS.working}";"${SAYINGS.failed}")`;
  const otherwise = `IF(LEFT(${top})="${MARKS.problem}";${top};IF(${top}="";"${SAYINGS.notUpgraded}";"${SAYINGS.working}"))`;
  const trouble = `UPPER(${name})&CHAR(10)&IF(ISERROR(${top});${onError};${otherwise})`;
  const answer = (cell = "") => `IF(${cell}="";"";IF(LEFT(${cell})="${MARKS.problem}";"";"▸ ")&${cell})`;
  const lastLine = `IF(${action}="";${answer(result)};IF(LEFT(${action})="${MARKS.problem}";${action};"${SAYINGS.waiting}"))`;
  return offRow(`=TEXTJOIN(CHAR(10);TRUE;IFERROR(XLOOKUP(${name};${names};${texts});${trouble});${lastLine})`, 1);
}
