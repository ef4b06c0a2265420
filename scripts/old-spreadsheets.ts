// Spreadsheets as earlier releases left them, for the tests, the sweep and the benchmark of upgrades.
import { readFileSync } from "node:fs";
import type { CellEntry, CellFormat, TabData } from "../playground/google/model/data";
import { tabById } from "../playground/google/model/data";
import type { CompiledScript } from "../playground/google/script";
import { Rig } from "./rig";

type StoredCell = CellEntry | { date: string };

/** Each of `formatRuns` is a count of like rows, and their cells' places in the file's `formats`. */
type StoredTab = Partial<TabData> & { name: string; rows: StoredCell[][]; formatRuns?: [number, number[]][] };

interface StoredFile {
  tabs: StoredTab[];
  formats?: CellFormat[];
  properties?: Record<string, string>;
}

/** `name` is that of a file in test/fixtures, such as "version-1-played". */
export const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../test/fixtures/${name}.json`, import.meta.url), "utf8"));

function toEntry(cell: StoredCell): CellEntry | undefined {
  if (typeof cell === "object" && "date" in cell) return new Date(cell.date);
  return cell === "" ? undefined : cell;
}

/** The fixture's spreadsheet, with today's script installed and not yet run. */
export function loadOld(name: string, script?: CompiledScript): Rig {
  const rig = Rig.blank({ script });
  const { spreadsheet } = rig;
  const stored: StoredFile | StoredTab[] = fixture(name);
  const { tabs, formats = [], properties } = Array.isArray(stored) ? ({ tabs: stored } as StoredFile) : stored;
  for (const { rows, formatRuns, ...tab } of tabs) {
    const { data } = spreadsheet.tabNames().includes(tab.name)
      ? spreadsheet.tab(tab.name)
      : spreadsheet.addTab(tab.name);
    Object.assign(data, tab, { entries: rows.map((cells) => cells.map(toEntry)) });
    if (!formatRuns) continue;
    data.formats = formatRuns.flatMap(([count, row]) =>
      Array.from({ length: count }, () => row.map((n) => formats[n])),
    );
  }
  for (const { validation } of formats) {
    if (validation?.kind === "range")
      tabById(spreadsheet.file, validation.tabId)?.dropdownSources.push(validation.area);
  }
  spreadsheet.file.properties = properties;
  return rig;
}
