// Layout 1 kept an item's own figures, and a phone's cells, on its Gear row. This turns those figures into
// Catalog rows. The upgrade saves the result, and until then the status formulas work it out each time.
import * as v from "valibot";
import { isBlank } from "../../rules/basics/cells";
import { groupBy } from "../../rules/basics/collections";
import type { Campaign, Cells, Row, Table } from "../../rules/campaign/campaign";
import { Catalog } from "../../rules/campaign/catalog";
import { ITEM, ITEM_NAME, OWNER } from "../../rules/campaign/columns";
import type { Game } from "../../rules/campaign/game";
import type { LogEntry } from "../../rules/campaign/log";
import { bareTableName, nameKey, ownWords, parseItemsCached, withoutPlus } from "../../rules/campaign/name-words";
import { LAYOUT, Settings } from "../../rules/campaign/settings";
import type { Layout } from "../../rules/campaign/tabs";
import { SETTING_NAMES } from "../../rules/games";
import { oldLayout, retiredHeaders } from "./old-layouts";

const only = (cells: Cells, keep: (header: string) => boolean) =>
  Object.fromEntries(Object.entries(cells).filter(([header]) => keep(header)));

const tableWith = (rows: Cells[]): Table => ({
  title: "Catalog",
  columnLetters: {},
  rows: rows.map((cells, n) => ({ tab: "catalog", id: String(n), sheetRow: 0, cells })),
});

/** Rows that have one name and the same figures of their own. */
interface Variant {
  name: string;
  figures: Cells;
  rows: Row[];
}

function variantsIn(game: Game, gear: Row[]): Variant[] {
  const { vocabulary, catalogColumns } = game;
  const singles = gear.flatMap((row): Variant[] => {
    const figures = only(row.cells, (header) => catalogColumns.some((column) => column.header === header));
    const words = parseItemsCached(String(row.cells[ITEM.header] ?? ""), vocabulary)
      .map(ownWords)
      .join(", ");
    // Where people type their own ratings, a plus has no worth but what the row's figures give it.
    const name = vocabulary.typedFigures.length ? words : withoutPlus(words);
    return name && Object.keys(figures).length ? [{ name, figures, rows: [row] }] : [];
  });
  const alike = groupBy(singles, ({ name, figures }) => JSON.stringify([name.toLowerCase(), figures]));
  return [...alike.values()].map((same) => ({ ...(same[0] as Variant), rows: same.flatMap(({ rows }) => rows) }));
}

const isFromTables = ({ vocabulary }: Game, { name }: Variant) => bareTableName(name, vocabulary) !== undefined;

const catalogRow = ({ name, figures }: Variant): Cells => ({ [ITEM_NAME.header]: name, ...figures });

/** The candidates whose Catalog rows would give some item figures that it did not have. */
function misappliedAmong(
  candidates: Variant[],
  game: Game,
  gear: Row[],
  variants: Variant[],
): Set<Variant | undefined> {
  const catalog = new Catalog(tableWith(candidates.map(catalogRow)), game);
  const listedFor = (row: Row) => {
    const [item] = catalog.read(String(row.cells[ITEM.header] ?? ""));
    return item?.listing && candidates[Number(item.listing.row.id)];
  };
  const described = new Set(variants.flatMap(({ rows }) => rows));
  const wasReadable = ({ cells }: Row) => !parseItemsCached(String(cells[ITEM.header]), game.vocabulary)[0]?.doubt;
  const misapplied = new Set(gear.filter((row) => !described.has(row) && wasReadable(row)).map(listedFor));
  for (const variant of variants.filter((each) => isFromTables(game, each))) {
    for (const listed of variant.rows.map(listedFor)) if (listed !== variant) misapplied.add(listed);
  }
  for (const variant of candidates) if (variant.rows.some((row) => listedFor(row) !== variant)) misapplied.add(variant);
  return misapplied;
}

/**
 * The variants whose figures can hold for every item of their name. That is not so if another item of that name has
 * other figures, nor for a lone item from the tables, whose figures were no doubt meant for it alone.
 */
