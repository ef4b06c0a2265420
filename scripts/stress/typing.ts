import type { TabData } from "../../playground/google/model/data";
import type { RowValues } from "../rig";
import { KEYS, same, type TabCells, type Title } from "./cells";
import type { Report } from "./report";

/** Cells typed on one row. */
export interface TypedEdit {
  title: Title;
  key: string;
  line: RowValues;
  /** The row as it was before the typing. A new row has none. */
  was?: RowValues;
  /** When a saving run first read it. Commands played after that come after it. */
  seen?: number;
  /** The headers of its cells on which a write landed before any run had read them. */
  covered?: string[];
  withdrawn?: boolean;
}

/** A tab as a saving run read it. */
export interface TabRead {
  title: Title;
  when: number;
  lines: RowValues[];
}

/**
 * What people have typed since the cells were last checked.
 *
 * Sheets has no write that checks a cell first, so two races cannot be won, and just those are left out:
 * a write that lands on a cell typed since the run last read it, and typing back the value that a save is replacing.
 */
export class Typing {
  private typed: TypedEdit[] = [];
  private reads: TabRead[] = [];

  constructor(
    private readonly tabs: Record<Title, TabCells>,
    private readonly report: Report,
  ) {}

  /** Types the edit, and returns it. It returns nothing if the edit is of a kind that is left out. */
  type(row: number, edit: TypedEdit): TypedEdit | undefined {
    const { title, key, line, was } = edit;
    const isOld = (read: RowValues) =>
      read[KEYS[title]] === key && Object.entries(line).some(([header, value]) => same(read[header], value));
    // A row has only one unread edit at a time, so that it is plain which edit a write has covered.
    if ((was && isOld(was)) || this.typed.some((other) => other.key === key && !other.seen)) return undefined;
    if (this.reads.some((read) => read.title === title && read.lines.some(isOld))) {
      this.report.count("Left out", "edits that would type back what an unfinished save had read");
      return undefined;
    }
    this.tabs[title].type(row, line);
    this.typed.push(edit);
    return edit;
  }

  /** A run that holds the lock is about to read this tab. */
  reading(title: Title, now: number): void {
    const cells = this.tabs[title];
    for (const edit of this.typed.filter((each) => each.title === title && !each.seen)) {
      edit.seen = now;
      this.withdrawIfCovered(edit);
    }
    this.reads.push({ title, when: now, lines: cells.rows().map(({ line }) => line) });
  }

  /** A run's write is about to land on this cell. */
  writing(tab: TabData, row: number, column: number): void {
    for (const edit of this.typed.filter(({ title, seen }) => !seen && this.tabs[title].view.data === tab)) {
      const cells = this.tabs[edit.title];
      const header = cells.headers[column - 1] ?? "";
      const isOnItsRow = cells.find(KEYS[edit.title], edit.key)?.row === row;
      if (isOnItsRow && header in edit.line) edit.covered = [...(edit.covered ?? []), header];
    }
  }

  /** Call it only when no save is unfinished. */
  take(now: number): { edits: TypedEdit[]; reads: TabRead[] } {
    for (const title of new Set(this.typed.map((edit) => edit.title))) this.reading(title, now);
    return { edits: this.typed.splice(0).filter(({ withdrawn }) => !withdrawn), reads: this.reads.splice(0) };
  }

  /** If a write has covered a part of an unread edit, this takes back the rest, as if it had never been typed. */
  private withdrawIfCovered(edit: TypedEdit): void {
    const cells = this.tabs[edit.title];
    const found = cells.find(KEYS[edit.title], edit.key);
    if (found && !edit.covered) return;
    const standing = Object.keys(edit.line).filter((header) => !edit.covered?.includes(header));
    edit.withdrawn = true;
    if (found) cells.type(found.row, Object.fromEntries(standing.map((header) => [header, edit.was?.[header] ?? ""])));
    this.report.count("Left out", "edits covered by a write before any run had read them");
  }
}
