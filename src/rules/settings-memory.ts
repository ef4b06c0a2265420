// A setting with no row would fall back to its default without a word. That is right for one which is newer than the
// spreadsheet, and wrong for a house rule that was deleted. The values that the Journal remembers tell the two apart.
import { toKey, toSettingCell } from "./basics/cell-types";
import { type Cell, isBlank } from "./basics/cells";
import { refuse } from "./basics/refusal";
import { quote } from "./basics/words";
import { CHOOSE_MEND, type Row, sameCell, type Table } from "./campaign/campaign";
import { VALUE } from "./campaign/columns";
import type { Game } from "./campaign/game";
import { LAYOUT, type Setting, Settings } from "./campaign/settings";
import type { OwnTabs } from "./campaign/tabs";
import { gameIn, SETTING_NAMES } from "./games";

/** The last value of each setting that the Rules tab has been given, by name. */
type LastValues = Record<string, Cell>;

const allSettings = (game: Game): Setting[] => [...game.clock, ...game.settings];

/** The value of each setting that has a row, by name. */
export function settingValues(game: Game, rules: Table): LastValues {
  const settings = new Settings(rules, SETTING_NAMES);
  const values: LastValues = {};
  for (const setting of allSettings(game)) {
    const row = settings.rowOf(setting);
    if (row) values[setting.name] = row.cells[VALUE.header] ?? "";
  }
  return values;
}

export const newSettings = (game: Game, lastValues: LastValues) =>
  allSettings(game).filter(({ name }) => !(name in lastValues));

/** The rows that have, or nearly have, the name of a setting which has not been added yet. They are the group's own. */
export function rowsLikeNewSettings(game: Game, rules: Table, lastValues: LastValues): Row[] {
  return newSettings(game, lastValues).flatMap(({ name }) => [
    ...rules.rows.filter(({ id }) => id === toKey(name)),
    ...new Settings(rules, SETTING_NAMES).misspelt.filter(({ meant }) => meant === name).map(({ row }) => row),
  ]);
}

function refuseLostSettings(game: Game, rules: Table, lastValues: LastValues): void {
  const settings = new Settings(rules, SETTING_NAMES);
  for (const setting of allSettings(game)) {
    const last = lastValues[setting.name];
    if (isBlank(last) || sameCell(last, toSettingCell(settings.defaultOf(setting)))) continue;
    const row = settings.rowOf(setting);
    const cure = `It was ${quote(last)}. To put that back, use Edit > Undo or ${CHOOSE_MEND}.`;
    // A misspelt name is reported by the rules, and stops only the commands that need that setting.
    if (!row && !settings.misspelt.some(({ meant }) => meant === setting.name)) {
      refuse("damaged layout", `The ${rules.title} tab has no ${quote(setting.name)} row. ${cure}`);
    }
    const isCounter = game.clock.some((counter) => counter === setting);
    if (row && isCounter && isBlank(row.cells[VALUE.header])) {
      refuse("damaged layout", `${settings.describeCell(row)} is blank. ${cure}`);
    }
  }
}

export function withoutOwnRows(game: Game, rules: Table, lastValues: LastValues): Table {
  const theirs = rowsLikeNewSettings(game, rules, lastValues);
  return { ...rules, rows: rules.rows.filter((row) => !theirs.includes(row)) };
}

/** The Rules tab as the rules should read it. Refuses if a value that mattered has been lost. */
export function checkedRules(game: Game, rules: Table, lastValues: LastValues): Table {
  const ours = withoutOwnRows(game, rules, lastValues);
  refuseLostSettings(game, ours, lastValues);
  return ours;
}

/** The same for a formula. It is spared reading the Journal while the tab is up to date and has every row. */
export function rulesForFormula(rules: Table, tabs: OwnTabs): Table {
  const [game, settings] = [gameIn(rules), new Settings(rules, SETTING_NAMES)];
  const isWhole =
    settings.get(LAYOUT) === LAYOUT.defaultValue && allSettings(game).every((each) => settings.rowOf(each));
  const layout = isWhole ? undefined : tabs.layout();
  return layout ? checkedRules(game, rules, layout.settings) : rules;
}
