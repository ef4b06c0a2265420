// Layout 2 moved items' own figures from Gear to a Catalog tab, and a phone's controls to a Play tab. The old columns
// are hidden and renamed, but not deleted, since people's VLOOKUPs count columns.
import { toKey } from "../../rules/basics/cell-types";
import { unlessRefused } from "../../rules/basics/refusal";
import { joinList, quote } from "../../rules/basics/words";
import { type Cells, type Change, type Row, TABS } from "../../rules/campaign/campaign";
import { ITEM, ITEM_NAME } from "../../rules/campaign/columns";
import { likeliestHeader, tableOf } from "../../rules/campaign/tabs";
import { PendingEdits } from "../../workbook/save/pending-edits";
import { PlayEdits } from "../../workbook/save/play/play-edits";
import { recover } from "../../workbook/save/recover";
import { columnUnder, type Layouts, type TabLayout } from "../../workbook/setup/columns";
import type { Inspection } from "../../workbook/setup/inspect";
import { blankJournalTab, openJournal, recordLayout } from "../../workbook/setup/journal-tab";
import { layTabs } from "../../workbook/setup/lay-tabs";
import { connectTabs } from "../../workbook/setup/setup";
import { contentKey } from "../../workbook/tabs/contents";
import { savedIds } from "../../workbook/tabs/journal-state";
import { Log } from "../../workbook/tabs/log";
import { emptyPatch, newPlan, type Patch } from "../../workbook/tabs/plan";
import { RESULT } from "../../workbook/tabs/play-columns";
import { lastingRejection, readValues } from "../../workbook/tabs/sheets";
import { Tabs } from "../../workbook/tabs/tabs";
import { Workbook } from "../../workbook/tabs/workbook";
import { retiredHeaders } from "../convert/old-layouts";
import { convertCells, convertEntry, moveFigures } from "../convert/own-figures";
import { type Migration, saveOrRefuse, upgradeAnswer } from "./migration";
import { playOldPicks } from "./old-picks";

/** The id of the upgrade's Log entry. Once the Journal has it, the figures are in the Catalog. */
const ENTRY_ID = "layout2";

/** The columns of figures that Gear should still have, but has not. Their figures could not be moved. */
function lostFigureColumns({ game, journal, tabs }: Inspection): string[] {
  const state = journal?.state;
  const sheet = tabs.find(({ tab }) => tab === "gear")?.found?.sheet;
  if (!sheet || (state && savedIds(state).includes(ENTRY_ID))) return [];
  const headers = game.catalogColumns.map(({ header }) => header);
  const { columns } = likeliestHeader(readValues(sheet), headers);
  const lost = headers.filter((_, n) => columns[n] === -1);
  return lost.map((header) => `The ${quote(header)} column of ${sheet.getName()} has been deleted or renamed.`);
}

/** These Gear rows, each with the cells of its retired columns too. */
function withRetiredCells(tabs: Tabs, rows: Row[]): Row[] {
  const { values } = tabs.reading("gear");
  const headers = [ITEM.header, ...retiredHeaders(tabs.game)];
  const old = tableOf("gear", "", values, headers, likeliestHeader(values, headers));
  const cellsAt = new Map(old.rows.map(({ sheetRow, cells }) => [sheetRow, cells]));
  return rows.map((row) => ({ ...row, cells: { ...cellsAt.get(row.sheetRow), ...row.cells } }));
}

/** The rows that an undo has removed, since a redo would bring them back and need their figures. */
function removedRows(tabs: Tabs, present: Row[]): Row[] {
  const changes = new Log(tabs.sheet("log")).all().flatMap(({ changes }) => changes ?? []);
  const rows = new Map<string, Row>();
  for (const { tab, id, before, after } of changes) {
    if (tab === "gear" && before && !after) rows.set(id, { tab, id, sheetRow: 0, cells: before });
  }
  for (const { id } of present) rows.delete(id);
  return [...rows.values()];
}

function describeUpgrade(names: string[], renamed: string[]): string {
  return [
    "This spreadsheet now has layout version 2. A phone's controls are on the Play tab.",
    names.length
      ? `Items' own figures are on the Catalog tab, and hold for every item of the name: ${joinList(names)}.`
      : [],
    renamed.length ? `To keep figures of their own, these items on Gear have new names: ${joinList(renamed)}.` : [],
  ]
    .flat()
    .join(" ");
}

