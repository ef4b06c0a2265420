// The onEdit trigger. Google kills it after 30 seconds, so it saves the player's own work first, and never upgrades.
import { tellOldPhone } from "../migrations/steps";
import { type Answer, isFailure } from "../protocol";
import { attempt, Refusal, refuse, unlessRefused } from "../rules/basics/refusal";
import type { Tab } from "../rules/campaign/campaign";
import type { AnyCommand } from "../rules/campaign/command";
import { isGoogleError } from "../troubles";
import { renameBlocks } from "../workbook/character-tabs/block-names";
import { staleWarning } from "../workbook/character-tabs/refresh";
import { prepareLists } from "../workbook/save/play/play-lists";
import { save } from "../workbook/save/save";
import { hasTimeFor, SLOW_MS, setTimeLeft } from "../workbook/tabs/deadline";
import { Journal } from "../workbook/tabs/journal";
import { hasPick, isPlayInStep, playRows } from "../workbook/tabs/play-rows";
import { newId, type Spreadsheet, underLock } from "../workbook/tabs/sheets";
import { ALL_TABS } from "../workbook/tabs/specs";
import { Tabs } from "../workbook/tabs/tabs";
import { Workbook } from "../workbook/tabs/workbook";
import { orFailure } from "./failures";
import { ownRequest, refreshIfDue } from "./saving";
import { type EditEvent, keepSpareRows, renameFor, statusTroubles } from "./typed-rows";

/** A slow Google may take two of the 30 seconds to start the run, and ending it takes one more. */
const TRIGGER_MS = 27_000;
/** A Catalog row is typed a cell at a time. Its formulas are rerun once nothing more has been typed for this long. */
const TYPING_PAUSE_MS = 5000;

const UPGRADE_FIRST =
  "An upgrade is waiting, and this is played after it. Somebody must open the sidebar on a computer.";
const STILL_STALE = "Some of your own formulas still show their old answers. Open the sidebar, and it will rerun them.";

const waitingPicks = (tabs: Tabs) => playRows(tabs).filter(hasPick).length;

interface TriggerWork {
  /** A command that follows from what was typed. */
  typed?: AnyCommand;
  pickedRow?: number;
}

function saveUnderLock(spreadsheet: Spreadsheet, { typed, pickedRow }: TriggerWork, id: string) {
  return underLock(() => {
    // Without this, Google would answer from what was read before another run saved.
    SpreadsheetApp.flush();
    const tabs = new Tabs(spreadsheet);
    if (!tabs.isPlayable) refuse("not allowed", UPGRADE_FIRST);
    const answers = save(tabs, { typed: typed && [ownRequest(tabs, typed, id)], pickedRow });
    // Picks that were made meanwhile may have found the lock taken.
    if (hasTimeFor(SLOW_MS.save)) unlessRefused(() => waitingPicks(tabs) && save(tabs));
    renameBlocks(tabs);
    return { tabs, answers };
  });
}

/** No sidebar would send a typed command again, so it gets a second try here. */
function saveFromTrigger(spreadsheet: Spreadsheet, work: TriggerWork): { tabs: Tabs; answers: Answer[] } {
  const id = newId();
  try {
    return saveUnderLock(spreadsheet, work, id);
  } catch (error) {
    if (work.typed && isGoogleError(error)) return saveUnderLock(spreadsheet, work, id);
    throw error;
  }
}

/** Google drops events, so any edit looks for work that is waiting. */
function hasWaitingSave(tabs: Tabs): boolean {
  const { plan, renamed } = tabs.journal.read();
  if (plan || renamed.length || waitingPicks(tabs)) return true;
  return !isPlayInStep(tabs, playRows(tabs), new Workbook(tabs).campaign());
}

/** If more is typed on the Catalog meanwhile, that edit's own event sees to the formulas. */
function isStillTyping(tabs: Tabs): boolean {
  if (!hasTimeFor(TYPING_PAUSE_MS + 2 * SLOW_MS.replacement)) return false;
  const before = new Workbook(tabs).formulaBasis();
  Utilities.sleep(TYPING_PAUSE_MS);
  SpreadsheetApp.flush();
  tabs.forget("catalog");
  return new Workbook(tabs).formulaBasis() !== before;
}

/** Reruns the group's formulas if they are stale. Returns what to say of any that still are. */
function refreshAfterEdit(tabs: Tabs, tab: Tab): string[] {
  if (tab === "catalog" && isStillTyping(tabs)) return [];
  const progress = refreshIfDue(tabs, false);
  // Only the person who changed a rule is told, and not everybody who types afterwards.
  if (!progress || (tab !== "rules" && tab !== "catalog")) return [];
  return progress.nextId === null ? [staleWarning(progress) ?? []].flat() : [STILL_STALE];
}

/** Follows an edit of a tab that the rules read. Most need no lock. Returns what to tell the person who made it. */
function followTyping(opened: Tabs, tab: Tab, edit: EditEvent): string[] {
  const workbook = new Workbook(opened);
  const troubles = statusTroubles(workbook.grids[tab], edit.range);
  keepSpareRows(workbook.grids[tab]);
  const typed = tab === "party" ? renameFor(workbook, edit) : undefined;
  const hasNewFormulas = tab === "party" && workbook.findComputedCells();
  const hasNewSettings =
    JSON.stringify(workbook.lastSeen().settings) !== JSON.stringify(opened.journal.read().lastSeen.settings);
  const mustSave =
    typed || hasNewFormulas || hasNewSettings || hasWaitingSave(opened) || prepareLists(opened, workbook.campaign());
  // The formulas need no lock, so they are rerun even if it cannot be had.
  const saved = mustSave
    ? attempt(() => saveFromTrigger(opened.spreadsheet, { typed }))
    : { tabs: opened, answers: [] };
  const [tabs, refusals] =
    saved instanceof Refusal
      ? [opened, [saved.message]]
      : [saved.tabs, saved.answers.flatMap(({ refusal }) => refusal ?? [])];
  return [...refusals, ...troubles, ...refreshAfterEdit(tabs, tab)];
}

function followPlay(spreadsheet: Spreadsheet, { range }: EditEvent): string[] {
  refreshIfDue(saveFromTrigger(spreadsheet, { pickedRow: range.getRow() }).tabs, false);
  return [];
}

function follow(edit: EditEvent): string[] {
  const { source, range, value = "" } = edit;
  const sheet = range.getSheet();
  // The player is waiting, so what looks like a pick goes straight to the lock. Dice start with a digit or a sign.
  if (/^\p{L}/u.test(value) && /^(Whetstone )?Play$/.test(sheet.getName())) return followPlay(source, edit);
  const [journal, id] = [Journal.find(source), sheet.getSheetId()];
  const tab = ALL_TABS.find((each) => journal?.state?.tabs[each] === id);
  if (!journal || !tab || tab === "log") return [];
  const tabs = new Tabs(source, journal);
  if (!tabs.isPlayable) {
    tellOldPhone(tabs, range, UPGRADE_FIRST);
    return [UPGRADE_FIRST];
  }
  if (tab !== "play") return followTyping(tabs, tab, edit);
  return hasWaitingSave(tabs) ? followPlay(source, edit) : [];
}

/** A pick that cannot be saved just now stays in its cell for the next run, and its row says that it is waiting. */
export function onEdit(edit: EditEvent): void {
  setTimeLeft(TRIGGER_MS);
  const outcome = orFailure(() => follow(edit));
  if (isFailure(outcome) && outcome.reason === "not set up") return;
  const [message] = isFailure(outcome) ? [outcome.failure] : outcome;
  if (message) edit.source.toast(message, "Whetstone");
}
