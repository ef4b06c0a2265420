// What a run does around a save. The player's own work comes first, and the chores follow as far as there is time.
import { FORMULAS } from "../formulas";
import { bringUpToDate, needsUpgrade } from "../migrations/steps";
import { type Answer, entriesOf, type SaveRequest } from "../protocol";
import { toKey } from "../rules/basics/cell-types";
import { refuse, unlessRefused } from "../rules/basics/refusal";
import { CHOOSE_MEND } from "../rules/campaign/campaign";
import type { AnyCommand } from "../rules/campaign/command";
import { VIEW_ONLY } from "../troubles";
import { renameBlocks } from "../workbook/character-tabs/block-names";
import { refreshFormulas } from "../workbook/character-tabs/refresh";
import { save } from "../workbook/save/save";
import { newId, type Spreadsheet, underLock } from "../workbook/tabs/sheets";
import { ALL_TABS } from "../workbook/tabs/specs";
import { Tabs } from "../workbook/tabs/tabs";

/** The formulas that read the Rules tab or the Catalog for themselves. The status formulas are handed all that they read. */
export const READING_FORMULAS = Object.keys(FORMULAS).filter((name) => !name.endsWith("_STATUS"));

/** A command that the server makes itself. */
export function ownRequest({ journal }: Tabs, command: AnyCommand, id = newId()): SaveRequest {
  const state = journal.read();
  return { id, command, after: { journal: state.id, answered: state.answered } };
}

/** Somebody may have damaged a tab during the save. The next call says so. */
export const refreshIfDue = (tabs: Tabs, triesAgain: boolean) =>
  unlessRefused(() => refreshFormulas(tabs, READING_FORMULAS, triesAgain));

/** A tab that has been replaced by its twin needs the formulas pointed at the new one. */
export const needsLayoutWork = (tabs: Tabs) => tabs.hasAdopted || needsUpgrade(tabs);

const canEditEveryTab = (tabs: Tabs) => ALL_TABS.every((tab) => tabs.sheet(tab).getDataRange().canEdit());

function upgraded(spreadsheet: Spreadsheet): Tabs {
  const [loss] = bringUpToDate(spreadsheet).losses;
  if (loss)
    refuse("damaged layout", `${loss} Bring it back with Edit > Undo or File > Version history, or ${CHOOSE_MEND}.`);
  SpreadsheetApp.flush();
  return new Tabs(spreadsheet);
}

function playableTabs(spreadsheet: Spreadsheet): Tabs {
  const tabs = new Tabs(spreadsheet);
  if (tabs.isPlayable) return tabs;
  if (!tabs.journal.canWrite())
    refuse("not allowed", `This spreadsheet must be upgraded by one of its editors. ${VIEW_ONLY}`);
  return upgraded(spreadsheet);
}

function changesRulesOrCatalog({ game }: Tabs, answers: Answer[]): boolean {
  const settings = game.settings.map(({ name }) => toKey(name));
  const changes = entriesOf(answers).flatMap((entry) => entry.changes ?? []);
  return changes.some(({ tab, id }) => tab === "catalog" || (tab === "rules" && settings.includes(id)));
}

/**
 * Saves a sidebar's requests. A roll never waits for an upgrade, or for formulas that somebody else has left stale.
 * Those are done by a call that has no requests.
 */
export function saveFromSidebar(spreadsheet: Spreadsheet, requests: SaveRequest[]): { tabs: Tabs; answers: Answer[] } {
  const isForChores = requests.length === 0;
  const saved = underLock(() => {
    let tabs = playableTabs(spreadsheet);
    const answers = save(tabs, { requests });
    if (isForChores && needsLayoutWork(tabs) && canEditEveryTab(tabs)) {
      tabs = upgraded(spreadsheet);
      save(tabs);
    }
    renameBlocks(tabs);
    return { tabs, answers };
  });
  if (isForChores || changesRulesOrCatalog(saved.tabs, saved.answers)) refreshIfDue(saved.tabs, isForChores);
  return saved;
}
