import { expect, test } from "vitest";
import { STATED_PROTECTION } from "../../src/rules/lists/common/statistics";
import { singleItems } from "../../src/rules/lists/parsed-list";
import { splitPasted } from "../../src/rules/lists/pasted";
import { parseList } from "../../src/rules/lists/read";
import { ADND, briefly } from "../names/brief";

/** A list of cells, or pasted text, with its single items and its single characters spelt out. */
export function listOf(source, vocabulary = ADND, picks = {}) {
  const cells = typeof source === "string" ? splitPasted(source, vocabulary) : source;
  const list = parseList(cells, vocabulary, new Map(Object.entries(picks)));
  const characters = list.owners.flatMap(({ members, stats: { [STATED_PROTECTION]: _, ...stats } }) =>
    members.filter(Boolean).map((name) => ({ name, stats })),
  );
  return { ...list, items: singleItems(list), characters };
}

export const namesOf = (source) => listOf(source).characters.map(({ name }) => name);

/** Each entry as "owner: reading". */
export function entriesOf(source, vocabulary = ADND) {
  return listOf(source, vocabulary).items.map(({ owner, parsed }) => `${owner}: ${briefly(parsed)}`);
}

const questionsOf = ({ unused }) => unused.filter(({ mayBeGear }) => mayBeGear).map(({ text }) => text);

/** Each owner and their gear on one line, and then whatever is offered but not ticked. */
function summaryOf(source, vocabulary = ADND) {
  const list = listOf(source, vocabulary);
  const gear: Record<string, string[]> = {};
  for (const entry of entriesOf(source, vocabulary)) {
    const [owner, item] = entry.split(": ");
    if (item !== "other") gear[owner] = [...(gear[owner] ?? []), item];
  }
  const owners = Object.entries(gear).map(([owner, items]) => `${owner}: ${items.join(", ")}`);
  return [...owners, ...questionsOf(list).map((text) => `offers ${text}`)].join(" / ");
}

export const reads = (cases) =>
  test.each(cases)("%j", (source, want, vocabulary = ADND) => expect(summaryOf(source, vocabulary)).toBe(want));
export const same = (want, sources) => reads(sources.map((source) => [source, want, ADND]));