/** Moves each item's own figures to the Catalog, and gives each row its id. Returns what to tell people. */
function moveToCatalog(tabs: Tabs): string[] {
  const { game, journal } = tabs;
  recover(tabs);
  if (savedIds(journal.read()).includes(ENTRY_ID)) return [describeUpgrade([], [])];

  // The formulas are read first, since that may show that the rows have moved.
  for (const tab of ["catalog", "gear"] as const) tabs.contents(tab);
  const workbook = new Workbook(tabs);
  const campaign = workbook.campaign();
  const gear = withRetiredCells(tabs, campaign.gear.rows).filter(({ cells }) => ITEM.header in cells);
  const { catalog, tags } = moveFigures(game, [...gear, ...removedRows(tabs, gear)]);
  const nameIn = (cells: Cells) => String(cells[ITEM_NAME.header]);
  catalog.sort((a, b) => nameIn(a).localeCompare(nameIn(b)));
  const names = catalog.map(nameIn);
  const itemOn = ({ id, cells }: Row) => convertCells(game, cells, tags[id])[ITEM.header] ?? "";
  const changes: Change[] = [
    ...catalog.map((after, n): Change => ({ tab: "catalog", id: `new ${n}`, before: null, after })),
    ...gear.map((row): Change => ({ tab: "gear", id: row.id, before: {}, after: { [ITEM.header]: itemOn(row) } })),
  ];
  const edits = new PendingEdits(workbook, campaign, []);
  edits.add(changes, campaign);

  const renamed = gear.filter(({ id }) => id in tags).map((row) => String(itemOn(row)));
  const result = describeUpgrade(names, renamed.sort());
  // The tags reach the Journal with the plan.
  journal.state = { ...journal.read(), tags };
  saveOrRefuse(tabs, newPlan({ patches: edits.patches(), answers: [upgradeAnswer(tabs, ENTRY_ID, result)] }));
  return [result];
}

const retiredName = (header: string) => `${header} (retired)`;

/** Hides the retired columns, under their old headers or their new ones, and those of Party that layout 1 showed. */
function hideColumns({ game }: Inspection, { gear, party }: Layouts): void {
  const { sheet, row } = gear;
  const headers = retiredHeaders(game).flatMap((header) => [header, retiredName(header)]);
  const { columns } = likeliestHeader([readValues(sheet)[row] ?? []], headers);
  for (const column of columns.filter((each) => each >= 0)) {
    sheet
      .getRange(row + 1, column + 1)
      .setNote("Whetstone no longer reads this column. See the Play and Catalog tabs.");
    sheet.hideColumns(column + 1);
  }
  sheet.getRange(row + 1, columnUnder(gear, ITEM.header) + 1).setNote(ITEM.note);
  for (const { header, hidden } of party.spec.headings)
    if (hidden) party.sheet.hideColumns(columnUnder(party, header) + 1);
}

/** Layout 1 kept 1,000 rows on every tab, and each of them is sent to the status formulas. */
function trimGrid({ sheet, spec: { spareRows } }: TabLayout): void {
  const [wanted, height] = [sheet.getLastRow() + (spareRows ?? Infinity), sheet.getMaxRows()];
  if (height > wanted) sheet.deleteRows(wanted + 1, height - wanted);
}

function retireHeaders(tabs: Tabs): Patch {
  const patch = emptyPatch("gear", tabs.contents("gear"), tabs.specs.gear);
  const retired = new Set(retiredHeaders(tabs.game).map(toKey));
  for (const row of patch.rows.filter(({ row }) => row === patch.headerRow)) {
    row.edits = row.cells.flatMap((from, column) =>
      retired.has(toKey(contentKey(from))) ? { column, from, to: retiredName(contentKey(from)) } : [],
    );
  }
  return patch;
}

/** Plays the actions that are waiting on Gear. One plan then shows their results on Play, and renames the old headers. */
function retireColumns(tabs: Tabs): void {
  const campaign = new Workbook(tabs).campaign();
  const results = playOldPicks(tabs, campaign, withRetiredCells(tabs, campaign.gear.rows));
  const play = new PlayEdits(tabs, []);
  for (const row of play.rows) {
    const result = results.get(row.id);
    if (result) unlessRefused(() => play.write(row, { [RESULT.header]: result }));
  }
  saveOrRefuse(tabs, newPlan({ patches: [play.toPatch() ?? [], retireHeaders(tabs)].flat() }));
  const state = tabs.journal.read();
  tabs.journal.write({ ...state, recent: state.recent.map((entry) => convertEntry(tabs.game, entry, state)) });
}

export const TO_LAYOUT_2: Migration = {
  to: 2,
  losses: lostFigureColumns,
  run(site) {
    const { spreadsheet } = site;
    const { layouts } = layTabs(site);
    const journal = openJournal(site.journal ?? blankJournalTab(spreadsheet));
    recordLayout(journal, site, layouts);
    SpreadsheetApp.flush();
    const summary = moveToCatalog(new Tabs(spreadsheet, journal));
    // Until the Catalog is filled, the old status formulas give the right figures and the new ones would not.
    connectTabs({ ...site, journal }, layouts);
    // The Action column is hidden before it is read, so that nobody picks there afterwards.
    hideColumns(site, layouts);
    SpreadsheetApp.flush();
    retireColumns(new Tabs(spreadsheet));
    SpreadsheetApp.flush();
    // A long grid only slows the status formulas, so a filter or a protection that keeps it long stops nothing.
    for (const tab of TABS) lastingRejection(() => trimGrid(layouts[tab]));
    return summary;
  },
};
