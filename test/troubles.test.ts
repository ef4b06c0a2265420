import { expect, test } from "vitest";
import { Rig } from "../scripts/rig";
import { scriptWith } from "../scripts/stress/sabotage";
import { explainGoogle } from "../src/troubles";

test.each([
  ["We're sorry, a server error occurred while reading from storage. Error code PERMISSION_DENIED.", /private window/],
  ["Authorization is required to perform that action.", /private window/],
  [
    "You do not have permission to call SpreadsheetApp.getUi. Required permissions: script.container.ui",
    /tick both boxes/,
  ],
  ["You do not have permission to access the requested document.", /make you an editor/],
  ["Service invoked too many times for one day: spreadsheets.", /Wait a minute/],
  ["NetworkError: Connection failure due to HTTP 0", /Check your connection/],
  ["You are trying to edit a protected cell or object.", /protected from you/],
  ["Something new", /Its words: Something new/],
])("%s has its cure", (message, cure) => expect(explainGoogle(message)).toMatch(cure));

test("a viewer who tries the menu is told why not", () => {
  expect(Rig.start().spreadsheet.menu("whetstoneMend", { viewer: true }).alerts[0].text).toMatch(/make you an editor/);
});

const OWN_FAULT = /^Whetstone ran into a fault of its own.*TypeError/;

test("a fault in one command is called our own, and the next command is saved", async () => {
  const broken = ["rules/play.ts", "requireShape(requestSchema, request);", "if (request.modifier) null.x;"];
  const rig = Rig.start({ script: await scriptWith(broken) });
  const requests = [{ modifier: 1 }, {}].map((extras) => rig.request({ type: "blow", who: "Wat" }, extras));
  expect(rig.save(requests).result.answers).toMatchObject([
    { refusal: expect.stringMatching(OWN_FAULT) },
    { entry: {} },
  ]);
});

test("a fault in saving is called our own, in the sidebar and in the menu", async () => {
  const rig = Rig.start({ script: await scriptWith(["workbook/save/save.ts", "recover(tabs);", "null.x;"]) });
  expect(rig.save([]).result).toEqual({ reason: "own fault", failure: expect.stringMatching(OWN_FAULT) });
  expect(rig.spreadsheet.menu("whetstoneMend").alerts[0].text).toMatch(OWN_FAULT);
});
