// The rules say what changes on which row, by id and header. This finds the cells on the sheet that that means.
import { type Cell, isBlank, normalize } from "../../rules/basics/cells";
import { cached, groupBy } from "../../rules/basics/collections";
import { refuse } from "../../rules/basics/refusal";
import { quote } from "../../rules/basics/words";
import { type Campaign, CHOOSE_MEND, type Change, type Row, type Tab } from "../../rules/campaign/campaign";
import { ID, ITEM, OWNER } from "../../rules/campaign/columns";
import { renamingIn } from "../../rules/campaign/editor";
import { hiddenHeaders } from "../../rules/campaign/hidden-cells";
import { idCell, rowsWhoseIdsWouldShift, writtenId } from "../../rules/campaign/ids";
import { sameContent } from "../tabs/contents";
import type { Grid } from "../tabs/grid";
import type { RemovedRows } from "../tabs/log-entries";
import type { Patch, PlannedRow } from "../tabs/plan";
import type { Workbook } from "../tabs/workbook";
import { Draft, newRow, type RowEdits } from "./draft";
import type { NeededCell } from "./guard";
import { CAUSES, type Obstacle, WHOLE_ROW } from "./obstacles";
import { keepForUndo, keptRows } from "./removed-rows";

/** What one command does to one row. Without `edits`, it removes the row. */
interface RowWork {
  id: string;
  row: PlannedRow;
  edits?: RowEdits;
}

function cellsNeededBy({ row: { row }, edits }: RowWork): NeededCell[] {
  const isAddedOrRemoved = edits ? row === 0 : row > 0;
  const columns = [...(edits?.keys() ?? []), ...(isAddedOrRemoved ? [WHOLE_ROW] : [])];
  return columns.map((column) => ({ row, column }));
}

/** Turns the changes of a save's commands into a patch for one tab. */
class PendingTabEdits {
  readonly draft: Draft;
  /** The rows that this save adds, by id. Any other is found by where it stands. */
  private readonly added = new Map<string, PlannedRow>();
  /** The rows whose Id cell is still blank or a copy. */
  private withoutIds: Row[];
  /** The rows whose hidden cells, as the rules see them, are not the ones that stand on them. */
  private realigned: Row[];

  constructor(
    private readonly grid: Grid<Tab>,
    rows: Row[],
    private readonly hidden: string[],
    obstacles: Obstacle[],
  ) {
    const computed = rows.flatMap(({ sheetRow: row, computed: headers = [] }) =>
      headers.map((header) => ({ tab: grid.tab, row, column: grid.columnOf(header), cause: CAUSES.formula })),
    );
    this.draft = new Draft(grid, [...obstacles, ...computed]);
    this.withoutIds = this.hasIds ? rows.filter(({ id, cells }) => writtenId(cells) !== id) : [];
    const isAsOnSheet = ({ sheetRow, cells }: Row) =>
      hidden.every((header) => `${cells[header] ?? ""}`.trim() === `${grid.valueAt(sheetRow, header) ?? ""}`.trim());
    this.realigned = rows.filter((row) => !isAsOnSheet(row));
  }

  private get hasIds(): boolean {
    return this.grid.columnOf(ID.header) >= 0;
  }

  /**
   * Works out one command's changes, and refuses if it needs a cell that cannot be written. `rows` are the tab's rows
   * before the command, and `restored` is what the Log kept of those that it brings back.
   */
  check(given: Change[], rows: Row[], restored?: RemovedRows): RowWork[] {
    const changes = this.withIdsThatWouldShift(this.withRealignments(given));
    const [rowsById, kept] = [groupBy(rows, ({ id }) => id), keptRows(this.grid, restored)];
    const work = changes.map((change): RowWork => {
      const row = this.rowFor(change, rowsById);
      if (!change.after) return { id: change.id, row };
      const edits = this.editsFor(row, change);
      const { cells = [], cellNotes } = (change.before ? undefined : kept.get(change.id)) ?? {};
      for (const [column, cell] of cells.entries()) {
        if (cell !== "" && !this.draft.guard.knownCause({ row: 0, column })) edits.set(column, cell);
      }
      return { id: change.id, row: cellNotes?.length ? { ...row, cellNotes } : row, edits };
    });
    this.draft.guard.check(work.flatMap(cellsNeededBy));
    return work;
  }

