import { toKey } from "../../rules/basics/cell-types";
import { type Cell, isBlank } from "../../rules/basics/cells";
import { joinList, quote } from "../../rules/basics/words";
import { SETTING } from "../../rules/campaign/columns";
import { houseRulesOf } from "../../rules/campaign/editions";
import type { Game } from "../../rules/campaign/game";
import { GAME, LAYOUT, type Setting, unchangedCell } from "../../rules/campaign/settings";
import { bodyOf, RULES_HEADERS, tableOf } from "../../rules/campaign/tabs";
import { newSettings, rowsLikeNewSettings } from "../../rules/settings-memory";
import { growGrid, literal, readValues } from "../tabs/sheets";
import { keptApart, type TabLayout } from "./columns";
import { INK, validate } from "./style";

/** A setting's row, or the heading of a section. */
type RulesRow = Setting | string;

const [NAME, VALUE, MEANING] = [0, 1, 2];

/** The settings that cannot be left blank. */
const campaignSettings = (game: Game): Setting[] => [GAME, ...game.clock, LAYOUT];

const allRows = (game: Game): RulesRow[] => [
  "The campaign",
  ...campaignSettings(game),
  ...game.editionSettings,
  "House rules",
  ...houseRulesOf(game),
];

function cellsOf(row: RulesRow, game: Game, lastValues: Record<string, Cell>): Cell[] {
  if (typeof row === "string") return [row, "", ""];
  const last = row === GAME ? game.name : (game.edition.values[row.name] ?? lastValues[row.name]);
  return [row.name, isBlank(last) ? unchangedCell(row) : last, row.meaning];
}

/** What a new Rules tab holds below its header. A setting gets its last known value, if there is one. */
export const rulesContent = (game: Game, lastValues: Record<string, Cell>) =>
  allRows(game).map((row) => cellsOf(row, game, lastValues));

function styleRows({ sheet, columns }: TabLayout, firstRow: number, rows: RulesRow[]): void {
  const cells = (row: number, column: number, count = 1) =>
    sheet.getRange(row, (columns[column] as number) + 1, count, 1);
  cells(firstRow, VALUE, rows.length).setHorizontalAlignment("left");
  cells(firstRow, MEANING, rows.length).setFontColor(INK.muted).setWrap(true);
  for (const [offset, row] of rows.entries()) {
    if (typeof row !== "string") validate(cells(firstRow + offset, VALUE), row.cellType);
    else
      sheet
        .getRange(firstRow + offset, 1, 1, columns.length)
        .setBackground(INK.wash)
        .setFontWeight("bold")
        .setFontColor(INK.slate);
  }
}

export const styleNewRules = (game: Game, layout: TabLayout) => styleRows(layout, 2, allRows(game));

/** The Rules tab's rows below its header, each with its cells in the order of NAME, VALUE and MEANING. */
const rowsOn = (layout: TabLayout, values: unknown[][]) =>
  bodyOf(values, layout).map((cells, n) => ({ sheetRow: layout.row + 2 + n, cells }));

/** Renames the group's own rows that a new setting would be taken for. One with our Meaning was left by a killed run. */
function keepOwnRowsApart(game: Game, layout: TabLayout, lastValues: Record<string, Cell>): void {
  const { sheet, title, columns } = layout;
  const added = newSettings(game, lastValues);
  if (!added.length) return;
  const values = readValues(sheet);
  const isOurs = (sheetRow: number) =>
    added.some(({ meaning }) => values[sheetRow - 1]?.[columns[MEANING] as number] === meaning);
  const table = tableOf("rules", title, values, RULES_HEADERS, { row: layout.row, columns: columns.slice(0, MEANING) });
  for (const { sheetRow, cells } of rowsLikeNewSettings(game, table, lastValues)) {
    if (!isOurs(sheetRow))
      sheet.getRange(sheetRow, (columns[NAME] as number) + 1).setValue(keptApart(cells[SETTING.header]));
  }
  SpreadsheetApp.flush();
}

/** Adds a row for each setting that has none, and fills in each that cannot be blank. Returns what it put back. */
export function mendSettings(game: Game, layout: TabLayout, lastValues: Record<string, Cell>): string[] {
  keepOwnRowsApart(game, layout, lastValues);
  const { sheet, columns, title } = layout;
  const values = readValues(sheet);
  const rows = rowsOn(layout, values);
  const rowsOf = ({ name }: Setting) => rows.filter(({ cells }) => toKey(cells[NAME] ?? "") === toKey(name));
  const isUnfilled = (setting: Setting) =>
    rowsOf(setting).length > 0 && rowsOf(setting).every(({ cells }) => isBlank(cells[VALUE]));
  const write = (sheetRow: number, column: number, setting: Setting) =>
    sheet
      .getRange(sheetRow, (columns[column] as number) + 1)
      .setValue(literal(cellsOf(setting, game, lastValues)[column] as Cell));

  const hasContent = (setting: Setting) => cellsOf(setting, game, lastValues)[VALUE] !== "";
  // A blank house rule means the default. But if even Game is blank, the whole column was lost. Game is filled last.
  const blank = [
    ...(isUnfilled(GAME) ? game.settings.filter(hasContent) : []),
    ...campaignSettings(game).reverse(),
  ].filter(isUnfilled);
  for (const setting of blank) {
    const sheetRow = rowsOf(setting)[0]?.sheetRow as number;
    styleRows(layout, sheetRow, [setting]);
    write(sheetRow, VALUE, setting);
  }

  const missing = [...campaignSettings(game), ...game.settings].filter((setting) => !rowsOf(setting).length);
  let lastRow = values.length;
  if (missing.length) growGrid(sheet, lastRow + missing.length);
  // The name goes in last, so a row that has only our Meaning is one that a killed run left half written.
  for (const setting of missing) {
    const unfinished = rows.find(({ cells }) => isBlank(cells[NAME]) && cells[MEANING] === setting.meaning);
    const sheetRow = unfinished?.sheetRow ?? ++lastRow;
    styleRows(layout, sheetRow, [setting]);
    for (const column of [MEANING, VALUE, NAME]) write(sheetRow, column, setting);
  }

  const added = newSettings(game, lastValues);
  const restored = [...missing.filter((setting) => !added.includes(setting)), ...blank.reverse()].map((setting) => {
    if (!hasContent(setting)) return `${setting.name}, blank so that it follows the edition`;
    const source = setting === GAME || !isBlank(lastValues[setting.name]) ? "its last known value" : "the default";
    return `${setting.name} at ${quote(cellsOf(setting, game, lastValues)[VALUE] as Cell)}, ${source}`;
  });
  return restored.length ? [`${title}: put back ${joinList(restored, "and", 5)}.`] : [];
}
