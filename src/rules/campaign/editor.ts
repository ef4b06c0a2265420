import { refuseCell } from "../basics/cell-types";
import { type Cell, isBlank, normalize } from "../basics/cells";
import { cached } from "../basics/collections";
import { LIMITS } from "../basics/limits";
import { roundOffNoise } from "../basics/numbers";
import type { Refusal } from "../basics/refusal";
import { attempt, orThrow, refuse } from "../basics/refusal";
import { quote } from "../basics/words";
import {
  type Campaign,
  type Cells,
  CHOOSE_MEND,
  type Change,
  describeCell,
  type Row,
  sameCell,
  TABS,
  type Tab,
} from "./campaign";
import { Catalog } from "./catalog";
import { type Field, ITEM, NAME, OWNER, PLACE, type Place, VALUE } from "./columns";
import type { Game } from "./game";
import { refuseLostRow, type Setting, Settings } from "./settings";

/** A character and their gear. `namesake` is a second Party row with the same name, which is an error. */
interface Owner {
  character: Row;
  namesake?: Row;
  gear: Row[];
}

/** Reads and changes a working copy of a campaign, and keeps track of the changes. The campaign given is never changed. */
export class CampaignEditor {
  settings: Settings;
  /** In the edition that the settings choose. */
  game: Game;
  private readonly tables: Record<Tab, Row[]>;
  /** The cells of each changed row as they were, or null for a row that was added. */
  private readonly originals = new Map<Row, Cells | null>();
  private readonly removed = new Set<Row>();
  /** For each row, the headers that `addToTotal` has changed. */
  private readonly tallies = new Map<Row, string[]>();
  private readonly byId = new Map<Tab, Map<string, Row>>();
  private openedCatalog?: Catalog;
  private owners?: Map<string, Owner>;
  private readonly derived = new Map<string, unknown>();
  /** What each reader that was given to `readOnce` has made of each row. */
  private readonly readings = new Map<unknown, Map<Row, unknown>>();

  constructor(
    private readonly campaign: Campaign,
    game: Game,
    private readonly settingNames: readonly string[],
  ) {
    const copy = (tab: Tab) => campaign[tab].rows.map((row) => ({ ...row }));
    this.tables = { catalog: copy("catalog"), party: copy("party"), gear: copy("gear"), rules: copy("rules") };
    this.settings = this.readSettings();
    this.game = game.inEdition(this.settings);
  }

  get catalog(): Catalog {
    this.openedCatalog ??= new Catalog({ ...this.campaign.catalog, rows: this.rows("catalog") }, this.game);
    return this.openedCatalog;
  }

  rows(tab: Tab): Row[] {
    return this.removed.size ? this.tables[tab].filter((row) => !this.removed.has(row)) : this.tables[tab];
  }

  find(tab: Tab, id: string): Row | undefined {
    return cached(this.byId, tab, () => new Map(this.rows(tab).map((row) => [row.id, row]))).get(id);
  }

  /** The characters on the Party tab, and then any owner who is named only on the Gear tab. */
  characters(): Row[] {
    return [...this.ownersByName().values()].map(({ character }) => character);
  }

  findCharacter(name: Cell): Row | undefined {
    return this.ownersByName().get(normalize(name))?.character;
  }

  /** Refuses if nobody, or more than one row, has that name. */
  character(name: Cell): Row {
    const { character, namesake } =
      this.ownersByName().get(normalize(name)) ??
      refuse("out of date", `Nobody called ${quote(name)} is on the ${this.title("party")} tab now.`);
    if (!namesake) return character;
    return refuse(
      "bad input",
      `${this.describeCell(character, NAME)} and ${this.describeCell(namesake, NAME)} are both ${quote(name)}. Rename one.`,
    );
  }

  /** False for an owner who is named only on the Gear tab. */
  isOnPartyTab(character: Row): boolean {
    return this.find("party", character.id) !== undefined;
  }

  /** Whether this row was added by the command that is being played. */
  isNew(row: Row): boolean {
    return this.originals.get(row) === null;
  }

