// A plan that is found in the Journal was left by a run that died, or has been brought back by Ctrl+Z.
import { entriesOf } from "../../protocol";
import { unlessRefused } from "../../rules/basics/refusal";
import { joinList } from "../../rules/basics/words";
import { logRowsOf } from "../tabs/log-entries";
import type { Plan } from "../tabs/plan";
import { lastingRejection } from "../tabs/sheets";
import { ALL_TABS } from "../tabs/specs";
import type { Tabs } from "../tabs/tabs";
import { journalPlan, readBack, writeCells } from "./apply";
import { journalBeforeLogging, markFinished, withNoteEntry } from "./commit";
import { duePatches } from "./steps";
import { reversalOf } from "./take-back";
import { rowsNotLogged, tidyLog } from "./tidy-log";

const USE_UNDO = "To take back a command, use Undo in the sidebar's Log.";

const namesOf = ({ answers }: Plan) => joinList(entriesOf(answers).map(({ number, what }) => `#${number} (${what})`));

/** How many of the plan's Log rows are there, and how many are not. */
function countLogged(tabs: Tabs, plan: Plan): { logged: number; lacking: number } {
  const entries = entriesOf(plan.answers);
  const lacking = rowsNotLogged(tabs, entries).length;
  return { logged: entries.flatMap(logRowsOf).length - lacking, lacking };
}

function finishCells(tabs: Tabs, plan: Plan, isLogged: boolean): Plan {
  // The Log is written last. Once it shows the plan, a cell that holds its old value has been typed back.
  const patches = plan.patches.filter(({ tab }) => !isLogged || tab === "log");
  const now = readBack(tabs, { ...plan, patches }, "unknown");
  return writeCells(tabs, now.plan, now.obstacles).plan;
}

/** Ctrl+Z takes a save back a write at a time, Log first. If it has reached the cells, the rest is taken back too. */
function followUndo(tabs: Tabs, plan: Plan): Plan {
  const { logged, lacking } = countLogged(tabs, plan);
  if (logged && !lacking) return { ...plan, patches: [] };
  const now = readBack(tabs, plan, "unknown").plan;
  if (logged || !duePatches(now.patches).length) {
    const note = `Ctrl+Z took ${namesOf(plan)} out of the Log but not out of the cells, so it is in the Log again. ${USE_UNDO}`;
    return { ...plan, patches: [], notes: lacking ? [note] : [] };
  }
  const answers = plan.answers.map(({ id, refusal = "It was taken back with Ctrl+Z." }) => ({ id, refusal }));
  const reversal = { ...reversalOf({ ...now, notes: [] }), answers };
  const note = `Ctrl+Z took back a part of ${namesOf(plan)}, so the rest has been taken back too. ${USE_UNDO}`;
  const notes = lacking && duePatches(reversal.patches).length ? [note] : [];
  return writeCells(tabs, { ...reversal, notes }).plan;
}

/** Appends the rows that the Log lacks. Returns Google's words if it will not take them. */
function finishLog(tabs: Tabs, plan: Plan): string | undefined {
  return lastingRejection(() => {
    for (const row of rowsNotLogged(tabs, entriesOf(plan.answers))) tabs.log.append(row);
  });
}

/** Ctrl+Z can take the Journal back past entries that are still in the Log. Their numbers must not be used again. */
function skipUsedNumbers({ journal, log, finishedSaves }: Tabs): void {
  const state = journal.read();
  if (finishedSaves.lastNumber <= state.number) return;
  const [numberColumn = 0] = log.columns;
  const numbers = log.contents().rows.map(({ cells }) => Number(cells[numberColumn]) || 0);
  journal.state = { ...state, number: Math.max(state.number, ...numbers) };
}

/** Finishes any plan that is in the Journal. */
export function recover(tabs: Tabs): void {
  skipUsedNumbers(tabs);
  const found = tabs.journal.read().plan;
  if (!found) return;
  const written = tabs.finishedSaves.has(found)
    ? followUndo(tabs, found)
    : finishCells(tabs, found, countLogged(tabs, found).logged > 0);
  let plan = withNoteEntry(tabs, tidyLog(tabs, written, entriesOf(written.answers)));
  journalBeforeLogging(tabs, plan);
  SpreadsheetApp.flush();
  const rejection = finishLog(tabs, plan);
  if (rejection) {
    const note = `The ${tabs.title("log")} tab would not take ${namesOf(plan)}, which is saved but cannot be undone. Google's words: ${rejection}`;
    plan = withNoteEntry(tabs, { ...plan, notes: [note] });
  }
  markFinished(tabs, { ...plan, patches: written.patches });
  for (const tab of ALL_TABS) tabs.forget(tab);
}

/** For Mend, which may find the Log unusable: finishes only the cells, so that no stray write is taken for damage. */
export function recoverCells(tabs: Tabs): void {
  const { plan } = tabs.journal.read();
  if (!plan?.patches.length || tabs.finishedSaves.has(plan)) return;
  const isLogged = unlessRefused(() => countLogged(tabs, plan).logged > 0) ?? false;
  journalPlan(tabs, { ...finishCells(tabs, plan, isLogged), patches: [] });
  SpreadsheetApp.flush();
}
