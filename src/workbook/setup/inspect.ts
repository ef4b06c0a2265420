// What a spreadsheet has of Whetstone's layout, and what it has lost. Set-up, Mend and each upgrade start from this.
import { oldLayout } from "../../migrations/convert";
import { catchRefusal, refuse, unlessRefused } from "../../rules/basics/refusal";
import { quote } from "../../rules/basics/words";
import type { Tab, Table } from "../../rules/campaign/campaign";
import type { Game } from "../../rules/campaign/game";
import { GAME, LAYOUT, Settings, settingsOf } from "../../rules/campaign/settings";
import { headersOf, type Layout, likeliestHeader, RULES_HEADERS, tableOf } from "../../rules/campaign/tabs";
import { gameIn, gameNamed, SETTING_NAMES } from "../../rules/games";
import { settingValues, withoutOwnRows } from "../../rules/settings-memory";
import { recoverCells } from "../save/recover";
import { isStatusFormula } from "../tabs/contents";
import { Journal } from "../tabs/journal";
import type { JournalState } from "../tabs/journal-state";
import { findRulesTab } from "../tabs/lookalikes";
import { readValues, type Sheet, type Spreadsheet } from "../tabs/sheets";
import { type AnyTab, type TabSpec, tabSpecs } from "../tabs/specs";
import { Tabs } from "../tabs/tabs";
import { findLostTab } from "./find-tabs";
import { DELETED, hintsIn, readTop, type Survey, surveyTab } from "./survey";

/** One tab as it stands. Its `spec` has only the columns that it was given. A tab that has to be made has no `found`. */
export interface TabState {
  tab: AnyTab;
  spec: TabSpec;
  found?: { sheet: Sheet; survey: Survey; isAdopted: boolean };
}

export interface Inspection {
  spreadsheet: Spreadsheet;
  journal?: Journal;
  /** In its edition. */
  game: Game;
  /** False until set-up has made the Rules tab. */
  isCampaign: boolean;
  version: number;
  layout: Layout;
  tabs: TabState[];
}

/** Every column and setting that a new spreadsheet gets today. */
export function fullLayout(game: Game): Layout {
  const headers = (tab: Tab) => headersOf(game, tab);
  return {
    columns: { party: headers("party"), gear: headers("gear"), rules: headers("rules"), catalog: headers("catalog") },
    settings: Object.fromEntries([...game.clock, ...game.settings].map(({ name }) => [name, ""])),
  };
}

function readRules(sheet: Sheet): Table | undefined {
  const values = readValues(sheet);
  return unlessRefused(() =>
    tableOf("rules", sheet.getName(), values, RULES_HEADERS, likeliestHeader(values, RULES_HEADERS)),
  );
}

/** The game and the layout version that a Rules tab names, if it can still say. A newer layout stops everything. */
function campaignOn(table: Table | undefined): { game?: Game; version?: number } {
  if (!table) return {};
  const game = catchRefusal(
    () => gameIn(table),
    ({ reason, message }) => (reason === "newer layout" ? refuse(reason, message) : undefined),
  );
  return { game, version: unlessRefused(() => new Settings(table, SETTING_NAMES).get(LAYOUT)) };
}

function chooseGame(state: JournalState | undefined, named: Game | undefined, wanted: Game | undefined): Game {
  const game =
    (state ? gameNamed(state.game) : named) ??
    wanted ??
    refuse("not set up", "There is nothing to mend yet. Choose Whetstone > Set up.");
  if (!wanted || wanted.name === game.name) return game;
  return refuse("not allowed", `This spreadsheet plays ${game.name}. For ${wanted.name}, start another spreadsheet.`);
}

