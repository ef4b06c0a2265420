import { AnswerCache } from "./answer-cache";
import { type CustomFunctionArgument, computeAll } from "./compute";
import { type ExecutionReport, execute, type Invocation } from "./execute";
import type { Execution, ExecutionOptions, SharedState } from "./execution";
import { isDate, readValues } from "./model/cells";
import { copyFile } from "./model/copy";
import { type Area, addTab, type CellValue, newFile, type SpreadsheetData, type TabData, tabNamed } from "./model/data";
import { displayText } from "./model/typed-text";
import { checkArguments, toSidebarResult } from "./plain-data";
import type { CompiledScript } from "./script";
import { createRange, toScriptValue } from "./services/range";
import { createSpreadsheet } from "./services/spreadsheet";
import { TabView } from "./tab-view";

const discardResult = () => undefined;

function toCell(value: unknown): CellValue {
  if (isDate(value)) return new Date(value.getTime());
  if (typeof value === "number") return Number.isFinite(value) ? value : "#NUM!";
  return typeof value === "string" || typeof value === "boolean" ? value : "";
}

/** Lays out a custom function's return value as rows of cells. A flat array runs down a column. */
function toCells(result: unknown): CellValue[][] {
  const rows: unknown[][] = Array.from([result].flat(), (cells) => [cells].flat());
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  if (width === 0) return [["#REF!"]];
  return rows.map((cells) => Array.from({ length: width }, (_, x) => toCell(cells[x])));
}

/** The stand-in for Google: a spreadsheet with a script bound to it, and every way that Google runs that script. */
export class FakeSpreadsheet {
  private readonly shared: SharedState;

  constructor(
    readonly script: CompiledScript,
    readonly file: SpreadsheetData = newFile(),
  ) {
    this.shared = { file, answers: new AnswerCache(), recalculate: () => this.compute() };
  }

  private execute<T>(invocation: Invocation<T>, options: ExecutionOptions): ExecutionReport<T> {
    return execute(this.script, this.shared, invocation, options);
  }

  /** Runs a function as a menu item does. */
  menu(name: string, options: ExecutionOptions = {}): ExecutionReport {
    return this.execute({ name, mode: "FULL", args: () => [], convertResult: discardResult }, options);
  }

  /** Runs a function as google.script.run does. */
  call(name: string, args: unknown[] = [], options: ExecutionOptions = {}): ExecutionReport {
    checkArguments(args);
    const sent = JSON.stringify(args);
    return this.execute(
      { name, mode: "FULL", args: (_, loaded) => loaded.JSON.parse(sent), convertResult: toSidebarResult },
      options,
    );
  }

  /** Runs onOpen. By default it has no permissions, as in a file where nobody has used the published add-on yet. */
  triggerOnOpen({ mode = "NONE", ...options }: ExecutionOptions & { mode?: "NONE" | "LIMITED" } = {}): ExecutionReport {
    const args = (execution: Execution) => [{ authMode: mode, source: createSpreadsheet(execution) }];
    return this.execute({ name: "onOpen", mode, args, convertResult: discardResult }, options);
  }

  /** Runs onEdit, if the script has one, for cells that a person has changed. `typed` is for an event that comes late. */
  triggerOnEdit(
    tab: TabData,
    area: Area,
    oldValue: CellValue | undefined,
    options: ExecutionOptions = {},
    typed = readValues(tab, { ...area, rows: 1, columns: 1 })[0]?.[0],
  ): ExecutionReport | undefined {
    if (!this.script.functionNames.has("onEdit")) return undefined;
    const text = (value: CellValue = "") => displayText(value, this.file.locale) || undefined;
    const single = area.rows * area.columns === 1;
    const values = single ? { value: text(typed), oldValue: text(oldValue) } : {};
    const args = (execution: Execution) => [
      {
        authMode: "LIMITED",
        source: createSpreadsheet(execution),
        range: createRange(execution, tab, area),
        ...values,
      },
    ];
    return this.execute({ name: "onEdit", mode: "LIMITED", args, convertResult: discardResult }, options);
  }

  /** Runs a function as a cell's formula does. The result is the block of cells that it would fill. */
  formula(
    name: string,
    given: CustomFunctionArgument[],
    options: ExecutionOptions = {},
  ): ExecutionReport<CellValue[][]> {
    const args = (execution: Execution) =>
      given.map((arg) =>
        Array.isArray(arg)
          ? arg.map((cells) => cells.map((cell) => toScriptValue(execution, cell)))
          : toScriptValue(execution, arg),
      );
    return this.execute({ name, mode: "CUSTOM_FUNCTION", args, convertResult: toCells }, options);
  }

  /** Computes each formula that is a single call of a custom function. Returns the messages of those that ran and threw. */
  compute(): string[] {
    const errors: string[] = [];
    const { answers } = this.shared;
    answers.forgetAbsent();
    computeAll(this.file, (typedName, args, cell) => {
      // Sheets finds a function whatever the letter case of its name.
      const name = [typedName, typedName.toUpperCase()].find((each) => this.script.functionNames.has(each));
      if (!name) return undefined;
      return answers.answer(cell, args, () => {
        const { result, error } = this.formula(name, args, { mayFail: true });
        if (error) errors.push(error.message);
        return result ?? [["#ERROR!"]];
      });
    });
    return errors;
  }

  tabNames(): string[] {
    return this.file.tabs.map(({ name }) => name);
  }

  tab(name: string): TabView {
    const tab = tabNamed(this.file, name);
    if (!tab) throw new Error(`There is no tab "${name}" among ${this.tabNames().join(", ")}.`);
    return new TabView(this.file, tab, (area, oldValue, options) => this.triggerOnEdit(tab, area, oldValue, options));
  }

  addTab(name: string): TabView {
    addTab(this.file, name, this.file.tabs.length);
    return this.tab(name);
  }

  /** Adds a tab that holds a chart and no cells. */
  addChartTab(name: string): TabView {
    const tab = this.addTab(name);
    tab.data.isChart = true;
    return tab;
  }

  /** Does what Duplicate does in a tab's menu. The duplicate has an id of its own, and no named ranges. */
  duplicateTab(name: string): TabView {
    const duplicate = this.addTab(`Copy of ${name}`);
    const { id, name: newName } = duplicate.data;
    Object.assign(duplicate.data, structuredClone(this.tab(name).data), { id, name: newName, names: [] });
    return duplicate;
  }

  /**
   * Does what File > Make a copy does. The copy has a new file id and no properties. Google does not say whether its
   * tabs keep their ids.
   */
  copy({ newTabIds = false } = {}): FakeSpreadsheet {
    const file = { ...copyFile(this.file), id: crypto.randomUUID(), properties: undefined };
    if (newTabIds) {
      for (const tab of file.tabs) tab.id++;
      file.selection.tabId++;
    }
    return new FakeSpreadsheet(this.script, file);
  }
}
