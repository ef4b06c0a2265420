// Plays all that a save has been asked to, and works out the cells to write. Nothing is written yet.
import type { SaveRequest } from "../../protocol";
import { answeredIds, type JournalState, REMEMBERED_COMMANDS } from "../tabs/journal-state";
import { newPlan, type Plan } from "../tabs/plan";
import { hasPick, isPlayInStep, playRows } from "../tabs/play-rows";
import type { Tabs } from "../tabs/tabs";
import { Workbook } from "../tabs/workbook";
import { SaveBatch } from "./batch";
import { CAUSES, type Obstacle } from "./obstacles";
import { answerPicks } from "./play/picks";
import { PlayEdits } from "./play/play-edits";

/** What a save is asked to do, besides answering every pick that is waiting. */
export interface Work {
  requests?: SaveRequest[];
  /** Commands that follow from something typed in a cell. The cell has changed already, so they come before all else. */
  typed?: SaveRequest[];
  /** The row of the Play tab whose player is waiting for this very run. */
  pickedRow?: number;
  /** Buffers writes that need no repair, for the save's last flush. */
  lastWrites?(): void;
}

const TOO_OLD = "It waited too long to tell whether it was saved. Look in the Log, and do it again if it is not there.";

/** Whether the Journal would still hold this command's id, had it been answered. */
function isRemembered({ after }: SaveRequest, { id, answered }: JournalState): boolean {
  return after.journal === id && answered - after.answered < REMEMBERED_COMMANDS;
}

function playRequests(batch: SaveBatch, requests: SaveRequest[] = []): void {
  const state = batch.workbook.tabs.journal.read();
  const answered = new Set(answeredIds(state));
  for (const request of requests) {
    if (answered.has(request.id)) continue;
    answered.add(request.id);
    if (isRemembered(request, state)) batch.play(request);
    else batch.refuse(request.id, TOO_OLD);
  }
}

/**
 * Whether the batch was played on the right idea of which Party cells come from a formula. Finding out costs a read,
 * which a roll is spared when it does not write on Party and Party had no formulas at the last look.
 */
function knewComputedCells({ workbook, answers }: SaveBatch, obstacles: Obstacle[]): boolean {
  const hadNone = workbook.tabs.lastSeen.computed?.length === 0;
  if (hadNone && answers.length > 0 && !workbook.grids.party.reading.hasContents) return true;
  return !workbook.findComputedCells(obstacles.filter(({ tab, cause }) => tab === "party" && cause === CAUSES.formula));
}

/** Undefined if the tabs must be looked at again. */
export function planSave(tabs: Tabs, work: Work, obstacles: Obstacle[], isLogOpen: boolean): Plan | undefined {
  const workbook = new Workbook(tabs);
  const batch = new SaveBatch(workbook, obstacles, isLogOpen);
  const rows = playRows(tabs);
  let play = rows.some(hasPick) ? new PlayEdits(tabs, obstacles) : undefined;

  playRequests(batch, work.typed);
  // The picks were made before the requests came, and a request might take away the row that one is on.
  const picks = play && answerPicks(batch, play, work.pickedRow);
  playRequests(batch, work.requests);
  if (!isPlayInStep(tabs, rows, batch.campaign)) play ??= new PlayEdits(tabs, obstacles);
  play?.followParty(batch.campaign, batch.entries);

  if (!knewComputedCells(batch, obstacles)) return undefined;
  if (Object.values(workbook.grids).some((grid) => grid.isOutOfDate)) return undefined;
  // The Play tab comes last, so that no result is written before what it reports.
  const patches = [...batch.edits.patches(), play?.toPatch() ?? []].flat();
  return newPlan({ patches, answers: batch.answers, picks });
}
