// The Catalog tab lists the group's own items, and the items of the tables whose figures differ at their table.
import { refuseCell } from "../basics/cell-types";
import { isBlank, normalize } from "../basics/cells";
import { cached, groupBy, memoize, unique } from "../basics/collections";
import { refuse } from "../basics/refusal";
import { quote } from "../basics/words";
import { isDescription } from "../names/english";
import { blankItem, type ParsedItem } from "../names/parsed-item";
import type { Vocabulary } from "../names/vocabulary";
import { describeCell, type Row, sameCell, type Table } from "./campaign";
import { COUNTS_AS, type Column, type Field, ITEM_NAME } from "./columns";
import { bareTableName, nameKey, ownWords, parseItemsCached, withoutPlus } from "./name-words";

/** What the Catalog needs to know of a game. */
export interface CatalogRules {
  vocabulary: Vocabulary;
  /** The Catalog's columns after the name. */
  catalogColumns: Column[];
  /** A value in any of these makes an item playable even though it is not in the tables. */
  definingColumns: Column[];
}

/** The Catalog's row for an item. */
export interface Listing {
  row: Row;
  /** The row has all of the item's words, so its figures win over any that are among those words. */
  isExact: boolean;
  /** The row has the item's plus too, and holds for no other. */
  namesPlus: boolean;
  /** Refuses, naming the cell, if it cannot be parsed. */
  read<T>(field: Field<T>): T | undefined;
  describeCell(field: Field<unknown>): string;
}

/** An item as it was read, with what the Catalog says of it. */
export interface KnownItem extends ParsedItem {
  listing?: Listing;
}

/** One of an item's figures, from its Catalog row or from its own words, whichever speaks of it more closely. */
export function listedOrWritten<T>({ listing }: KnownItem, field: Field<T>, written: T | undefined): T | undefined {
  return listing?.isExact ? (listing.read(field) ?? written) : (written ?? listing?.read(field));
}

const nameOn = ({ cells }: Row) => String(cells[ITEM_NAME.header] ?? "").trim();

/** The name under which an item goes into the Catalog. */
export function catalogNameOf(item: KnownItem): string {
  return item.listing ? nameOn(item.listing.row) : (item.name ?? item.label ?? withoutPlus(ownWords(item)));
}

/** A name such as "Fang, the widowmaker" is read as several items. This many are tried together. */
const MOST_PARTS = 4;

/** Kept, because each vocabulary is indexed when it is first used. `nouns` has spaces between them. */
const withUnlistedNouns = memoize((vocabulary: Vocabulary) =>
  memoize((nouns: string) => ({ ...vocabulary, unlistedNouns: [...vocabulary.unlistedNouns, ...nouns.split(" ")] })),
);

/** Kept, because every press opens the Catalog anew and looks the same items up in it. */
const knownKeys = new WeakMap<ParsedItem, { key: string; keyWithPlus: string; isExact: boolean }[]>();

/** The closest row wins: one with all of the item's words, then one without words such as "fine", then the tables' name. */
function keysToTry(parsed: ParsedItem) {
  return cached(knownKeys, parsed, () => {
    const exact = nameKey(ownWords(parsed));
    const label = nameKey(parsed.label ?? ownWords(parsed));
    const nouns = label.split(" ").filter((word) => !isDescription(word));
    const keys = unique([exact, label, nouns.join(" "), `=${parsed.name}`]);
    return keys.map((key) => ({ key, keyWithPlus: `${key}|${parsed.plus}`, isExact: key === exact }));
  });
}

export class Catalog {
  private readonly rows: Map<string, Row[]>;
  private readonly itemsByText = new Map<string, KnownItem[]>();

  constructor(
    private readonly table: Table,
    private readonly game: CatalogRules,
  ) {
    this.rows = groupBy(table.rows.filter(nameOn), (row) => this.keyOf(nameOn(row)));
  }

  /** The items that a text names. One that the Catalog describes has no doubt about its name. */
  read(text: string): KnownItem[] {
    const items = parseItemsCached(text, this.game.vocabulary);
    if (!this.rows.size) return items;
    return cached(this.itemsByText, text, () => this.joinParts(items).map((item) => this.settle(item)));
  }

  /** The names of its rows, each once. */
  names(): string[] {
    return [...this.rows.values()].map(([row]) => nameOn(row as Row));
  }

