/** A cell holds 50,000 characters. */
const CHUNK_LENGTH = 45_000;

const CHUNK_LABEL = /^(\S+) (\d+)\/(\d+) /;

/** Data as the text of one or more cells. Each starts with a label such as `key 2/3`, so a missing one is noticed. */
export function toChunks(key: string, data: unknown): string[] {
  // Surrogates are escaped, so that a cut never falls inside an emoji.
  const text = JSON.stringify(data).replace(/[\ud800-\udfff]/g, (half) => `\\u${half.charCodeAt(0).toString(16)}`);
  const count = Math.ceil(text.length / CHUNK_LENGTH);
  return Array.from(
    { length: count },
    (_, n) => `${key} ${n + 1}/${count} ${text.slice(n * CHUNK_LENGTH, (n + 1) * CHUNK_LENGTH)};`,
  );
}

/** The label at the start of a cell, or undefined if the cell holds no chunk. `part` counts from 1. */
export function chunkLabel(cell: unknown): { text: string; key: string; part: number; count: number } | undefined {
  const [text, key = "", part, count] = CHUNK_LABEL.exec(typeof cell === "string" ? cell : "") ?? [];
  return text ? { text, key, part: Number(part), count: Number(count) } : undefined;
}

/** The JSON text of each set of chunks that is whole among some cells, by key. */
export function fromChunks(cells: unknown[]): Map<string, string> {
  const sets = new Map<string, { count: number; parts: Map<number, string> }>();
  for (const cell of cells) {
    const label = chunkLabel(cell);
    if (!label) continue;
    const set = sets.get(label.key) ?? { count: label.count, parts: new Map() };
    sets.set(label.key, set);
    set.parts.set(label.part, (cell as string).slice(label.text.length, -1));
  }
  const complete = new Map<string, string>();
  for (const [key, { count, parts }] of sets) {
    if (parts.size === count) complete.set(key, Array.from({ length: count }, (_, n) => parts.get(n + 1)).join(""));
  }
  return complete;
}
