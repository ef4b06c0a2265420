import { cached } from "../../rules/basics/collections";
import { joinList } from "../../rules/basics/words";
import { TABS, type Tab } from "../../rules/campaign/campaign";
import { rangeName, wholeColumn } from "../tabs/references";
import { flushOrRejection, type Range, REF_ERROR, type Spreadsheet } from "../tabs/sheets";
import type { TabLayout } from "./columns";

/** Each column that people see and Whetstone reads or fills, with its header. */
function shownColumns({ spec, columns, statusColumn = 0 }: TabLayout): [header: string, column: number][] {
  const inputs = spec.headings.map((heading, n) => ({ ...heading, column: columns[n] as number }));
  const status = spec.status?.headings.map((heading, n) => ({ ...heading, column: statusColumn + n })) ?? [];
  const shown = [...inputs.filter(({ header, hidden }) => !hidden && spec.headers.includes(header)), ...status];
  return shown.map(({ header, column }) => [header, column]);
}

const listedNames = (spreadsheet: Spreadsheet) =>
  new Map(spreadsheet.getNamedRanges().map((named) => [named.getName(), named]));

/** A deleted tab's named ranges are not listed, but their names may still be taken. Returns what became of those. */
function takeBackNames(spreadsheet: Spreadsheet, ranges: Map<string, Range>): string[] {
  const [freed, stuck]: [string[], string[]] = [[], []];
  for (const [name, range] of ranges) {
    const listed = listedNames(spreadsheet).get(name);
    if (!flushOrRejection(() => (listed ? listed.setRange(range) : spreadsheet.setNamedRange(name, range)))) continue;
    const rejection = flushOrRejection(() => {
      spreadsheet.removeNamedRange(name);
      spreadsheet.setNamedRange(name, range);
    });
    (rejection ? stuck : freed).push(name);
  }
  const list = (names: string[]) => joinList(names, "and", 3);
  return [
    freed.length
      ? `Made ${list(freed)} anew. If a block or a formula of yours now shows ${REF_ERROR}, insert or type it again.`
      : [],
    stuck.length ? `Google would not make ${list(stuck)}. Delete them under Data > Named ranges, and mend again.` : [],
  ].flat();
}

/**
 * Names each whole column, for the group's own formulas. Sheets keeps a name right when its column moves.
 * Returns what people should know of any name that was taken.
 */
export function nameColumns(spreadsheet: Spreadsheet, layouts: Record<Tab, TabLayout>): string[] {
  // Asking for a whole column sends any writes that are waiting, so all are asked for before the first is named.
  const existing = listedNames(spreadsheet);
  const ranges = new Map<string, Range>();
  for (const layout of TABS.map((tab) => layouts[tab])) {
    for (const [header, column] of shownColumns(layout)) {
      cached(ranges, rangeName(header), () => layout.sheet.getRange(wholeColumn(column)));
    }
  }
  function nameAll(): void {
    for (const [name, range] of ranges) {
      // Removing a name would break the formulas that use it.
      if (existing.has(name)) existing.get(name)?.setRange(range);
      else spreadsheet.setNamedRange(name, range);
    }
  }
  // A first set-up is spared the flush. If a name is taken it fails, and its second try finds the tabs made.
  if (!TABS.every((tab) => layouts[tab].isNew))
    return flushOrRejection(nameAll) ? takeBackNames(spreadsheet, ranges) : [];
  nameAll();
  return [];
}
