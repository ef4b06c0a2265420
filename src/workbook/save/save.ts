import type { Answer, SaveRequest } from "../../protocol";
import { refuse } from "../../rules/basics/refusal";
import { VIEW_ONLY } from "../../troubles";
import { savedIds } from "../tabs/journal-state";
import { forSidebar } from "../tabs/log-entries";
import type { Tabs } from "../tabs/tabs";
import { writeCells } from "./apply";
import { finish, realignLog } from "./commit";
import type { Obstacle } from "./obstacles";
import { planSave, type Work } from "./plan-save";
import { recover } from "./recover";

/** Each obstacle rules out at least one command, so this is more than a batch can need. */
const MOST_REPLAYS = 100;

const REFUSED_BEFORE = "It was refused when it first arrived, and changed nothing.";

/** The answers that the Journal holds for these commands, with help from the Log for older ones. */
function answersFor({ journal, log }: Tabs, requests: SaveRequest[], otherwise = REFUSED_BEFORE): Answer[] {
  const state = journal.read();
  const saved = new Set(savedIds(state));
  const older = requests
    .map(({ id }) => id)
    .filter((id) => saved.has(id) && !state.recent.some((entry) => entry.id === id));
  const entries = [...state.recent, ...(older.length ? log.withIds(older).map(forSidebar) : [])];
  return requests.map(({ id }) => {
    if (!saved.has(id)) return state.refusals.find((answer) => answer.id === id) ?? { id, refusal: otherwise };
    const entry = entries.find((each) => each.id === id);
    return entry ? { id, entry } : { id };
  });
}

/** Without the Journal nothing can be saved. An editor's commands are refused, and a viewer's are left to wait. */
function refuseForClosedJournal(tabs: Tabs, requests: SaveRequest[], isLogOpen: boolean): Answer[] {
  if (!isLogOpen) refuse("not allowed", VIEW_ONLY);
  const { sheet, state } = tabs.journal;
  const refusal = `The hidden ${sheet.getName()} tab is protected from you, and every save writes there. Ask the spreadsheet's owner to open it.`;
  if (state?.plan || !requests.length) refuse("not allowed", refusal);
  return answersFor(tabs, requests, refusal);
}

/**
 * Applies each command exactly once, or refuses it, by the five steps in docs/saving.md. Call it under the lock, with
 * tabs that were opened under the lock.
 */
export function save(tabs: Tabs, work: Work = {}): Answer[] {
  const requests = [...(work.typed ?? []), ...(work.requests ?? [])];
  // Whatever can be asked first is, so that the least time passes between reading the rows and writing them.
  const isLogOpen = tabs.log.canAppend();
  if (!tabs.journal.canWrite()) return refuseForClosedJournal(tabs, requests, isLogOpen);

  // 1. Finish what an earlier run left.
  recover(tabs);
  realignLog(tabs);
  const obstacles: Obstacle[] = [];
  for (let replays = 0; replays < MOST_REPLAYS; replays++) {
    // 2. Read the tabs, and play the picks and the commands.
    const plan = planSave(tabs, work, obstacles, isLogOpen);
    if (!plan) continue;
    // 3 and 4. Write the plan and its cells, and read them back. An obstacle takes them back, and all is played again.
    const written = writeCells(tabs, plan);
    obstacles.push(...written.obstacles);
    // 5. Append to the Log, and mark the plan finished.
    finish(tabs, written.plan, work.lastWrites);
    if (!written.obstacles.length) return answersFor(tabs, requests);
  }
  return refuse("busy", "Rows keep moving while Whetstone saves. It will try again.");
}
