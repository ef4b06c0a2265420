// Named ranges. Google does not say what a second range of one name does, so here it is an error.
import type { Execution } from "../execution";
import { eachFormula, setEntry } from "../model/cells";
import { findName, type NamedArea, type TabData } from "../model/data";
import { createRange, rangeLinks } from "./range";
import { checkParameters, createService } from "./service";

type Range = GoogleAppsScript.Spreadsheet.Range;
type NamedRange = GoogleAppsScript.Spreadsheet.NamedRange;

export function setNamedRange(execution: Execution, name: string, range: Range): void {
  checkParameters(/^[A-Z_]\w*$/i.test(name) && !/^[A-Z]{1,3}\d+$/i.test(name));
  const { tab, area } = rangeLinks.of(range);
  execution.bufferIndivisibleWrite(() => {
    const isTaken = findName(execution.file, name) || execution.file.orphanedNames?.includes(name);
    if (isTaken) throw new Error(`The name given to this range, ${name}, is taken.`);
    tab.names.push({ name, area: { ...area } });
  });
}

/** Removing a name puts #REF! in the text of the formulas that use it. */
export function removeNamedRange(execution: Execution, name: string): void {
  const { file } = execution;
  execution.bufferIndivisibleWrite(() => {
    file.orphanedNames = file.orphanedNames?.filter((each) => each !== name);
    for (const tab of file.tabs) {
      tab.names = tab.names.filter((named) => named.name !== name);
      eachFormula(tab, ({ formula }, row, column) => {
        const broken = formula.replace(new RegExp(`\\b${name}\\b`, "g"), "#REF!");
        if (broken !== formula) setEntry(tab, row, column, { formula: broken });
      });
    }
  });
}

export function getRangeByName(execution: Execution, name: string): Range | null {
  execution.flushPending();
  const found = findName(execution.file, name);
  return found ? createRange(execution, found.tab, { ...found.named.area }) : null;
}

function createNamedRange(execution: Execution, home: TabData, named: NamedArea): NamedRange {
  const self: NamedRange = createService<NamedRange>(execution, "NamedRange", {
    getName: () => named.name,
    setRange(range) {
      const { tab, area } = rangeLinks.of(range);
      execution.bufferIndivisibleWrite(() => {
        home.names = home.names.filter((each) => each !== named);
        tab.names.push({ name: named.name, area: { ...area } });
      });
      return self;
    },
  });
  return self;
}

export function getNamedRanges(execution: Execution): NamedRange[] {
  execution.flushPending();
  return execution.file.tabs.flatMap((tab) => tab.names.map((named) => createNamedRange(execution, tab, named)));
}
