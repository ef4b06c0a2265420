// When a house rule or a Catalog row changes, the group's own formulas are rerun, a tab at a time. That is harmless, so
// it takes no lock. Its progress is in a document property, where Ctrl+Z cannot take it back and so start it again.
import * as v from "valibot";
import { parseStored } from "../../rules/basics/stored";
import { joinList } from "../../rules/basics/words";
import { layEditionChecks } from "../setup/edition-checks";
import { SLOW_MS, timeLeft } from "../tabs/deadline";
import { hasCells } from "../tabs/sheets";
import type { Tabs } from "../tabs/tabs";
import { Workbook } from "../tabs/workbook";
import { rerunCalls } from "./rerun";

const PROPERTY = "whetstoneRefresh";
/** A sidebar saves nothing else while it waits for a refresh, so one call does only so much. */
const LONGEST_RUN_MS = 25_000;
/** A property holds 9 kB. */
const MOST_REFUSED = 20;

const progressSchema = v.object({
  /** A checksum of the settings and the Catalog that the formulas are being made to follow. */
  basis: v.string(),
  /** The tabs are taken in the order of their ids. This is the least that is still to do, or null once all are done. */
  nextId: v.nullable(v.number()),
  /** The tabs on which a protection or a filter was in the way. */
  refused: v.array(v.object({ id: v.number(), title: v.string() })),
  /** The edition for which the tabs' dropdowns were laid. Without it, that is taken to be the game's first. */
  edition: v.optional(v.string()),
});
type RefreshProgress = v.InferOutput<typeof progressSchema>;

const properties = () => PropertiesService.getDocumentProperties();

const record = (progress: RefreshProgress) => properties().setProperty(PROPERTY, JSON.stringify(progress));

/** How far the formulas have got in following the Rules tab and the Catalog as they now stand. */
export function refreshProgress(workbook: Workbook): RefreshProgress {
  const [basis, stored] = [workbook.formulaBasis(), parseStored(progressSchema, properties().getProperty(PROPERTY))];
  return stored?.basis === basis ? stored : { basis, nextId: 0, refused: [], edition: stored?.edition };
}

/** For a new campaign, whose formulas have seen nothing but the defaults. */
export const skipRefresh = (workbook: Workbook) =>
  record({ basis: workbook.formulaBasis(), nextId: null, refused: [], edition: workbook.game.edition.title });

/** Makes every formula due to be rerun. */
export const restartRefresh = () => properties().deleteProperty(PROPERTY);

/** What to tell people about the tabs that could not be rerun, if there are any. */
export function staleWarning({ refused }: RefreshProgress): string | undefined {
  if (!refused.length) return undefined;
  const titles = joinList(refused.map(({ title }) => title));
  return `Whetstone could not rerun its formulas on ${titles}, which may be protected or filtered. They show their old answers until somebody who can edit them opens the sidebar.`;
}

function dueSheets({ spreadsheet, journal }: Tabs, { nextId, refused }: RefreshProgress, triesAgain: boolean) {
  const isDue = (id: number) => id >= (nextId ?? Infinity) || (triesAgain && refused.some((tab) => tab.id === id));
  const journalId = journal.sheet.getSheetId();
  const sheets = spreadsheet.getSheets().map((sheet) => ({ sheet, id: sheet.getSheetId() }));
  return sheets.filter(({ id }) => id !== journalId && isDue(id)).sort((a, b) => a.id - b.id);
}

/**
 * Reruns the calls of these functions on as many tabs as there is time for. With `triesAgain`, that includes the tabs
 * which refused before.
 */
export function refreshFormulas(tabs: Tabs, names: string[], triesAgain: boolean): RefreshProgress {
  const workbook = new Workbook(tabs);
  const start = refreshProgress(workbook);
  const end = Date.now() + Math.min(LONGEST_RUN_MS, timeLeft());
  const hasTime = () => end - Date.now() >= SLOW_MS.replacement;
  const isFinished = start.nextId === null && !(triesAgain && start.refused.length);
  if (isFinished || !hasTime()) return start;

  const { title } = workbook.game.edition;
  if ((start.edition ?? tabs.game.edition.title) !== title && layEditionChecks(workbook)) start.edition = title;
  // Were the rule typed back after a death, the old record would say that the tabs which were done need nothing.
  record(start);
  const due = dueSheets(tabs, start, triesAgain);
  // A tab that refused and has been deleted since is forgotten.
  const isKept = ({ id }: { id: number }) => !triesAgain || due.some((tab) => tab.id === id);
  let progress = { ...start, refused: start.refused.filter(isKept) };
  for (const { sheet, id } of due) {
    const outcome = hasCells(sheet) ? hasTime() && rerunCalls(sheet, names, hasTime) : "no calls";
    if (!outcome || outcome === "out of time") {
      record(progress);
      return progress;
    }
    const others = progress.refused.filter((tab) => tab.id !== id);
    const refused = outcome === "refused" ? [...others, { id, title: sheet.getName() }].slice(0, MOST_REFUSED) : others;
    progress = { ...progress, nextId: progress.nextId === null ? null : Math.max(progress.nextId, id + 1), refused };
    if (outcome !== "no calls") record(progress);
  }
  record({ ...progress, nextId: null });
  return { ...progress, nextId: null };
}
