// The Journal's state as older releases wrote it.
import * as v from "valibot";
import type { Cell } from "../../rules/basics/cells";
import { storedCellSchema } from "../../rules/basics/stored";
import type { Layout } from "../../rules/campaign/tabs";
import { oldLayout } from "./old-layouts";

/** Layout 1 kept only Whetstone's own columns, in the order of their headers. Lines count from the row `first`. */
const layout1PatchSchema = v.object({
  tab: v.picklist(["party", "gear", "rules"]),
  body: v.array(v.array(storedCellSchema)),
  first: v.number(),
  columns: v.array(v.number()),
  edits: v.array(v.tuple([v.number(), v.number(), storedCellSchema])),
});

const layout2PatchSchema = v.looseObject({ roles: v.looseObject({ mailbox: v.array(v.number()) }) });

const oldStateSchema = v.looseObject({
  game: v.string(),
  /** Layout 2's release wrote this as soon as it had added its tabs and columns, and `layout` once it had finished. */
  version: v.optional(v.number()),
  layout: v.optional(v.literal(2), undefined),
  recent: v.array(v.looseObject({ day: storedCellSchema })),
  lastSeen: v.optional(
    v.looseObject({ settings: v.record(v.string(), storedCellSchema), columns: v.optional(v.never()) }),
  ),
  plan: v.optional(v.looseObject({ patches: v.array(v.union([layout1PatchSchema, layout2PatchSchema])) })),
});

const NAMING_HEADERS = { party: ["Name"], gear: ["Owner", "Item"], rules: ["Setting"] };

function fromLayout1({ tab, body, first, columns, edits }: v.InferOutput<typeof layout1PatchSchema>, layout: Layout) {
  const headers = layout.columns[tab] ?? [];
  const inPlace = (cells: Cell[]) =>
    Array.from({ length: Math.max(...columns) + 1 }, (_, column) => cells[columns.indexOf(column)] ?? "");
  const editsOn = (line: number) =>
    edits
      .filter(([editedLine]) => editedLine === line)
      .map(([, column, to]) => ({ column: columns[column], from: body[line]?.[column] ?? "", to }));
  const addedLines = new Set(edits.map(([line]) => line).filter((line) => line >= body.length));
  const columnsOf = (wanted: string[]) => wanted.flatMap((header) => columns[headers.indexOf(header)] ?? []);
  const [key] = columnsOf(["Id", ...NAMING_HEADERS[tab]]);
  return {
    tab,
    headerRow: first - 1,
    roles: { own: columns, key, names: columnsOf(NAMING_HEADERS[tab]), pick: columnsOf(["Action", "Result"]) },
    rows: [
      { row: first - 1, cells: inPlace(headers) },
      ...body.map((cells, line) => ({ row: first + line, cells: inPlace(cells), edits: editsOn(line) })),
      ...[...addedLines].map((line) => ({ row: 0, cells: [], isAdded: true, edits: editsOn(line) })),
    ],
  };
}

/** A stored state in today's shape, with the layout version that it had. Anything else is returned as it is. */
export function convertJournalState(stored: unknown): unknown {
  const mayBeOld = v.is(v.object({ version: v.number() }), stored) || !v.is(v.object({ layout: v.number() }), stored);
  if (!mayBeOld || !v.is(oldStateSchema, stored)) return stored;
  const { version, layout = 1, lastSeen, plan, ...rest } = stored;
  const game = { name: stored.game };
  const [layout1, given] = [oldLayout(game, 1), oldLayout(game, version ? 2 : 1)];
  if (!layout1 || !given) return stored;
  // Layout 1 did not remember its settings, but its Log entries are dated.
  const day = stored.recent[stored.recent.length - 1]?.day;
  const settings = { ...given.settings, ...(day && { Day: day }), ...lastSeen?.settings };
  const patches = plan?.patches.map((patch) =>
    v.is(layout1PatchSchema, patch)
      ? fromLayout1(patch, layout1)
      : { ...patch, roles: { ...patch.roles, pick: patch.roles.mailbox } },
  );
  return {
    ...rest,
    layout,
    lastSeen: { titles: {}, ...lastSeen, columns: given.columns, settings },
    plan: plan && { id: "layout1", ...plan, patches, picks: [] },
  };
}
