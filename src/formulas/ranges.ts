import { parseNumber, parseOrRefuse, refuseCell, toKey } from "../rules/basics/cell-types";
import type { Cell } from "../rules/basics/cells";
import { isBlank, toCell } from "../rules/basics/cells";
import { LIMITS } from "../rules/basics/limits";
import type { Refusal } from "../rules/basics/refusal";
import { refuse } from "../rules/basics/refusal";
import { HEADER_DEPTH } from "../rules/campaign/tabs";
import type { ReadyParameter } from "./formula";

export type RangeValues = unknown[][];

const shapeOf = (range: RangeValues) => `${range.length} by ${range[0]?.length ?? 0}`;

/** An argument as rows of cells, or undefined if it is a single value. Refuses a range that is too large. */
export function rangeOf(name: string, argument: unknown): RangeValues | undefined {
  if (!Array.isArray(argument)) return undefined;
  const range = Array.isArray(argument[0]) ? (argument as RangeValues) : [argument];
  if (range.length * (range[0]?.length ?? 0) > LIMITS.cells) {
    refuse(
      "over the limit",
      `${name} is ${shapeOf(range)} cells, and a range may hold ${LIMITS.cells}. Use a smaller one.`,
    );
  }
  return range;
}

/** One argument of a call. A single value has no `range`, and stands beside every cell of the other arguments. */
export interface Given {
  parameter: ReadyParameter;
  range?: RangeValues;
  rawAt(row: number, column: number): unknown;
}

function toGiven(parameter: ReadyParameter, argument: unknown): Given {
  const range = rangeOf(parameter.name, argument);
  if (!range) return { parameter, rawAt: () => argument };
  if (shapeOf(range) === "1 by 1") return { parameter, rawAt: () => range[0]?.[0] };
  return { parameter, range, rawAt: (row, column) => range[row]?.[column] };
}

const HEADING = /^(items?|itemname|gear|armou?r|weapons?|equipment|name|lastcare|days(sincecare)?)$/;

/** The row that holds the headers of whole columns such as Gear!B:B, or -1. It is the first with anything in it. */
function headerRowOf(ranges: RangeValues[]): number {
  const cellsOn = (row: number) => ranges.flatMap((range) => range[row] ?? []).map(toCell);
  const row = (ranges[0] ?? []).slice(0, HEADER_DEPTH).findIndex((cells) => !cells.map(toCell).every(isBlank));
  const [first = "", ...others] = cellsOn(row);
  return HEADING.test(toKey(first)) && others.every((cell) => parseNumber(cell) === undefined) ? row : -1;
}

/** Pairs each parameter with its argument, in which a row of headers counts as blank. Refuses ranges of different shapes. */
export function pairArguments(parameters: readonly ReadyParameter[], args: unknown[]): Given[] {
  const given = parameters.map((parameter, index) => toGiven(parameter, args[index]));
  const first = given.find(({ range }) => range);
  for (const { parameter, range } of given) {
    if (!range || !first?.range || shapeOf(range) === shapeOf(first.range)) continue;
    refuse(
      "bad input",
      `${first.parameter.name} is ${shapeOf(first.range)} cells, but ${parameter.name} is ${shapeOf(range)}. Give ranges of one shape.`,
    );
  }
  const headerRow = headerRowOf(given.flatMap(({ range }) => (range ? [range] : [])));
  const withoutHeader = (each: Given): Given => ({
    ...each,
    rawAt: (row, column) => (row === headerRow ? "" : each.rawAt(row, column)),
  });
  return given.map((each) => (each.range && headerRow >= 0 ? withoutHeader(each) : each));
}

export function parseArgument({ name, cellType, blank }: ReadyParameter, cell: Cell): unknown {
  if (!isBlank(cell)) return parseOrRefuse(cellType, cell, name);
  return blank === "fails" ? refuseCell(cellType, cell, name) : undefined;
}

/** Passes a refusal on, saying which cell of a range it is about. `row` and `column` count from 0. */
export function refuseAt({ reason, message }: Refusal, range: RangeValues, row: number, column: number): never {
  const isWide = (range[0]?.length ?? 0) > 1;
  return refuse(reason, `In row ${row + 1}${isWide ? `, column ${column + 1}` : ""} of the range, ${message}`);
}
