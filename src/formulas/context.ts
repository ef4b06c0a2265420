// What a formula knows besides its arguments. It reads the Rules tab and the Catalog, each at most once.
import { isBlank, toCell } from "../rules/basics/cells";
import { refuse, unlessRefused } from "../rules/basics/refusal";
import { quote } from "../rules/basics/words";
import type { Table } from "../rules/campaign/campaign";
import { Catalog } from "../rules/campaign/catalog";
import type { Game } from "../rules/campaign/game";
import { GAME, LAYOUT, Settings } from "../rules/campaign/settings";
import {
  bodyOf,
  findHeader,
  HEADER_DEPTH,
  headersOf,
  type OwnTabs,
  RULES_HEADERS,
  requireHeader,
  rowsOf,
  tableOf,
} from "../rules/campaign/tabs";
import { gameNamed, SETTING_NAMES } from "../rules/games";
import { rulesForFormula, withoutOwnRows } from "../rules/settings-memory";

export interface FormulaContext {
  /** In the edition that `settings` choose. */
  game: Game;
  settings: Settings;
  /** It is empty unless the spreadsheet plays this game. */
  readCatalog(): Catalog;
}

const NO_ROWS: Table = { title: "", columnLetters: {}, rows: [] };

/** Whether an argument is a range of settings and their values. */
export function holdsSettings(argument: unknown): boolean {
  const rows: unknown[] = Array.isArray(argument) ? argument.slice(0, HEADER_DEPTH) : [];
  return rows.some((cells) => Array.isArray(cells) && cells.length > 1 && SETTING_NAMES.includes(cells[0]));
}

function readTable(tabs: OwnTabs, tab: "rules" | "catalog", headers: string[]): Table | undefined {
  const [title = "", values] = [tabs.title(tab), tabs.values(tab)];
  return values && tableOf(tab, title, values, headers, requireHeader(title, values, headers));
}

/** The settings on the spreadsheet's own Rules tab. A deleted house rule is an error, as it is in the sidebar. */
function ownSettings(tabs: OwnTabs): Settings {
  const table = readTable(tabs, "rules", RULES_HEADERS);
  return new Settings(table ? rulesForFormula(table, tabs) : NO_ROWS, SETTING_NAMES);
}

function tableIn(argument: unknown): Table {
  if (!(Array.isArray(argument) && argument[0]?.length > 1)) {
    const what = Array.isArray(argument) ? "one column" : quote(toCell(argument));
    refuse("bad input", `rules is ${what}. Leave it out, or give two columns of setting names and values.`);
  }
  const values = argument as unknown[][];
  const found = findHeader("rules", values, RULES_HEADERS);
  // The names may be under any header, or none.
  const header = found.columns.includes(-1) ? { row: found.columns[1] === 1 ? found.row : -1, columns: [0, 1] } : found;
  const rows = rowsOf("rules", "rules", RULES_HEADERS, bodyOf(values, header), header.row + 2);
  return { ...NO_ROWS, title: "rules", rows };
}

const gameNamedIn = (settings: Settings) =>
  settings.isFilledIn(GAME) ? unlessRefused(() => gameNamed(settings.get(GAME))) : undefined;

/** The settings in a `rules` argument. That may be a Rules tab which is not upgraded yet, and has an Edition row of its own. */
function givenSettings(argument: unknown, tabs: OwnTabs): Settings {
  const table = tableIn(argument);
  let settings = new Settings(table, SETTING_NAMES);
  const game = gameNamedIn(settings);
  const layout = game && settings.get(LAYOUT) < LAYOUT.defaultValue && tabs.layout();
  if (layout) settings = new Settings(withoutOwnRows(game, table, layout.settings), SETTING_NAMES);
  if (settings.misspelt[0]) throw settings.misspelt[0].refusal;
  return settings;
}

/** `rules` is the argument that takes the place of the Rules tab. Unless it names an edition, the spreadsheet's is kept. */
export function contextFor(firstEdition: Game, tabs: OwnTabs, rules?: unknown): FormulaContext {
  const own = ownSettings(tabs);
  const chosen = Array.isArray(rules) || !isBlank(toCell(rules)) ? givenSettings(rules, tabs) : own;
  // Each game has an Edition, and another game's says nothing of this one's.
  const sources = [chosen, own].filter((each) => (gameNamedIn(each) ?? firstEdition) === firstEdition);
  const edition = firstEdition.editionSettings.map((setting) => {
    const source = sources.find((each) => each.isFilledIn(setting)) ?? sources[0];
    return [setting.name, source?.get(setting) ?? setting.defaultValue];
  });
  const settings = chosen.withOverrides(Object.fromEntries(edition));
  const game = firstEdition.inEdition(settings);
  function readCatalog(): Catalog {
    const table = sources.includes(own) ? readTable(tabs, "catalog", headersOf(game, "catalog")) : undefined;
    return new Catalog(table ?? NO_ROWS, game);
  }
  return { game, settings, readCatalog };
}
