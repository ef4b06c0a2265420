import { isBlank, toCell } from "../rules/basics/cells";
import { refuse } from "../rules/basics/refusal";
import { quote } from "../rules/basics/words";
import type { Row } from "../rules/campaign/campaign";
import { Settings } from "../rules/campaign/settings";
import type { OwnTabs } from "../rules/campaign/tabs";
import {
  bodyOf,
  findHeader,
  HEADER_DEPTH,
  RULES_HEADERS,
  requireHeader,
  rowsOf,
  tableOf,
} from "../rules/campaign/tabs";
import { SETTING_NAMES } from "../rules/games";
import { rulesForFormula } from "../rules/settings-memory";

const settingsIn = (rows: Row[]) => new Settings({ title: "rules", columnLetters: {}, rows }, SETTING_NAMES);

export const DEFAULT_SETTINGS = settingsIn([]);

/** Whether an argument is a range of settings and their values. */
export function holdsSettings(argument: unknown): boolean {
  const rows: unknown[] = Array.isArray(argument) ? argument.slice(0, HEADER_DEPTH) : [];
  return rows.some((cells) => Array.isArray(cells) && cells.length > 1 && SETTING_NAMES.includes(cells[0]));
}

/** The settings on the spreadsheet's own Rules tab. A deleted house rule is an error, as it is in the sidebar. */
function ownSettings(tabs: OwnTabs): Settings {
  const [title, values] = [tabs.title("rules"), tabs.values("rules")];
  if (!title || !values) return DEFAULT_SETTINGS;
  const table = tableOf("rules", title, values, RULES_HEADERS, requireHeader(title, values, RULES_HEADERS));
  return new Settings(rulesForFormula(table, tabs), SETTING_NAMES);
}

/** The settings in a formula's `rules` argument, or without one the spreadsheet's own. */
export function settingsFor(argument: unknown, tabs: OwnTabs): Settings {
  if (!Array.isArray(argument) && isBlank(toCell(argument))) return ownSettings(tabs);
  if (!(Array.isArray(argument) && argument[0]?.length > 1)) {
    const what = Array.isArray(argument) ? "one column" : quote(toCell(argument));
    refuse("bad input", `rules is ${what}. Leave it out, or give two columns of setting names and values.`);
  }
  const values = argument as unknown[][];
  const found = findHeader("rules", values, RULES_HEADERS);
  // The names may be under any header, or none.
  const header = found.columns.includes(-1) ? { row: found.columns[1] === 1 ? found.row : -1, columns: [0, 1] } : found;
  const rows = rowsOf("rules", "rules", RULES_HEADERS, bodyOf(values, header), header.row + 2);
  const settings = settingsIn(rows);
  if (settings.misspelt[0]) throw settings.misspelt[0].refusal;
  return settings;
}
