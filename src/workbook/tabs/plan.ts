// A save's plan, as the Journal keeps it. It holds all that any later run needs to finish the save or take it back.
import * as v from "valibot";
import { likeliestHeader } from "../../rules/campaign/tabs";
import { type CellContent, cellContentSchema, headerOf, isEmpty, type TabContents, type TabRow } from "./contents";
import { answerSchema } from "./log-entries";
import { newId } from "./sheets";
import { ALL_TABS, type AnyTab, type TabSpec } from "./specs";

/** `column` counts from 0. `from` is what taking the save back would write. */
const editSchema = v.object({ column: v.number(), from: cellContentSchema, to: cellContentSchema });
export type Edit = v.InferOutput<typeof editSchema>;

/** A row as it was last read, with what the save means to do to it. */
const plannedRowSchema = v.object({
  /** 0 while it is not on the sheet. */
  row: v.number(),
  cells: v.array(cellContentSchema),
  /** An edit stays here after it has landed, so that it can be taken back. */
  edits: v.optional(v.array(editSchema)),
  isAdded: v.optional(v.boolean()),
  isRemoved: v.optional(v.boolean()),
  /** Where a removed row stood, once it has been parked at the bottom of the grid. */
  home: v.optional(v.number()),
  /** The notes to put on the cells of a row that an undo brings back, from column A on. */
  cellNotes: v.optional(v.array(v.string())),
});
export type PlannedRow = v.InferOutput<typeof plannedRowSchema>;

/** Moves `count` rows from `row` to just above the row that is numbered `above` before the move. */
const rowMoveSchema = v.object({ row: v.number(), count: v.number(), above: v.number() });
export type RowMove = v.InferOutput<typeof rowMoveSchema>;

/** Where the columns that a tab's spec names stand on the sheet. */
const rolesSchema = v.object({
  own: v.array(v.number()),
  key: v.number(),
  names: v.array(v.number()),
  pick: v.array(v.number()),
});
export type ColumnRoles = v.InferOutput<typeof rolesSchema>;

/** The changes to one tab. It keeps every row, since after a sort any of them may be the one that a write hit. */
const patchSchema = v.object({
  tab: v.picklist(ALL_TABS),
  headerRow: v.number(),
  roles: rolesSchema,
  rows: v.array(plannedRowSchema),
  /** The rows in the grid. It is read only for a patch that adds or removes rows. */
  height: v.optional(v.number()),
  /** Moves that put rows back in order. */
  moves: v.optional(v.array(rowMoveSchema)),
  /** Writes a blank in place of each edit. That is how a spill that a write has blocked is let back in. */
  clearsFirst: v.optional(v.boolean()),
});
export type Patch = v.InferOutput<typeof patchSchema>;

/** A pick that a save played, as checksums of its character, its action, and the Memo that stood beside it. */
export const playedPickSchema = v.object({ row: v.string(), action: v.string(), memo: v.optional(v.string()) });
export type PlayedPick = v.InferOutput<typeof playedPickSchema>;

export const planSchema = v.object({
  id: v.string(),
  patches: v.array(patchSchema),
  answers: v.array(answerSchema),
  /** What people should check. These become one Log entry. */
  notes: v.array(v.string()),
  picks: v.optional(v.array(playedPickSchema)),
  /** Set when the patches take a save back: the ids of that save's commands. */
  takesBack: v.optional(v.array(v.string())),
});
export type Plan = v.InferOutput<typeof planSchema>;

export const newPlan = (parts: Partial<Plan> = {}): Plan => ({
  id: newId(),
  patches: [],
  answers: [],
  notes: [],
  ...parts,
});

function rolesOf(header: CellContent[], { headers, key, names, pick }: TabSpec): ColumnRoles {
  const own = likeliestHeader([header], headers).columns;
  const columnOf = (name: string) => own[headers.indexOf(name)] as number;
  return { own, key: columnOf(key), names: names.map(columnOf), pick: pick?.map(columnOf) ?? [] };
}

/** A patch that changes nothing yet. */
export function emptyPatch(tab: AnyTab, contents: TabContents, spec: TabSpec): Patch {
  const rows = contents.rows.map((row) => ({ ...row }));
  return { tab, headerRow: contents.headerRow, roles: rolesOf(headerOf(contents), spec), rows };
}

/** Whether the row is part of the table, and not just a note in one of the group's own columns. */
export const isTableRow = ({ cells }: TabRow, { own }: ColumnRoles) => own.some((column) => !isEmpty(cells[column]));

export const lastRowOf = (rows: TabRow[]) => rows.reduce((last, { row }) => Math.max(last, row), 0);
