import { computeJoins } from "../compute";
import { type Execution, PROTECTED_MESSAGE } from "../execution";
import { checkArea, toA1 } from "../model/a1";
import { cellAt, mapArea, readFormulas, readValues, updateFormat } from "../model/cells";
import {
  type Area,
  type CellFormat,
  type CellValue,
  cellArea,
  overlap,
  type ProtectedArea,
  type TabData,
} from "../model/data";
import { displayText } from "../model/typed-text";
import type { ReadKind } from "../read-cache";
import { createFilter, createTextFinder } from "./search";
import { checkParameters, createService, hiddenLinks } from "./service";
import { createSheet } from "./sheet";
import { createDataValidation, validationLinks } from "./validation";
import { checkShape, checkTabExists, checkWritable, fillAreas, isLocked, toEntry, writeCells } from "./writing";

type Range = GoogleAppsScript.Spreadsheet.Range;

export const rangeLinks = hiddenLinks<{ tab: TabData; area: Area }>();

/** A cell's value as the script receives it. A date is rebuilt with the script's own Date class. */
export const toScriptValue = (execution: Execution, value: CellValue): CellValue =>
  typeof value === "object" ? new (execution.script?.Date ?? Date)(value.getTime()) : value;

function readCached<T>(
  execution: Execution,
  tab: TabData,
  area: Area,
  kind: ReadKind,
  reader: (tab: TabData, area: Area) => T,
): T {
  execution.counts.reads++;
  execution.counts.cells += area.rows * area.columns;
  execution.clock.charge("cellRead", area.rows * area.columns);
  execution.flushPending();
  checkTabExists(execution, tab);
  if (kind === "values") execution.options.onRead?.(tab);
  computeJoins(execution.file, tab, area);
  const seen = execution.cache.read(tab, kind);
  return reader(seen, checkArea(seen, area));
}

export const readScriptValues = (execution: Execution, tab: TabData, area: Area): CellValue[][] =>
  readCached(execution, tab, area, "values", readValues).map((cells) =>
    cells.map((value) => toScriptValue(execution, value)),
  );