  /** Takes on work that has been checked. Returns what the Log must keep of the rows that it removes. */
  accept(work: RowWork[]): RemovedRows {
    const removed = keepForUndo(this.grid, new Map(work.flatMap(({ id, row, edits }) => (edits ? [] : [[id, row]]))));
    for (const { id, row, edits } of work) {
      if (edits) this.draft.write(row, edits);
      else this.draft.remove(row);
      if (row.isAdded) this.added.set(id, row);
    }
    const settled = new Set(work.map(({ id }) => id));
    this.withoutIds = this.withoutIds.filter(({ id }) => !settled.has(id));
    this.realigned = [];
    return removed;
  }

  private rowFor(change: Change, rowsById: Map<string, Row[]>): PlannedRow {
    // A character who is being renamed still has their old id, unless the new name was typed.
    const formerId = normalize(renamingIn(change)?.[0] ?? change.id);
    const namesakes = rowsById.get(change.id) ?? rowsById.get(formerId) ?? [];
    // Of two Rules rows for one setting, the one with a value counts.
    const row = namesakes.find(({ cells }) => Object.keys(cells).length > 1) ?? namesakes[0];
    return (row && (this.draft.rowAt(row.sheetRow) ?? this.added.get(row.id))) ?? newRow();
  }

  /** The first write on a tab also puts its hidden cells on the rows where the rules have found them to belong. */
  private withRealignments(changes: Change[]): Change[] {
    const all = new Map(changes.map((change) => [change.id, change]));
    for (const { tab, id, cells } of this.realigned) {
      const change = all.get(id) ?? { tab, id, before: {}, after: {} };
      const hidden = Object.fromEntries(this.hidden.map((header) => [header, cells[header] ?? ""]));
      all.set(id, { ...change, after: change.after && { ...hidden, ...change.after } });
    }
    return this.realigned.length ? [...all.values()] : changes;
  }

  /** An empty change is enough to give a row its Id cell. */
  private withIdsThatWouldShift(changes: Change[]): Change[] {
    const others = rowsWhoseIdsWouldShift(new Set(changes.map(({ id }) => id)), this.withoutIds);
    return [...changes, ...others.map(({ tab, id }) => ({ tab, id, before: {}, after: {} }))];
  }

  /** What the cell will show after the earlier commands. For a formula, that is not what was entered. */
  private valueOn(row: PlannedRow, header: string): Cell | undefined {
    const written = row.edits?.find(({ column }) => column === this.grid.columnOf(header))?.to;
    return written === undefined || typeof written === "object" ? this.grid.valueAt(row.row, header) : written;
  }

  private editsFor(row: PlannedRow, { id, after }: Change): RowEdits {
    const [owner, item] = [OWNER, ITEM].map(({ header }) => after?.[header] ?? this.valueOn(row, header));
    const wanted = { ...after, ...(this.hasIds && { [ID.header]: isBlank(item) ? "" : idCell(id, owner, item) }) };
    const changed = Object.entries(wanted).filter(([header, value]) => !sameContent(this.valueOn(row, header), value));
    return new Map(changed.map(([header, value]) => [this.columnOf(header), value]));
  }

  private columnOf(header: string): number {
    const column = this.grid.columnOf(header);
    if (column >= 0) return column;
    const cure = `To add it, somebody who can edit every tab must ${CHOOSE_MEND}.`;
    return refuse(
      "not allowed",
      `The ${this.grid.title} tab has no ${quote(header)} column of Whetstone's yet. ${cure}`,
    );
  }
}

/** What the commands of one save are going to write. */
export class PendingEdits {
  private readonly tabs = new Map<Tab, PendingTabEdits>();

  constructor(
    private readonly workbook: Workbook,
    private readonly start: Campaign,
    private readonly obstacles: Obstacle[],
  ) {}

  /** Takes on all of one command's changes, or refuses them all. Returns what the Log must keep for undo. */
  add(changes: Change[], before: Campaign, restored: RemovedRows[] = []): RemovedRows[] {
    const checked = [...groupBy(changes, ({ tab }) => tab)].map(([tab, own]) => {
      const kept = restored.find((rows) => rows.tab === tab);
      return { tab, work: this.forTab(tab).check(own, before[tab].rows, kept) };
    });
    return checked.map(({ tab, work }) => this.forTab(tab).accept(work)).filter(({ rows }) => rows.length > 0);
  }

  patches(): Patch[] {
    return [...this.tabs.values()].flatMap(({ draft }) => draft.toPatch() ?? []);
  }

  private forTab(tab: Tab): PendingTabEdits {
    const { grids, tabs } = this.workbook;
    const hidden = tab === "gear" ? hiddenHeaders(tabs.game) : [];
    return cached(this.tabs, tab, () => new PendingTabEdits(grids[tab], this.start[tab].rows, hidden, this.obstacles));
  }
}
