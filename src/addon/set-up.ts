// Set up and Mend, as the menu and the sidebar ask for them.
import { bringUpToDate } from "../migrations/steps";
import type { Answer, Failure, Snapshot } from "../protocol";
import { unlessRefused } from "../rules/basics/refusal";
import { NAME } from "../rules/campaign/columns";
import type { Game } from "../rules/campaign/game";
import { MEND, unreadableHiddenCells } from "../rules/commands/clear-hidden";
import { openEditor } from "../rules/games";
import { isGoogleError } from "../troubles";
import { fillSampleTab } from "../workbook/character-tabs/block";
import { restartRefresh, skipRefresh } from "../workbook/character-tabs/refresh";
import { save } from "../workbook/save/save";
import { blankTab, fillWhole, unfinishedTab } from "../workbook/setup/find-tabs";
import { namesOnParty } from "../workbook/setup/journal-tab";
import { type Spreadsheet, underLock } from "../workbook/tabs/sheets";
import { Tabs } from "../workbook/tabs/tabs";
import { Workbook } from "../workbook/tabs/workbook";
import { ownRequest, refreshIfDue } from "./saving";
import { snapshotOf } from "./snapshot";

export interface SetUpRequest {
  /** Without a game, it only mends. */
  game?: Game;
  withSample: boolean;
  mayLoseFigures?: boolean;
}

type Saved = { tabs: Tabs; answers: Answer[] };

/** Adds the sample party, with a tab of its own for the first character. `isNew` says that the tabs are surely empty. */
function addSample(spreadsheet: Spreadsheet, game: Game, isNew = false): Saved {
  const hasRows = () => {
    SpreadsheetApp.flush();
    const { party, gear } = new Workbook(new Tabs(spreadsheet)).campaign();
    return party.rows.length + gear.rows.length > 0;
  };
  const name = String(game.sample().party[0]?.[NAME.header]);
  // Inserting a tab flushes set-up's last writes too.
  const sheet = isNew || !hasRows() ? blankTab(spreadsheet, name, []) : unfinishedTab(spreadsheet, name);
  const tabs = new Tabs(spreadsheet);
  const lastWrites =
    sheet && (() => fillWhole(sheet, () => fillSampleTab(sheet, game, name, namesOnParty(tabs.journal))));
  return { tabs, answers: save(tabs, { requests: [ownRequest(tabs, { type: "addSample" })], lastWrites }) };
}

function clearUnreadableCells(spreadsheet: Spreadsheet): Saved {
  SpreadsheetApp.flush();
  const tabs = new Tabs(spreadsheet);
  const unreadable = unlessRefused(() => unreadableHiddenCells(openEditor(new Workbook(tabs).campaign())));
  const requests = unreadable?.length ? [ownRequest(tabs, { type: "clearHiddenCells" })] : [];
  return { tabs, answers: save(tabs, { requests }) };
}

function askBeforeLosing(losses: string[]): Failure {
  const advice =
    "Edit > Undo or File > Version history can bring back what was in it. Mend can only put an empty one in its place, and has changed nothing yet.";
  return { failure: [...losses, advice].join(" "), reason: "would lose figures" };
}

function tryOnce(spreadsheet: Spreadsheet, request: SetUpRequest): { snapshot: Snapshot; notes: string[] } | Failure {
  const { game, withSample, mayLoseFigures } = request;
  const done = underLock(() => {
    const { losses, notes, isNew } = bringUpToDate(spreadsheet, game, mayLoseFigures);
    if (losses.length) return askBeforeLosing(losses);
    const saved = game && withSample ? addSample(spreadsheet, game, isNew) : clearUnreadableCells(spreadsheet);
    return { ...saved, notes, isNew };
  });
  if ("failure" in done) return done;
  const { tabs, answers, notes, isNew } = done;
  // While something was damaged, a formula may have given an error.
  if (isNew) skipRefresh(new Workbook(tabs));
  else restartRefresh();
  refreshIfDue(tabs, true);
  if (game) spreadsheet.setActiveSheet(tabs.sheet("gear"));
  const reports = answers.flatMap(({ refusal, entry }) => refusal ?? (entry?.what === MEND ? entry.result : []));
  return { snapshot: snapshotOf(tabs), notes: [...notes, ...reports] };
}

/** It can be run again from any point, so one fault of Google's does not end it. */
export function setUp(spreadsheet: Spreadsheet, request: SetUpRequest) {
  try {
    return tryOnce(spreadsheet, request);
  } catch (error) {
    if (isGoogleError(error)) return tryOnce(spreadsheet, request);
    throw error;
  }
}
