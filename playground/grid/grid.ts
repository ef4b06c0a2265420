import { FormulaCalculationSessionService } from "@univerjs/preset-sheets-core";
import { IUndoRedoService, LifecycleService, LifecycleStages } from "@univerjs/presets";
import type { CustomFunction } from "../google/custom-functions";
import type { FakeSpreadsheet } from "../google/fake-spreadsheet";
import { dataArea, mapArea } from "../google/model/cells";
import { type CellValue, tabById } from "../google/model/data";
import { sortRows } from "../google/model/sort";
import { toRange } from "./convert";
import { registerCustomFunctions } from "./custom-functions";
import { type GridListeners, Mirror } from "./mirror";
import { roundNumbersToFit } from "./number-display";
import { supportOpenRanges } from "./open-ranges";
import { pullResults, shownValues } from "./pull";
import { watchRowHeights } from "./row-heights";
import { matchSheetsFunctions } from "./sheets-functions";
import { type GridBinding, sheetOf, startUniver, type UniverSheet } from "./univer";

/** Univer starts to calculate a moment after a change, so a wait for its results must last at least this long. */
const CALCULATION_STARTS_MS = 60;

const PHONE_ROW_HEADER_PX = 28;

/** The grid on the page: Univer, showing the stand-in's spreadsheet. */
export class Grid {
  private constructor(
    private readonly spreadsheet: FakeSpreadsheet,
    readonly binding: GridBinding,
    readonly mirror: Mirror,
  ) {}

  static async open(
    container: HTMLElement,
    spreadsheet: FakeSpreadsheet,
    functions: CustomFunction[],
    listeners: GridListeners,
  ): Promise<Grid> {
    const univer = startUniver(container);
    const sheets = { opening: { id: "opening", name: " " } };
    const workbook = univer.api.createWorkbook({ id: "playground", sheets });
    await univer.injector.get(LifecycleService).onStage(LifecycleStages.Rendered);
    supportOpenRanges(univer);
    roundNumbersToFit();
    matchSheetsFunctions(univer);
    registerCustomFunctions(univer, spreadsheet, functions);
    // A filter is not stored with the workbook, so after a reload no row is filtered out.
    for (const tab of spreadsheet.file.tabs) tab.filteredOut = [];
    const binding = { ...univer, workbook, file: spreadsheet.file, sheetIds: new WeakMap() };
    watchRowHeights(binding);
    return new Grid(spreadsheet, binding, new Mirror(binding, listeners));
  }

  sheet(name: string): UniverSheet {
    const sheet = sheetOf(this.binding, this.spreadsheet.tab(name).data);
    if (!sheet) throw new Error(`The grid does not show the tab "${name}".`);
    return sheet;
  }

  /** Opens the tab of this name, if there is one, with row numbers as narrow as a phone's. */
  showAsOnPhone(name: RegExp): void {
    const sheet = this.binding.workbook.getSheets().find((each) => name.test(each.getSheetName()));
    sheet?.activate().setRowHeaderWidth(PHONE_ROW_HEADER_PX);
  }

  undo(): void {
    this.binding.workbook.undo();
  }

  redo(): void {
    this.binding.workbook.redo();
  }

  /** Sorts the tab by the selected column. Univer's own sort cannot be used: it refuses rows that hold a spill. */
  sort(descending: boolean): void {
    const { file } = this.spreadsheet;
    this.mirror.runSynced(() => {
      const tab = tabById(file, file.selection.tabId);
      if (tab) sortRows(tab, tab.frozenRows + 1, file.selection.area.column, descending);
    });
    // After a sort, undoing an earlier edit would change the wrong row.
    this.binding.injector.get(IUndoRedoService).clearUndoRedo(this.binding.workbook.getId());
  }

  toggleFilter(): void {
    const sheet = this.binding.workbook.getActiveSheet();
    const filter = sheet.getFilter();
    if (filter) return void filter.remove();
    pullResults(this.binding);
    const tab = this.spreadsheet.tab(sheet.getSheetName()).data;
    sheet.getRange(toRange({ ...dataArea(tab), rows: tab.maxRows })).createFilter();
  }

  /** The values that Univer shows in a tab's data range. Tests compare them with the stand-in's. */
  values(name: string): CellValue[][] {
    pullResults(this.binding);
    return mapArea(dataArea(this.spreadsheet.tab(name).data), shownValues(this.binding, this.sheet(name)));
  }

  /** Waits until the formulas are computed. */
  calculated(): Promise<void> {
    return this.binding.injector
      .get(FormulaCalculationSessionService)
      .waitForLatestApplied(undefined, CALCULATION_STARTS_MS);
  }
}
