import type { LogQuery } from "../../protocol";
import { columnLetter } from "../../rules/basics/cells";
import { unique } from "../../rules/basics/collections";
import { unlessRefused } from "../../rules/basics/refusal";
import { HEADER_DEPTH, type Header, requireHeader } from "../../rules/campaign/tabs";
import { chunkLabel } from "./chunks";
import { type CellContent, type TabContents, toContent, toTabRows } from "./contents";
import { requireTime, SLOW_MS } from "./deadline";
import { entriesIn, recordIn, type SavedEntry } from "./log-entries";
import { Matches } from "./matches";
import { literal, type Sheet, TO_THE_END } from "./sheets";
import { LOG_HEADERS } from "./specs";

/** The last rows, which hold every recent entry unless the Log has been sorted. */
const TAIL_ROWS = 200;
/** A Log of up to this many rows costs less to read whole than to search. */
const SHORT_LOG = 1000;
/** Each id that a search finds may cost a read of its own. */
const MOST_IDS_SEARCHED = 100;

export const PAGE_SIZE = 100;

/** The Log tab. It may have any length, so only a sorted or trimmed one is ever read whole. */
export class Log {
  private top?: { header: Header; values: unknown[][] };

  /**
   * `convert` brings an old entry into today's shape. `mirroredHeader` is the header row as the Journal showed it,
   * which is all that appending needs.
   */
  constructor(
    readonly sheet: Sheet,
    private readonly convert: (entry: SavedEntry) => SavedEntry = (entry) => entry,
    private mirroredHeader: string[] = [],
  ) {}

  /** Where each of LOG_HEADERS stands, from 0. */
  get columns(): number[] {
    return this.headerRow().columns;
  }

  /** Makes the next question read the header again. */
  forget(): void {
    [this.top, this.mirroredHeader] = [undefined, []];
  }

  /** Runs `read` again if the columns turn out to have moved since the header was read. */
  withSteadyColumns<T>(read: () => T): T {
    const [columns, result] = [this.columns, read()];
    SpreadsheetApp.flush();
    this.forget();
    return `${columns}` === `${this.columns}` ? result : this.withSteadyColumns(read);
  }

  /** A cheap sign that somebody has inserted or deleted a column since the header was read. */
  hasChangedWidth(): boolean {
    return this.sheet.getLastColumn() !== this.headerRow().width;
  }

  canAppend(): boolean {
    const { sheet } = this;
    const last = Math.max(...this.columns);
    if (sheet.getRange(`A:${columnLetter(last)}`).canEdit()) return true;
    // The part that is protected may be only the header.
    return sheet.getRange(sheet.getMaxRows(), 1, 1, last + 1).canEdit();
  }

  /** Takes a row in the order of LOG_HEADERS. `appendRow` finds its own place, so it cannot land on another row. */
  append(row: CellContent[]): void {
    requireTime(SLOW_MS.commit);
    const { columns } = this;
    const cells = Array.from({ length: Math.max(...columns) + 1 }, (_, column) => row[columns.indexOf(column)] ?? "");
    const toValue = (content: CellContent) => {
      if (typeof content !== "object") return literal(content);
      return "date" in content ? new Date(content.date) : content.formula;
    };
    this.sheet.appendRow(cells.map(toValue));
  }

  /** The header and the last rows, for a patch. */
  contents(): TabContents {
    const { header, values } = this.readTop();
    const { firstRow, rows } = this.readTail(TAIL_ROWS);
    const filledRows = (some: unknown[][], first: number) =>
      toTabRows(
        some.map((cells) => cells.map(toContent)),
        first,
      );
    return {
      headerRow: header.row + 1,
      rows: [...filledRows(values.slice(0, header.row + 1), 1), ...filledRows(rows, firstRow)],
    };
  }

  all(): SavedEntry[] {
    return this.allAsWritten().map(this.convert);
  }

  /** The rows, in the order of LOG_HEADERS, that hold any part of these entries. */
  rowsWithIds(ids: string[]): unknown[][] {
    const wanted = new Set(ids);
    const onlyWanted = (rows: unknown[][]) =>
      this.inOrder(rows).filter((row) => wanted.has(chunkLabel(recordIn(row))?.key ?? ""));
    const tail = this.readTail(TAIL_ROWS + ids.length);
    const found = onlyWanted(tail.rows);
    const whole = new Set(entriesIn(found).map(({ id }) => id));
    const missing = ids.filter((id) => !whole.has(id));
    if (tail.isWholeLog || !missing.length) return found;
    if (missing.length > MOST_IDS_SEARCHED) return onlyWanted(this.readTail(Infinity).rows);
    return [...found, ...onlyWanted(this.search(`^(${missing.join("|")}) `).readRest())];
  }

  withIds(ids: string[]): SavedEntry[] {
    return entriesIn(this.rowsWithIds(ids)).map(this.convert);
  }

