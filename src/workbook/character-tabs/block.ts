// A character's block shows their figures on a tab of the group's own. It is made of Sheets' own functions over the
// named ranges, so it costs no call and cannot go stale.
import { type Cell, columnLetter, normalize } from "../../rules/basics/cells";
import { refuse } from "../../rules/basics/refusal";
import { CHOOSE_MEND } from "../../rules/campaign/campaign";
import { GOLD, NAME, OWNER, PLACE } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import { widen } from "../setup/columns";
import { namesOnParty } from "../setup/journal-tab";
import { INK, offer, styleHeader } from "../setup/style";
import { playersIn } from "../tabs/play-rows";
import { rangeName } from "../tabs/references";
import { growGrid, literal, type Range, type Sheet } from "../tabs/sheets";
import { ALL_TABS } from "../tabs/specs";
import type { Tabs } from "../tabs/tabs";
import { Workbook } from "../tabs/workbook";

/** Every block has these words in one formula, which is how a rename finds it. */
export const NOT_IN_PARTY = "Nobody in the party has that name.";

/** The least width of each of its columns. */
const COLUMN_WIDTHS = [200, 64, 72, 190];
const WIDTH = COLUMN_WIDTHS.length;
/** The list of items grows downward, so at least this many rows are asked for below its header. */
const ITEM_ROWS = 12;
const ROWS_ABOVE_ITEMS = 6;

/** Each cell as it is to be entered. `nameCell` is the address of the first. */
function blockCells({ protectionColumn, itemColumn }: Game, name: Cell, nameCell: string): Cell[][] {
  const figure = (header: string, otherwise = "") => [
    literal(header),
    `=XLOOKUP(${nameCell};${rangeName(NAME.header)};${rangeName(header)};"${otherwise}")`,
    "",
    "",
  ];
  const isTheirs = `TRIM(${rangeName(OWNER.header)})=TRIM(${nameCell})`;
  // As text, every column lines up on the left however long the list grows, with no format to run out.
  const list = (header: string) => `=IFNA(FILTER(${rangeName(header)}&"";${isTheirs};${rangeName("Now")}<>"");"")`;
  return [
    [literal(name), "", "", ""],
    figure(protectionColumn.header),
    figure(GOLD.header),
    figure("Repair bill"),
    figure("Warnings", NOT_IN_PARTY),
    ["Item", PLACE.header, itemColumn.header, "Condition"].map(literal),
    ["Now", PLACE.header, itemColumn.header, "Condition"].map(list),
  ];
}

/** `names` is what the name cell's dropdown offers. */
function writeBlock(sheet: Sheet, row: number, column: number, game: Game, name: Cell, names: Range): void {
  const cells = blockCells(game, name, `${columnLetter(column - 1)}${row}`);
  const part = (down: number, right: number, rows: number, columns: number) =>
    sheet.getRange(row + down, column + right, rows, columns);
  const figures = ROWS_ABOVE_ITEMS - 2;
  part(0, 0, cells.length, WIDTH).setValues(cells);
  part(0, 0, 1, WIDTH).setBackground(INK.wash).setFontWeight("bold").setFontSize(12);
  offer(part(0, 0, 1, 1), names);
  part(1, 0, figures, 1).setFontColor(INK.muted);
  part(1, 1, figures, 1).setHorizontalAlignment("left");
  styleHeader(part(ROWS_ABOVE_ITEMS - 1, 0, 1, WIDTH));
}

/** Writes a block with its corner at the selected cell. It is for the character whom the tab is named after, if any. */
export function insertBlock(tabs: Tabs, selected: Range): void {
  const { game, spreadsheet } = tabs;
  const campaign = new Workbook(tabs).campaign();
  const [sheet, row, column] = [selected.getSheet(), selected.getRow(), selected.getColumn()];
  if (ALL_TABS.some((tab) => tabs.sheet(tab).getSheetId() === sheet.getSheetId())) {
    refuse("not allowed", `${sheet.getName()} is one of Whetstone's tabs. Select a cell on a tab of your own.`);
  }
  if (!spreadsheet.getRangeByName(rangeName(NAME.header))) {
    refuse("damaged layout", `Whetstone's named ranges have been deleted. To put them back, ${CHOOSE_MEND}.`);
  }
  const players = playersIn(campaign);
  const [first = "Type a name"] = players.values();
  const name = players.get(normalize(sheet.getName())) ?? first;
  const items = campaign.gear.rows.filter(({ cells }) => normalize(cells[OWNER.header] ?? "") === normalize(name));
  const height = ROWS_ABOVE_ITEMS + Math.max(ITEM_ROWS, items.length);

  growGrid(sheet, row + height - 1);
  widen(sheet, column + WIDTH - 1);
  const area = sheet.getRange(row, column, height, WIDTH);
  const isFree = [area.getValues(), area.getFormulas()].flat(2).every((cell) => cell === "") && !area.isPartOfMerge();
  if (!isFree) {
    const need = `A block needs ${WIDTH} columns by ${height} rows, all empty and none merged.`;
    refuse("not allowed", `${sheet.getName()}!${area.getA1Notation()} is not free. ${need} Nothing was written.`);
  }
  const tooNarrow = [...COLUMN_WIDTHS.entries()].filter(([n, width]) => sheet.getColumnWidth(column + n) < width);
  for (const [n, width] of tooNarrow) sheet.setColumnWidth(column + n, width);
  writeBlock(sheet, row, column, game, name, namesOnParty(tabs.journal));
  SpreadsheetApp.flush();
}

const SAMPLE_WIDTHS = [...COLUMN_WIDTHS, 20, 150, 170];
/** The sample's formulas stand in these two columns, beside the block. */
const LABELS = WIDTH + 2;

/** The sample's character tab: a block, and the game's formulas at work on figures that people can type over. */
export function fillSampleTab(sheet: Sheet, game: Game, name: Cell, names: Range): void {
  writeBlock(sheet, 1, 1, game, name, names);
  for (const [column, width] of SAMPLE_WIDTHS.entries()) sheet.setColumnWidth(column + 1, width);
  let row = 1;
  for (const { question, name: formula, given } of game.sample().formulas ?? []) {
    const inputs = Object.entries(given).map((cells) => cells.map(literal));
    const references = inputs.map((_, n) => `${columnLetter(LABELS)}${row + 1 + n}`);
    const cells = [[literal(question), ""], ...inputs, [literal(formula), `=${formula}(${references.join(";")})`]];
    sheet.getRange(row, LABELS, cells.length, 2).setValues(cells).setHorizontalAlignment("left");
    sheet.getRange(row, LABELS, 1, 2).setBackground(INK.status).setFontColor(INK.white).setFontWeight("bold");
    sheet
      .getRange(row + cells.length - 1, LABELS, 1, 2)
      .setBackground(INK.wash)
      .setFontWeight("bold");
    row += cells.length + 1;
  }
}
