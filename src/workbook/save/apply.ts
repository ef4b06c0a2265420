// Gets a plan's patches onto the sheet: write, read back, and again until nothing is left to do.
import { refuse } from "../../rules/basics/refusal";
import { isFormula, sameContent, toContent } from "../tabs/contents";
import { requireTime, SLOW_MS } from "../tabs/deadline";
import type { Patch, Plan } from "../tabs/plan";
import { flushOrRejection } from "../tabs/sheets";
import type { Tabs } from "../tabs/tabs";
import { brokenSpills, diagnose, type Obstacle } from "./obstacles";
import { repair } from "./repair/repair";
import { afterWriting, type Delivery, duePatches, rowsToRemove, stepOf, writesOf } from "./steps";
import { abandon, reversalOf } from "./take-back";
import { sendStep } from "./write";

/** A removal takes three passes. Each pass beyond that means that somebody moved rows again within the same second. */
const MOST_PASSES = 16;
/** Once may be a passing fault of Google's. Work that is still undone after twice has met an obstacle. */
const MOST_TRIES = 2;

export interface SaveProgress {
  plan: Plan;
  /** If there are any, the plan cannot be finished. */
  obstacles: Obstacle[];
}

/** Buffers a write of the Journal, with this plan as the one to finish. */
export function journalPlan({ journal, lastSeen }: Tabs, plan: Plan): void {
  journal.write({ ...journal.read(), lastSeen, plan });
}

/** The plan and its writes go in one flush, plan first. That leaves people the least time to move anything. */
function send(tabs: Tabs, plan: Plan, due: Patch[]): string | undefined {
  const { journal } = tabs;
  journalPlan(tabs, plan);
  const rejection = flushOrRejection(() => {
    for (const patch of due) sendStep(tabs.sheet(patch.tab), patch);
  });
  if (rejection === undefined) return undefined;
  const { serial } = journal;
  journal.reload();
  // If not even the plan has landed then nothing has, and the caller can simply try again.
  if (journal.serial !== serial) throw Object.assign(new Error(rejection), { name: "Exception" });
  return rejection;
}

/** Whether the tab's values are all that the patch meant them to be. Nearly every save ends here. */
function isAsPlanned({ rows, roles }: Patch, values: unknown[][]): boolean {
  return rows.every(({ row, cells }) => {
    const filled = [...cells.keys()].filter((column) => cells[column] !== "");
    const isRight = (column: number) =>
      isFormula(cells[column]) || sameContent(cells[column], toContent(values[row - 1]?.[column]));
    return !row || [...roles.own, ...filled].every(isRight);
  });
}

/** A name that lands on an empty row can make it look just like the row that it was meant for. */
const renamesRow = (patch: Patch) =>
  patch.roles.names.includes(patch.roles.key) &&
  writesOf(patch).some(({ column, target }) => column === patch.roles.key && !target.isAdded);

/** Checking these takes more than the tab's values. */
const needsCloserLook = (patch: Patch) =>
  patch.tab === "log" ||
  patch.clearsFirst ||
  renamesRow(patch) ||
  patch.moves?.length ||
  rowsToRemove(patch).length ||
  writesOf(patch).some(({ value, column }) => isFormula(value) || (value === "" && !patch.roles.own.includes(column)));

function readBackPatch(
  tabs: Tabs,
  patch: Patch,
  delivery: Delivery,
): { patch: Patch; notes: string[]; obstacles: Obstacle[] } {
  const { tab } = patch;
  tabs.forget(tab);
  if (tab !== "log" && delivery !== "not sent" && stepOf(patch) === "write") {
    const { values } = tabs.reading(tab);
    const [written, obstacles] = [afterWriting(patch), brokenSpills(patch, values)];
    if (obstacles.length) return { patch: { ...written, clearsFirst: true }, notes: [], obstacles };
    if (!needsCloserLook(patch) && isAsPlanned(written, values)) return { patch: written, notes: [], obstacles };
  }
  const now = { ...tabs.contents(tab), title: tabs.title(tab), height: tabs.sheet(tab).getMaxRows() };
  return { ...repair(patch, now, delivery), obstacles: [] };
}

/** Reads each tab that had work left, and returns the plan for what is left now. */
export function readBack(tabs: Tabs, plan: Plan, delivery: Delivery): SaveProgress {
  const due = duePatches(plan.patches);
  const results = plan.patches.map((patch) => {
    if (!stepOf(patch)) return { patch, notes: [], obstacles: [] };
    return readBackPatch(tabs, patch, due.includes(patch) ? delivery : "not sent");
  });
  const notes = [...plan.notes, ...results.flatMap((result) => result.notes)];
  return {
    plan: { ...plan, patches: results.map(({ patch }) => patch), notes },
    obstacles: results.flatMap(({ obstacles }) => obstacles),
  };
}

function withHeight(tabs: Tabs, patch: Patch): Patch {
  const isNeeded = patch.height === undefined && patch.rows.some(({ isAdded, isRemoved }) => isAdded || isRemoved);
  return isNeeded ? { ...patch, height: tabs.sheet(patch.tab).getMaxRows() } : patch;
}

const describeWork = (patch: Patch) => [
  patch.tab,
  writesOf(patch).map(({ row, column, value }) => [row, column, value]),
  rowsToRemove(patch).map(({ row }) => row),
  patch.moves?.length ?? 0,
];

export function applyPatches(tabs: Tabs, start: Plan): SaveProgress {
  let plan = { ...start, patches: start.patches.map((patch) => withHeight(tabs, patch)) };
  let rejection: string | undefined;
  const tried: string[] = [];
  while (tried.length < MOST_PASSES) {
    const due = duePatches(plan.patches);
    if (!due.length) return { plan, obstacles: [] };
    const work = JSON.stringify(due.map(describeWork));
    if (tried.filter((earlier) => earlier === work).length === MOST_TRIES) {
      const blamed = rejection ? due.slice(0, 1) : due;
      return { plan, obstacles: blamed.flatMap((patch) => diagnose(tabs.sheet(patch.tab), patch, rejection)) };
    }
    tried.push(work);
    requireTime(SLOW_MS.commit);
    rejection = send(tabs, plan, due);
    const progress = readBack(tabs, plan, rejection === undefined ? "written" : "unknown");
    if (progress.obstacles.length) return progress;
    plan = progress.plan;
  }
  return refuse("busy", "Rows keep moving while Whetstone saves. It will try again.");
}

/**
 * Writes all of a plan's cells. If that meets an obstacle, or some are `known` already, it returns them with the plan
 * that took the cells back instead.
 */
export function writeCells(tabs: Tabs, start: Plan, known: Obstacle[] = []): SaveProgress {
  const { plan, obstacles } = known.length ? { plan: start, obstacles: known } : applyPatches(tabs, start);
  if (!obstacles.length) return { plan, obstacles };
  if (plan.takesBack) return { plan: abandon(tabs, plan), obstacles: [] };
  return { plan: writeCells(tabs, reversalOf(plan)).plan, obstacles };
}
