import type { Snapshot } from "../protocol";
import { idFromText } from "../rules/basics/hash";
import type { Campaign } from "../rules/campaign/campaign";
import { refreshProgress, staleWarning } from "../workbook/character-tabs/refresh";
import { MEMO } from "../workbook/tabs/play-columns";
import { hasPick, isPlayInStep, listLabel, playersIn, playRows } from "../workbook/tabs/play-rows";
import type { Tabs } from "../workbook/tabs/tabs";
import { Workbook } from "../workbook/tabs/workbook";
import { needsLayoutWork } from "./saving";

/** The picks that are waiting on Play, and whatever else a save would put right there. */
function workOnPlay(tabs: Tabs, campaign: Campaign): unknown[] {
  const rows = playRows(tabs);
  const picks = rows.filter(hasPick).map(({ id, cells }) => [id, cells.Action, cells[MEMO.header]].map(String));
  return isPlayInStep(tabs, rows, campaign) ? picks : [...picks, rows.map(listLabel), [...playersIn(campaign).keys()]];
}

/** The spreadsheet as a sidebar sees it. */
export function snapshotOf(tabs: Tabs, file = tabs.spreadsheet.getId()): Snapshot {
  const workbook = new Workbook(tabs);
  const { id, answered, recent, plan, renamed } = tabs.journal.read();
  const [campaign, refresh] = [workbook.campaign(), refreshProgress(workbook)];
  const warning = staleWarning(refresh);
  const work = [
    ...workOnPlay(tabs, campaign),
    ...renamed,
    plan?.id,
    needsLayoutWork(tabs),
    (refresh.nextId !== null || warning) && refresh,
  ].filter(Boolean);
  const waitingWork = work.length ? idFromText(JSON.stringify(work)) : "";
  const cells = Object.values(workbook.grids).map(({ title, firstRow, columns, body }) => [
    title,
    firstRow,
    columns,
    body,
  ]);
  const stamp = idFromText(JSON.stringify([id, answered, waitingWork, cells, tabs.lastSeen.computed]));
  return { file, position: { journal: id, answered }, campaign, recent, waitingWork, warning, stamp };
}
