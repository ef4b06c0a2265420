// Registers the script's custom functions with Univer, so that formulas in the grid can call them.
import {
  ArrayValueObject,
  BaseFunction,
  type BaseValueObject,
  BooleanValueObject,
  CellAlertManagerService,
  ErrorType,
  ErrorValueObject,
  FunctionType,
  IDescriptionService,
  IFunctionService,
  NumberValueObject,
  StringValueObject,
} from "@univerjs/preset-sheets-core";
import type { Nullable } from "@univerjs/presets";
import type { CustomFunctionArgument } from "../google/compute";
import type { CustomFunction } from "../google/custom-functions";
import type { FakeSpreadsheet } from "../google/fake-spreadsheet";
import type { CellValue } from "../google/model/data";
import { fromNumber, toSerial, toUniverArray } from "./convert";
import type { UniverInstance } from "./univer";

const cellKey = (sheetId: Nullable<string>, row: number, column: number) => `${sheetId} ${row} ${column}`;

function fromUniverValue(object: Nullable<BaseValueObject>): CellValue {
  if (!object || object.isNull()) return "";
  const value = object.getValue();
  return typeof value === "number" ? fromNumber(value, object.getPattern()) : value;
}

function toArgument(object: BaseValueObject): CustomFunctionArgument {
  if (!(object instanceof ArrayValueObject)) return fromUniverValue(object);
  const [rows, columns] = [object.getRowCount(), object.getColumnCount()];
  if (rows * columns === 1) return fromUniverValue(object.get(0, 0));
  return Array.from({ length: rows }, (_, y) =>
    Array.from({ length: columns }, (_, x) => fromUniverValue(object.get(y, x))),
  );
}

/** Univer's own factory would turn "4" into a number. Sheets leaves a function's result as it is. */
function toUniverValue(value: CellValue): BaseValueObject {
  if (typeof value === "string") return StringValueObject.create(value);
  if (typeof value === "boolean") return BooleanValueObject.create(value);
  return typeof value === "number"
    ? NumberValueObject.create(value)
    : NumberValueObject.create(toSerial(value), "m/d/yyyy");
}

function toUniverResult(values: CellValue[][]): BaseValueObject {
  return toUniverArray(values.map((cells) => cells.map(toUniverValue)));
}

/**
 * One custom function. Univer's simpler `registerFunction` will not do: it turns blanks into 0, and one throw stops all
 * recalculation.
 */
class ScriptFunction extends BaseFunction {
  constructor(
    name: string,
    private readonly spreadsheet: FakeSpreadsheet,
    private readonly errors: Map<string, string>,
  ) {
    super(name);
  }

  override isArgumentsIgnoreNumberPattern(): boolean {
    return true;
  }

  override calculate(...args: BaseValueObject[]): BaseValueObject {
    const { result, error } = this.spreadsheet.formula(String(this.name), args.map(toArgument), { mayFail: true });
    const key = cellKey(this.subUnitId, this.row, this.column);
    if (error) this.errors.set(key, error.message);
    else this.errors.delete(key);
    return result ? toUniverResult(result) : ErrorValueObject.create(ErrorType.ERROR);
  }
}

export function registerCustomFunctions(
  { injector }: UniverInstance,
  spreadsheet: FakeSpreadsheet,
  functions: CustomFunction[],
): void {
  const errors = new Map<string, string>();
  // Sheets runs a function that has no help too, such as the second name of one that has.
  const names = [...spreadsheet.script.functionNames].filter((each) =>
    functions.some(({ name }) => each.startsWith(name)),
  );
  injector
    .get(IFunctionService)
    .registerExecutors(...names.map((name) => new ScriptFunction(name, spreadsheet, errors)));
  injector.get(IDescriptionService).registerDescriptions(
    functions.map(({ name, description, parameters }) => ({
      functionName: name,
      functionType: FunctionType.User,
      description,
      abstract: description,
      functionParameter: parameters.map(({ name, description, optional }) => ({
        name,
        detail: description,
        example: name,
        require: optional ? 0 : 1,
        repeat: 0,
      })),
    })),
  );

  // Univer shows a stock phrase beside a selected error. This shows what the function threw instead, as Sheets does.
  const alerts = injector.get(CellAlertManagerService);
  const show = alerts.showAlert.bind(alerts);
  alerts.showAlert = (alert) => {
    const { subUnitId, row, col } = alert.location;
    show({ ...alert, message: errors.get(cellKey(subUnitId, row, col)) ?? alert.message });
  };
}
