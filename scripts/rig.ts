import { readFileSync } from "node:fs";
import type { ExecutionOptions } from "../playground/google/execution";
import { FakeSpreadsheet } from "../playground/google/fake-spreadsheet";
import { readValues } from "../playground/google/model/cells";
import { type CellValue, type Locale, newFile, tabById } from "../playground/google/model/data";
import { nodeScript } from "../playground/google/node-script";
import type { CompiledScript } from "../playground/google/script";
import type { EditOptions } from "../playground/google/tab-view";
import { type Answer, type Failure, isFailure, type SaveRequest, type Server, type Snapshot } from "../src/protocol";
import { columnLetter } from "../src/rules/basics/cells";
import type { Command } from "../src/rules/games";
import type { CommandRequest } from "../src/rules/play";

export const BUNDLE = new URL("../dist/Code.js", import.meta.url);

let built: CompiledScript | undefined;
/** dist/Code.js, compiled once for the whole process. */
export function builtScript(): CompiledScript {
  built ??= nodeScript(readFileSync(BUNDLE, "utf8"));
  return built;
}

/** The cells of one row, keyed by their columns' headers. */
export type RowValues = Record<string, CellValue>;

export interface RigOptions {
  /** The game as the names of its set-up functions spell it: "Tnt" for `whetstoneSampleTnt`. The default is "Adnd". */
  game?: string;
  /**
   * With neither `party` nor `gear`, the game's sample is used. Rows are typed in as by a person, so they have no ids
   * yet.
   */
  party?: RowValues[];
  gear?: RowValues[];
  catalog?: RowValues[];
  /** Values to type on the Rules tab, keyed by the setting's name. */
  rules?: RowValues;
  locale?: Locale;
  /** The script to run in place of dist/Code.js. */
  script?: CompiledScript;
}

function unlessFailure<T>(reply: T | Failure): T {
  if (isFailure(reply)) throw new Error(reply.failure);
  return reply;
}

let requestCount = 0;

export function restartRequestIds(): void {
  requestCount = 0;
}

/** Drives Whetstone's bundle on the stand-in, as a sidebar or a person would. Tests and benchmarks share it. */
export class Rig {
  constructor(readonly spreadsheet: FakeSpreadsheet) {}

  /** A new spreadsheet in which the script is installed and nothing is set up. */
  static blank({ locale, script = builtScript() }: Pick<RigOptions, "locale" | "script"> = {}): Rig {
    return new Rig(new FakeSpreadsheet(script, newFile(locale)));
  }

  /** A new spreadsheet that is set up for a game. */
  static start({ game = "Adnd", party, gear, catalog = [], rules = {}, locale, script }: RigOptions = {}): Rig {
    const rig = Rig.blank({ locale, script });
    rig.spreadsheet.menu(`whetstone${party || gear ? "Empty" : "Sample"}${game}`);
    rig.add("Catalog", catalog);
    rig.add("Party", party ?? []);
    rig.add("Gear", gear ?? []);
    for (const [Setting, value] of Object.entries(rules)) rig.type("Rules", { Setting }, "Value", value);
    // The rows were typed without onEdit, which would have brought the Play tab into step.
    if (party || gear || catalog.length || Object.keys(rules).length) rig.save([], { mayFail: true });
    return rig;
  }

  /** A copy of the spreadsheet as it stands, with its properties, which plays on by itself. */
  copy(): Rig {
    const copy = this.spreadsheet.copy();
    copy.file.properties = this.spreadsheet.file.properties;
    return new Rig(copy);
  }

  /** Calls one of the server's functions as the sidebar does. */
  call<Name extends keyof Server>(name: Name, args: Parameters<Server[Name]>, options?: ExecutionOptions) {
    const report = this.spreadsheet.call(name, [JSON.stringify(args)], options);
    const result: ReturnType<Server[Name]> | undefined = report.result && JSON.parse(String(report.result));
    return { ...report, result };
  }

  snapshot(): Snapshot {
    return unlessFailure(this.call("whetstonePoll", [""]).result) as Snapshot;
  }

  /** Wraps a command for `save`. The id seeds the dice, so ids count up and a test rolls the same every time. */
  request(command: Command, extras: Partial<CommandRequest> = {}, after = this.snapshot().position): SaveRequest {
    return { id: `order${String(++requestCount).padStart(7, "0")}`, command, after, ...extras };
  }

  /** Sends requests in one call, and returns the whole report, with its counts. */
  save(requests: SaveRequest[], options?: ExecutionOptions) {
    return this.call("whetstoneSave", [this.spreadsheet.file.id, requests], options);
  }

