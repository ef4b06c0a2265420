import * as v from "valibot";
import { MAX_BATCH_SIZE, type Server, type Snapshot } from "../protocol";
import { toCell } from "../rules/basics/cells";
import { LIMITS } from "../rules/basics/limits";
import { catchRefusal, refuse } from "../rules/basics/refusal";
import { parseStored } from "../rules/basics/stored";
import { changeEdition } from "../rules/campaign/editions";
import { gameNamed } from "../rules/games";
import { PAGE_SIZE } from "../workbook/tabs/log";
import { forSidebar } from "../workbook/tabs/log-entries";
import { Tabs } from "../workbook/tabs/tabs";
import { orFailure } from "./failures";
import { saveFromSidebar } from "./saving";
import { setUp } from "./set-up";
import { snapshotOf } from "./snapshot";

const REOPEN = "Close the sidebar and open it again.";

/** `play` checks the rest of each request, and refuses only the one that is at fault. */
const requestsSchema = v.array(
  v.object({
    id: v.pipe(v.string(), v.regex(/^\w{6,40}$/)),
    after: v.object({ journal: v.string(), answered: v.number() }),
  }),
);

const openTabs = () => new Tabs(SpreadsheetApp.getActiveSpreadsheet());

function afterSaving({ spreadsheet }: Tabs): Tabs {
  // Without this, Google would answer from what was read before another run saved.
  SpreadsheetApp.flush();
  return saveFromSidebar(spreadsheet, []).tabs;
}

/** The tabs, for a run that has no lock. A layout that is too old to play is upgraded first. */
export function currentTabs(): Tabs {
  const tabs = openTabs();
  return tabs.isPlayable ? tabs : afterSaving(tabs);
}

function currentSnapshot(): Snapshot {
  const tabs = currentTabs();
  return catchRefusal(
    () => snapshotOf(tabs),
    // What looks like damage may be a stray write of a run that died, and then only a save can take it off.
    ({ reason, message }) => (tabs.journal.read().plan ? snapshotOf(afterSaving(tabs)) : refuse(reason, message)),
  );
}

/** What the sidebar can ask for. */
export const CALLS: Server = {
  whetstoneSave: (file, requests) =>
    orFailure(() => {
      const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
      if (file !== spreadsheet.getId())
        refuse("not allowed", `These rolls were made in another spreadsheet. ${REOPEN}`);
      if (!v.is(requestsSchema, requests)) refuse("bad input", `A command came without an id. ${REOPEN}`);
      if (requests.length > MAX_BATCH_SIZE)
        refuse("over the limit", `One call saves at most ${MAX_BATCH_SIZE} commands.`);
      const { tabs, answers } = saveFromSidebar(spreadsheet, requests);
      return { snapshot: snapshotOf(tabs, file), answers };
    }),

  whetstonePoll: (stamp) =>
    orFailure(() => {
      const snapshot = currentSnapshot();
      return snapshot.stamp === stamp ? null : snapshot;
    }),

  whetstoneLog: (query) =>
    orFailure(() => {
      const { log, journal } = openTabs();
      const entries = log.find(query, journal.read().number);
      return { entries: entries.slice(-PAGE_SIZE).map(forSidebar), more: entries.length > PAGE_SIZE };
    }),

  whetstoneSelection: () =>
    orFailure(() => {
      const range =
        SpreadsheetApp.getActiveRange() ??
        refuse("bad input", "Nothing is selected. Select your list, with its headers.");
      const sheet = range.getSheet();
      const [top, left] = [range.getRow(), range.getColumn()];
      // Whole columns are mostly empty, and only what is filled counts toward the limit.
      const rows = Math.min(range.getNumRows(), sheet.getLastRow() - top + 1);
      const columns = Math.min(range.getNumColumns(), sheet.getLastColumn() - left + 1);
      const name = `${sheet.getName()}!${range.getA1Notation()}`;
      if (rows < 1 || columns < 1) refuse("bad input", `${name} is empty. Select your list, with its headers.`);
      if (rows * columns > LIMITS.cells)
        refuse(
          "over the limit",
          `${name} has ${rows * columns} cells, and an import reads at most ${LIMITS.cells}. Select less.`,
        );
      return {
        name,
        top,
        cells: sheet
          .getRange(top, left, rows, columns)
          .getValues()
          .map((line) => line.map(toCell)),
      };
    }),

  whetstoneSetUp: (game, withSample, mayLoseFigures, edition = {}) =>
    orFailure(() =>
      setUp(SpreadsheetApp.getActiveSpreadsheet(), {
        game: game ? changeEdition(gameNamed(game), edition) : undefined,
        withSample,
        mayLoseFigures,
      }),
    ),
};

/** The same calls, with one JSON text each way. Google drops nulls from an object, and may reorder its keys. */
export const JSON_CALLS = Object.fromEntries(
  Object.entries(CALLS).map(([name, call]) => [
    name,
    (text: unknown) => {
      const args = parseStored(v.array(v.unknown()), text);
      if (!args) throw new Error(`Whetstone has been updated. ${REOPEN}`);
      return JSON.stringify(call(...args));
    },
  ]),
);
