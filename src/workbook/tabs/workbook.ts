import { toKey } from "../../rules/basics/cell-types";
import { idFromText } from "../../rules/basics/hash";
import { refuse } from "../../rules/basics/refusal";
import { type Campaign, TABS, type Tab, type Table } from "../../rules/campaign/campaign";
import type { Game } from "../../rules/campaign/game";
import { realignHiddenCells } from "../../rules/campaign/hidden-cells";
import { assignIds } from "../../rules/campaign/ids";
import { gameIn, inEditionOf } from "../../rules/games";
import { checkedRules, settingValues } from "../../rules/settings-memory";
import { isFormula, isStatusFormula } from "./contents";
import { Grid } from "./grid";
import type { LastSeen } from "./journal-state";
import type { Tabs } from "./tabs";

function readRules({ game, lastSeen }: Tabs, grid: Grid<Tab>): Table {
  const rules = checkedRules(game, grid.table(), lastSeen.settings);
  const named = gameIn(rules);
  if (named === game) return rules;
  return refuse(
    "damaged layout",
    `The ${rules.title} tab's Game says ${named.name}, but these tabs were set up for ${game.name}. Type that back; another game needs another spreadsheet.`,
  );
}

/** The campaign that the tabs hold, as this run last read them. It refuses a layout that is damaged. */
export class Workbook {
  readonly grids: Record<Tab, Grid<Tab>>;
  /** In the edition that the Rules tab chooses. `tabs.game` knows only which game it is. */
  readonly game: Game;
  private readonly rules: Table;

  constructor(readonly tabs: Tabs) {
    const gridOf = (tab: Tab) => new Grid(tab, tabs.title(tab), tabs.reading(tab));
    // Rules comes first, since it may show that a newer Whetstone laid out the other tabs.
    const rules = gridOf("rules");
    this.rules = readRules(tabs, rules);
    this.game = inEditionOf(this.rules, tabs.game);
    const grids = TABS.map((tab) => [tab, tab === "rules" ? rules : gridOf(tab)]);
    this.grids = Object.fromEntries(grids);
    // Finding the Log is enough to notice that it has been deleted.
    tabs.sheet("log");
  }

  campaign(): Campaign {
    const { game } = this;
    const tables = Object.fromEntries(TABS.map((tab) => [tab, tab === "rules" ? this.rules : this.grids[tab].table()]));
    const campaign = { game: game.name, ...tables } as Campaign;
    realignHiddenCells(campaign.gear.rows, game);
    assignIds(campaign.gear.rows);
    const computed = new Map(this.tabs.lastSeen.computed);
    for (const row of campaign.party.rows) if (computed.has(row.id)) row.computed = computed.get(row.id);
    return campaign;
  }

  /** A checksum of all that a formula may read without being handed it. The clock is no part of that. */
  formulaBasis(): string {
    const clock = this.tabs.game.clock.map(({ name }) => toKey(name));
    const rows = [...this.rules.rows, ...this.grids.catalog.table().rows];
    const read = rows.filter(({ tab, id }) => tab === "catalog" || !clock.includes(id));
    return idFromText(`${read.map(({ cells }) => JSON.stringify(cells)).sort()}`);
  }

  /** What the Journal should remember of the tabs as they now stand. */
  lastSeen(): LastSeen {
    const { game, lastSeen } = this.tabs;
    return {
      ...lastSeen,
      titles: { ...lastSeen.titles, ...Object.fromEntries(TABS.map((tab) => [tab, this.grids[tab].title])) },
      settings: { ...lastSeen.settings, ...settingValues(game, this.rules) },
    };
  }

  /**
   * Reads Party's formulas to find the cells that come from one, and returns whether that is news. A spilled cell shows
   * no formula, so it is known only once a save has found it out. That knowledge lasts until Party's formulas change.
   */
  findComputedCells(spilled: { row: number; column: number }[] = []): boolean {
    const { title, reading } = this.grids.party;
    const { headerRow, rows } = reading.contents();
    // Reading the formulas may have shown that the rows have moved.
    const party = new Grid("party", title, reading);
    const formulas = rows.flatMap(({ row, cells }) =>
      cells.flatMap((cell, column) =>
        isFormula(cell) && !isStatusFormula(cell.formula, party.reading.spec) ? { row, column, ...cell } : [],
      ),
    );
    const { lastSeen } = this.tabs;
    const partyFormulas = idFromText(JSON.stringify(formulas));
    const known = new Map(partyFormulas === lastSeen.partyFormulas ? lastSeen.computed : []);
    const sources = [...formulas, ...spilled];
    const computed = party.table().rows.flatMap(({ id, sheetRow }): [string, string[]][] => {
      const columns = sources.filter(({ row }) => row === sheetRow || row === headerRow).map(({ column }) => column);
      const headers = party.reading.spec.headers.filter(
        (header) => columns.includes(party.columnOf(header)) || known.get(id)?.includes(header),
      );
      return headers.length ? [[id, headers]] : [];
    });
    this.tabs.lastSeen = { ...lastSeen, computed, partyFormulas };
    return JSON.stringify(computed) !== JSON.stringify(lastSeen.computed ?? []);
  }
}
