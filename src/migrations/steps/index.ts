// Brings a spreadsheet up to today's layout. No trigger calls this, since a slow Google would kill it.
import { toKey } from "../../rules/basics/cell-types";
import { TABS } from "../../rules/campaign/campaign";
import { VALUE } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { LAYOUT } from "../../rules/campaign/settings";
import { headersOf } from "../../rules/campaign/tabs";
import { newSettings } from "../../rules/settings-memory";
import { PendingEdits } from "../../workbook/save/pending-edits";
import { recover } from "../../workbook/save/recover";
import { inspect, lossesIn } from "../../workbook/setup/inspect";
import { layOut } from "../../workbook/setup/setup";
import { newPlan } from "../../workbook/tabs/plan";
import type { Spreadsheet } from "../../workbook/tabs/sheets";
import { Tabs } from "../../workbook/tabs/tabs";
import { Workbook } from "../../workbook/tabs/workbook";
import { type Migration, saveOrRefuse } from "./migration";
import { TO_LAYOUT_2 } from "./to-layout-2";
import { TO_LAYOUT_3 } from "./to-layout-3";

export { tellOldPhone } from "./old-picks";

/** Oldest first. A new setting or column needs none: `layOut` adds it. */
const MIGRATIONS: Migration[] = [TO_LAYOUT_2, TO_LAYOUT_3];

/** Whether a migration is due, or a column or a setting has yet to be added. */
export function needsUpgrade({ game, journal, lastSeen }: Tabs): boolean {
  const lacksColumn = TABS.some((tab) =>
    headersOf(game, tab).some((header) => !lastSeen.columns[tab].includes(header)),
  );
  return journal.read().layout < LAYOUT.defaultValue || lacksColumn || newSettings(game, lastSeen.settings).length > 0;
}

/** On Rules first, where an older Whetstone looks, and then in the Journal. */
function recordVersion(spreadsheet: Spreadsheet, version: number): void {
  SpreadsheetApp.flush();
  const tabs = new Tabs(spreadsheet);
  recover(tabs);
  // The formulas are read first, since that may show that the rows have moved.
  tabs.contents("rules");
  const workbook = new Workbook(tabs);
  const campaign = workbook.campaign();
  const edits = new PendingEdits(workbook, campaign, []);
  edits.add([{ tab: "rules", id: toKey(LAYOUT.name), before: {}, after: { [VALUE.header]: version } }], campaign);
  saveOrRefuse(tabs, newPlan({ patches: edits.patches() }));
  tabs.journal.write({ ...tabs.journal.read(), layout: version });
  SpreadsheetApp.flush();
}

/** With any `losses`, nothing has been changed. `notes` say what was mended, and what a person must put right. */
export interface LayoutReport {
  losses: string[];
  notes: string[];
  /** The spreadsheet had no campaign before. */
  isNew?: boolean;
}

/**
 * Sets a spreadsheet up for `game`, or mends and upgrades the campaign that it has. `mayLoseFigures` lets it put an
 * empty tab or column in the place of a deleted one. Call it under the lock, and flush afterwards.
 */
export function bringUpToDate(spreadsheet: Spreadsheet, game?: Game, mayLoseFigures = false): LayoutReport {
  const site = inspect(spreadsheet, game);
  const due = MIGRATIONS.filter(({ to }) => to > site.version);
  const losses = [...lossesIn(site), ...due.flatMap((migration) => migration.losses?.(site) ?? [])];
  if (losses.length && !mayLoseFigures) return { losses, notes: [] };
  if (!due.length) {
    const isFirstSetUp = game !== undefined && !site.journal?.state;
    const { notes } = layOut(site);
    return { losses: [], notes: isFirstSetUp ? [] : notes, isNew: !site.isCampaign };
  }
  const notes = due.flatMap((migration, n) => {
    const own = migration.run(n ? inspect(spreadsheet) : site);
    recordVersion(spreadsheet, migration.to);
    return own;
  });
  return { losses: [], notes };
}
