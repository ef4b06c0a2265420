import { columnLetter } from "../../rules/basics/cells";
import { quote } from "../../rules/basics/words";
import { type CellContent, contentKey, isFormula, type TabRow } from "../tabs/contents";
import { onRow } from "../tabs/formula-text";

/** The words for a tab's cells in a "Please check" note. An address holds only until the next sort, so rows are named too. */
export function describerFor(title: string, header: CellContent[], nameColumns: number[]) {
  const name = ({ cells }: TabRow) => quote(nameColumns.map((column) => contentKey(cells[column])).join(": "));
  const heading = (column: number) => (header[column] ? ` (${contentKey(header[column])})` : "");
  return {
    row: (line: TabRow) => `${name(line)} on ${title} row ${line.row}`,
    cell: (line: TabRow, column: number) =>
      `${title}!${columnLetter(column)}${line.row}${heading(column)} of ${name(line)}`,
    value(entry: CellContent | undefined, { row }: TabRow): string {
      if (isFormula(entry)) return quote(onRow(entry.formula, row));
      if (typeof entry === "object") return "a date";
      return entry === undefined || entry === "" ? "blank" : quote(entry);
    },
  };
}

export type Describer = ReturnType<typeof describerFor>;
