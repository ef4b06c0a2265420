// An appended row cannot land on another. But it can be cut short by a death, or laid out for columns that have just moved.
import type { LogEntry } from "../../rules/campaign/log";
import { chunkLabel } from "../tabs/chunks";
import { type CellContent, isEmpty, sameContent, type TabRow } from "../tabs/contents";
import { logRowsOf, recordIn, type SavedEntry, shownCells } from "../tabs/log-entries";
import { type Edit, emptyPatch, type Plan } from "../tabs/plan";
import type { Tabs } from "../tabs/tabs";
import { applyPatches } from "./apply";

const cellsIn = ({ cells }: TabRow, columns: number[]) => columns.map((column) => cells[column] ?? "");

/** Sheets may round a time, so any two count as the same. */
const isSame = (cell: CellContent, wanted: CellContent | undefined) =>
  typeof wanted === "object" ? typeof cell === "object" : sameContent(cell, wanted);

/** The row that this line was meant to be, if it is one of these entries' and stands in `oldColumns`. */
function misalignedRow(line: TabRow, oldColumns: number[], entries: LogEntry[]): CellContent[] | undefined {
  const cells = cellsIn(line, oldColumns);
  const label = chunkLabel(recordIn(cells));
  const entry = entries.find(({ id }) => id === label?.key);
  const isInOldColumns =
    entry && shownCells(entry, label?.part === 1).every((cell, n) => isSame(cells[n] as CellContent, cell));
  return isInOldColumns ? cells : undefined;
}

/** The row of which this line holds only a part, among those that the Log still lacks. */
function unfinishedRow(line: TabRow, columns: number[], lacking: CellContent[][]): CellContent[] | undefined {
  const cells = cellsIn(line, columns);
  const isPartOf = (row: CellContent[]) => cells.every((cell, n) => isEmpty(cell) || isSame(cell, row[n]));
  const hasTime = cells.some((cell) => typeof cell === "object");
  const index = hasTime && isEmpty(recordIn(cells) as CellContent) ? lacking.findIndex(isPartOf) : -1;
  return index < 0 ? undefined : lacking.splice(index, 1)[0];
}

/** The rows of these entries that are not in the Log. */
export function rowsNotLogged({ log }: Tabs, entries: SavedEntry[]): CellContent[][] {
  if (!entries.length) return [];
  const labelOf = (row: unknown[]) => chunkLabel(recordIn(row))?.text;
  const logged = new Set(log.rowsWithIds(entries.map(({ id }) => id)).map(labelOf));
  return entries.flatMap(logRowsOf).filter((row) => !logged.has(labelOf(row)));
}

/** Puts right the last rows of the Log. `unfinished` are the entries of a run that died, some of which it may lack. */
export function tidyLog(tabs: Tabs, plan: Plan, unfinished: SavedEntry[]): Plan {
  const patch = emptyPatch("log", tabs.contents("log"), tabs.specs.log);
  const { columns } = tabs.log;
  const oldColumns = tabs.lastSeen.logColumns ?? columns;
  const entries = [...tabs.journal.read().recent, ...unfinished];
  const lacking = unfinished.flatMap(logRowsOf);
  for (const line of patch.rows) {
    const row = misalignedRow(line, oldColumns, entries) ?? unfinishedRow(line, columns, lacking);
    if (!row) continue;
    const touched = new Set([...oldColumns, ...columns]);
    const edits = [...touched].map(
      (column): Edit => ({ column, from: line.cells[column] ?? "", to: row[columns.indexOf(column)] ?? "" }),
    );
    line.edits = edits.filter(({ from, to }) => !sameContent(from, to));
  }
  // A row that cannot be put right costs its entry's undo, which is no reason to stop the table.
  return { ...applyPatches(tabs, { ...plan, patches: [patch] }).plan, patches: [] };
}
