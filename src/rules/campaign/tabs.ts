import { toKey } from "../basics/cell-types";
import { type Cell, columnLetter, isBlank, normalize, toCell } from "../basics/cells";
import { LIMITS } from "../basics/limits";
import { refuse } from "../basics/refusal";
import { joinList, quote } from "../basics/words";
import type { Cells, Row, Tab, Table } from "./campaign";
import { CHOOSE_MEND } from "./campaign";
import { type Column, ITEM_NAME, NAME, SETTING, VALUE } from "./columns";
import type { Game } from "./game";

/** How far down a tab its header row may be. */
export const HEADER_DEPTH = 20;

export const columnsOf = (game: Game, tab: Tab): Column[] =>
  ({
    catalog: [ITEM_NAME, ...game.catalogColumns],
    party: game.partyColumns,
    gear: game.gearColumns,
    rules: [SETTING, VALUE],
  })[tab];

export const RULES_HEADERS = [SETTING.header, VALUE.header];

export const headersOf = (game: Game, tab: Tab) => columnsOf(game, tab).map(({ header }) => header);

export interface Header {
  /** Counted from 0, like `columns`. */
  row: number;
  /** Where each wanted header stands, in the order asked for; -1 where it is missing. */
  columns: number[];
}

const headerKeys = (cells: unknown[] = []) => cells.map((cell) => (typeof cell === "string" ? toKey(cell) : ""));

/** The first row that holds the most of these headers. A title may have pushed it down, and its columns may have moved. */
export function likeliestHeader(values: unknown[][], headers: readonly string[]): Header {
  const wanted = headers.map(toKey);
  let best = { row: 0, columns: wanted.map(() => -1) };
  let mostFound = 0;
  for (const [row, cells] of values.slice(0, HEADER_DEPTH).entries()) {
    const keys = headerKeys(cells);
    const columns = wanted.map((key) => keys.indexOf(key));
    const found = columns.filter((column) => column >= 0).length;
    if (found > mostFound) [best, mostFound] = [{ row, columns }, found];
    if (found === wanted.length) break;
  }
  return best;
}

/** As `likeliestHeader`, but refuses a tab on which one of the headers stands twice. */
export function findHeader(title: string, values: unknown[][], headers: readonly string[]): Header {
  const found = likeliestHeader(values, headers);
  const keys = headerKeys(values[found.row]);
  const address = (column: number) => `${title}!${columnLetter(column)}${found.row + 1}`;
  for (const header of headers) {
    const [first, last] = [keys.indexOf(toKey(header)), keys.lastIndexOf(toKey(header))];
    if (first === last) continue;
    refuse(
      "damaged layout",
      `${address(first)} and ${address(last)} are both headed ${quote(header)}. Rename your own column.`,
    );
  }
  return found;
}

export function requireHeader(title: string, values: unknown[][], headers: readonly string[]): Header {
  const header = findHeader(title, values, headers);
  const missing = headers.filter((_, n) => header.columns[n] === -1).map(quote);
  if (!missing.length) return header;
  return refuse(
    "damaged layout",
    `Row ${header.row + 1} of the ${title} tab has no ${joinList(missing, "or", 4)} header. If it was renamed, type it back. If its column was deleted, Edit > Undo brings it back with its figures. Failing that, ${CHOOSE_MEND}.`,
  );
}

/** Our columns of the rows under the header, down to the last that holds anything. */
export function bodyOf(values: unknown[][], { row, columns }: Header): Cell[][] {
  const body = values.slice(row + 1).map((line) => columns.map((column) => toCell(line[column])));
  while (body[body.length - 1]?.every(isEmpty)) body.pop();
  return body;
}

/** An unticked checkbox is no more content than a blank. */
const isEmpty = (cell: Cell) => cell === "" || cell === false;

/** Every row but a Gear row is known by its name. */
function idOn(tab: Tab, cells: Cells): string | undefined {
  if (tab === "gear") return undefined;
  if (tab === "rules") return toKey(cells[SETTING.header] ?? "");
  return normalize(cells[(tab === "party" ? NAME : ITEM_NAME).header] ?? "");
}

/** `first` is the sheet row of the body's first line. Gear rows still need their ids. */
export function rowsOf(tab: Tab, title: string, headers: readonly string[], body: Cell[][], first: number): Row[] {
  const rows: Row[] = [];
  const most = tab === "party" ? LIMITS.characters : LIMITS.items;
  for (const [n, line] of body.entries()) {
    if (line.every(isEmpty)) continue;
    if (rows.length === most)
      refuse(
        "over the limit",
        `The ${title} tab has more than ${most} rows, from row ${first + n} on. Move some to another tab.`,
      );
    const cells: Cells = {};
    for (const [column, cell] of line.entries()) if (!isBlank(cell)) cells[headers[column] as string] = cell;
    rows.push({ tab, id: idOn(tab, cells) ?? String(n), sheetRow: first + n, cells });
  }
  return rows;
}

/** A tab's cells under these headers, which `header` has found. */
export function tableOf(tab: Tab, title: string, values: unknown[][], headers: string[], header: Header): Table {
  const letters = headers.map((name, n) => [name, columnLetter(header.columns[n] ?? 0)]);
  const rows = rowsOf(tab, title, headers, bodyOf(values, header), header.row + 2);
  return { title, columnLetters: Object.fromEntries(letters), rows };
}

/** What a spreadsheet has been given so far. A column or a setting that is newer reads as its default until it is added. */
export interface Layout {
  /** Each tab's headers. */
  columns: Record<Tab, string[]>;
  /** The last value of each setting, by name. */
  settings: Record<string, Cell>;
}

/** What a formula may ask of the spreadsheet that it stands in. Each gives undefined if there is no such tab. */
export interface OwnTabs {
  title(tab: Tab): string | undefined;
  values(tab: Tab): unknown[][] | undefined;
  /** This reads the Journal, so ask only when something is missing. */
  layout(): Layout | undefined;
}
