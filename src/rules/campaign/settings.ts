import leven from "leven";
import {
  type CellType,
  oneOf,
  parseOrRefuse,
  SHARE,
  TEXT,
  toKey,
  toSettingCell,
  wholeNumber,
} from "../basics/cell-types";
import { type Cell, isBlank } from "../basics/cells";
import { groupBy } from "../basics/collections";
import { roundOffNoise } from "../basics/numbers";
import { Refusal, refuse } from "../basics/refusal";
import { closestName, joinList, quote } from "../basics/words";
import { CHOOSE_MEND, describeCell, type Row, sameCell, type Table } from "./campaign";
import { SETTING, VALUE } from "./columns";

/** A value for each choice of the game's Edition setting, in their order. */
interface DefaultByEdition<T> {
  by: Setting<string>;
  values: T[];
}

export interface Setting<T = Cell> {
  name: string;
  cellType: CellType<T>;
  /** For a setting that follows the edition, this is the first edition's. */
  defaultValue: T;
  defaults?: DefaultByEdition<T>;
  /** What it means and where it comes from. */
  meaning: string;
}

export function setting<T>(name: string, cellType: CellType<T>, defaultValue: NoInfer<T>, meaning: string): Setting<T> {
  return { name, cellType, defaultValue, meaning };
}

/** What one edition of a game is called. */
export interface EditionName {
  /** On the Rules tab. */
  name: string;
  /** Where the game is not named beside it. */
  title: string;
  /** What else people may type for it. */
  synonyms: string[];
}

/** The first of `editions` is the default. */
export function editionSetting(editions: EditionName[], meaning: string): Setting<string> {
  const names = editions.map(({ name }) => name);
  const synonyms = editions.flatMap(({ name, title, synonyms }) => [title, ...synonyms].map((word) => [word, name]));
  return setting("Edition", oneOf(names, Object.fromEntries(synonyms)), names[0] as string, meaning);
}

/**
 * A setting whose default depends on the edition. Its cell stays blank until the group makes a house rule of it, so
 * nothing has to be rewritten when the edition changes.
 */
export function followingEdition<T>(
  name: string,
  cellType: CellType<T>,
  defaults: DefaultByEdition<T>,
  meaning: string,
): Setting<T> {
  return { ...setting(name, cellType, defaults.values[0] as T, `${describeDefaults(defaults)} ${meaning}`), defaults };
}

export function describeDefaults({ by, values }: DefaultByEdition<unknown>): string {
  const [usual] = values;
  const others = values.flatMap((value, n) => (value === usual ? [] : `${value} in ${by.cellType.choices?.[n]}`));
  return `Blank follows the edition: ${usual}${others.length ? `, or ${joinList(others)}` : ""}.`;
}

/** What a setting's cell holds while the group has not changed it. */
export const unchangedCell = ({ defaults, defaultValue }: Setting) => (defaults ? "" : toSettingCell(defaultValue));

export const GAME = setting("Game", TEXT, "", "Chosen at set-up. One spreadsheet plays one game.");
export const LAYOUT = setting(
  "Layout version",
  wholeNumber(1),
  3,
  "Tells a later Whetstone how these tabs are laid out. Leave it as it is.",
);
export const SMITHS = setting(
  "Smiths",
  wholeNumber(1, 99),
  1,
  "How many items a town can work on at once. Our ruling.",
);

export const refuseLostRow = ({ title }: Table, { name }: { name: string }): never =>
  refuse("damaged layout", `The ${title} tab has no ${quote(name)} row. To put it back, ${CHOOSE_MEND}.`);

/** Beside the real row, a name is a typo only if it is at least this long and at most this far off. "Days" is no "Day". */
const TYPO = { letters: 8, edits: 2 };

/** The house rules. A value is read only when a rule asks for it, so a bad one blocks nothing else. */
export class Settings {
  private readonly rows: Map<string, Row[]>;
  private readonly values = new Map<Setting<unknown>, unknown>();
  private misspeltRows?: { row: Row; meant: string; refusal: Refusal }[];

