import type { TabCells } from "./cells";
import type { Report } from "./report";

export interface LogRow {
  id: string;
  number: number;
  when: number;
  who: string;
  what: string;
  dice: string;
  result: string;
}

/** Every whole row that the Log has ever held, whatever people have trimmed. */
export class LogRows {
  readonly all = new Map<string, LogRow>();
  private readonly trimmed = new Set<string>();
  private last = 0;

  constructor(
    readonly cells: TabCells,
    private readonly report: Report,
  ) {}

  /** The rows that are new since the last look, in order. */
  look(): LogRow[] {
    const present = new Set<string>();
    const fresh: LogRow[] = [];
    for (const { line } of this.cells.rows()) {
      // A death halfway through a row leaves a stub with no Record.
      if (!line.Record) continue;
      const record = String(line.Record);
      const id = record.slice(0, record.indexOf(" "));
      if (present.has(id) || this.trimmed.has(id)) this.report.fault("log", `${id} is in the Log twice.`);
      else if (!this.all.has(id)) {
        const [who = "", what = "", dice = "", result = ""] = [line.Who, line.What, line.Dice, line.Result].map(
          (cell) => String(cell ?? ""),
        );
        fresh.push({ id, number: Number(line["No."]), when: Number(line.When), who, what, dice, result });
      }
      present.add(id);
    }
    for (const row of fresh.sort((a, b) => a.number - b.number)) {
      if (row.number !== this.last + 1) this.report.fault("log", `No. ${row.number} follows No. ${this.last}.`);
      this.last = row.number;
      this.all.set(row.id, row);
    }
    if (present.size + this.trimmed.size < this.all.size) this.report.fault("log", "A row has gone from the Log.");
    return fresh;
  }

  /** Sorts the Log by number and deletes its oldest rows, as a person would. */
  trim(keep: number): void {
    this.cells.view.sort(1);
    const old = this.cells.rows().filter(({ line }) => !(Number(line["No."]) > this.last - keep));
    const gone = old.filter(({ row }, n) => row === n + 2);
    for (const { line } of gone) if (line.Record) this.trimmed.add(String(line.Record).split(" ")[0] as string);
    if (gone.length) this.cells.view.deleteRows(2, gone.length);
  }
}
