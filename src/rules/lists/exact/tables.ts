// Finds the tables among a list's rows.
import { type Dictionary, namesArms, namesGear, opensWithItem, roleOf } from "../common/dictionary";
import { areHeadings, hasRole, holdsGear } from "../common/headings";
import { withoutMarkup } from "../common/markup";
import { filledCells, isComment, type ListRow } from "../common/rows";
import { type ColumnPicks, columnsUnder, hasGear, hasOwners, holdsArms, type TableColumn } from "./columns";

export interface ListTable {
  header: ListRow;
  columns: TableColumn[];
  rows: ListRow[];
}

/** A table, or a row that is in none. */
export type ListPart = ListTable | ListRow;

export const isTable = (part: ListPart): part is ListTable => "columns" in part;

/** Rows enough to tell what a table holds. */
const SAMPLE = 40;

export function findTables(dictionary: Dictionary, listRows: ListRow[], picks: ColumnPicks): ListPart[] {
  const rows = turnedIfAcross(dictionary, listRows);
  const firstWide = rows.find(isWide);
  const parts: ListPart[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index] as ListRow;
    const below = rows.slice(index + 1, index + 1 + SAMPLE);
    if (!isHeader(dictionary, row, below, row === firstWide)) {
      parts.push(row);
      continue;
    }
    const rowsUnder = (columns: TableColumn[], some: ListRow[]) => rowsOfTable(dictionary, row, columns, some);
    // Where a table ends depends on its columns, and what they hold may depend on its rows.
    const sample = rowsUnder(columnsUnder(dictionary, row, below.slice(0, 1), picks), below);
    const columns = columnsUnder(
      dictionary,
      row,
      sample.filter((each) => !isComment(each)),
      picks,
    );
    const table = { header: row, columns, rows: rowsUnder(columns, rows.slice(index + 1)) };
    parts.push(table);
    index += table.rows.length;
  }
  return parts;
}

const isWide = (row: ListRow) => filledCells(row).length > 1 && !isComment(row);

/** The first wide row may head a table although none of its headings is known. */
function isHeader(dictionary: Dictionary, row: ListRow, below: ListRow[], isFirstWide: boolean): boolean {
  const filled = filledCells(row).map(withoutMarkup);
  if (!isWide(row) || filled.some((text) => /^-?\d+$|\+\d|: ./.test(text))) return false;
  const roles = filled.map((text) => roleOf(dictionary, text));
  if (filled.some((text, index) => !holdsGear(roles[index]) && opensWithItem(dictionary, text))) return false;
  // "Name, Odo, Class, Fighter" is a row of a form. The row under it opens with a label too.
  const labelBelow = below[0]?.cells.find(Boolean) ?? "";
  const isAboveLabel =
    labelBelow.endsWith(":") || (roleOf(dictionary, labelBelow) && !namesGear(dictionary, labelBelow));
  if (roles[0] && !roles[1] && (isAboveLabel || filled[0]?.endsWith(":"))) return false;
  if (areHeadings(roles) && roles.filter(Boolean).length > 1) return true;
  if (!areHeadings(roles) && !(isFirstWide && filled.every((text) => !namesGear(dictionary, text)))) return false;
  const sample = below.filter((each) => !isComment(each)).slice(0, areHeadings(roles) ? 1 : SAMPLE);
  const isAboveArms = (heading: string, index: number) =>
    heading &&
    roleOf(dictionary, heading) !== "name" &&
    holdsArms(
      dictionary,
      sample.map(({ cells }) => cells[index] ?? ""),
    );
  return row.cells.some(isAboveArms);
}

/** The rows at the start of `below` that are the table's. Any text after its last full row or item is no part of it. */
function rowsOfTable(dictionary: Dictionary, header: ListRow, columns: TableColumn[], below: ListRow[]): ListRow[] {
  const gear = columns.filter(({ role }) => holdsGear(role));
  const margin = columns.find(({ heading, role }) => heading || role)?.index ?? 0;
  let length = 0;
  for (const [index, row] of below.entries()) {
    if (isComment(row)) continue;
    const isLeftOfTable = row.cells.length <= margin;
    if (isLeftOfTable || isNextHeader(dictionary, row, header, gear)) break;
    if (!(hasOwners(columns) && hasGear(columns)) && isNextPartOfSheet(dictionary, row, columns)) break;
    if (isWide(row) || gear.some((column) => row.cells[column.index])) length = index + 1;
  }
  return below.slice(0, length);
}

/** Any text may be an owner, so within a table it takes more to be a header: "Henchman 1, shield" is none. */
function isNextHeader(dictionary: Dictionary, row: ListRow, header: ListRow, gear: TableColumn[]): boolean {
  if (row.cells.join().toLowerCase() === header.cells.join().toLowerCase()) return true;
  const isAllHeadings = filledCells(row).every((text) => roleOf(dictionary, withoutMarkup(text)));
  const namesItem = gear.some(
    ({ index, heading }) => row.cells[index] !== heading && namesGear(dictionary, row.cells[index] ?? ""),
  );
  const mayBeHeader = row.followsGap
    ? !namesItem || row.cells.length !== header.cells.length
    : isAllHeadings && !namesItem;
  return (mayBeHeader || !gear.length) && isHeader(dictionary, row, [], false);
}

/** A table that lacks owners or gear may be one part of a sheet, and ends at the next heading, label or name. */
function isNextPartOfSheet(dictionary: Dictionary, row: ListRow, columns: TableColumn[]): boolean {
  const [first = "", ...rest] = filledCells(row).map(withoutMarkup);
  if (first.endsWith(":") || first.startsWith("##")) return true;
  if (hasOwners(columns)) return !rest.length && first.includes(":");
  const role = roleOf(dictionary, first);
  if (!hasGear(columns)) return role !== undefined || !row.cells.some((cell) => /^\W*\d/.test(cell));
  if (first.includes(": ")) return !rest.length;
  // "Weapon" may also be the kind of a row's item.
  const isHeading = role && (!rest.length || !holdsGear(role));
  return (
    Boolean(isHeading || (!rest.length && row.followsGap)) &&
    !namesGear(dictionary, first) &&
    !namesArms(dictionary, first)
  );
}

/** Headings may run down the first column, with a character in each further one. Such a table is turned on its side. */
function turnedIfAcross(dictionary: Dictionary, rows: ListRow[]): ListRow[] {
  const wide = rows.filter(isWide);
  const margin = wide.every(({ cells }) => !cells[0]) ? 1 : 0;
  const [corner = "", ...names] = wide[0]?.cells.slice(margin) ?? [];
  const areNames = names.length > 1 && names.every((name) => name && !roleOf(dictionary, name) && !name.endsWith(":"));
  if (!areNames || (corner && !hasRole(roleOf(dictionary, corner), "name", "owner"))) return rows;
  const roles = wide.slice(1).map(({ cells }) => roleOf(dictionary, cells[margin] ?? ""));
  if (!roles.some(holdsGear) || roles.filter(Boolean).length < roles.length / 3) return rows;

  const cellRows = wide.map(({ number }) => number);
  const width = wide.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const turned = Array.from({ length: width - margin }, (_, index): ListRow => {
    const cells = wide.map((row) => row.cells[margin + index] ?? "");
    return {
      number: cellRows[0] ?? 1,
      cells: index ? cells : ["Name", ...cells.slice(1)],
      followsGap: false,
      cellRows,
    };
  });
  return [...rows.filter((row) => !isWide(row)), ...turned];
}