function generalVariants(game: Game, gear: Row[], variants: Variant[]): Variant[] {
  let candidates = variants.filter((variant) => !isFromTables(game, variant) || variant.rows.length > 1);
  // Once one is dropped, an item may fall to another whose name fits it less closely.
  for (;;) {
    const misapplied = misappliedAmong(candidates, game, gear, variants);
    if (!candidates.some((variant) => misapplied.has(variant))) return candidates;
    candidates = candidates.filter((variant) => !misapplied.has(variant));
  }
}

export interface MovedFigures {
  catalog: Cells[];
  /** By id, the words added to each item that needs a name of its own, such as `"Odo's"`. */
  tags: Record<string, string>;
}

/** The Catalog that gives these layout 1 rows the figures that they had. */
export function moveFigures(game: Game, gear: Row[]): MovedFigures {
  const variants = variantsIn(game, gear);
  const general = new Set(generalVariants(game, gear, variants));
  const moved: MovedFigures = { catalog: [...general].map(catalogRow), tags: {} };
  const taken = new Set(variants.map(({ name }) => nameKey(name)));
  for (const variant of variants.filter((each) => !general.has(each))) {
    for (const [owner, rows] of groupBy(variant.rows, ({ cells }) => String(cells[OWNER.header] ?? "nobody"))) {
      const tagNumbered = (n: number) => `"${owner.trim().replace(/["“”]/g, "")}'s${n > 1 ? ` ${n}` : ""}"`;
      let number = 1;
      while (taken.has(nameKey(`${variant.name} ${tagNumbered(number)}`))) number++;
      const name = `${variant.name} ${tagNumbered(number)}`;
      taken.add(nameKey(name));
      moved.catalog.push(catalogRow({ ...variant, name }));
      for (const { id } of rows) moved.tags[id] = tagNumbered(number);
    }
  }
  return moved;
}

/** A Gear row's cells, or some of them, as layout 2 has them. */
export function convertCells(game: Game, cells: Cells, tag: string | undefined): Cells {
  const retired = retiredHeaders(game);
  const kept = only(cells, (header) => !retired.includes(header));
  return tag && !isBlank(kept[ITEM.header]) ? { ...kept, [ITEM.header]: `${kept[ITEM.header]} ${tag}` } : kept;
}

function convertCampaign(game: Game, campaign: Campaign): Campaign {
  const { catalog, tags } = moveFigures(game, campaign.gear.rows);
  const rows = campaign.gear.rows.map((row) => ({ ...row, cells: convertCells(game, row.cells, tags[row.id]) }));
  return { ...campaign, catalog: tableWith(catalog), gear: { ...campaign.gear, rows } };
}

/** Layout 1 did not hand these to its status formulas. */
const NOT_INPUTS = ["Id", "Damage", "Dice", "Mod", "Action", "Result"];

/**
 * For a status formula that layout 1 wrote: the columns that it is given, and how to make today's campaign of them.
 * `headers` are those that stand in its arguments.
 */
export function oldStatusInputs(game: Game, rules: Table, headers: unknown[]) {
  const isOld = !headers.includes(ITEM_NAME.header) && new Settings(rules, SETTING_NAMES).get(LAYOUT) === 1;
  const layout = isOld ? oldLayout(game, 1) : undefined;
  if (!layout) return undefined;
  const gear = layout.columns.gear.filter((header) => !NOT_INPUTS.includes(header));
  const columns: Layout["columns"] = { ...layout.columns, gear };
  return { columns, convert: (campaign: Campaign) => convertCampaign(game, campaign) };
}

const tagsSchema = v.fallback(v.record(v.string(), v.string()), {});

/**
 * A Log entry with its changes in today's columns, so that it can be undone. Only layout 1 wrote none of its story.
 * The Journal's state has the `tags` that the upgrade added to items' names.
 */
export function convertEntry<Entry extends LogEntry>(game: Game, entry: Entry, state: Record<string, unknown>): Entry {
  if (entry.story || !entry.changes) return entry;
  const tags = v.parse(tagsSchema, state.tags);
  const changes = entry.changes.map((change) => {
    const convert = (cells: Cells | null) => cells && convertCells(game, cells, tags[change.id]);
    return change.tab === "gear" ? { ...change, before: convert(change.before), after: convert(change.after) } : change;
  });
  return { ...entry, changes };
}
