/** Whether google.script.run can send the value: only primitives, and arrays and objects of them. */
export function isPlainData(value: unknown): boolean {
  if (typeof value !== "object" || value === null) return !["function", "symbol", "bigint"].includes(typeof value);
  if (Array.isArray(value)) return value.every(isPlainData);
  return Object.prototype.toString.call(value) === "[object Object]" && Object.values(value).every(isPlainData);
}

export function checkArguments(args: unknown[]): void {
  const index = args.findIndex((arg) => !isPlainData(arg));
  if (index >= 0) throw new TypeError(`Failed due to illegal value in property: ${index}`);
}

/**
 * What the sidebar receives for a return value. If it holds a Date anywhere, Google sends null and no error. Properties
 * that are null are dropped.
 */
export const toSidebarResult = (result: unknown): unknown =>
  isPlainData(result) ? (JSON.parse(JSON.stringify(result ?? null), (_, value) => value ?? undefined) ?? null) : null;