  /** The entries that a query asks for, oldest first: all of them, or at least the latest PAGE_SIZE and one more. */
  find({ item, before = Infinity }: LogQuery, lastNumber: number): SavedEntry[] {
    const asked = (entries: SavedEntry[]) =>
      entries.filter(({ number, about }) => number < before && (!item || about.includes(item))).map(this.convert);
    if (this.sheet.getLastRow() <= SHORT_LOG) return asked(this.allAsWritten());
    if (item) return this.history(item, asked);
    const newest = Math.min(lastNumber, before - 1);
    const latest = asked(entriesIn(this.inOrder(this.readTail(TAIL_ROWS + lastNumber - newest).rows)));
    const hasWholePage = latest.filter(({ number }) => number >= newest - PAGE_SIZE).length > PAGE_SIZE;
    return hasWholePage ? latest : asked(this.allAsWritten());
  }

  private history(item: string, asked: (entries: SavedEntry[]) => SavedEntry[]): SavedEntry[] {
    const rows = this.rowsMentioning(item, asked);
    const labels = rows.flatMap((row) => chunkLabel(recordIn(row)) ?? []);
    const longEntries = unique(labels.filter(({ count }) => count > 1).map(({ key }) => key));
    return asked(entriesIn([...rows, ...(longEntries.length ? this.rowsWithIds(longEntries) : [])]));
  }

  /** Reads the rows that mention an item from the newest end. It stops early only if they are in order. */
  private rowsMentioning(item: string, asked: (entries: SavedEntry[]) => SavedEntry[]): unknown[][] {
    const matches = this.search(item.replace(/\W/g, "."));
    const numberOn = (row: unknown[] = []) => Number(row[0]);
    let rows: unknown[][] = [];

    // Rows are appended at the bottom, but a sort may have put the newest of the rest at the top.
    for (const end of ["bottom", "top"] as const) {
      const run: unknown[][] = [];
      const isNewestFirst = () => run.every((row, n) => n === 0 || numberOn(row) <= numberOn(run[n - 1]));
      const isEnough = () => run.length > PAGE_SIZE && asked(entriesIn(run)).length > PAGE_SIZE;
      while (matches.areLeft && isNewestFirst() && !isEnough()) run.push(...this.inOrder(matches.readFrom(end)));
      rows = [...rows, ...run];
      if (isNewestFirst()) return rows;
    }
    return [...rows, ...this.inOrder(matches.readRest())];
  }

  /** Finds the rows whose Record matches. */
  private search(pattern: string): Matches {
    const letter = columnLetter(recordIn(this.columns) as number);
    const finder = this.sheet.getRange(`${letter}:${letter}`).createTextFinder(pattern).useRegularExpression(true);
    return new Matches(this.sheet, finder.findAll());
  }

  private allAsWritten(): SavedEntry[] {
    return entriesIn(this.inOrder(this.readTail(Infinity).rows));
  }

  private headerRow(): { columns: number[]; width?: number } {
    const { top, mirroredHeader } = this;
    const mirrored = top ? undefined : unlessRefused(() => requireHeader("", [mirroredHeader], LOG_HEADERS));
    if (mirrored) return { columns: mirrored.columns, width: mirroredHeader.length };
    const { header, values } = this.readTop();
    return { columns: header.columns, width: values[0]?.length };
  }

  private inOrder(rows: unknown[][]): unknown[][] {
    const { columns } = this;
    return rows.map((cells) => columns.map((column) => cells[column] ?? ""));
  }

  private readTail(count: number): { firstRow: number; rows: unknown[][]; isWholeLog: boolean } {
    const [bodyRow, lastRow] = [this.readTop().header.row + 2, this.sheet.getLastRow()];
    const firstRow = Math.max(bodyRow, lastRow - count + 1);
    // The row above is read too, since a read of no rows throws.
    const rows = this.sheet.getSheetValues(firstRow - 1, 1, TO_THE_END, TO_THE_END).slice(1);
    return { firstRow, rows, isWholeLog: firstRow === bodyRow };
  }

  private readTop(): { header: Header; values: unknown[][] } {
    if (this.top) return this.top;
    const values = this.firstRows();
    // The tab's name costs a call, and only a refusal needs it.
    const header =
      unlessRefused(() => requireHeader("", values, LOG_HEADERS)) ??
      requireHeader(this.sheet.getName(), values, LOG_HEADERS);
    this.top = { header, values };
    return this.top;
  }

  private firstRows(): unknown[][] {
    const { sheet } = this;
    try {
      return sheet.getSheetValues(1, 1, HEADER_DEPTH, TO_THE_END);
    } catch (error) {
      // Trimming can leave the grid shorter than that, or empty.
      if (sheet.getLastRow() >= HEADER_DEPTH) throw error;
      return sheet.getDataRange().getValues();
    }
  }
}
