import { type Failure, isFailure, type Snapshot } from "../protocol";
import { refuse } from "../rules/basics/refusal";
import { editionChoices } from "../rules/campaign/editions";
import { GAMES } from "../rules/games";
import { explainGoogle, explainOwnError, isGoogleError } from "../troubles";
import { insertBlock } from "../workbook/character-tabs/block";
import { CALLS, currentTabs } from "./calls";
import { checkInstallation } from "./check";
import { reportPage } from "./check/page";
import { orFailure } from "./failures";
import { sidebarPage } from "./page";

/** Google stops any run after six minutes. */
const LONGEST_RUN_SECONDS = 360;

/** Shows a notice for as long as some slow work goes on. Only a second notice can take the first away. */
function withNotice<T>(task: string, work: () => T): T {
  const spreadsheet = SpreadsheetApp.getActiveSpreadsheet();
  const advice = "This may take a few minutes. Please leave the tabs alone until it is done.";
  spreadsheet.toast(advice, task, LONGEST_RUN_SECONDS);
  try {
    return work();
  } finally {
    spreadsheet.toast("You can use the tabs again.", "Whetstone", 2);
  }
}

function tell(text: string): void {
  const ui = SpreadsheetApp.getUi();
  ui.alert("Whetstone", text, ui.ButtonSet.OK);
}

/** The opening state goes with the page, so the sidebar needs no call before it can be used. */
function showSidebar(opening: Snapshot | Failure | null): void {
  const encode = (text: string) => Utilities.base64EncodeWebSafe(text, Utilities.Charset.UTF_8);
  const page = sidebarPage({ script: SIDEBAR_SCRIPT, state: encode(JSON.stringify(opening)) });
  SpreadsheetApp.getUi().showSidebar(HtmlService.createHtmlOutput(page).setTitle(`Whetstone ${VERSION}`));
}

/** Each edition that can be set up. `key` ends the names of its functions, such as whetstoneSampleAdnd2nd. */
const SET_UPS = GAMES.flatMap((game) =>
  editionChoices(game).map((edition, n) => {
    const suffix = n ? Object.values(edition.values).join("").replace(/\W/g, "") : "";
    return { ...edition, game: game.name, key: game.key + suffix };
  }),
);

/** Without a choice, it mends. */
function setUp(choice?: (typeof SET_UPS)[number], sample = false): void {
  const task = choice ? `Setting up ${choice.title}` : "Checking every tab";
  const reply = withNotice(task, () => CALLS.whetstoneSetUp(choice?.game ?? "", sample, false, choice?.values));
  if (isFailure(reply)) {
    // The sidebar has the button for going ahead.
    if (reply.reason === "would lose figures") showSidebar(reply);
    else tell(reply.failure);
    return;
  }
  showSidebar(reply.snapshot);
  if (reply.notes.length || !choice) tell(reply.notes.join("\n\n") || "The layout is sound. Nothing needed mending.");
}

function insertBlockAtSelection(): void {
  const outcome = orFailure(() => {
    // An upgrade inserts tabs, which moves the selection.
    const selected = SpreadsheetApp.getActiveRange() ?? refuse("bad input", "Select a cell on a tab of your own.");
    insertBlock(currentTabs(), selected);
  });
  if (isFailure(outcome)) tell(outcome.failure);
}

function showCheck(): void {
  const page = HtmlService.createHtmlOutput(reportPage(withNotice("Checking this installation", checkInstallation)));
  SpreadsheetApp.getUi().showModalDialog(page.setWidth(640).setHeight(440), "Check this installation");
}

const menuItem = (work: () => void) => () => {
  // Someone who ticked only one of the two permissions is asked again.
  ScriptApp.requireAllScopes(ScriptApp.AuthMode.FULL);
  try {
    work();
  } catch (error) {
    tell(isGoogleError(error) ? explainGoogle(error.message) : explainOwnError(error));
  }
};

export const MENU_ITEMS: Record<string, () => void> = {
  whetstoneOpen: menuItem(() => showSidebar(CALLS.whetstonePoll(""))),
  whetstoneMend: menuItem(() => setUp()),
  whetstoneInsertBlock: menuItem(insertBlockAtSelection),
  whetstoneCheck: menuItem(showCheck),
};
for (const choice of SET_UPS) {
  MENU_ITEMS[`whetstoneEmpty${choice.key}`] = menuItem(() => setUp(choice, false));
  MENU_ITEMS[`whetstoneSample${choice.key}`] = menuItem(() => setUp(choice, true));
}

/** It may run with no access to the file, so it is the same menu everywhere. */
export function buildMenu(): void {
  const ui = SpreadsheetApp.getUi();
  const games = ui.createMenu("Set up");
  for (const { key, title } of SET_UPS)
    games
      .addItem(`${title}, empty`, `whetstoneEmpty${key}`)
      .addItem(`${title}, with a sample party`, `whetstoneSample${key}`);
  ui.createMenu("Whetstone")
    .addItem("Open the sidebar", "whetstoneOpen")
    .addItem("Insert a character's block", "whetstoneInsertBlock")
    .addSeparator()
    .addSubMenu(games)
    .addItem("Mend the layout", "whetstoneMend")
    .addItem("Check this installation", "whetstoneCheck")
    .addToUi();
}