  /** Refuses if the item is gone, or if it no longer belongs to `owner`. */
  item(id: string, owner?: Row): Row {
    const row = this.find("gear", id);
    if (!row || isBlank(row.cells[ITEM.header]))
      refuse("out of date", `That item is no longer on the ${this.title("gear")} tab.`);
    if (owner && this.ownerOf(row) !== owner)
      refuse("out of date", `${nameOf(row)} is now with ${nameOf(this.ownerOf(row))}.`);
    return row;
  }

  gearOf(character: Row): Row[] {
    return this.ownersByName().get(character.id)?.gear ?? [];
  }

  ownerOf(item: Row): Row {
    return this.character(
      this.read(item, OWNER) ?? refuse("bad input", `${this.describeCell(item, OWNER)} is blank. Type who has it.`),
    );
  }

  placeOf(item: Row): Place {
    return this.read(item, PLACE) ?? this.catalog.read(nameOf(item))[0]?.place ?? "in use";
  }

  /** Undefined for a blank cell. Refuses, with the cure, if it cannot be parsed. */
  read<T>(row: Row, { header, cellType, hidden }: Field<T>): T | undefined {
    const cell = row.cells[header];
    if (isBlank(cell)) return undefined;
    const value = cellType.parse(cell);
    if (value !== undefined) return value;
    if (!hidden) return refuseCell(cellType, cell, this.describeCell(row, { header }));
    const cause = `The hidden ${quote(header)} for ${nameOf(row)} is ${quote(cell)}, which cannot be read.`;
    return refuse("bad input", `${cause} To clear it, ${CHOOSE_MEND}.`);
  }

  /** Works something out once, and gives the same answer under that key until any row changes. */
  untilChanged<T>(key: string, work: () => T): T {
    return orThrow(cached(this.derived, key, () => attempt(work)) as T | Refusal);
  }

  /** Reads a row once, until it changes. `reader` may look only at that row, the settings and the Catalog. */
  readOnce<T>(row: Row, reader: (editor: CampaignEditor, row: Row) => T): T {
    const readings = cached(this.readings, reader, () => new Map<Row, unknown>());
    return cached(readings, row, () => reader(this, row)) as T;
  }

  describeCell(row: Row, { header }: { header: string }): string {
    return describeCell(this.campaign[row.tab], row, header);
  }

  title(tab: Tab): string {
    return this.campaign[tab].title;
  }

  write(row: Row, { header }: { header: string }, value: Cell): void {
    if (sameCell(row.cells[header], value)) return;
    // An owner who is named only on the Gear tab gets a Party row once there is something to keep in it.
    if (row.tab === "party" && !this.isOnPartyTab(row)) this.appendRow(row);
    if (header === NAME.header) this.changeId(row, String(value));
    if (!this.originals.has(row)) this.originals.set(row, row.cells);
    this.forgetDerived(row);
    const { [header]: _, ...others } = row.cells;
    row.cells = value === "" ? others : { ...others, [header]: value };
    if (header === OWNER.header) this.owners = undefined;
    if (row.tab !== "rules") return;
    this.settings = this.readSettings();
    this.game = this.game.inEdition(this.settings);
  }

  /** Counts as this command's own a change that somebody has just typed, so that undo takes it back too. */
  recordTyped(row: Row, { header }: { header: string }, oldValue: Cell): void {
    this.originals.set(row, { ...row.cells, [header]: oldValue });
  }

  /** Adds to a running total, such as a purse. */
  addToTotal(row: Row, total: Field<number>, by: number): void {
    this.write(row, total, roundOffNoise((this.read(row, total) ?? 0) + by));
    this.tallies.set(row, [...new Set([...(this.tallies.get(row) ?? []), total.header])]);
  }

  writeSetting(wanted: Setting, value: Cell): void {
    this.write(this.settings.rowOf(wanted) ?? refuseLostRow(this.campaign.rules, wanted), VALUE, value);
  }

