// Layout 3 has a Play tab with one wide column, and ranges that no longer start at a table's first row. Its new columns
// and settings are added like any others. Until it has run, a spreadsheet of layout 2 plays as it is.
import { OWNER, SIDE } from "../../rules/campaign/columns";
import { recover } from "../../workbook/save/recover";
import { cellsUnder, type Layouts, type TabLayout } from "../../workbook/setup/columns";
import { namesOnParty } from "../../workbook/setup/journal-tab";
import { stylePlay } from "../../workbook/setup/play-tab";
import { layOut } from "../../workbook/setup/setup";
import { colourStatus, offer, validate } from "../../workbook/setup/style";
import type { Journal } from "../../workbook/tabs/journal";
import { savedIds } from "../../workbook/tabs/journal-state";
import { newPlan } from "../../workbook/tabs/plan";
import { lastingRejection } from "../../workbook/tabs/sheets";
import { Tabs } from "../../workbook/tabs/tabs";
import { type Migration, saveOrRefuse, upgradeAnswer } from "./migration";
import { clearOldDefaults, explainBlanks } from "./old-defaults";

const ENTRY_ID = "layout3";
const SUMMARY =
  "This spreadsheet now has layout version 3. The Play tab has one wide column, and any new settings, such as Edition, are at the foot of Rules. Settings that follow the edition are blank until you change them. A row or column of yours that had a new name now ends in “(yours)”.";

/** The columns that were too narrow, with the widths that they had. One that the group has resized is left alone. */
const NARROW_COLUMNS = { party: { Name: 130, Side: 64 }, gear: { Owner: 96, Repair: 60 } };

function widenColumns({ sheet, spec, columns, statusColumn = 0 }: TabLayout, oldWidths: Record<string, number>): void {
  const own = spec.headings.map((heading, n) => ({ ...heading, column: (columns[n] as number) + 1 }));
  const status = spec.status?.headings.map((heading, n) => ({ ...heading, column: statusColumn + n + 1 })) ?? [];
  for (const { header, column, width } of [...own, ...status]) {
    if (header in oldWidths && sheet.getColumnWidth(column) === oldWidths[header]) sheet.setColumnWidth(column, width);
  }
}

/** The headers whose notes say something new. */
const NEW_NOTES = [SIDE.header, "THAC0", "Base"];

function renewNotes({ sheet, spec, row, columns }: TabLayout): void {
  for (const [n, { header, note }] of spec.headings.entries()) {
    if (NEW_NOTES.includes(header)) sheet.getRange(row + 1, (columns[n] as number) + 1).setNote(note);
  }
}

function restyle(layouts: Layouts, journal: Journal): (() => void)[] {
  const { party, gear, play, catalog } = layouts;
  return [
    () => stylePlay(play),
    () => offer(cellsUnder(gear, OWNER.header), namesOnParty(journal)),
    () => validate(cellsUnder(party, SIDE.header), SIDE.cellType),
    () => renewNotes(party),
    () => renewNotes(catalog),
    ...(["party", "gear"] as const).map((tab) => () => {
      widenColumns(layouts[tab], NARROW_COLUMNS[tab]);
      colourStatus(layouts[tab], layouts[tab].statusColumn ?? 0);
    }),
  ];
}

export const TO_LAYOUT_3: Migration = {
  to: 3,
  run(site) {
    const { layouts, notes } = layOut(site);
    SpreadsheetApp.flush();
    const tabs = new Tabs(site.spreadsheet);
    // Looks that Google will not change, as on a tab that has been made a table, are no reason to stop.
    for (const step of restyle(layouts, tabs.journal)) lastingRejection(step);
    lastingRejection(() => explainBlanks(site.game, layouts.rules));
    recover(tabs);
    clearOldDefaults(tabs);
    if (!savedIds(tabs.journal.read()).includes(ENTRY_ID)) {
      saveOrRefuse(tabs, newPlan({ answers: [upgradeAnswer(tabs, ENTRY_ID, SUMMARY)] }));
    }
    return [...notes, SUMMARY];
  },
};
