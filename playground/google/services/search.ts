// The two ways in which a script can pick out rows: a text search and a filter.
import type { Execution } from "../execution";
import { cellAt, mapArea, readFormulas, readValues } from "../model/cells";
import { type Area, cellArea, type TabData } from "../model/data";
import { checkParameters, createService, hiddenLinks } from "./service";
import { fillAreas } from "./writing";

type Range = GoogleAppsScript.Spreadsheet.Range;
type TextFinder = GoogleAppsScript.Spreadsheet.TextFinder;
type Filter = GoogleAppsScript.Spreadsheet.Filter;
type CriteriaBuilder = GoogleAppsScript.Spreadsheet.FilterCriteriaBuilder;

/**
 * The search runs on Google's side. It counts as one read, and hands the script no cells. `areasNow` gives the cells to
 * search, which for a whole tab depend on when it is searched.
 */
export function createTextFinder(
  execution: Execution,
  areasNow: () => { tab: TabData; area: Area }[],
  text: string,
  createRange: (execution: Execution, tab: TabData, area: Area) => Range,
): TextFinder {
  checkParameters(typeof text === "string" && text !== "");
  const options = { isPattern: false, matchesCase: false, inFormulas: false };
  const set = (change: Partial<typeof options>) => {
    Object.assign(options, change);
    return self;
  };
  const pattern = () =>
    new RegExp(options.isPattern ? text : text.replace(/\W/g, "\\$&"), options.matchesCase ? "g" : "gi");

  function searchIn({ tab, area }: { tab: TabData; area: Area }): { tab: TabData; cell: Area; text: string }[] {
    const wanted = pattern();
    const [values, formulas] = [readValues(tab, area), options.inFormulas ? readFormulas(tab, area) : []];
    const cells = mapArea(area, (row, column) => {
      const [y, x] = [row - area.row, column - area.column];
      return { tab, cell: cellArea(row, column), text: formulas[y]?.[x] || String(values[y]?.[x]) };
    });
    return cells.flat().filter((each) => each.text.search(wanted) >= 0);
  }
  function search() {
    execution.flushPending();
    return areasNow().flatMap(searchIn);
  }
  function find(): Range[] {
    execution.counts.reads++;
    // A search may find thousands of cells and a Range here is large, so each is made only while it is used.
    return search().map(
      ({ tab, cell }) =>
        new Proxy({} as Range, { get: (_, key) => Reflect.get(createRange(execution, tab, cell), key) }),
    );
  }

  const self: TextFinder = createService<TextFinder>(execution, "TextFinder", {
    useRegularExpression: (isPattern) => set({ isPattern }),
    matchCase: (matchesCase) => set({ matchesCase }),
    matchFormulaText: (inFormulas) => set({ inFormulas }),
    findAll: find,
    findNext: () => find()[0] ?? null,
    // Each changed cell is parsed as if it had been typed, so text that starts with "=" becomes a formula.
    replaceAllWith(replacement) {
      const found = search().filter(({ tab, cell }) => cellAt(tab.entries, cell.row, cell.column) !== undefined);
      // After a pattern, the replacement may name its groups as $1, $2 and so on.
      const replaced = (text: string) =>
        text.replace(pattern(), options.isPattern ? replacement : replacement.replaceAll("$", "$$$$"));
      execution.applyAtOnce(() => {
        for (const { tab, cell, text } of found) fillAreas(execution, tab, [cell], replaced(text));
      });
      return found.flatMap(({ text }) => text.match(pattern())).length;
    },
  });
  return self;
}

const hiddenValueLinks = hiddenLinks<string[]>();

export function createFilterCriteriaBuilder(execution: Execution): CriteriaBuilder {
  let hidden: string[] = [];
  const self: CriteriaBuilder = createService<CriteriaBuilder>(execution, "FilterCriteriaBuilder", {
    setHiddenValues(values) {
      hidden = Array.from(values);
      return self;
    },
    build: () =>
      hiddenValueLinks.link(
        createService<GoogleAppsScript.Spreadsheet.FilterCriteria>(execution, "FilterCriteria", {}),
        hidden,
      ),
  });
  return self;
}

/** The area's first row is the filter's header, which is never hidden. */
export function createFilter(execution: Execution, tab: TabData, area: Area): Filter {
  const self: Filter = createService<Filter>(execution, "Filter", {
    setColumnFilterCriteria(column, criteria) {
      const hidden = criteria ? hiddenValueLinks.of(criteria) : [];
      execution.bufferIndivisibleWrite(() => {
        readValues(tab, { ...area, column, columns: 1 }).forEach(([value], y) => {
          tab.filteredOut[area.row - 1 + y] = y > 0 && hidden.includes(String(value));
        });
      });
      return self;
    },
  });
  return self;
}
