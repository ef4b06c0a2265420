// Univer shows a number that is too long for its cell as 1.7588E-02. Sheets drops decimals until it fits.
import { FontCache, SpreadsheetSkeleton } from "@univerjs/preset-sheets-core";
import { CellValueType, type ICellData, type IStyleData, isDefaultFormat } from "@univerjs/presets";

const MOST_DECIMALS = 10;
const PADDING_PX = 6;

/** What Univer is about to draw in a cell. */
interface Drawn {
  cellData?: ICellData;
  fontString: string;
  displayText?: string;
}

function roundedToFit(value: number, fits: (text: string) => boolean): string {
  const texts = Array.from({ length: MOST_DECIMALS }, (_, n) =>
    value.toLocaleString("en", { maximumFractionDigits: MOST_DECIMALS - n, useGrouping: false }),
  );
  return texts.find(fits) ?? value.toFixed(0);
}

export function roundNumbersToFit(): void {
  const method = "_applyNumberDisplay";
  const original = Reflect.get(SpreadsheetSkeleton.prototype, method);
  function apply(this: SpreadsheetSkeleton, row: number, column: number, drawn: Drawn, style: IStyleData): void {
    original.call(this, row, column, drawn, style);
    const value = drawn.cellData?.t === CellValueType.NUMBER && drawn.cellData.v;
    if (typeof value !== "number" || !isDefaultFormat(style.n?.pattern)) return;
    const { startX, endX } = this.getCellWithCoordByIndex(row, column, false);
    const fits = (text: string) => FontCache.getMeasureText(text, drawn.fontString).width <= endX - startX - PADDING_PX;
    drawn.displayText = roundedToFit(value, fits);
  }
  Reflect.set(SpreadsheetSkeleton.prototype, method, apply);
}
