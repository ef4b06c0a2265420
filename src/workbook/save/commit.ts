// The end of a plan's life: once its cells are written, its Log rows are, and last the Journal is told that it is finished.
import { entriesOf } from "../../protocol";
import { unique } from "../../rules/basics/collections";
import { idFromText } from "../../rules/basics/hash";
import { unlessRefused } from "../../rules/basics/refusal";
import { type LogEntry, PLEASE_CHECK } from "../../rules/campaign/log";
import { withAnswers } from "../tabs/journal-state";
import { logRowsOf } from "../tabs/log-entries";
import { newPlan, type Plan } from "../tabs/plan";
import type { Tabs } from "../tabs/tabs";
import { Workbook } from "../tabs/workbook";
import { journalPlan } from "./apply";
import { prepareLists } from "./play/play-lists";
import { tidyLog } from "./tidy-log";

/** The most that one Log entry lists. */
const MOST_NOTES = 60;

/** The plan with its notes made into a Log entry of their own. */
export function withNoteEntry({ journal }: Tabs, plan: Plan): Plan {
  if (!plan.notes.length) return plan;
  const { id, answered, number } = journal.read();
  const last = entriesOf(plan.answers).pop();
  const notes = unique(plan.notes);
  const more = notes.length > MOST_NOTES ? [`And ${notes.length - MOST_NOTES} more.`] : [];
  const entry: LogEntry = {
    id: idFromText(`${id} ${answered} ${plan.answers.length}`),
    number: Math.max(number, last?.number ?? 0) + 1,
    when: Date.now(),
    day: last?.day ?? "",
    who: "",
    what: PLEASE_CHECK,
    dice: "",
    result: [...notes.slice(0, MOST_NOTES), ...more].join(" "),
    about: [],
    changes: [],
  };
  return { ...plan, answers: [...plan.answers, { id: entry.id, entry }], notes: [], patches: [] };
}

/** Before a Log row is appended, the Journal must hold its entry and the columns that it is laid out for. */
export function journalBeforeLogging(tabs: Tabs, plan: Plan): void {
  const stored = tabs.journal.read();
  tabs.lastSeen = { ...tabs.lastSeen, logColumns: tabs.log.columns };
  const hasEntries = stored.plan?.id === plan.id && stored.plan.answers.length === plan.answers.length;
  const hasColumns = `${stored.lastSeen.logColumns}` === `${tabs.log.columns}`;
  if (entriesOf(plan.answers).length && !(hasEntries && hasColumns)) journalPlan(tabs, { ...plan, patches: [] });
}

export function markFinished(tabs: Tabs, plan: Plan, lastWrites?: () => void): void {
  const { journal } = tabs;
  // Somebody may have damaged a tab during the save. The next call says so.
  tabs.lastSeen = unlessRefused(() => new Workbook(tabs).lastSeen()) ?? tabs.lastSeen;
  const isNews = plan.patches.length + plan.answers.length > 0;
  const hasSeenNews = JSON.stringify(tabs.lastSeen) !== JSON.stringify(journal.read().lastSeen);
  const mustWrite = isNews || hasSeenNews || journal.read().plan !== undefined;
  if (mustWrite) journal.write({ ...withAnswers(journal.read(), plan.answers), lastSeen: tabs.lastSeen });
  lastWrites?.();
  if (mustWrite || lastWrites) SpreadsheetApp.flush();
  if (isNews) tabs.finishedSaves.add(plan, journal.read().number);
}

/** The Log comes after the cells, so a row there shows that the cells are done. */
function logAndFinish(tabs: Tabs, written: Plan, lastWrites?: () => void): void {
  const plan = withNoteEntry(tabs, written);
  journalBeforeLogging(tabs, plan);
  for (const row of entriesOf(plan.answers).flatMap(logRowsOf)) tabs.log.append(row);
  markFinished(tabs, plan, lastWrites);
}

/** If the Log's columns have moved since its last rows were laid out, those rows may have landed after the move. */
export function realignLog(tabs: Tabs): void {
  const { logColumns } = tabs.lastSeen;
  if (logColumns && `${logColumns}` !== `${tabs.log.columns}`) logAndFinish(tabs, tidyLog(tabs, newPlan(), []));
  tabs.lastSeen = { ...tabs.lastSeen, logColumns: tabs.log.columns };
}

/** Ends a plan whose cells are written. The Play tab's lists go in the same flush, and so do any `lastWrites`. */
export function finish(tabs: Tabs, plan: Plan, lastWrites?: () => void): void {
  const writeLists = unlessRefused(() => prepareLists(tabs, new Workbook(tabs).campaign()));
  const writeBoth = () => {
    writeLists?.();
    lastWrites?.();
  };
  logAndFinish(tabs, plan, (writeLists ?? lastWrites) && writeBoth);
  if (entriesOf(plan.answers).length && tabs.log.hasChangedWidth()) {
    tabs.forget("log");
    realignLog(tabs);
  }
}
