import { unlessRefused } from "../../src/rules/basics/refusal";
import { openEditor } from "../../src/rules/games";
import type { RowValues } from "../rig";
import type { Audit } from "./audit";
import { KEYS, type SheetRow, TAG, type Title } from "./cells";
import type { Chance, Weighted } from "./chance";
import { MOST_GEAR } from "./choices";
import { type GameKey, NAMES, PARTIES } from "./parties";
import { actionsOf } from "./phones";
import type { Report } from "./report";
import type { TypedEdit } from "./typing";

/** The Log rows that a trim leaves. */
const KEPT = 25;

/** All that people do to the cells by hand. Each act returns something only if it was possible just then. */
export class People {
  private tags = 0;

  constructor(
    private readonly game: GameKey,
    private readonly audit: Audit,
    private readonly chance: Chance,
    private readonly report: Report,
  ) {}

  act(when: string): void {
    const acts: Weighted<[string, () => unknown]> = [
      [22, ["sorts of Gear", () => this.sort("Gear")]],
      [8, ["sorts of Party", () => this.sort("Party")]],
      [4, ["sorts of Rules", () => this.sort("Rules")]],
      [4, ["sorts of Play", () => this.sort("Play")]],
      [2, ["sorts of the Catalog", () => this.sort("Catalog")]],
      [4, ["sorts of the Log", () => this.audit.log.cells.view.sort(this.chance.between(1, 7)) ?? true]],
      [6, ["inserted rows", () => this.insertRow()]],
      [3, ["deleted blank rows", () => this.deleteBlankRow()]],
      [14, ["typed edits", () => this.typeWear()]],
      [6, ["typed edits", () => this.typeOn("Party", () => ({ Gold: this.chance.between(2000, 9000) }))]],
      [5, ["typed rows", () => this.typeRow()]],
      [4, ["copied rows", () => this.copyRow()]],
      [6, ["picks whose event was dropped", () => this.pick()]],
    ];
    const [name, act] = this.chance.weighted(acts);
    if (act()) this.report.count("People", `${name}, ${when}`);
  }

  trimLog(): void {
    this.audit.log.trim(KEPT);
    this.report.count("People", "trims of the Log");
  }

  /** Picks a phone action, and leaves the event to the caller. */
  pick(): TypedEdit | undefined {
    const { phones, replay } = this.audit;
    const edit = this.typeOn("Play", (line): RowValues | undefined => {
      if (phones.waiting.some(({ key }) => key === line.Name)) return undefined;
      // An old refusal would pass for the answer to a pick that was lost.
      if (String(line.Result).startsWith("⚠")) return { Result: "" };
      const actions = actionsOf(replay, String(line.Name));
      const Action = this.chance.pick(actions)?.label ?? "";
      return Action === "Struck" ? { Dmg: this.chance.between(5, 45), Action } : { Action };
    });
    if (!edit?.line.Action) return undefined;
    phones.waiting.push(edit);
    return edit;
  }

  private sort(title: Title): boolean {
    const { view, headers } = this.audit.tabs[title];
    view.sort(this.chance.between(1, this.chance.percent(70) ? Math.min(4, headers.length) : headers.length), {
      descending: this.chance.percent(50),
    });
    return true;
  }

  private insertRow(): boolean {
    const cells = this.audit.tabs[this.chance.pick(["Gear", "Gear", "Gear", "Party", "Rules"] as const) as Title];
    cells.view.insertRows(this.chance.between(2, cells.end()));
    return true;
  }

  private deleteBlankRow(): boolean {
    const { Gear } = this.audit.tabs;
    const gap = Gear.rows().findIndex(({ row }, n) => row > n + 2);
    if (gap >= 0) Gear.view.deleteRows(gap + 2);
    return gap >= 0;
  }

  /** Henchmen's rows are left alone, since the audit knows a row by a name that does not change. */
  private anyRow(title: Title): SheetRow | undefined {
    const known = this.audit.replay.rows[title];
    const rows = this.audit.tabs[title].rows();
    return this.chance.pick(
      rows.filter(
        ({ line }) => known.has(String(line[KEYS[title]])) && (line.Item || NAMES.includes(String(line.Name))),
      ),
    );
  }

  private typeOn(title: Title, cellsFor: (line: RowValues) => RowValues | undefined): TypedEdit | undefined {
    const found = this.anyRow(title);
    const line = found && cellsFor(found.line);
    return (
      line && this.audit.typing.type(found.row, { title, key: String(found.line[KEYS[title]]), line, was: found.line })
    );
  }

  private typeWear(): TypedEdit | undefined {
    const { replay } = this.audit;
    const editor = openEditor(replay.campaign());
    return this.typeOn("Gear", (line) => {
      const item = editor.item(replay.idOf(String(line[TAG])));
      const capacity = unlessRefused(() => editor.game.itemStatus(editor, item).capacity);
      return { Wear: this.chance.between(0, capacity ?? 0) || "" };
    });
  }

  private typeRow(): TypedEdit | undefined {
    const Item = this.chance.pick(PARTIES[this.game].finds) as string;
    return this.addRow({ Owner: this.chance.pick(NAMES) as string, Item });
  }

  private copyRow(): TypedEdit | undefined {
    const line = this.anyRow("Gear")?.line ?? {};
    if (!PARTIES[this.game].finds.includes(String(line.Item))) return undefined;
    return this.addRow({ ...line, Owner: this.chance.pick(NAMES) as string });
  }

  /** Types a new row under the last one, or in a row that is inserted for it. */
  private addRow(cells: RowValues): TypedEdit | undefined {
    const { Gear } = this.audit.tabs;
    const rows = Gear.rows();
    if (rows.length >= MOST_GEAR) return undefined;
    const key = `typed ${++this.tags}`;
    const line: RowValues = { ...cells, Place: "carried", [TAG]: key };
    // Whetstone cannot tell rows apart that are alike in all of its columns, so namesakes must differ in their ids.
    const namesakes = rows.filter((other) => other.line.Owner === line.Owner && other.line.Item === line.Item);
    if (namesakes.some((other) => !other.line.Id || other.line.Id === line.Id)) return undefined;
    const row = this.chance.percent(50) ? Gear.end() : this.chance.between(2, Gear.end());
    if (row < Gear.end()) Gear.view.insertRows(row);
    return this.audit.typing.type(row, { title: "Gear", key, line });
  }
}