  add(tab: Tab, id: string, cells: Cells): Row {
    const filled = Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell !== ""));
    const row = { tab, id, sheetRow: 0, cells: filled };
    this.appendRow(row);
    if (this.owners) this.addToIndex(row);
    return row;
  }

  remove(row: Row): void {
    if (!this.originals.has(row)) this.originals.set(row, row.cells);
    this.removed.add(row);
    this.forgetDerived(row);
    this.byId.get(row.tab)?.delete(row.id);
    this.owners = undefined;
  }

  changes(): Change[] {
    return [...this.originals].flatMap(([row, before]): Change[] => {
      const { tab, id, cells } = row;
      if (this.removed.has(row)) return [{ tab, id, before, after: null }];
      if (!before) return [{ tab, id, before, after: cells }];
      const headers = Object.keys({ ...before, ...cells }).filter((header) => !sameCell(before[header], cells[header]));
      const pick = (from: Cells) => Object.fromEntries(headers.map((header) => [header, from[header] ?? ""]));
      const tallies = this.tallies.get(row);
      return headers.length ? [{ tab, id, before: pick(before), after: pick(cells), ...(tallies && { tallies }) }] : [];
    });
  }

  /** The campaign with every change made so far. */
  toCampaign(): Campaign {
    const table = (tab: Tab) => ({ ...this.campaign[tab], rows: this.rows(tab) });
    return { ...this.campaign, ...Object.fromEntries(TABS.map((tab) => [tab, table(tab)])) };
  }

  /** An editor to try changes on, without making them here. */
  copy(): CampaignEditor {
    return new CampaignEditor(this.toCampaign(), this.game, this.settingNames);
  }

  private appendRow(row: Row): void {
    const limit = row.tab === "party" ? LIMITS.characters : LIMITS.items;
    if (this.tables[row.tab].length >= limit) {
      refuse(
        "over the limit",
        `The ${this.title(row.tab)} tab holds at most ${limit} rows. Delete some that are no longer played.`,
      );
    }
    this.tables[row.tab].push(row);
    this.forgetDerived(row);
    this.byId.get(row.tab)?.set(row.id, row);
    this.originals.set(row, null);
  }

  private forgetDerived(row: Row): void {
    this.derived.clear();
    for (const readings of this.readings.values()) readings.delete(row);
    if (row.tab !== "catalog" && row.tab !== "rules") return;
    this.readings.clear();
    this.openedCatalog = undefined;
  }

  /** A character's id is their name. */
  private changeId(character: Row, name: string): void {
    const id = normalize(name);
    if (id !== character.id && this.find("party", id)) {
      refuse("not allowed", `${quote(name)} is already on the ${this.title("party")} tab. Use another name.`);
    }
    character.id = id;
    this.byId.delete("party");
    this.owners = undefined;
  }

  private readSettings(): Settings {
    return new Settings({ ...this.campaign.rules, rows: this.tables.rules }, this.settingNames);
  }

  private ownersByName() {
    if (!this.owners) {
      this.owners = new Map();
      for (const row of [...this.rows("party"), ...this.rows("gear")]) this.addToIndex(row);
    }
    return this.owners;
  }

  private addToIndex(row: Row): void {
    const name = row.cells[row.tab === "party" ? NAME.header : OWNER.header];
    if (isBlank(name) || (row.tab === "gear" && isBlank(row.cells[ITEM.header]))) return;
    const id = normalize(name);
    const known = this.ownersByName().get(id);
    if (row.tab === "gear") {
      if (known) known.gear.push(row);
      else
        this.ownersByName().set(id, {
          character: { tab: "party", id, sheetRow: 0, cells: { [NAME.header]: name } },
          gear: [row],
        });
    } else if (known?.character.sheetRow) known.namesake = row;
    else this.ownersByName().set(id, { character: row, gear: known?.gear ?? [] });
  }
}

/** A character's name, or an item's as it was typed. */
export const nameOf = (row: Row) => String(row.cells[NAME.header] ?? row.cells[ITEM.header] ?? "").trim();

/** The old and the new name, if this change renames a character. */
export function renamingIn({ before, after }: Change): [from: string, to: string] | undefined {
  const [from, to] = [before?.[NAME.header], after?.[NAME.header]];
  return from === undefined || to === undefined ? undefined : [String(from), String(to)];
}