/** The game in the campaign's edition: that on Rules, or else the last one known. Set-up never changes it. */
function chooseEdition(game: Game, rules: Table | undefined, { settings }: Layout, wanted: Game | undefined): Game {
  // If even Game is blank, the whole column of values has been lost.
  const isReadable = rules && new Settings(rules, SETTING_NAMES).isFilledIn(GAME);
  const values = { ...settings, ...(isReadable && settingValues(game, withoutOwnRows(game, rules, settings))) };
  const played = unlessRefused(() => game.inEdition(settingsOf(values))) ?? game;
  if (!wanted || wanted.edition.title === played.edition.title) return played;
  const { title } = played.edition;
  const cure = `To change to ${wanted.edition.title}, press ${quote(title)} at the top of the sidebar.`;
  return refuse("not allowed", `This spreadsheet is set up already, for ${title}. ${cure}`);
}

function surveyTabs(site: Omit<Inspection, "tabs">, rules: Sheet | undefined): TabState[] {
  const { spreadsheet, journal, game, layout, isCampaign } = site;
  const state = journal?.state;
  const [given, today] = [tabSpecs(game, layout.columns), tabSpecs(game)];
  const sheets = (Object.keys(today) as AnyTab[]).map((tab) => {
    const spec = given[tab].headers.length ? given[tab] : today[tab];
    const id = state?.tabs[tab];
    const known = id === undefined ? undefined : spreadsheet.getSheetById(id);
    const sheet =
      known ?? (tab === "rules" ? rules : findLostTab(spreadsheet, spec, state?.lastSeen.titles[tab], isCampaign));
    return { tab, spec, sheet, top: sheet && readTop(sheet), isAdopted: !known };
  });
  const statusFormulas = sheets.flatMap(
    ({ spec, top }) => top?.formulas.flat().find((text) => isStatusFormula(text, spec)) ?? [],
  );
  return sheets.map(({ tab, spec, sheet, top, isAdopted }) => {
    if (!sheet || !top) return { tab, spec };
    const hints = statusFormulas.map((formula) => hintsIn(formula, (each) => given[each].headers, tab));
    return { tab, spec, found: { sheet, survey: surveyTab(sheet, top, spec, hints), isAdopted } };
  });
}

/** Call it under the lock. `wanted` is the game for a spreadsheet that has none yet. */
export function inspect(spreadsheet: Spreadsheet, wanted?: Game): Inspection {
  const journal = Journal.find(spreadsheet);
  // A stray write of a run that died would be taken for damage.
  if (journal?.state?.plan) unlessRefused(() => recoverCells(new Tabs(spreadsheet, journal)));
  const state = journal?.state;
  const rules = (state && spreadsheet.getSheetById(state.tabs.rules ?? -1)) ?? findRulesTab(spreadsheet);
  const table = rules && readRules(rules);
  const named = campaignOn(table);
  const found = chooseGame(state, named.game, wanted);
  const version = state?.layout ?? named.version ?? LAYOUT.defaultValue;
  const layout = state?.lastSeen ?? oldLayout(found, version) ?? fullLayout(found);
  const game = state || named.game ? chooseEdition(found, table, layout, wanted) : found;
  const site = { spreadsheet, journal, game, isCampaign: Boolean(state ?? rules), version, layout };
  return { ...site, tabs: surveyTabs(site, rules) };
}

function lossesOn({ spec, found }: TabState): string[] {
  if (!found) return [`The ${spec.title} tab has been deleted.`];
  const { sheet, survey } = found;
  const deleted = spec.headings.filter(
    ({ header }, n) => survey.columns[n] === DELETED && spec.headers.includes(header),
  );
  const hasRows = deleted.length > 0 && sheet.getLastRow() > survey.row + 1;
  return hasRows
    ? deleted.map(({ header }) => `The ${quote(header)} column of ${sheet.getName()} has been deleted.`)
    : [];
}

/** What would be gone for good if the layout were made whole. Play holds no figures, nor does a tab that is yet to be added. */
export function lossesIn({ isCampaign, layout, tabs }: Inspection): string[] {
  const heldFigures = ({ tab }: TabState) => tab === "log" || (tab !== "play" && layout.columns[tab].length > 0);
  return isCampaign ? tabs.filter(heldFigures).flatMap(lossesOn) : [];
}
