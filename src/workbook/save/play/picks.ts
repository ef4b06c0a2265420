// A phone has no sidebar. Its player picks an action on the Play tab, and the save answers on the same row.
import { parseOrRefuse } from "../../../rules/basics/cell-types";
import { type Cell, normalize } from "../../../rules/basics/cells";
import { idFromText } from "../../../rules/basics/hash";
import { catchRefusal, orThrow, refuse, unlessRefused } from "../../../rules/basics/refusal";
import { quote } from "../../../rules/basics/words";
import { NAME } from "../../../rules/campaign/columns";
import { nameOf } from "../../../rules/campaign/editor";
import { warning } from "../../../rules/campaign/status-columns";
import { playList } from "../../../rules/commands/play-list";
import { openEditor } from "../../../rules/games";
import { playResult } from "../../../rules/play-result";
import { SLOW_MS, timeLeft } from "../../tabs/deadline";
import type { PlayedPick } from "../../tabs/plan";
import { ACTION, DICE, MEMO, RESULT } from "../../tabs/play-columns";
import { hasPick, type Memo, memoCell, memoOn, type PlayRow, playersIn } from "../../tabs/play-rows";
import { newId } from "../../tabs/sheets";
import type { SaveBatch } from "../batch";
import { isBeingRenamed, type PlayEdits, presentId } from "./play-edits";
import { MORE, pagesFor } from "./play-lists";

const MOST_PICKS = 20;

const BROUGHT_BACK = "Ctrl+Z brought this action back, so it was not played again. To play it, pick it again.";

const pickOn = ({ cells }: PlayRow) => cells[ACTION.header] as Cell;

/** The cells that end any pick: its Action is cleared, and its Memo moves on a turn. */
function answerCells(row: PlayRow, result: string, news: Partial<Memo> = {}) {
  const memo = memoOn(row);
  return {
    [ACTION.header]: "",
    [RESULT.header]: result,
    [MEMO.header]: memoCell({ ...memo, turn: memo.turn + 1, ...news }),
  };
}

function turnPage(batch: SaveBatch, edits: PlayEdits, row: PlayRow): void {
  const { length } = pagesFor(openEditor(batch.campaign), row);
  const page = (memoOn(row).page + 1) % length;
  edits.write(row, answerCells(row, `The list is on page ${page + 1} of ${length}. Pick again.`, { page }));
}

/** The list is worked out again, so an entry that was on it a moment ago may be refused. */
function actionFor(batch: SaveBatch, row: PlayRow) {
  const editor = openEditor(batch.campaign);
  const character = editor.character(row.id);
  const actions = playList(editor, character, memoOn(row).entry);
  return (
    actions.find(({ label }) => label === pickOn(row)) ??
    actions.find(({ label }) => normalize(label) === normalize(pickOn(row))) ??
    refuse("out of date", `That is not on ${nameOf(character)}'s list now. Pick again.`)
  );
}

function playPick(batch: SaveBatch, edits: PlayEdits, row: PlayRow): PlayedPick {
  const { campaign, workbook } = batch;
  const checksum = (cell: Cell = "") => idFromText(String(cell));
  const played = { row: checksum(row.id), action: checksum(pickOn(row)), memo: checksum(row.cells[MEMO.header]) };
  if (workbook.tabs.finishedSaves.hasPlayed(played)) refuse("out of date", BROUGHT_BACK);
  const action = actionFor(batch, row);
  // Damage that was typed stays for the pick that needs it.
  const needsInputs = unlessRefused(() => action.command({})) === undefined;
  const used = [...(needsInputs ? workbook.tabs.game.playInputs : []), DICE];
  const inputs = used.map(({ header }) => header).filter((header) => header in row.cells);
  edits.check(row, [...inputs, ACTION.header, RESULT.header, MEMO.header]);

  const dice =
    DICE.header in row.cells ? parseOrRefuse(DICE.cellType, row.cells[DICE.header] as Cell, DICE.header) : {};
  const outcome = orThrow(batch.play({ id: newId(), command: action.command(row.cells), ...dice }));
  const result = playResult(action.label, row.id, campaign, outcome, dice.typed);
  const entry = !outcome.undoes && outcome.changes.length ? outcome.id : undefined;
  const cleared = Object.fromEntries(inputs.map((header) => [header, ""]));
  edits.write(row, { ...cleared, ...answerCells(row, result, { page: 0, entry }) });
  return played;
}

/** The typed dice stay, for the next try. If the Status formula cannot show the refusal, the Action cell does. */
function showRefusal(edits: PlayEdits, row: PlayRow, refusal: string): void {
  const text = warning(`${pickOn(row)} — ${refusal}`);
  // If that is closed to this person too, the pick waits for somebody else's save.
  const showInAction = () => unlessRefused(() => edits.write(row, { [ACTION.header]: text }));
  if (edits.hasStatus(row)) catchRefusal(() => edits.write(row, answerCells(row, text)), showInAction);
  else showInAction();
}

function answerPick(batch: SaveBatch, edits: PlayEdits, row: PlayRow): PlayedPick[] {
  if (!playersIn(batch.campaign).has(row.id)) {
    refuse("out of date", `Nobody called ${quote(row.cells[NAME.header] ?? "")} is in the party now.`);
  }
  if (pickOn(row) !== MORE) return [playPick(batch, edits, row)];
  turnPage(batch, edits, row);
  return [];
}

/**
 * Answers every row that has a pick, since Google drops events. If there is time for only some, the sheet row `first`
 * is among them. Returns those that were played.
 */
export function answerPicks(batch: SaveBatch, edits: PlayEdits, first?: number): PlayedPick[] {
  const rows = edits.rows.filter(hasPick).map((row) => ({ ...row, id: presentId(row.id, batch.entries) }));
  const ready = rows.filter(({ id }) => !isBeingRenamed(id, batch.campaign));
  const withTime = Math.floor((timeLeft() - SLOW_MS.commit - SLOW_MS.read) / SLOW_MS.logRow);
  const chosen = ready
    .sort((a, b) => Number(b.sheetRow === first) - Number(a.sheetRow === first))
    .slice(0, Math.max(1, Math.min(MOST_PICKS, withTime)));
  // Going by name keeps a sort of the tab from changing the order in which they are played.
  chosen.sort((a, b) => a.id.localeCompare(b.id));
  return chosen.flatMap((row) =>
    catchRefusal(
      () => answerPick(batch, edits, row),
      ({ message }) => {
        showRefusal(edits, row, message);
        return [];
      },
    ),
  );
}
