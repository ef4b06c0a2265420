import { Refusal } from "../../src/rules/basics/refusal";
import { type Campaign, type Cells, type Row, TABS, type Tab } from "../../src/rules/campaign/campaign";
import type { Game } from "../../src/rules/campaign/game";
import { realignHiddenCells } from "../../src/rules/campaign/hidden-cells";
import { assignIds, writtenId } from "../../src/rules/campaign/ids";
import type { LogEntry } from "../../src/rules/campaign/log";
import { headersOf, rowsOf } from "../../src/rules/campaign/tabs";
import { type CommandRequest, play, toLogEntry } from "../../src/rules/play";
import type { RowValues } from "../rig";
import { KEYS, TAG, type Title } from "./cells";

const TITLE_OF = { party: "Party", gear: "Gear", rules: "Rules", catalog: "Catalog" } as const;
const FIRST_ROW = 2;

/**
 * The cells as they ought to be: the saved commands and people's edits, played one after another in memory.
 * It uses Whetstone's rules, and none of its saving.
 */
export class Replay {
  /** Each tab's rows in order, by their cell under KEYS. */
  readonly rows: Record<Title, Map<string, RowValues>> = {
    Party: new Map(),
    Gear: new Map(),
    Rules: new Map(),
    Play: new Map(),
    Catalog: new Map(),
  };
  /** Each Gear row's id, by its tag. A row that a command added is tagged with its id. */
  private readonly ids = new Map<string, string>();
  private readonly log: LogEntry[] = [];

  constructor(readonly game: Game) {}

  idOf(tag: string): string {
    return this.ids.get(tag) ?? tag;
  }

  campaign(): Campaign {
    const tables = TABS.map((tab) => {
      const lines = this.rows[TITLE_OF[tab]];
      const rows = this.toRows(tab, [...lines.values()]);
      // The tag travels with its row, as any cell of the group's own does when a removal is undone.
      if (tab === "gear") {
        for (const [n, tag] of [...lines.keys()].entries()) {
          const row = rows[n] as Row;
          Object.assign(row, { id: this.idOf(tag), cells: { ...row.cells, [TAG]: tag } });
        }
      }
      return [tab, { title: TITLE_OF[tab], columnLetters: {}, rows }];
    });
    return { game: this.game.name, ...Object.fromEntries(tables) };
  }

  /**
   * Takes the order of the rows, and their ids, from what a save has read. Order settles ties, and an id seeds its
   * item's dice. No other cell is taken.
   */
  followRead(title: Title, lines: RowValues[]): void {
    const known = this.rows[title];
    const keys = lines.map((line) => String(line[KEYS[title]] ?? writtenId(line as Cells)));
    const inOrder = [...keys.filter((key) => known.has(key)), ...known.keys()];
    this.rows[title] = new Map(inOrder.map((key) => [key, known.get(key) as RowValues]));
    if (title !== "Gear") return;
    const rows = this.toRows("gear", lines);
    realignHiddenCells(rows, this.game);
    assignIds(rows);
    for (const { id, sheetRow } of rows) this.ids.set(keys[sheetRow - FIRST_ROW] as string, id);
  }

  play(request: CommandRequest, number: number): LogEntry | Refusal {
    const outcome = play(this.campaign(), request, () => this.log);
    if (outcome instanceof Refusal) return outcome;
    for (const tab of TABS) {
      const title = TITLE_OF[tab];
      const before = this.rows[title];
      const keyed = outcome.campaign[tab].rows.map(({ id, cells }): [string, RowValues] => {
        const key = String(cells[KEYS[title]] ?? id);
        return [key, { ...this.othersCells(tab, before.get(key)), ...cells }];
      });
      this.rows[title] = new Map(keyed);
    }
    const entry = toLogEntry(outcome, number, 0);
    this.log.push(entry);
    return entry;
  }

  /** Gives each character in the party a row on Play, and takes away those of anybody else. */
  followParty(): void {
    const { Party, Play } = this.rows;
    const [{ Status = "" } = {}] = Play.values();
    const players = [...Party].flatMap(([name, { Side = "party" }]) => (Side === "party" ? name : []));
    for (const name of Play.keys()) if (!players.includes(name)) Play.delete(name);
    for (const Name of players) if (!Play.has(Name)) Play.set(Name, { Name, Status });
  }

  private toRows(tab: Tab, lines: RowValues[]): Row[] {
    const headers = headersOf(this.game, tab);
    const body = lines.map((line) => headers.map((header) => (line as Cells)[header] ?? ""));
    return rowsOf(tab, TITLE_OF[tab], headers, body, FIRST_ROW);
  }

  /** The cells of a row that the rules never see, such as a setting's description. */
  private othersCells(tab: Tab, line: RowValues = {}): RowValues {
    const headers = headersOf(this.game, tab);
    return Object.fromEntries(Object.entries(line).filter(([header]) => !headers.includes(header)));
  }
}