  /** The game's words, in which the group's own names are known to be gear. A list's reader then takes none for an owner. */
  vocabularyForLists(): Vocabulary {
    const { vocabulary } = this.game;
    const labels = this.names().flatMap((name) => parseItemsCached(name, vocabulary)[0]?.label ?? []);
    const nouns = unique(
      labels.flatMap((label) =>
        nameKey(label.replace(/["“(].*/, ""))
          .split(" ")
          .slice(-1),
      ),
    );
    return nouns.length ? withUnlistedNouns(vocabulary)(nouns.join(" ")) : vocabulary;
  }

  /** The row that has this very name, if there is one. */
  rowNamed(name: string): Row | undefined {
    return this.rows.get(this.keyOf(name))?.[0];
  }

  /** Adds to an item whatever the Catalog says of it. */
  settle(parsed: ParsedItem): KnownItem {
    const listing = this.listingFor(parsed);
    if (!listing) return parsed;
    const { doubt, other } = parsed;
    const definition = this.game.definingColumns.map(({ header }) => listing.row.cells[header]).find(Boolean);
    if (doubt?.unknown && !definition) {
      const message = `${listing.describeCell(COUNTS_AS)} is blank. Say what ${quote(nameOn(listing.row))} is most like.`;
      return { ...parsed, listing, doubt: { ...doubt, message } };
    }
    const item = { ...parsed, listing, doubt: doubt?.unknown ? undefined : doubt };
    if (!other) return item;
    // A frying pan may count as a club. Whatever else is listed is worth a Gear row, although it never wears.
    const isArms = definition !== undefined && normalize(definition) !== "other";
    const name = withoutPlus(nameOn(listing.row));
    return isArms ? { ...item, other: undefined, label: name } : { ...item, tracked: parsed.tracked ?? name };
  }

  /** What an item's row changes, in a few words: "as bastard sword, Price 40". */
  describe({ row }: Listing): string {
    const figures = this.game.catalogColumns.flatMap(({ header }) => {
      if (isBlank(row.cells[header])) return [];
      return `${header === COUNTS_AS.header ? "as" : header} ${row.cells[header]}`;
    });
    return figures.join(", ");
  }

  private keyOf(name: string): string {
    const { vocabulary } = this.game;
    const plus = withoutPlus(name) === name ? 0 : parseItemsCached(name, vocabulary).find(({ plus }) => plus)?.plus;
    const tableName = bareTableName(name, vocabulary);
    return `${tableName ? `=${tableName}` : nameKey(name)}${plus ? `|${plus}` : ""}`;
  }

  private listingFor(parsed: ParsedItem): Listing | undefined {
    for (const { key, keyWithPlus, isExact } of keysToTry(parsed)) {
      const forThisPlus = this.rows.get(keyWithPlus);
      const rows = forThisPlus ?? this.rows.get(key);
      if (rows) return this.listingOn(rows, isExact, forThisPlus !== undefined);
    }
    return undefined;
  }

  private listingOn(namesakes: Row[], isExact: boolean, namesPlus: boolean): Listing {
    const row = namesakes[0] as Row;
    const cellOn = (on: Row, { header }: Field<unknown>) => describeCell(this.table, on, header);
    function read<T>(field: Field<T>): T | undefined {
      const cell = row.cells[field.header];
      const other = namesakes.find(({ cells }) => !sameCell(cells[field.header], cell));
      if (other)
        refuse("bad input", `${cellOn(row, field)} and ${cellOn(other, field)} disagree. Keep one of the rows.`);
      if (isBlank(cell)) return undefined;
      return field.cellType.parse(cell) ?? refuseCell(field.cellType, cell, cellOn(row, field));
    }
    return { row, isExact, namesPlus, read, describeCell: (field) => cellOn(row, field) };
  }

  private joinParts(items: ParsedItem[]): ParsedItem[] {
    const joined: ParsedItem[] = [];
    for (let start = 0; start < items.length; ) {
      let parts = items.slice(start, start + MOST_PARTS);
      const listed = () => this.rows.get(nameKey(parts.map(ownWords).join(" ")))?.[0];
      while (parts.length > 1 && !listed()) parts = parts.slice(0, -1);
      joined.push(parts.length > 1 ? asOneItem(parts, nameOn(listed() as Row)) : (parts[0] as ParsedItem));
      start += parts.length;
    }
    return joined;
  }
}

function asOneItem(parts: ParsedItem[], name: string): ParsedItem {
  const first = <Key extends keyof ParsedItem>(key: Key) => parts.find((part) => part[key])?.[key];
  const doubt = parts.find((part) => part.doubt && !part.doubt.unknown)?.doubt;
  return {
    ...blankItem(name),
    count: parts[0]?.count ?? 1,
    plus: first("plus") ?? 0,
    magical: first("magical") ?? false,
    cursed: first("cursed") ?? false,
    wear: first("wear"),
    condition: first("condition"),
    label: name,
    doubt: doubt ?? { message: "", choices: [], unknown: true },
  };
}