export function createRange(execution: Execution, tab: TabData, area: Area): Range {
  const prepareToRead = () => {
    execution.flushPending();
    checkTabExists(execution, tab);
    checkArea(tab, area);
  };
  const change = (apply: () => void) => {
    execution.bufferIndivisibleWrite(() => {
      checkWritable(execution, tab, area);
      apply();
    });
    return self;
  };
  const style = (format: CellFormat) => change(() => updateFormat(tab, area, format));
  const validationAt = (row: number, column: number) => {
    const rule = cellAt(tab.formats, row, column)?.validation;
    return rule ? createDataValidation(execution, rule) : null;
  };
  const setAll = (value: unknown) => {
    fillAreas(execution, tab, [area], value);
    return self;
  };

  const self: Range = createService<Range>(execution, "Range", {
    getSheet: () => createSheet(execution, tab),
    getRow: () => area.row,
    getColumn: () => area.column,
    getNumRows: () => area.rows,
    getNumColumns: () => area.columns,
    getA1Notation: () => toA1(area),

    getValues: () => readScriptValues(execution, tab, area),
    getValue: () => readScriptValues(execution, tab, cellArea(area.row, area.column))[0]?.[0],
    getFormulas: () => readCached(execution, tab, area, "formulas", readFormulas),
    getFormula: () =>
      readCached(execution, tab, cellArea(area.row, area.column), "formulas", readFormulas)[0]?.[0] ?? "",
    getDisplayValues: () =>
      readCached(execution, tab, area, "values", readValues).map((cells, y) =>
        cells.map((value, x) =>
          displayText(value, execution.file.locale, cellAt(tab.formats, area.row + y, area.column + x)?.numberFormat),
        ),
      ),
    getNotes() {
      execution.counts.reads++;
      prepareToRead();
      return mapArea(area, (row, column) => cellAt(tab.formats, row, column)?.note ?? "");
    },
    getDataValidation() {
      prepareToRead();
      return validationAt(area.row, area.column);
    },
    getDataValidations() {
      prepareToRead();
      return mapArea(area, validationAt);
    },
    isPartOfMerge() {
      prepareToRead();
      return (tab.merges ?? []).some((merge) => overlap(merge, area));
    },
    createTextFinder: (text) => createTextFinder(execution, () => [{ tab, area }], text, createRange),
    createFilter: () => createFilter(execution, tab, area),
    canEdit() {
      prepareToRead();
      return !execution.options.viewer && !isLocked(tab, area);
    },

    setValues(values) {
      checkShape(area, values);
      const entries = values.map((cells) => cells.map((value) => toEntry(value, execution.file.locale)));
      execution.bufferWrite((half) => writeCells(execution, tab, [area], (y, x) => entries[y]?.[x] ?? "", half));
      return self;
    },
    setValue: setAll,
    setFormula: (formula) => setAll(formula.replace(/^=?(?=.)/, "=")),
    clearContent: () => setAll(""),

    setNote: (note) => style({ note: note || undefined }),
    setNotes(notes) {
      checkShape(area, notes);
      const noteAt = (row: number, column: number) => notes[row - area.row]?.[column - area.column] || undefined;
      return change(() => mapArea(area, (y, x) => updateFormat(tab, cellArea(y, x), { note: noteAt(y, x) })));
    },
    setDataValidation: (rule) => style({ validation: rule ? validationLinks.of(rule) : undefined }),
    setDataValidations(rules) {
      checkShape(area, rules);
      const validations = rules.map((cells) => cells.map((rule) => (rule ? validationLinks.of(rule) : undefined)));
      const givenFor = (row: number, column: number) => validations[row - area.row]?.[column - area.column];
      return change(() => mapArea(area, (y, x) => updateFormat(tab, cellArea(y, x), { validation: givenFor(y, x) })));
    },
    setNumberFormat: (numberFormat) =>
      change(() => {
        const isInTable = tab.table && overlap(tab.table, area);
        if (isInTable) throw new Error("You can't set the number format of cells in a typed column.");
        updateFormat(tab, area, { numberFormat });
      }),
    setFontWeight: (weight) => style({ bold: weight === "bold" }),
    setFontStyle: (fontStyle) => style({ italic: fontStyle === "italic" }),
    setFontSize: (fontSize) => style({ fontSize }),
    setFontColor: (color) => style({ color: color ?? undefined }),
    setBackground: (color) => style({ background: color ?? undefined }),
    setHorizontalAlignment: (alignment) => style({ horizontal: alignment ?? undefined }),
    setVerticalAlignment: (alignment) => style({ vertical: alignment ?? undefined }),
    // Only the lines below each cell are modelled.
    setBorder(_top, _left, bottom, _right, _vertical, horizontal, color: string | null = null) {
      checkParameters(bottom === horizontal);
      return style({ lineBelow: bottom ? (color ?? "#000000") : undefined });
    },
    setWrap: (wrap) => style({ wrap }),
    protect() {
      const record: ProtectedArea = { area: { ...area }, description: "", warningOnly: false, locked: false };
      change(() => tab.protections.push(record));
      return createProtection(execution, tab, record);
    },
  });
  return rangeLinks.link(self, { tab, area });
}

export function createProtection(
  execution: Execution,
  tab: TabData,
  record: ProtectedArea,
): GoogleAppsScript.Spreadsheet.Protection {
  const change = (apply: () => void) => {
    execution.bufferIndivisibleWrite(() => {
      if (record.locked) throw new Error(PROTECTED_MESSAGE);
      apply();
    });
    return self;
  };
  const self: GoogleAppsScript.Spreadsheet.Protection = createService<typeof self>(execution, "Protection", {
    setWarningOnly: (warningOnly) => change(() => Object.assign(record, { warningOnly })),
    setDescription: (description) => change(() => Object.assign(record, { description })),
    getDescription() {
      execution.flushPending();
      return record.description;
    },
    getRange: () => createRange(execution, tab, { ...record.area }),
    remove() {
      change(() => {
        tab.protections = tab.protections.filter((each) => each !== record);
      });
    },
  });
  return self;
}
