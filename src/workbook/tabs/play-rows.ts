// The Play tab's rows, and how they stand with the party.
import { type Cell, columnLetter, isBlank, normalize } from "../../rules/basics/cells";
import type { Campaign, Cells } from "../../rules/campaign/campaign";
import { NAME, SIDE } from "../../rules/campaign/columns";
import { MARKS } from "../../rules/campaign/status-columns";
import { Grid } from "./grid";
import { mirroredCells } from "./mirrors";
import { ACTION, MEMO } from "./play-columns";
import { newId } from "./sheets";
import type { Tabs } from "./tabs";

export interface PlayRow {
  sheetRow: number;
  /** The address of its Action cell. */
  actionCell: string;
  /** The id of the character whose name it bears. */
  id: string;
  cells: Cells;
}

function toRows(headers: readonly string[], body: Cell[][], firstRow: number, actionColumn: number): PlayRow[] {
  return body.flatMap((line, n) => {
    const filled = headers.flatMap((header, column) => (isBlank(line[column]) ? [] : [[header, line[column]]]));
    const cells: Cells = Object.fromEntries(filled);
    const [sheetRow, id] = [firstRow + n, normalize(cells[NAME.header] ?? "")];
    return filled.length ? { sheetRow, actionCell: columnLetter(actionColumn) + sheetRow, id, cells } : [];
  });
}

export const playGrid = (tabs: Tabs) => new Grid("play", tabs.title("play"), tabs.reading("play"));

export const rowsOn = (grid: Grid) =>
  toRows(grid.reading.spec.headers, grid.body, grid.firstRow, grid.columnOf(ACTION.header));

/** The rows with at least their Name, Action and Memo. It reads the tab only if the Journal's mirrors will not do. */
export function playRows(tabs: Tabs): PlayRow[] {
  const headers = ["Name", "Action", "Memo"] as const;
  const columns = headers.map((header) => mirroredCells(tabs.mirrorsOf("play"), header));
  const headerRow = columns[0]?.indexOf(NAME.header) ?? -1;
  const actionColumn = mirroredCells(tabs.mirrorsOf("play"), "play header").indexOf(ACTION.header);
  const areWhole = actionColumn >= 0 && columns.every((cells, n) => cells[headerRow] === headers[n]);
  if (!areWhole) return rowsOn(playGrid(tabs));
  const height = Math.max(...columns.map(({ length }) => length));
  const lines = Array.from({ length: height }, (_, row) => columns.map((cells) => cells[row] ?? ""));
  return toRows(headers, lines.slice(headerRow + 1), headerRow + 2, actionColumn);
}

/** A warning in an Action cell is a refusal, and no pick. */
export const hasPick = ({ cells }: PlayRow) =>
  ACTION.header in cells && !String(cells[ACTION.header]).startsWith(MARKS.problem);

export interface Memo {
  /** Tells a new row from one that stood in its place, since a new row has no dropdown yet. */
  rowId: string;
  /** It goes up with each answer, so the Memo is never the same twice. */
  turn: number;
  /** The page that the row's list is on, from 0. */
  page: number;
  /** The Log entry that the row can undo. */
  entry?: string;
}

export function memoOn({ cells }: Pick<PlayRow, "cells">): Memo {
  const [, rowId = "", turn = 0, page = 0, entry] =
    /^(\S+) (?:.* )?(\d+) (\d{1,3})(?: (\w+))?$/.exec(String(cells[MEMO.header] ?? "")) ?? [];
  return { rowId, turn: Number(turn), page: Number(page), entry };
}

export const memoCell = ({ rowId, turn, page, entry = "" }: Memo) =>
  [rowId || newId(), turn, page, entry].join(" ").trim();

/** The names that should have a row, by id. Foes and those who are away have none. */
export function playersIn({ party }: Campaign): Map<string, Cell> {
  const isPlayer = (cells: Cells) => (SIDE.cellType.parse(cells[SIDE.header] ?? "") ?? "party") === "party";
  const players = party.rows.filter(({ id, cells }) => id && isPlayer(cells));
  return new Map(players.map(({ id, cells }) => [id, cells[NAME.header] as Cell]));
}

/** Stands at the head of a row's list in the Journal. When the labels no longer fit the tab, the dropdowns are set again. */
export const listLabel = (row: PlayRow) => `${row.actionCell} ${memoOn(row).rowId} ${row.id}`;

export const areListsInPlace = ({ journal }: Tabs, rows: PlayRow[]) =>
  `${rows.map(listLabel)}` === `${journal.lists.map(([label]) => label)}`;

/** A row with no Memo is one that somebody typed, and is theirs. */
export const hasMemo = ({ cells }: PlayRow) => MEMO.header in cells;

/** Whether every player has a row and nobody else has, and the lists in the Journal are for just those rows, as they now stand. */
export function isPlayInStep(tabs: Tabs, rows: PlayRow[], campaign: Campaign): boolean {
  const players = playersIn(campaign);
  const theirRows = rows.filter(({ id }) => players.has(id));
  if (rows.some((row) => hasMemo(row) && !players.has(row.id))) return false;
  return new Set(theirRows.map(({ id }) => id)).size === players.size && areListsInPlace(tabs, theirRows);
}
