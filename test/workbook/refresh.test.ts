// Rerunning the group's own formulas when a house rule or the Catalog changes.
import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { typeOwnFormulas } from "../../scripts/stress/sweep/commands";
import { quickScript } from "../../scripts/stress/sweep/sweep";
import { notes } from "../support/interruptions";
import { sampleOf } from "../support/sample";

const start = Rig.start({ script: quickScript() });
typeOwnFormulas(start);

const TABS = ["Sheet1", "Brunhild", "Gear"];
const entries = (rig) => TABS.map((tab) => rig.spreadsheet.tab(tab).data.entries);
const changeRule = (rig, options = {}, value = 50) =>
  rig.type("Rules", { Setting: "Gold per dent" }, "Value", value, options);
const replacements = ({ trace }) => trace.filter((call) => call === "TextFinder.replaceAllWith").length;

/** A copy whose formulas have been computed, so that Google holds their answers. */
function computed() {
  const rig = start.copy();
  rig.spreadsheet.compute();
  return rig;
}

function costs(rig, tab = "Sheet1") {
  expect(rig.spreadsheet.compute()).toEqual([]);
  return rig.spreadsheet.tab(tab).values("C1:D1")[0];
}

test("after a death at any call every formula still answers, and the next run leaves each as it was typed", () => {
  const wereRenamed = sampleOf(changeRule(computed()).trace.keys(), 16).map((index) => {
    const rig = computed();
    expect(changeRule(rig, { dieAtCall: { index, buffer: index % 2 ? "lost" : "sent" } }).died).toBe(true);
    const wasRenamed = JSON.stringify(entries(rig)) !== JSON.stringify(entries(start));
    const [first, second] = costs(rig);
    expect([[25, 50].includes(first), [50, 100].includes(second)], `call ${index}`).toEqual([true, true]);
    rig.save([]);
    expect([entries(rig), costs(rig), notes(rig)], `call ${index}`).toEqual([entries(start), [50, 100], []]);
    return wasRenamed;
  });
  expect(wereRenamed).toContain(true);
});

test("a rule that is typed back after a death leaves no tab with the other's answers", () => {
  const { trace } = changeRule(computed());
  const rig = computed();
  changeRule(rig, {
    dieAtCall: {
      index: trace.indexOf("Properties.setProperty", trace.indexOf("TextFinder.replaceAllWith")),
      buffer: "sent",
    },
  });
  expect(costs(rig)).toEqual([50, 100]);
  changeRule(rig, {}, 25);
  expect(costs(rig)).toEqual([25, 50]);
});

test("a tab that is duplicated in the middle answers, and the next refresh puts its names back", () => {
  const rig = computed();
  const formula = (tab) => rig.spreadsheet.tab(tab).formulas("C1")[0][0];
  const isDue = () => formula("Sheet1").includes("WAITING") && !rig.spreadsheet.tabNames().includes("Copy of Sheet1");
  changeRule(rig, { beforeCall: () => isDue() && rig.spreadsheet.duplicateTab("Sheet1") });
  expect([formula("Copy of Sheet1"), costs(rig, "Copy of Sheet1")]).toEqual([
    expect.stringMatching(/WAITING/),
    [50, 100],
  ]);
  changeRule(rig, {}, 30);
  expect([formula("Copy of Sheet1"), costs(rig, "Copy of Sheet1")]).toEqual([formula("Sheet1"), [30, 60]]);
});

test("Ctrl+Z gets back past a refresh, since neither its events nor a sidebar write anything", () => {
  const rig = computed();
  const report = rig.save([rig.request({ type: "setSettings", values: { "Gold per dent": 50 } })]);
  const { data } = rig.spreadsheet.tab("Sheet1");
  const refreshWrites = report.counts.writes - 4;
  expect(refreshWrites).toBeGreaterThan(10);
  for (let press = 0; press < refreshWrites; press++) {
    report.pressUndo();
    const event = rig.spreadsheet.triggerOnEdit(data, { row: 1, column: 3, rows: 1, columns: 1 }, undefined, {}, "");
    expect([event.counts.writes, rig.snapshot().waitingWork, costs(rig)]).toEqual([0, "", [50, 100]]);
  }
  expect(entries(rig)).toEqual(entries(start));
});