  /** Saves one command, and returns its Log entry or its refusal. */
  send(command: Command, extras?: Partial<CommandRequest>): Answer {
    return unlessFailure(this.save([this.request(command, extras)]).result)?.answers[0] as Answer;
  }

  idOf(owner: string, item: string): string {
    const row = this.snapshot().campaign.gear.rows.find(({ cells }) => cells.Owner === owner && cells.Item === item);
    if (!row) throw new Error(`${owner} has no ${item}.`);
    return row.id;
  }

  /** The rows below a tab's header. Columns that formulas fill are there once `spreadsheet.compute()` has run. */
  rows(tab: string): RowValues[] {
    const { headers, body } = this.table(tab);
    return body.map((cells) => Object.fromEntries(headers.map((header, x) => [header, cells[x] ?? ""])));
  }

  /** The first row whose cells match `where`. It throws if there is none. */
  row(tab: string, where: RowValues): RowValues {
    return this.rows(tab)[this.rowIndex(tab, where)] as RowValues;
  }

  headers(tab: string): string[] {
    return this.table(tab).headers;
  }

  /** Counted from 1, like `columnNumber`. */
  rowNumber(tab: string, where: RowValues): number {
    return this.table(tab).firstBodyRow + this.rowIndex(tab, where);
  }

  columnNumber(tab: string, header: string): number {
    const index = this.headers(tab).indexOf(header);
    if (index < 0) throw new Error(`${tab} has no ${header} column.`);
    return index + 1;
  }

  /** The A1 address of the cell under `header`, in the first row that matches `where`. */
  address(tab: string, where: RowValues, header: string): string {
    return `${columnLetter(this.columnNumber(tab, header) - 1)}${this.rowNumber(tab, where)}`;
  }

  /** Types in the cell that `address` finds. onEdit runs only if `options` are given, even empty ones. */
  type(tab: string, where: RowValues, header: string, value: CellValue, options: EditOptions = { onEdit: false }) {
    return this.spreadsheet.tab(tab).type(this.address(tab, where, header), value, options);
  }

  /** What the dropdown on a character's row of the Play tab offers. */
  listOf(Name: string): string[] {
    const rule = this.spreadsheet.tab("Play").format(this.address("Play", { Name }, "Action")).validation;
    const source = rule?.kind === "range" && tabById(this.spreadsheet.file, rule.tabId);
    return source ? readValues(source, rule.area).flat().filter(Boolean).map(String) : [];
  }

  /** Does what a player does on a phone: fills in any `inputs` on their row of the Play tab, and picks an action. */
  pick(Name: string, action: string, inputs: RowValues = {}, options: EditOptions = {}) {
    for (const [header, value] of Object.entries(inputs)) this.type("Play", { Name }, header, value, {});
    return this.type("Play", { Name }, "Action", action, options);
  }

  /** Types new rows below the last one, without running onEdit. */
  add(tab: string, rows: RowValues[]): void {
    if (!rows.length) return;
    const view = this.spreadsheet.tab(tab);
    const { headers, body, firstBodyRow } = this.table(tab);
    const top = firstBodyRow + body.length;
    const missingRows = top + rows.length - 1 - view.data.maxRows;
    if (missingRows > 0) view.insertRows(view.data.maxRows + 1, missingRows);
    for (const header of new Set(rows.flatMap(Object.keys))) {
      view.paste(
        `${columnLetter(headers.indexOf(header))}${top}`,
        rows.map((row) => [row[header] ?? ""]),
        { onEdit: false },
      );
    }
  }

  /** Types a row where a person would: in the first row below the header that shows nothing. */
  typeInFirstEmptyRow(tab: string, cells: RowValues): void {
    const { body, firstBodyRow } = this.table(tab);
    const gap = body.findIndex((row) => row.every((cell) => cell === ""));
    const row = firstBodyRow + (gap < 0 ? body.length : gap);
    for (const [header, value] of Object.entries(cells)) {
      const column = columnLetter(this.columnNumber(tab, header) - 1);
      this.spreadsheet.tab(tab).type(`${column}${row}`, value, { onEdit: false });
    }
  }

  private rowIndex(tab: string, where: RowValues): number {
    const index = this.rows(tab).findIndex((row) =>
      Object.entries(where).every(([header, value]) => row[header] === value),
    );
    if (index < 0) throw new Error(`${tab} has no row with ${JSON.stringify(where)}.`);
    return index;
  }

  /** Splits a tab at its header, which is taken to be the first row with more than two cells filled. */
  private table(tab: string) {
    const values = this.spreadsheet.tab(tab).values();
    const row = values.findIndex((cells) => cells.filter((cell) => cell !== "").length > 2);
    return { headers: (values[row] ?? []).map(String), body: values.slice(row + 1), firstBodyRow: row + 2 };
  }
}
