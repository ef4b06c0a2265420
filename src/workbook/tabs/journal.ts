import * as v from "valibot";
import { convertJournalState } from "../../migrations/convert";
import { refuse } from "../../rules/basics/refusal";
import { parseStored } from "../../rules/basics/stored";
import { CHOOSE_MEND } from "../../rules/campaign/campaign";
import { LAYOUT } from "../../rules/campaign/settings";
import { fromChunks, toChunks } from "./chunks";
import { type JournalState, journalStateSchema } from "./journal-state";
import { growGrid, hasCells, literal, type Range, readValues, type Sheet, type Spreadsheet } from "./sheets";

export const JOURNAL_TITLE = "Whetstone Journal";
/** The text of its first cell, by which the Journal is recognised. */
export const JOURNAL_NOTE = "Whetstone keeps its bearings here. Do not edit this tab.";

/** A state of more chunks than this may not fit the grid. */
const ROWS_ASSUMED = 20;

/** The Play tab's lists stand to the right of the two columns of state, each with a label and this many entries. */
const FIRST_LIST_COLUMN = 3;
export const LIST_LENGTH = 14;
/** Dropdowns are made this many at a time. Set-up makes the first lot, which is more than a party with its henchmen needs. */
const DROPDOWNS_IN_A_LOT = 32;

type Dropdown = GoogleAppsScript.Spreadsheet.DataValidation;

const newerStateSchema = v.object({ layout: v.pipe(v.number(), v.gtValue(LAYOUT.defaultValue)) });

function parseState(text: string | undefined): JournalState | undefined {
  const stored = parseStored(v.unknown(), text);
  if (v.is(newerStateSchema, stored)) {
    refuse("newer layout", "A newer Whetstone has saved this spreadsheet. Nothing was changed. Install the newer one.");
  }
  const { success, output } = v.safeParse(journalStateSchema, convertJournalState(stored));
  return success ? output : undefined;
}

/**
 * The hidden tab that makes saving safe. Its state is written to column A and column B in turn, with a rising serial
 * number, so a write that dies halfway leaves the state before it whole.
 */
export class Journal {
  /** Undefined if the tab has been edited, or was never filled. */
  state: JournalState | undefined;
  serial = 0;
  /** The values of its first row, where the mirrors are. */
  firstRow: unknown[] = [];
  /** What each dropdown on the Play tab offers: a label, and then the entries. */
  lists: string[][] = [];
  /** The column that holds `state`, from 0. */
  private column = 1;
  /** How many cells of each column may hold something. */
  private heights = [0, 0];
  /** The cells that this run last wrote. They are kept, since getting a range is a service call. */
  private written?: Range;

  constructor(
    readonly sheet: Sheet,
    values = readValues(sheet),
  ) {
    this.load(values);
  }

  static find(spreadsheet: Spreadsheet): Journal | undefined {
    const named = spreadsheet.getSheetByName(JOURNAL_TITLE);
    const values = named && readValues(named);
    if (named && values?.[0]?.[0] === JOURNAL_NOTE) return new Journal(named, values);
    const renamed = spreadsheet
      .getSheets()
      .find((sheet) => sheet.isSheetHidden() && hasCells(sheet) && sheet.getRange(1, 1).getValue() === JOURNAL_NOTE);
    return renamed && new Journal(renamed);
  }

  read(): JournalState {
    return (
      this.state ??
      refuse(
        "damaged layout",
        `The hidden ${JOURNAL_TITLE} tab has been edited. Take that back with Edit > Undo, or ${CHOOSE_MEND}.`,
      )
    );
  }

  /** Finds out what has really been written, after a flush that failed. */
  reload(): void {
    this.load(readValues(this.sheet));
  }

  canWrite(): boolean {
    return this.sheet.getRange(2, 1, 1, 2).canEdit();
  }

  /** Buffers the write. It lands at the next flush, before any write that is made after this one. */
  write(state: JournalState): void {
    const { sheet, heights } = this;
    const [column, oldColumn] = [1 - this.column, this.column];
    // The random part keeps the chunks of two tries at one serial number from being taken for one set.
    const chunks = toChunks(`${this.serial + 1}.${Math.random().toString(36).slice(2, 8)}`, state);
    const height = Math.max(chunks.length, heights[column] ?? 0);
    if (height > ROWS_ASSUMED) growGrid(sheet, height + 1);
    const range = sheet.getRange(2, column + 1, height, 1);
    range.setValues(Array.from({ length: height }, (_, n) => [literal(chunks[n] ?? "")]));
    heights[column] = chunks.length;
    // A plan holds whole tabs. If it stayed once finished, every poll would read it.
    if (this.state?.plan && !state.plan) {
      (this.written ?? sheet.getRange(2, oldColumn + 1, heights[oldColumn] ?? 1, 1)).clearContent();
      heights[oldColumn] = 0;
    }
    [this.state, this.serial, this.column, this.written] = [state, this.serial + 1, column, range];
  }

  /** Making a list's dropdown takes three calls. So each is kept on its label's cell, where one call fetches them all. */
  makeDropdowns(count = 1): Dropdown[] {
    const { sheet } = this;
    const length = Math.ceil(count / DROPDOWNS_IN_A_LOT) * DROPDOWNS_IN_A_LOT;
    const builder = SpreadsheetApp.newDataValidation().setAllowInvalid(true);
    const dropdowns = Array.from({ length }, (_, n) =>
      builder.requireValueInRange(sheet.getRange(n + 2, FIRST_LIST_COLUMN + 1, 1, LIST_LENGTH)).build(),
    );
    sheet.getRange(2, FIRST_LIST_COLUMN, length, 1).setDataValidations(dropdowns.map((dropdown) => [dropdown]));
    return dropdowns;
  }

  /** A dropdown for each of the first so many lists. */
  dropdowns(count: number): Dropdown[] {
    const kept = count ? this.sheet.getRange(2, FIRST_LIST_COLUMN, count, 1).getDataValidations().flat() : [];
    return kept.every((dropdown) => dropdown !== null) ? kept : this.makeDropdowns(count);
  }

  /** Buffers the write. */
  writeLists(lists: string[][]): void {
    const height = Math.max(lists.length, this.lists.length);
    const cellsOf = (list: string[] = []) => Array.from({ length: LIST_LENGTH + 1 }, (_, n) => literal(list[n] ?? ""));
    const rows = Array.from({ length: height }, (_, n) => cellsOf(lists[n]));
    if (height) this.sheet.getRange(2, FIRST_LIST_COLUMN, height, LIST_LENGTH + 1).setValues(rows);
    this.lists = lists;
  }

  private load(values: unknown[][]): void {
    this.firstRow = values[0] ?? [];
    const lists = values.slice(1).map((cells) =>
      cells
        .slice(FIRST_LIST_COLUMN - 1, FIRST_LIST_COLUMN + LIST_LENGTH)
        .filter(Boolean)
        .map(String),
    );
    this.lists = lists.filter(({ length }) => length);
    const columns = [0, 1].map((column) => values.slice(1).map((cells) => cells[column] ?? ""));
    this.heights = columns.map((cells) => cells.map((cell) => cell !== "").lastIndexOf(true) + 1);
    const states = columns.flatMap((cells, column) =>
      [...fromChunks(cells)].map(([key, text]) => ({ serial: Number.parseInt(key, 10), column, text })),
    );
    const [newest] = states.sort((a, b) => b.serial - a.serial);
    this.state = parseState(newest?.text);
    this.serial = newest?.serial ?? 0;
    this.column = newest?.column ?? 1;
    this.written = undefined;
  }
}
