import { type Cell, normalize } from "../../../rules/basics/cells";
import { unlessRefused } from "../../../rules/basics/refusal";
import type { Campaign } from "../../../rules/campaign/campaign";
import { NAME, OWNER } from "../../../rules/campaign/columns";
import { renamingIn } from "../../../rules/campaign/editor";
import type { LogEntry } from "../../../rules/campaign/log";
import { type CellContent, isFormula } from "../../tabs/contents";
import type { Patch, PlannedRow } from "../../tabs/plan";
import { MEMO, playStatusFormula, STATUS } from "../../tabs/play-columns";
import { hasMemo, hasPick, memoCell, memoOn, type PlayRow, playersIn, playGrid, rowsOn } from "../../tabs/play-rows";
import type { Tabs } from "../../tabs/tabs";
import { Draft, newRow } from "../draft";
import { type Obstacle, WHOLE_ROW } from "../obstacles";

/** The id that a character has once these entries have been played, since some may rename them. */
export function presentId(id: string, entries: LogEntry[]): string {
  const renamings = entries.flatMap(({ changes }) => changes ?? []).map(renamingIn);
  return renamings.reduce((now, [from, to] = [now, now]) => (normalize(from) === now ? normalize(to) : now), id);
}

/** Gear whose owner is not on Party shows that a new name has been typed there, and that its event is still to come. */
export const isBeingRenamed = (id: string, { party, gear }: Campaign) =>
  !party.rows.some((row) => row.id === id) &&
  gear.rows.some(({ cells }) => normalize(cells[OWNER.header] ?? "") === id);

/** What one save is going to write on the Play tab. */
export class PlayEdits {
  readonly rows: PlayRow[];
  private readonly draft: Draft;

  constructor(
    private readonly tabs: Tabs,
    obstacles: Obstacle[],
  ) {
    // The formulas come first, since reading them may show that the rows have moved.
    tabs.contents("play");
    this.draft = new Draft(playGrid(tabs), obstacles);
    this.rows = rowsOn(this.draft.grid);
  }

  /** Refuses if one of these cells cannot be written. */
  check({ sheetRow: row }: { sheetRow: number }, headers: string[]): void {
    this.draft.guard.check(headers.map((header) => ({ row, column: this.draft.grid.columnOf(header) })));
  }

  write(row: PlayRow, cells: Record<string, CellContent>): void {
    this.check(row, Object.keys(cells));
    this.edit(this.plannedFor(row), cells);
  }

  /**
   * Gives each character in the party one row, and takes away those of anybody else. `entries` may have renamed some.
   * No command waits on this: what cannot be written now is left for a later save.
   */
  followParty(campaign: Campaign, entries: LogEntry[]): void {
    const withoutRow = playersIn(campaign);
    for (const row of this.rows) {
      const id = presentId(row.id, entries);
      const name = withoutRow.get(id);
      withoutRow.delete(id);
      const isWaiting = hasPick(row) && (isBeingRenamed(id, campaign) || playersIn(campaign).has(id));
      if (name !== undefined) unlessRefused(() => this.keep(row, name));
      else if ((hasMemo(row) || this.hasStatus(row)) && !isWaiting) unlessRefused(() => this.remove(row));
    }
    if (withoutRow.size) unlessRefused(() => this.add([...withoutRow.values()]));
  }

  toPatch(): Patch | undefined {
    return this.draft.toPatch();
  }

  private plannedFor({ sheetRow }: PlayRow): PlannedRow {
    return this.draft.rowAt(sheetRow) as PlannedRow;
  }

  hasStatus(row: PlayRow): boolean {
    return isFormula(this.plannedFor(row).cells[this.draft.grid.columnOf(STATUS.header)]);
  }

  private status(): Record<string, CellContent> {
    const formula = playStatusFormula(this.tabs.journal.sheet.getName(), (header) => this.draft.grid.columnOf(header));
    return { [STATUS.header]: { formula } };
  }

  private edit(row: PlannedRow, cells: Record<string, CellContent>): void {
    const edits = Object.entries(cells).map(([header, to]) => [this.draft.grid.columnOf(header), to] as const);
    this.draft.write(row, new Map(edits));
  }

  private keep(row: PlayRow, name: Cell): void {
    if (row.cells[NAME.header] !== name) this.write(row, { [NAME.header]: name });
    if (!this.hasStatus(row)) this.write(row, this.status());
  }

  private add(names: Cell[]): void {
    this.draft.guard.check([{ row: 0, column: WHOLE_ROW }]);
    this.check({ sheetRow: 0 }, [NAME.header, STATUS.header, MEMO.header]);
    const shared = { ...this.status(), [MEMO.header]: memoCell(memoOn({ cells: {} })) };
    for (const name of names) this.edit(newRow(), { [NAME.header]: name, ...shared });
  }

  private remove(row: PlayRow): void {
    this.draft.guard.check([{ row: row.sheetRow, column: WHOLE_ROW }]);
    this.draft.remove(this.plannedFor(row));
  }
}