test("a tab takes the same calls for 3 formulas as for 300, each beside a label that names its function", () => {
  const [few, many] = [3, 300].map((length) => {
    const rig = start.copy();
    const own = rig.spreadsheet.addTab("Sums");
    const rows = Array.from({ length }, (_, n) => [
      `=REPAIR_COST("plate",${1 + (n % 3)})`,
      "+1: see REPAIR_COST(item, wear)",
    ]);
    own.paste(
      "A1",
      rows.map(([formula, label]) => [formula, `'${label}`]),
      { onEdit: false },
    );
    const { counts } = changeRule(rig);
    expect([own.formulas().map(([formula]) => formula), own.value("B2")]).toEqual([
      rows.map(([formula]) => formula),
      rows[0][1],
    ]);
    return counts.calls;
  });
  expect(many).toBe(few);
});

test("a Catalog row that is typed a cell at a time is followed by one refresh", () => {
  const rig = computed();
  const cells = Object.entries({ A2: "katana", B2: "bastard sword", C2: 9, D2: 200, E2: "hard metal" });
  const reports = [];
  // Each next cell is typed while the event of the one before is waiting for a pause.
  function typeNext() {
    const [address, value] = cells.shift();
    const beforeCall = (call) => call === "Utilities.sleep" && cells.length && typeNext();
    reports.unshift(rig.spreadsheet.tab("Catalog").type(address, value, { beforeCall }));
  }
  typeNext();
  expect(reports.map((report) => replacements(report) > 0)).toEqual([false, false, false, false, true]);
  expect(rig.snapshot().waitingWork).toBe("");
});

test("a new day or round reruns nothing, since no formula reads the clock", () => {
  const rig = start.copy();
  const commands = [
    { type: "nextRound", day: 1, round: 1 },
    { type: "passDays", day: 1, days: 3, harsh: [] },
  ];
  const report = rig.save(commands.map((command) => rig.request(command)));
  expect(rig.row("Rules", { Setting: "Day" }).Value).toBe(4);
  expect([replacements(report), report.result.snapshot.waitingWork]).toEqual([0, ""]);
});

test("a tab that could not be rerun is no longer named once it has been deleted", () => {
  const rig = start.copy();
  rig.spreadsheet.tab("Sheet1").protect("A1:D2");
  changeRule(rig);
  expect(rig.snapshot().warning).toMatch(/Sheet1/);
  rig.spreadsheet.tab("Sheet1").remove();
  const { warning, waitingWork } = rig.save([]).result.snapshot;
  expect([warning, waitingWork]).toEqual([undefined, ""]);
});

describe.each([
  ["protected", (sheet) => sheet.protect("A1:D2")],
  ["filtered", (sheet) => [sheet.filter(() => false), () => sheet.filter()][1]],
])("a tab that is %s", (_, close) => {
  test("is named, costs a roll nothing, and is rerun once it is open", () => {
    const rig = computed();
    const reopen = close(rig.spreadsheet.tab("Sheet1"));
    const warning = expect.stringMatching(/could not rerun its formulas on Sheet1,/);
    expect([changeRule(rig).toasts[0].text, rig.snapshot().warning, costs(rig)]).toEqual([warning, warning, [25, 50]]);
    // A sidebar asks only once for the same waiting work.
    const { waitingWork } = rig.save([]).result.snapshot;
    const roll = rig.save([rig.request({ type: "blow", who: "Wat" })]);
    expect([replacements(roll), roll.result.snapshot.waitingWork]).toEqual([0, waitingWork]);
    reopen();
    const { snapshot } = rig.save([]).result;
    expect([costs(rig), entries(rig)[0], snapshot.warning, snapshot.waitingWork]).toEqual([
      [50, 100],
      entries(start)[0],
      undefined,
      "",
    ]);
  });
});
