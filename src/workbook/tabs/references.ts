// The ways in which Whetstone's formulas refer to cells.
import { columnLetter } from "../../rules/basics/cells";

/** The named range for a whole column of Party, Gear, Rules or the Catalog, such as Whetstone_Repair_bill. */
export const rangeName = (header: string) => `Whetstone_${header.replace(/\W+/g, "_")}`;

/** Such as `B:B`, or with a `sign` of "$", `$B:$B`. */
export const wholeColumn = (column: number, sign = "") =>
  `${sign}${columnLetter(column)}:${sign}${columnLetter(column)}`;

/** What goes before a reference to a tab's cells, in a formula on another. */
export const sheetPrefix = (title: string) => `'${title.replace(/'/g, "''")}'!`;
