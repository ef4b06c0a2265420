// What each column of a table holds. Its heading says so, unless the user has picked another role for it.
import { capitalize } from "../../basics/words";
import type { Statistic, Vocabulary } from "../../names/vocabulary";
import { type Dictionary, namesGear, opensWithItem, roleOf } from "../common/dictionary";
import { hasRole, holdsGear, KEPT, type Role } from "../common/headings";
import { withoutMarkup } from "../common/markup";
import type { ListRow } from "../common/rows";
import { STATED_PROTECTION, statisticsOf } from "../common/statistics";
import { isNothing } from "../common/values";
import type { ListedColumn } from "../parsed-list";

/** A column of somebody's own table. */
export interface TableColumn {
  /** From 0. */
  index: number;
  key: string;
  heading: string;
  role?: Role;
  statistic?: Statistic;
  isPicked?: boolean;
  /** The index of the one column of gear that this one speaks of, if it does not speak of them all. */
  describes?: number;
}

/** One of `columnChoices` for each column that the user has given a role, by the column's key. */
export type ColumnPicks = ReadonlyMap<string, string>;

type ColumnMeaning = Pick<TableColumn, "role" | "statistic">;

const NOT_USED = "Not used";
const CHOICES: [label: string, role: Role][] = [
  ["Owner", "owner"],
  ["Gear", "item"],
  ["Armor", "armor"],
  ["Shield", "shield"],
  ["Helm", "helm"],
  ["Weapons", "weapon"],
  ["Quantity", "count"],
  ["Wear", "wear"],
  ["Perhaps wear", "possibleWear"],
  ["Wear or place", "status"],
  ["Plus", "plus"],
  ["Place", "place"],
  ["In use or not", "equipped"],
  ["Type or class", "class"],
  ["Notes", "notes"],
];

/** The roles that a column can have in a game, by the words that the preview shows. */
export function columnChoices(vocabulary: Vocabulary): Map<string, ColumnMeaning> {
  const { typedFigures, ratingUnit } = vocabulary;
  const choices = new Map<string, ColumnMeaning>(CHOICES.map(([label, role]) => [label, { role }]));
  if (ratingUnit && typedFigures.includes("rating")) choices.set(capitalize(ratingUnit[1]), { role: "rating" });
  if (typedFigures.includes("price")) choices.set("Price", { role: "price" });
  for (const statistic of statisticsOf(vocabulary)) {
    const { column, label } = statistic;
    if (column)
      choices.set(column === STATED_PROTECTION ? `Stated ${label}` : column, { role: "statistic", statistic });
  }
  return choices.set(NOT_USED, { role: "unused" });
}

export function listedColumns(columns: TableColumn[], vocabulary: Vocabulary): ListedColumn[] {
  const choices = [...columnChoices(vocabulary)];
  // A header that is repeated further down has the same keys.
  const distinct = new Map(columns.map((column) => [column.key, column]));
  return [...distinct.values()].map(({ key, index, heading, role, statistic }) => {
    const [readAs = NOT_USED] = choices.find(([, each]) => each.role === role && each.statistic === statistic) ?? [];
    return { key, index, heading, readAs };
  });
}

/** A column that opens by counting up this far numbers the rows. */
const SERIAL_SAMPLE = 4;
const WHEREABOUTS = RegExp(`^(?:${KEPT})\\W*$`, "i");

type TextsUnder = (column: TableColumn) => string[];

/** The columns under a header. `sample` is some of the rows below it, for where a heading leaves the role open. */
export function columnsUnder(dictionary: Dictionary, header: ListRow, sample: ListRow[], picks: ColumnPicks) {
  const choices = columnChoices(dictionary.vocabulary);
  const valuesOf: TextsUnder = ({ index }) =>
    sample.map(({ cells }) => cells[index] ?? "").filter((text) => !isNothing(text));
  const width = Math.max(header.cells.length, ...sample.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index): TableColumn => {
    const heading = withoutMarkup(header.cells[index] ?? "");
    const key = `${index} ${heading}`;
    const picked = choices.get(picks.get(key) ?? "");
    const { role, statistic } = picked ?? dictionary.headingOf(heading) ?? {};
    return { index, key, heading, role, statistic, isPicked: picked !== undefined };
  }).filter((column) => column.heading || valuesOf(column).length);
  const settled = columns.map((column) =>
    column.isPicked ? column : withOpenRoleSettled(dictionary, column, valuesOf),
  );
  return withDetailsTied(dictionary, withOneOwner(withSomeGear(dictionary, settled, valuesOf), valuesOf));
}

