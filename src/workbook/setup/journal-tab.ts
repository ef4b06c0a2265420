import { columnLetter } from "../../rules/basics/cells";
import { LIMITS } from "../../rules/basics/limits";
import { NAME } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { PLAY_STATUS } from "../../rules/campaign/status-columns";
import { JOURNAL_NOTE, JOURNAL_TITLE, Journal } from "../tabs/journal";
import { Log } from "../tabs/log";
import { MIRRORS, type Mirror, mirrorFormula } from "../tabs/mirrors";
import { PLAY_STATUS_COLUMN } from "../tabs/play-columns";
import { sheetPrefix, wholeColumn } from "../tabs/references";
import { literal, newId, type Range, type Sheet, type Spreadsheet } from "../tabs/sheets";
import { columnUnder, type Layouts, type TabLayout } from "./columns";
import { blankTab } from "./find-tabs";
import { fullLayout, type Inspection } from "./inspect";
import { statusFormula } from "./status-columns";

/** The column, from 0, that lists Party's names. */
const NAMES_COLUMN = PLAY_STATUS_COLUMN - 1;

export const blankJournalTab = (spreadsheet: Spreadsheet) => blankTab(spreadsheet, JOURNAL_TITLE, [[JOURNAL_NOTE]]);

/** Starts a Journal if it is given a blank tab. */
export function openJournal(home: Journal | Sheet): Journal {
  if (home instanceof Journal) return home;
  home.hideSheet().getRange(1, 1).setValue(literal(JOURNAL_NOTE));
  return new Journal(home, []);
}

/**
 * What a dropdown of characters offers. It cannot be Party's own cells from the first name down, since saves move rows,
 * and Google does not say what becomes of a range whose first row is moved.
 */
export const namesOnParty = ({ sheet }: Journal): Range => sheet.getRange(1, NAMES_COLUMN + 1, LIMITS.characters, 1);

function namesFormula(party: TabLayout): string {
  const [prefix, column] = [sheetPrefix(party.title), columnUnder(party, NAME.header)];
  const [names, header] = [prefix + wholeColumn(column), `${prefix}${columnLetter(column)}${party.row + 1}`];
  return `=IFNA(FILTER(${names};ROW(${names})>ROW(${header});${names}<>"");"")`;
}

/** The mirrors, the list of names, and what the Play tab shows. */
export function writeJournalFormulas({ sheet }: Journal, game: Game, layouts: Layouts): void {
  const { log, play, party } = layouts;
  const headerRowOf = ({ title, row }: TabLayout) => `${sheetPrefix(title)}${row + 1}:${row + 1}`;
  function referenceTo(mirror: Mirror): string {
    if (mirror === "log header") return headerRowOf(log);
    return mirror === "play header"
      ? headerRowOf(play)
      : sheetPrefix(play.title) + wholeColumn(columnUnder(play, mirror));
  }
  sheet.getRange(1, 2, 1, MIRRORS.length).setValues([MIRRORS.map((mirror) => mirrorFormula(referenceTo(mirror)))]);
  sheet
    .getRange(1, NAMES_COLUMN + 1, 1, 2)
    .setValues([[namesFormula(party), statusFormula(PLAY_STATUS, game, layouts)]]);
}

/** Tells the Journal which tabs, columns and settings are Whetstone's. A Journal that has no state gets a new one. */
export function recordLayout(journal: Journal, { game, version, layout }: Inspection, layouts: Layouts): void {
  const { log, party } = layouts;
  const each = <T>(value: (layout: TabLayout) => T) =>
    Object.fromEntries(Object.entries(layouts).map(([tab, own]) => [tab, value(own)]));
  const { columns, settings } = fullLayout(game);
  const seen = { titles: each(({ title }) => title), columns, settings: { ...settings, ...layout.settings } };
  const tabs = each(({ sheet }) => sheet.getSheetId());
  const old = journal.state;
  const number = old?.number ?? (log.isNew ? 0 : (new Log(log.sheet).all().pop()?.number ?? 0));
  if (!old) journal.makeDropdowns();
  // With no lists, the next save points each of the Play tab's dropdowns at its own again.
  journal.writeLists([]);
  const blank = {
    id: newId(),
    game: game.name,
    layout: version,
    answered: 0,
    seen: "",
    recent: [],
    refusals: [],
    renamed: [],
  };
  const lastSeen = { computed: party.isNew ? [] : undefined, ...old?.lastSeen, ...seen };
  journal.write({ ...blank, ...old, number, tabs, lastSeen });
}
