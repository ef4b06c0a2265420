import type { ExecutionReport } from "../../../playground/google/execute";
import type { ExecutionOptions } from "../../../playground/google/execution";
import { type CellValue, cellArea } from "../../../playground/google/model/data";
import { unique } from "../../../src/rules/basics/collections";
import type { Rig, RowValues } from "../../rig";

/** Something that a person does. It names rows and columns by content, so it means the same before and after a save. */
export interface Act {
  kind: string;
  name: string;
  perform(rig: Rig): void;
}

/** For each tab: the columns that tell its rows apart, and a row that somebody might type. */
const TABS: Record<string, { keys: string[]; typed: RowValues }> = {
  Party: { keys: ["Name"], typed: { Name: "Typed", Gold: 40 } },
  Gear: { keys: ["Item"], typed: { Owner: "Wat", Item: "long sword +2", Wear: 1 } },
  Rules: { keys: ["Setting"], typed: { Setting: "Marching order" } },
  Catalog: { keys: ["Item name"], typed: { "Item name": "urumi", "Counts as": "other" } },
  Play: { keys: ["Name"], typed: { Name: "A note of our own" } },
  Log: { keys: ["No."], typed: { What: "We break for pizza" } },
};

const textOf = (row: RowValues | undefined) => JSON.stringify(row);

/** The rows that a save changes or removes, their neighbours, and the first and the last. */
function rowsAtRisk(before: RowValues[], after: RowValues[]): number[] {
  const kept = new Set(after.map(textOf));
  const changed = [...before.keys()].filter((index) => !kept.has(textOf(before[index]))).slice(0, 2);
  const near = changed.flatMap((index) => [index - 1, index, index + 1]);
  return unique([0, ...near, before.length - 1]).filter((index) => index in before);
}

/** The first and the last column in which a save writes, and the tab's first column. */
function columnsAtRisk(headers: string[], before: RowValues[], after: RowValues[]): string[] {
  const cellsUnder = (rows: RowValues[], header: string) => rows.map((row) => row[header]).filter(Boolean);
  const written = headers.filter((header) => `${cellsUnder(before, header)}` !== `${cellsUnder(after, header)}`);
  return unique([headers[0], written[0], written[1], written.at(-1)].flatMap((header) => header ?? []));
}

function rowActs(tab: string, before: RowValues[], index: number, after = before): Act[] {
  const keys = TABS[tab]?.keys ?? [];
  const isLike = (other?: RowValues) => (row: RowValues) => keys.every((key) => row[key] === other?.[key]);
  const isRenamed = !after.some(isLike(before[index])) && !before.some(isLike(after[index]));
  const isNamesake = (row: RowValues) => isLike(before[index])(row) || (isRenamed && isLike(after[index])(row));
  const earlierNamesakes = before.slice(0, index).filter(isNamesake).length;
  const atRow = (change: (rig: Rig, row: number) => void) => (rig: Rig) => {
    const found = rig.rows(tab).flatMap((row, place) => (isNamesake(row) ? place : []))[earlierNamesakes];
    if (found !== undefined) change(rig, found + 2);
  };
  const row = `${tab} row ${index + 2}`;
  return [
    {
      kind: "insert a row",
      name: `above ${row}`,
      perform: atRow((rig, at) => rig.spreadsheet.tab(tab).insertRows(at)),
    },
    { kind: "delete a row", name: row, perform: atRow((rig, at) => rig.spreadsheet.tab(tab).deleteRows(at)) },
  ];
}

function columnActs(tab: string, header: string): Act[] {
  const name = `${header} on ${tab}`;
  const atColumn = (change: (view: ReturnType<Rig["spreadsheet"]["tab"]>, column: number) => void) => (rig: Rig) =>
    change(rig.spreadsheet.tab(tab), rig.columnNumber(tab, header));
  return [
    { kind: "sort", name: `by ${name}`, perform: atColumn((view, column) => view.sort(column)) },
    { kind: "sort", name: `down by ${name}`, perform: atColumn((view, at) => view.sort(at, { descending: true })) },
    { kind: "insert a column", name: `before ${name}`, perform: atColumn((view, at) => view.insertColumns(at)) },
    { kind: "move a column", name, perform: atColumn((view, at) => view.moveColumns(at, at === 1 ? 3 : 1)) },
  ];
}

/** Every act that could upset the save that turns `before` into `after`. A tab that it only reads gets fewer. */
export function actsAgainst(before: Rig, after: Rig): Act[] {
  return Object.entries(TABS).flatMap(([tab, { keys, typed }]): Act[] => {
    const [rows, rowsAfter] = [before.rows(tab), after.rows(tab)];
    const key = keys[0] as string;
    if (`${rows.map(textOf)}` === `${rowsAfter.map(textOf)}`) return columnActs(tab, key).slice(1, 3);
    const headers = before.headers(tab).filter(Boolean);
    return [
      ...rowsAtRisk(rows, rowsAfter).flatMap((index) => rowActs(tab, rows, index, rowsAfter)),
      ...columnsAtRisk(headers, rows, rowsAfter).flatMap((header) => columnActs(tab, header)),
      {
        kind: "insert a row",
        name: `above the header of ${tab}`,
        perform: (rig) => rig.spreadsheet.tab(tab).insertRows(1),
      },
      { kind: "type a new row", name: `on ${tab}`, perform: (rig) => rig.typeInFirstEmptyRow(tab, typed) },
    ];
  });
}

/** What players go on doing to their rows while somebody else's run upgrades the spreadsheet. */
export function actsOnRows(before: Rig): Act[] {
  return ["Party", "Gear"].flatMap((tab) => {
    const { keys: [key = ""] = [], typed = {} } = TABS[tab] ?? {};
    return [
      ...rowActs(tab, before.rows(tab), 1).slice(0, 1),
      ...columnActs(tab, key).slice(1, 2),
      { kind: "type a new row", name: `on ${tab}`, perform: (rig: Rig) => rig.typeInFirstEmptyRow(tab, typed) },
    ];
  });
}

/** Types in a cell of a character's row, and returns the step that sends its event. That says where the edit was made. */
export function typeForLater(rig: Rig, tab: string, who: string, header: string, value: CellValue) {
  const oldValue = rig.row(tab, { Name: who })[header];
  const cell = cellArea(rig.rowNumber(tab, { Name: who }), rig.columnNumber(tab, header));
  rig.type(tab, { Name: who }, header, value);
  return ({ spreadsheet }: Rig, options: ExecutionOptions = {}) =>
    spreadsheet.triggerOnEdit(spreadsheet.tab(tab).data, cell, oldValue, options, value) as ExecutionReport;
}

export interface Fault {
  kind: string;
  name: string;
  options: ExecutionOptions;
}

/** Every way in which Google could kill or fail the run that `calm` reports on. */
export function faultsIn(calm: ExecutionReport): Fault[] {
  const atCalls = calm.trace.flatMap((call, index): Fault[] => [
    ...(["lost", "sent"] as const).map((buffer) => ({
      kind: "kill the run",
      name: `before call ${index} (${call}), with its buffer ${buffer}`,
      options: { dieAtCall: { index, buffer } },
    })),
    ...(["before", "after"] as const).map((when) => ({
      kind: "fail the call",
      name: `${index} (${call}), ${when} its work`,
      options: { failAtCall: { index, when } },
    })),
  ]);
  const inWrites = Array.from({ length: calm.counts.writes }, (_, index) => ({
    kind: "kill the run",
    name: `halfway through write ${index + 1}`,
    options: { dieAtWrite: index + 1, halfway: true },
  }));
  return [...atCalls, ...inWrites];
}
