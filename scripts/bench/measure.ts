/** The least value that this share of the values do not exceed: 0.5 gives the median. */
export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1] as number;
}

/** The median time of so many runs, in milliseconds. `prepare` is not timed; it returns the work that is. */
export function medianTime(runs: number, prepare: () => () => unknown): number {
  const times = Array.from({ length: runs }, () => {
    const work = prepare();
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return quantile(times, 0.5);
}

export const formatCount = (count: number) => Math.round(count).toLocaleString("en");
export const formatMs = (time: number) => `${time < 10 ? time.toFixed(1) : formatCount(time)} ms`;
export const formatSeconds = (ms: number) => `${(ms / 1000).toFixed(ms < 100_000 ? 1 : 0)} s`;

/** Stops the benchmark if the work that it times was not done. */
export function checkThat(condition: unknown, claim: string): asserts condition {
  if (!condition) throw new Error(`The benchmark cannot go on: it expected that ${claim}.`);
}

/** A formula refuses a row quickly, with text that starts with ⚠, so most rows must have real answers. */
export function checkAnswers(formula: string, result: unknown): void {
  const cells = [result].flat(2);
  const refused = cells.filter((cell) => typeof cell === "string" && cell.startsWith("⚠"));
  checkThat(refused.length < cells.length / 2, `${formula} answers most of its rows`);
}

/** One row of the report's first table. */
export interface Target {
  measure: string;
  target: string;
  measured: string;
  holds: boolean;
  /** A figure to compare with, such as another library's. */
  beside?: string;
}

/** One part of the report: its targets, and further figures as Markdown tables. */
export interface Section {
  targets: Target[];
  tables: string[];
}
