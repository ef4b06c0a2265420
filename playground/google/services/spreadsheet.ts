import { type Execution, PROTECTED_MESSAGE } from "../execution";
import { dataArea } from "../model/cells";
import { activate, addTab, type TabData, tabById, tabNamed } from "../model/data";
import { deleteTab } from "../model/reshape";
import { createColorRuleBuilder } from "./color-rules";
import { getNamedRanges, getRangeByName, removeNamedRange, setNamedRange } from "./names";
import { createRange } from "./range";
import { createFilterCriteriaBuilder, createTextFinder } from "./search";
import { checkParameters, createEnum, createService } from "./service";
import { createSheet, sheetLinks } from "./sheet";
import { createUi } from "./ui";
import { createValidationBuilder } from "./validation";
import { checkTabExists } from "./writing";

type Spreadsheet = GoogleAppsScript.Spreadsheet.Spreadsheet;
type App = GoogleAppsScript.Spreadsheet.SpreadsheetApp;

function requireTab(tab: TabData | undefined): TabData {
  if (!tab) throw new Error("The sheet was not found.");
  return tab;
}

export function createSpreadsheet(execution: Execution): Spreadsheet {
  const { file } = execution;
  const sheetOrNull = (tab: TabData | undefined) => (tab ? createSheet(execution, tab) : null);
  const changeNow = (apply: () => void) => {
    execution.bufferIndivisibleWrite(apply);
    execution.flush();
  };
  return createService<Spreadsheet>(execution, "Spreadsheet", {
    getId: () => file.id,
    getSpreadsheetLocale: () => file.locale,
    getSheets: () => file.tabs.map((tab) => createSheet(execution, tab)),
    getSheetByName: (name) => sheetOrNull(tabNamed(file, name)),
    getSheetById(id) {
      checkParameters(Number.isInteger(id));
      return sheetOrNull(tabById(file, id));
    },
    insertSheet(name?: unknown, given?: unknown) {
      // With no index, a new tab follows the active one.
      const index = given ?? file.tabs.findIndex(({ id }) => id === file.selection.tabId) + 1;
      checkParameters(typeof name === "string" && typeof index === "number" && index >= 0 && index <= file.tabs.length);
      changeNow(() => activate(file, addTab(file, name, index)));
      return createSheet(execution, requireTab(tabNamed(file, name)));
    },
    deleteSheet(given) {
      const tab = sheetLinks.of(given);
      changeNow(() => {
        checkTabExists(execution, tab);
        if (tab.protections.some(({ locked }) => locked)) throw new Error(PROTECTED_MESSAGE);
        deleteTab(file, tab);
      });
    },
    setNamedRange: (name, range) => setNamedRange(execution, name, range),
    removeNamedRange: (name) => removeNamedRange(execution, name),
    createTextFinder(text) {
      const everyTab = () => file.tabs.filter(({ isChart }) => !isChart).map((tab) => ({ tab, area: dataArea(tab) }));
      return createTextFinder(execution, everyTab, text, createRange);
    },
    getRangeByName: (name) => getRangeByName(execution, name),
    getNamedRanges: () => getNamedRanges(execution),
    setActiveSheet(given) {
      execution.requireAuthMode("LIMITED", "FULL");
      execution.flushPending();
      checkTabExists(execution, sheetLinks.of(given));
      activate(file, sheetLinks.of(given));
      return given;
    },
    toast(text: string, title: string = "", _seconds: number | null = null) {
      execution.requireAuthMode("LIMITED", "FULL");
      execution.ui.toasts.push({ title, text });
    },
  });
}

export const createSpreadsheetApp = (execution: Execution): App =>
  createService<App>(execution, "SpreadsheetApp", {
    BorderStyle: createEnum("BorderStyle", "SOLID"),
    ProtectionType: createEnum("ProtectionType", "RANGE"),
    SheetType: createEnum("SheetType", "GRID", "OBJECT"),
    getActiveSpreadsheet: () => createSpreadsheet(execution),
    getActiveRange: () =>
      createRange(
        execution,
        requireTab(tabById(execution.file, execution.file.selection.tabId)),
        execution.file.selection.area,
      ),
    getUi: () => createUi(execution),
    flush() {
      execution.cache.clear();
      execution.flush();
      execution.shared.answers.forgetAbsent();
    },
    newFilterCriteria: () => createFilterCriteriaBuilder(execution),
    newDataValidation: () => createValidationBuilder(execution),
    newConditionalFormatRule: () => createColorRuleBuilder(execution),
  });
