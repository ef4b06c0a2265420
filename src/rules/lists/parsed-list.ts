import type { Cell } from "../basics/cells";
import { groupBy } from "../basics/collections";
import type { ParsedItem } from "../names/parsed-item";

/** One or more of an item, for each member of its owner. */
export interface ListedItem {
  /** The name of a `ListedOwner`. */
  owner: string;
  /** The row that it came from, counted from 1. */
  row: number;
  /** One piece, with the wear and place that the list gives. It may be in doubt, or be no gear at all. */
  parsed: ParsedItem;
  count: number;
}

/** A character, a band such as "6 guards", or nobody. */
export interface ListedOwner {
  /** As written. It is blank for the gear that the list gives to nobody. */
  name: string;
  /** The characters that the name stands for: one, or each of a band. */
  members: string[];
  /** What the list gives for their Party rows, by column header. Any stated AC or rating is under `STATED_PROTECTION`. */
  stats: Record<string, Cell>;
  /** The text of any such figure that could not be read. */
  unreadStats: Record<string, string>;
  /** In a draft, the text that is taken to be about them. */
  passage: { row: number; text: string }[];
  /** The words that gave each of their figures. */
  figureWords: { row: number; text: string }[];
}

export function ownerNamed(name: string): ListedOwner {
  return { name, members: [name], stats: {}, unreadStats: {}, passage: [], figureWords: [] };
}

/** A line, a cell or some words that were left out. */
export interface UnusedText {
  /** Whose it would be. */
  owner: string;
  row: number;
  text: string;
  why: string;
  /** It names arms or armor that its owner may have, so somebody should look. */
  mayBeGear?: boolean;
}

/** How a column of a table was read. */
export interface ListedColumn {
  /** Stands for the column in `ColumnPicks`. */
  key: string;
  /** From 0. */
  index: number;
  heading: string;
  /** One of `columnChoices`. */
  readAs: string;
}

/** Somebody's own gear list, as read. */
export interface ParsedList {
  /** Its shape did not say what each part is, so the reading is a guess for somebody to confirm. */
  isDraft: boolean;
  /** In the order that they first appear. */
  owners: ListedOwner[];
  /** In reading order. */
  items: ListedItem[];
  unused: UnusedText[];
  columns: ListedColumn[];
  /** The text of each row. */
  rowTexts: string[];
  /** Why nothing could be read. There are then no owners. */
  problem?: string;
}

export const EMPTY_LIST: ParsedList = { isDraft: false, owners: [], items: [], unused: [], columns: [], rowTexts: [] };

/** Each piece by itself, with the character who has it. Each member of a band has all of a row before the next has any. */
export function singleItems({ owners, items }: ParsedList): ListedItem[] {
  const membersOf = new Map(owners.map(({ name, members }) => [name, members]));
  return [...groupBy(items, ({ row, owner }) => `${row} ${owner}`).values()].flatMap((onRow) =>
    (membersOf.get(onRow[0]?.owner ?? "") ?? []).flatMap((owner) =>
      onRow.flatMap((item) => Array(item.count).fill({ ...item, count: 1, owner })),
    ),
  );
}
