import type { RowValues } from "../rig";
import { isBlank, KEYS, same, TAG, type TabCells, type Title } from "./cells";
import type { Replay } from "./replay";

export interface Difference {
  title: Title;
  key: string;
  /** The sheet row, or 0 if the row is missing. */
  row: number;
  /** Absent when the whole row is missing or unknown. */
  header?: string;
  /** What a note might call the row. */
  names: string[];
  text: string;
}

export const nameOf = (title: Title, line: RowValues) =>
  title === "Gear" ? `${line.Owner ?? ""}: ${line.Item ?? ""}` : String(line[KEYS[title]]);

/** The replay does not predict ids. A wrong one shows as soon as a command lands on the wrong row. */
const NOT_COMPARED = ["Id", "Memo", TAG];

export function compare(replay: Replay, title: Title, cells: TabCells): Difference[] {
  const differences: Difference[] = [];
  const unmet = new Map(replay.rows[title]);
  for (const { row, line } of cells.rows()) {
    const key = String(line[KEYS[title]] ?? "");
    const wanted = unmet.get(key);
    unmet.delete(key);
    const names = [line, wanted ?? line].map((each) => nameOf(title, each));
    if (!wanted) {
      differences.push({
        title,
        key,
        row,
        names,
        text: `${title} row ${row} should not be there: ${JSON.stringify(line)}`,
      });
      continue;
    }
    for (const header of cells.headers) {
      const isUnworn = header === "Wear" && !line.Wear && !wanted.Wear;
      if (same(line[header], wanted[header]) || isUnworn || NOT_COMPARED.includes(header)) continue;
      const [has, wants] = [line[header], wanted[header]].map((value) => (isBlank(value) ? "blank" : `“${value}”`));
      const text = `${title}!${cells.address(row, header)} (${header} of ${key}, ${names[1]}) is ${has}, not ${wants}.`;
      differences.push({ title, key, row, header, names, text });
    }
  }
  for (const [key, line] of unmet)
    differences.push({
      title,
      key,
      row: 0,
      names: [nameOf(title, line)],
      text: `${title} has lost ${JSON.stringify(line)}`,
    });
  return differences;
}

/** Whether one sentence of these notes names the row, and with it the column or else the whole row. */
export function isNamed({ title, header, names }: Difference, notes: string[], formerName = names[0]): boolean {
  return notes
    .flatMap((note) => note.split(/(?<=\.) (?=[A-Z“])/))
    .filter(
      (sentence) => sentence.includes(title) && [...names, formerName].some((name) => sentence.includes(`“${name}”`)),
    )
    .some((sentence) => sentence.includes(`(${header})`) || sentence.includes(`${title} row `));
}
