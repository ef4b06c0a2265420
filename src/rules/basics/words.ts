import leven from "leven";
import { type Cell, normalize } from "./cells";
import { groupBy } from "./collections";

const LONGEST_QUOTE = 60;

/** What somebody typed, in quotation marks, for a message. */
export function quote(cell: Cell): string {
  const text = String(cell);
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE - 3)}…` : text}”`;
}

export const truncate = (text: string, most: number) => (text.length > most ? `${text.slice(0, most)}…` : text);

export const signed = (n: number) => (n < 0 ? String(n) : `+${n}`);

export const pluralize = (n: number, one: string, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** "a, b and c". A long list is cut, since it has to fit a cell and a sidebar. */
export function joinList(names: readonly string[], joint = "and", most = 15): string {
  const shown = names.length > most ? [...names.slice(0, most - 1), `${names.length - most + 1} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${joint} ${shown[shown.length - 1]}`;
}

/** As `joinList`, with names that repeat counted: "spear ×8 and helm". */
export function joinCounted(names: readonly string[], most?: number): string {
  const groups = groupBy(names, (name) => name);
  const counted = [...groups].map(([name, { length }]) => (length > 1 ? `${name} ×${length}` : name));
  return joinList(counted, "and", most);
}

/** Never rounds a risk away: only a certainty reads 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance < 1 && chance > 0.99 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** The name that `text` is most likely a misspelling of. Up to a quarter of its letters may be wrong. */
export function closestName(text: string, names: readonly string[]): string | undefined {
  const typed = normalize(text);
  let best: string | undefined;
  let most = Math.ceil(typed.length / 4);
  for (const name of names) {
    const distance = leven(typed, normalize(name), { maxDistance: most + 1 });
    if (distance > most) continue;
    best = name;
    most = distance - 1;
  }
  return best;
}
