// Gives each tab its own columns and rows: it makes the tabs that are missing, and mends and adds to the others.
import { quote } from "../../rules/basics/words";
import { COUNTS_AS, type Column } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { LAYOUT } from "../../rules/campaign/settings";
import { lastingRejection } from "../tabs/sheets";
import { type AnyTab, tabSpecs } from "../tabs/specs";
import {
  addNewColumns,
  cellsUnder,
  fillNewTab,
  type Layouts,
  mendColumns,
  shapeNewTab,
  type TabLayout,
} from "./columns";
import { blankTab } from "./find-tabs";
import type { Inspection, TabState } from "./inspect";
import { stylePlay } from "./play-tab";
import { mendSettings, rulesContent, styleNewRules } from "./rules-tab";
import { IF_A_TABLE } from "./status-columns";
import { formatInputColumn, formatLogColumn, INK } from "./style";

/** Gives each column that was made just now its validation, alignment and format. */
function formatColumns(game: Game, tab: AnyTab, layout: TabLayout): void {
  if (tab === "rules") return;
  for (const heading of layout.spec.headings.filter(({ header }) => layout.made.includes(header))) {
    const { header, cellType } = heading as Partial<Column> & { header: string };
    const cells = cellsUnder(layout, header);
    if (tab === "log") formatLogColumn(cells, header);
    if (cellType) formatInputColumn(cells, cellType, header === COUNTS_AS.header ? game.countsAsChoices() : undefined);
  }
  if (tab === "play") stylePlay(layout);
}

/** A layout version on Rules is the spreadsheet's own, which an upgrade has yet to change. */
const lastValuesIn = ({ layout, version }: Inspection) => ({ ...layout.settings, [LAYOUT.name]: version });

/** Inserts the tab, and returns the step that fills it. */
function startNewTab(site: Inspection, tab: AnyTab): () => TabLayout {
  const { spreadsheet, game } = site;
  const spec = tabSpecs(game)[tab];
  const content = [
    spec.headings.map(({ header }) => header),
    ...(tab === "rules" ? rulesContent(game, lastValuesIn(site)) : []),
  ];
  const sheet = blankTab(spreadsheet, spec.title, content);
  const size = { rows: sheet.getMaxRows(), columns: sheet.getMaxColumns() };
  return () => {
    const layout = shapeNewTab(sheet.setTabColor(INK.slate), spec, size, content.length);
    formatColumns(game, tab, layout);
    if (tab === "rules") styleNewRules(game, layout);
    fillNewTab(layout, content);
    return layout;
  };
}

function mendTab(site: Inspection, { tab, spec }: TabState, found: NonNullable<TabState["found"]>) {
  const { game } = site;
  const mended = mendColumns(found.sheet, spec, found.survey);
  const layout = addNewColumns(mended.layout, tabSpecs(game)[tab]);
  SpreadsheetApp.flush();
  const rejection = layout.made.length && lastingRejection(() => formatColumns(game, tab, layout));
  const notes = [
    ...(found.isAdopted && site.journal?.state ? [`${quote(layout.title)} is now used as the ${spec.title} tab.`] : []),
    ...mended.notes,
    ...(rejection
      ? [`${layout.title}: the new column could not be formatted. ${IF_A_TABLE} Google's words: ${rejection}`]
      : []),
    ...(tab === "rules" ? mendSettings(game, layout, lastValuesIn(site)) : []),
  ];
  return { layout, notes };
}

function describeNewTab(tab: AnyTab, { title }: TabLayout): string {
  return tab === "rules"
    ? `Made a new ${title} tab, with each setting's last known value.`
    : `Made a new, empty ${title} tab.`;
}

/** Returns where every column now stands, and what to tell whoever asked for a Mend. */
export function layTabs(site: Inspection): { layouts: Layouts; notes: string[] } {
  // All new tabs are inserted first, since each insertion is a flush.
  const fillers = new Map(site.tabs.filter(({ found }) => !found).map(({ tab }) => [tab, startNewTab(site, tab)]));
  // Rules is laid out last. Once it exists, a tab that a killed run left unfinished would be taken for a deleted one.
  const rulesLast = [...site.tabs].sort((a, b) => Number(a.tab === "rules") - Number(b.tab === "rules"));
  const laid = rulesLast.map((state) => {
    if (state.found) return { tab: state.tab, ...mendTab(site, state, state.found) };
    const layout = (fillers.get(state.tab) as () => TabLayout)();
    return { tab: state.tab, layout, notes: [describeNewTab(state.tab, layout)] };
  });
  return {
    layouts: Object.fromEntries(laid.map(({ tab, layout }) => [tab, layout])) as Layouts,
    notes: laid.flatMap(({ notes }) => notes),
  };
}