  constructor(
    private readonly table: Table,
    private readonly names: readonly string[],
    /** Values that win over the tab's, by setting name: one town's prices, or a rule that is being tried out. */
    private readonly overrides: Record<string, Cell> = {},
  ) {
    const known = new Set(table.rows.length ? names.map(toKey) : []);
    this.rows = groupBy(
      table.rows.filter(({ id }) => known.has(id)),
      ({ id }) => id,
    );
  }

  /** The rows whose names just miss a setting's. Any other row that is no setting is the group's own. */
  get misspelt() {
    this.misspeltRows ??= this.table.rows
      .filter((row) => !this.rows.has(row.id) && !isBlank(row.cells[VALUE.header]))
      .flatMap((row) => this.describeMisspelling(row) ?? []);
    return this.misspeltRows;
  }

  get<T>(setting: Setting<T>): T {
    let value = this.values.get(setting) as T | undefined;
    if (value === undefined) {
      value = this.read(setting);
      this.values.set(setting, value);
    }
    return value;
  }

  /** What a blank value means. */
  defaultOf<T>({ defaults, defaultValue }: Setting<T>): T {
    if (!defaults) return defaultValue;
    const { by, values } = defaults;
    return values[by.cellType.choices?.indexOf(this.get(by)) ?? 0] as T;
  }

  /** Whether the tab has a value for it, be that the default or not. */
  isFilledIn(setting: Setting<unknown>): boolean {
    return !isBlank(this.rowOf(setting)?.cells[VALUE.header]);
  }

  rowOf(setting: Setting<unknown>): Row | undefined {
    const rows = this.rows.get(toKey(setting.name));
    return rows?.find((row) => !isBlank(row.cells[VALUE.header])) ?? rows?.[0];
  }

  withOverrides(overrides: Record<string, Cell>): Settings {
    return new Settings(this.table, this.names, { ...this.overrides, ...overrides });
  }

  describeCell(row: Row): string {
    return describeCell(this.table, row, VALUE.header).replace(
      `(${VALUE.header})`,
      () => `(${row.cells[SETTING.header]})`,
    );
  }

  private read<T>(setting: Setting<T>): T {
    const override = this.overrides[setting.name];
    if (!isBlank(override)) return parseOrRefuse(setting.cellType, override, setting.name);
    const misspelling = this.misspelt.find(({ meant }) => meant === setting.name);
    if (misspelling) throw misspelling.refusal;
    const [row, ...copies] = (this.rows.get(toKey(setting.name)) ?? []).filter(
      ({ cells }) => !isBlank(cells[VALUE.header]),
    );
    if (!row) return this.defaultOf(setting);
    const value = row.cells[VALUE.header] ?? "";
    const conflicting = copies.find(({ cells }) => !sameCell(cells[VALUE.header], value));
    if (conflicting)
      throw new Refusal(
        "bad input",
        `${this.describeCell(row)} and ${this.describeCell(conflicting)} disagree. Delete one of them.`,
      );
    return parseOrRefuse(setting.cellType, value, this.describeCell(row));
  }

  private describeMisspelling(row: Row) {
    const name = String(row.cells[SETTING.header] ?? "");
    const meant = closestName(name.slice(0, 100), this.names);
    if (!meant) return undefined;
    const isTypo = name.length >= TYPO.letters && leven(row.id, toKey(meant)) <= TYPO.edits;
    if (this.rows.has(toKey(meant)) && !isTypo) return undefined;
    const cell = describeCell(this.table, row, SETTING.header);
    const message = `${cell}: ${quote(name)} is not a setting. Did you mean ${quote(meant)}?`;
    return { row, meant, refusal: new Refusal("bad input", message) };
  }
}

/** Settings that come from no tab: these values by name, and the default for any other. */
export const settingsOf = (values: Record<string, Cell> = {}) =>
  new Settings({ title: "", columnLetters: {}, rows: [] }, [], values);

/** A setting's value as people would type it. */
export function formatSetting({ cellType }: Setting, value: Cell): string {
  return cellType === SHARE ? `${roundOffNoise(Number(value) * 100)}%` : String(toSettingCell(value));
}
