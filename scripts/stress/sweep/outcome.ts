import { cellAt, contentSize, readValues } from "../../../playground/google/model/cells";
import { PLEASE_CHECK } from "../../../src/rules/campaign/log";
import { JOURNAL_TITLE } from "../../../src/workbook/tabs/journal";
import type { Rig } from "../../rig";

/** Everything that was entered in the tabs, cell by cell and in order, each list on Play, and the text of each "Please check". */
export interface Outcome {
  lines: string[];
  notes: string[];
}

/** A Log record without the parts that differ between two right runs: its time, its id, and the order of rows and columns. */
function comparableRecord(text: string): unknown {
  const [, json] = /^\S+ 1\/1 (\{.*\});$/s.exec(text) ?? [];
  if (!json) return text;
  const { number, undoes, about, changes } = JSON.parse(json);
  const eachChange = changes.flatMap(([change, ids]: [object, string[]]) =>
    ids.map((id) => JSON.stringify([id, change])),
  );
  return { number, undoes, about: about.sort(), changes: eachChange.sort() };
}

/** A Memo without the ids of its row and its Log entry. */
const comparableMemo = (text: string) =>
  text.replace(/^\w{12} (\d+ \d+)( \w+)?$/, (_, counts, id) => `${counts}${id ? " an id" : ""}`);

/** What the dropdown beside each name on the Play tab offers. */
function listsOnPlay(rig: Rig): string[] {
  const play = rig.spreadsheet.tab("Play");
  const [header = [], ...body] = play.values().slice(rig.rowNumber("Play", {}) - 2);
  const [name, status, action] = ["Name", "Status", "Action"].map((each) => header.indexOf(each)) as [
    number,
    number,
    number,
  ];
  const top = rig.rowNumber("Play", {});
  return body.flatMap((cells, n) => {
    if (cells[status] === "") return [];
    const dropdown = cellAt(play.data.formats, top + n, action + 1)?.validation;
    const journal = rig.spreadsheet.tab(JOURNAL_TITLE).data;
    const entries = dropdown?.kind === "range" ? readValues(journal, dropdown.area).flat().filter(Boolean) : [];
    return `${cells[name]}'s list: ${entries.sort().join("; ")}`;
  });
}

function comparable(tab: string, entry: unknown): unknown {
  if (tab === "Play" && typeof entry === "string") return comparableMemo(entry);
  if (tab !== "Log") return entry;
  if (entry instanceof Date) return "a time";
  return typeof entry === "string" ? comparableRecord(entry) : entry;
}

export function outcomeOf(rig: Rig): Outcome {
  const { spreadsheet } = rig;
  const outcome: Outcome = { lines: rig.rows("Play").length ? listsOnPlay(rig).sort() : [], notes: [] };
  for (const tab of spreadsheet.tabNames().filter((name) => name !== JOURNAL_TITLE)) {
    for (const [index, entries = []] of spreadsheet.tab(tab).data.entries.entries()) {
      const filled = entries.flatMap((entry, column) =>
        entry === undefined ? [] : [[column, comparable(tab, entry)]],
      );
      if (entries.includes(PLEASE_CHECK)) outcome.notes.push(entries.filter(Boolean).slice(3, -1).join(" "));
      else if (filled.length) outcome.lines.push(`${tab} row ${index + 1}: ${JSON.stringify(filled)}`);
    }
  }
  return outcome;
}

/** What the upgrade sets besides cells: each tab's size, columns, names, and the looks of its filled rows. */
export function looksOf({ spreadsheet }: Rig): string[] {
  const idOf = (key: string, value: unknown) => (key === "tabId" ? undefined : value);
  return spreadsheet.file.tabs.flatMap((tab) => {
    const { name, hidden, maxRows, frozenRows, widths, hiddenColumns, protections } = tab;
    const names = tab.names.map((named) => `${named.name} ${named.area.column}`).sort();
    const formats = tab.formats
      .slice(0, contentSize(tab).rows)
      .flatMap((cells = [], row) =>
        cells.flatMap((format, x) => (format ? [[row, x, Object.entries(format).sort()]] : [])),
      );
    // A run that dies after inserting Play's rows leaves some empty ones below them.
    const height = name === "Play" ? undefined : maxRows;
    // For that reason too, a colour rule's end is measured from the foot of the grid.
    const colorRules = tab.colorRules.map((rule) => ({
      ...rule,
      areas: rule.areas.map(({ rows, ...area }) => ({ ...area, rowsBelow: maxRows - (area.row + rows - 1) })),
    }));
    const looks = { hidden, height, frozenRows, widths, hiddenColumns, colorRules, protections, names, formats };
    return Object.entries(looks).map(([key, value]) => `${name}'s ${key}: ${JSON.stringify(value, idOf)}`);
  });
}

/** The lines that one outcome has and the other lacks, for a report. It is empty if the two agree. */
export function differences(got: Outcome, wanted: Outcome): string[] {
  const only = (a: Outcome, b: Outcome) => a.lines.filter((line) => !b.lines.includes(line));
  return [...only(got, wanted).map((line) => `has ${line}`), ...only(wanted, got).map((line) => `lacks ${line}`)];
}

/** Whether each row holds what it does if the save comes first, and stands where it does if the sort comes first. */
export function isPlayedThenSorted(got: Outcome, [sortFirst, ...saveFirst]: Outcome[]): boolean {
  const withoutRowNumber = (line: string) => {
    const [label = "", row] = / row (\d+):/.exec(line) ?? [];
    return line.replace(label, "").replace(new RegExp(`("=[A-Z]+)${row}\\b`, "g"), "$1");
  };
  const contents = ({ lines }: Outcome) => lines.map(withoutRowNumber).sort().join();
  // A row is known by its first two cells.
  const places = (outcome?: Outcome) =>
    outcome?.lines
      .filter((line) => / row \d+: /.test(line))
      .map((line) => line.split("],[").slice(0, 2))
      .join();
  return places(got) === places(sortFirst) && saveFirst.some((outcome) => contents(outcome) === contents(got));
}
