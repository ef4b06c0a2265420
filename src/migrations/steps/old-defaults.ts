// Before layout 3, every setting had its default typed in. One that follows the edition must now be blank to do so.

import { toKey } from "../../rules/basics/cell-types";
import { toCell } from "../../rules/basics/cells";
import { unlessRefused } from "../../rules/basics/refusal";
import { type Change, sameCell } from "../../rules/campaign/campaign";
import { SETTING, VALUE } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { describeDefaults, Settings } from "../../rules/campaign/settings";
import { SETTING_NAMES } from "../../rules/games";
import { PendingEdits } from "../../workbook/save/pending-edits";
import { columnUnder, type TabLayout } from "../../workbook/setup/columns";
import { newPlan } from "../../workbook/tabs/plan";
import { literal, readValues } from "../../workbook/tabs/sheets";
import type { Tabs } from "../../workbook/tabs/tabs";
import { Workbook } from "../../workbook/tabs/workbook";
import { saveOrRefuse } from "./migration";

/** Says so in each one's Meaning. That cell may hold the group's own words, so they are kept. */
export function explainBlanks({ settings }: Game, layout: TabLayout): void {
  const [names, meanings] = [columnUnder(layout, SETTING.header), columnUnder(layout, "Meaning")];
  for (const [row, cells] of readValues(layout.sheet).entries()) {
    const { defaults } = settings.find(({ name }) => toKey(name) === toKey(toCell(cells[names]))) ?? {};
    const [sentence, meaning] = [defaults && describeDefaults(defaults), String(cells[meanings] ?? "")];
    if (sentence && !meaning.includes(sentence))
      layout.sheet.getRange(row + 1, meanings + 1).setValue(literal(`${sentence} ${meaning}`));
  }
}

export function clearOldDefaults(tabs: Tabs): void {
  // The formulas are read first, since that may show that the rows have moved.
  tabs.contents("rules");
  const workbook = new Workbook(tabs);
  const campaign = workbook.campaign();
  const settings = new Settings(campaign.rules, SETTING_NAMES);
  const edits = new PendingEdits(workbook, campaign, []);
  // The Log's entries about a setting can be undone only while its cell is as they left it.
  const logged = tabs.log.all().flatMap(({ changes }) => changes ?? []);
  for (const setting of tabs.game.settings) {
    const row = settings.rowOf(setting);
    if (!setting.defaults || !row) continue;
    const wasChanged = logged.some(({ tab, id }) => tab === "rules" && id === row.id);
    if (wasChanged || !sameCell(row.cells[VALUE.header], setting.defaultValue)) continue;
    const change: Change = { tab: "rules", id: row.id, before: {}, after: { [VALUE.header]: "" } };
    // A cell that holds a formula is the group's own choice.
    unlessRefused(() => edits.add([change], campaign));
  }
  saveOrRefuse(tabs, newPlan({ patches: edits.patches() }));
}
