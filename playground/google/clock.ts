// A model of how long Google takes. Reads, writes, flushes, sizes and properties come from users' published timings, most
// of them from 2019 and 2020. The other figures are guesses.

export type Speed = "typical" | "slow";

/** In milliseconds. */
const COSTS = {
  read: { typical: 100, slow: 400 },
  cellRead: { typical: 0.013, slow: 0.04 },
  size: { typical: 80, slow: 250 },
  write: { typical: 2, slow: 10 },
  flush: { typical: 200, slow: 600 },
  getProperty: { typical: 30, slow: 85 },
  setProperty: { typical: 60, slow: 230 },
  findTab: { typical: 20, slow: 150 },
  rows: { typical: 150, slow: 500 },
  search: { typical: 150, slow: 600 },
  replacement: { typical: 300, slow: 1000 },
  structure: { typical: 50, slow: 250 },
  newTab: { typical: 500, slow: 1500 },
  lock: { typical: 60, slow: 300 },
  start: { typical: 500, slow: 2000 },
} satisfies Record<string, Record<Speed, number>>;

export type Cost = keyof typeof COSTS;

/** The first pattern that matches a call's name gives its cost. Any other call is answered without asking Google. */
const COST_OF_CALL: [RegExp, Cost][] = [
  [/\.get(SheetValues|Values?|Formulas?|DisplayValues|Notes|DataValidations?)$/, "read"],
  [/\.(get(Last|Max|Frozen)|getDataRange|getColumnWidth|canEdit|is(Row|Part|Sheet))/, "size"],
  [/\.get(NamedRanges|RangeByName|Protections|ConditionalFormatRules)$/, "size"],
  [/^Properties\.get/, "getProperty"],
  [/^Properties\./, "setProperty"],
  [/^Spreadsheet\.getSheet/, "findTab"],
  [/\.(insert|delete|move|append)(Row|Column)/, "rows"],
  [/^TextFinder\.find/, "search"],
  [/^TextFinder\.replace/, "replacement"],
  [
    /NamedRange$|^NamedRange\.set|\.set(DataValidation|ConditionalFormat|ColumnWidth|RowHeight)|\.protect$/,
    "structure",
  ],
  [/\.(insert|delete)Sheet$/, "newTab"],
  [/^Lock\./, "lock"],
  [/^(Range|RangeList|Sheet|Protection)\.(set|clear|hide|remove)/, "write"],
];

const costsByCall = new Map<string, Cost | undefined>();

export function costOf(call: string): Cost | undefined {
  if (!costsByCall.has(call)) costsByCall.set(call, COST_OF_CALL.find(([pattern]) => pattern.test(call))?.[1]);
  return costsByCall.get(call);
}

/** The time that one execution has taken by the model, at both speeds. The script's own computing is not counted. */
export class Clock {
  readonly elapsedMs: Record<Speed, number> = { typical: 0, slow: 0 };

  charge(cost: Cost, times = 1): void {
    this.elapsedMs.typical += COSTS[cost].typical * times;
    this.elapsedMs.slow += COSTS[cost].slow * times;
  }

  wait(milliseconds: number): void {
    this.elapsedMs.typical += milliseconds;
    this.elapsedMs.slow += milliseconds;
  }
}