export function holdsArms(dictionary: Dictionary, values: string[]): boolean {
  const gear = values.filter((text) => namesGear(dictionary, text));
  return gear.length >= values.length / 2 && gear.some((text) => opensWithItem(dictionary, text));
}

/** "Carried" may hold gear, or say where the gear of another column is. "#" may count things, or number the rows. */
function withOpenRoleSettled(dictionary: Dictionary, column: TableColumn, valuesOf: TextsUnder): TableColumn {
  const { heading, role } = column;
  const values = valuesOf(column);
  if (WHEREABOUTS.test(heading) && !holdsArms(dictionary, values))
    return { ...column, role: /^(?:carried|stored)/i.test(heading) ? "place" : "equipped" };
  const isSerial =
    values.length > 1 && values.slice(0, SERIAL_SAMPLE).every((text, n) => Number.parseInt(text, 10) === n + 1);
  return role === "count" && /^(?:#|n)/i.test(heading) && isSerial ? { ...column, role: "unused" } : column;
}

const has = (columns: TableColumn[], ...roles: Role[]) => columns.some(({ role }) => hasRole(role, ...roles));

export const hasOwners = (columns: TableColumn[]) => has(columns, "owner");
export const hasGear = (columns: TableColumn[]) => columns.some(({ role }) => holdsGear(role));

/** With no heading for gear, it is under a heading that is not known, or else under "Name" or "Description". */
function withSomeGear(dictionary: Dictionary, columns: TableColumn[], valuesOf: TextsUnder): TableColumn[] {
  if (hasGear(columns)) return columns;
  const open = columns.filter(({ isPicked }) => !isPicked);
  const listsPeople = !hasOwners(columns) && has(columns, "statistic", "score");
  const gear =
    open.find((each) => (!each.role || hasRole(each.role, "name", "lore")) && holdsArms(dictionary, valuesOf(each))) ??
    open.find(({ role, heading }) => !listsPeople && (role === "name" || /^description/i.test(heading)));
  return columns.map((column) => (column === gear ? { ...column, role: "item" } : column));
}

/** A first column of words gives the owners if it has no heading, or if the other columns have somebody's scores. */
function withOneOwner(columns: TableColumn[], valuesOf: TextsUnder): TableColumn[] {
  const [first] = columns;
  const isFirstOfNames =
    first &&
    !first.role &&
    (!first.heading || has(columns, "score", "statistic")) &&
    /\p{L}/u.test(valuesOf(first).join());
  const headed = (role: Role) => columns.find((column) => column.role === role);
  const owner =
    columns.find(({ role, isPicked }) => isPicked && role === "owner") ??
    headed("owner") ??
    headed("name") ??
    headed("player") ??
    (isFirstOfNames ? first : undefined);
  return columns.map((column) => {
    if (column === owner) return { ...column, role: "owner" };
    return hasRole(column.role, "owner", "name") ? { ...column, role: "player" } : column;
  });
}

/**
 * A count or a plus is for the nearest gear to its left. So is wear, when there are several columns of it, unless its
 * heading names the gear, as "Shield wear" does.
 */
function withDetailsTied(dictionary: Dictionary, columns: TableColumn[]): TableColumn[] {
  const gear = columns.filter(({ role }) => holdsGear(role));
  if (gear.length < 2) return columns;
  const hasSeveralWears = columns.filter(({ role }) => role === "wear").length > 1;
  return columns.map((column) => {
    const toTheLeft = gear.filter(({ index }) => index < column.index).pop();
    if (hasRole(column.role, "count", "plus")) return { ...column, describes: toTheLeft?.index };
    if (column.role !== "wear") return column;
    const named = gear.find(({ role }) => role === roleOf(dictionary, column.heading.split(" ")[0] ?? ""));
    return { ...column, describes: (named ?? (hasSeveralWears ? toTheLeft : undefined))?.index };
  });
}
