import { expect, test } from "vitest";
import { FakeSpreadsheet } from "../../playground/google/fake-spreadsheet";
import { builtScript, Rig } from "../../scripts/rig";
import { facts } from "../support/party";

const mend = (rig) => rig.spreadsheet.menu("whetstoneMend").alerts[0].text;
const mendAnyway = (rig) => rig.call("whetstoneSetUp", ["", false, true]).result.notes.join("\n");
const failure = (rig) => rig.call("whetstonePoll", [""]).result.failure;
const everything = (book) => book.tabNames().map((name) => [name, book.tab(name).values(), book.tab(name).formulas()]);

test("the menu needs no access to the file, and each of its items runs", () => {
  const [menu] = new FakeSpreadsheet(builtScript()).triggerOnOpen().menus;
  const items = menu.items.flatMap((item) => item.items ?? (item.functionName ? [item] : []));
  expect(items).toHaveLength(14);
  for (const { functionName } of items) {
    const { alerts, sidebar, dialog } = new FakeSpreadsheet(builtScript()).menu(functionName);
    expect(sidebar ?? dialog ?? alerts[0].text).not.toMatchObject(expect.stringMatching(/Google could not/));
  }
});

test.each([
  ["Adnd", "en_US", "AC", 2],
  ["Adnd", "de_DE", "AC", 2],
  ["Tnt", "de_DE", "Rating", 12],
])("%s's sample party computes in %s", (game, locale, figure, value) => {
  const rig = Rig.start({ game, locale });
  expect(rig.spreadsheet.compute()).toEqual([]);
  expect(rig.spreadsheet.tabNames()).toEqual([
    "Sheet1",
    "Party",
    "Gear",
    "Play",
    "Log",
    "Rules",
    "Catalog",
    "Whetstone Journal",
    rig.rows("Party")[0].Name,
  ]);
  expect(rig.rows("Party")[0][figure]).toBe(value);
  expect(rig.rows("Gear").filter(({ Now, Problems }) => !Now || Problems)).toEqual([]);
});

test("every setting has its validation and its meaning", () => {
  const rig = Rig.start();
  const settings = rig
    .rows("Rules")
    .filter(({ Setting }) => !["Game", "The campaign", "House rules"].includes(Setting));
  expect(settings.length).toBeGreaterThan(20);
  for (const { Setting, Meaning } of settings) {
    expect([
      Boolean(Meaning),
      Boolean(rig.spreadsheet.tab("Rules").format(rig.address("Rules", { Setting }, "Value")).validation),
    ]).toEqual([true, true]);
  }
});

test("somebody's own tabs of the same names are left alone", () => {
  const book = new FakeSpreadsheet(builtScript());
  book.addTab("gear").paste("A1", [
    ["Owner", "Item"],
    ["Odo", "rope"],
  ]);
  book.addTab("Rules").paste("A1", [
    ["Setting", "Value"],
    ["Crits", "double"],
  ]);
  book.addTab("Whetstone Journal").type("A1", "Dear diary");
  const before = everything(book);
  book.menu("whetstoneSampleAdnd");
  expect(everything(book).slice(0, 4)).toEqual(before);
  expect(book.tabNames().slice(4)).toEqual([
    "Party",
    "Whetstone Gear",
    "Play",
    "Log",
    "Whetstone Rules",
    "Catalog",
    "Whetstone Journal 2",
    "Brunhild",
  ]);
  expect(new Rig(book).send({ type: "blow", who: "Wat" }).entry).toBeDefined();
});

test("running it again changes nothing, adds no second sample, and will not switch games", () => {
  const rig = Rig.start();
  const before = facts(rig);
  expect(mend(rig)).toMatch(/Nothing needed mending/);
  expect(rig.spreadsheet.menu("whetstoneSampleAdnd").alerts[0].text).toMatch(/only into empty tabs/);
  expect(rig.spreadsheet.menu("whetstoneEmptyTnt").alerts[0].text).toMatch(/plays AD&D/);
  expect(facts(rig)).toEqual(before);
  expect([
    rig.spreadsheet.tab("Gear").data.colorRules.length,
    rig.spreadsheet.tab("Gear").data.protections.length,
  ]).toEqual([5, 1]);
});

test.each([
  ["a deleted column", (tab) => tab("Gear").deleteColumns(5), /no “State” header/, /“State” column at E1/],
  ["a cleared header", (tab) => tab("Gear").type("D1", "", { onEdit: false }), /no “Wear” header/, /“Wear” at D1/],
  ["a deleted header row", (tab) => tab("Party").deleteRows(1), /no “Name”/, /Party: put back “Name” at A1/],
  ["a deleted Log column", (tab) => tab("Log").deleteColumns(3), undefined, /“Day” column at C1/],
  ["a deleted Log", (tab) => tab("Log").remove(), /Log tab has been deleted/, /new, empty Log/],
  ["a deleted Rules tab", (tab) => tab("Rules").remove(), /Rules tab has been deleted/, /new Rules tab/],
  ["a deleted Day row", (tab) => tab("Rules").deleteRows(4), /no “Day” row/, /put back Day/],
  ["a deleted Journal", (tab) => tab("Whetstone Journal").remove(), /Journal tab has been deleted/, /Journal anew/],
  [
    "a scribbled Journal",
    (tab) => tab("Whetstone Journal").paste("A2", [["x", "y"]], { onEdit: false }),
    /Journal tab has been edited/,
    /Journal anew/,
  ],
  ["a deleted formula", (tab) => tab("Gear").type("J1", "", { onEdit: false }), undefined, /status columns, from J1/],
])("%s is named, and mended with nothing lost", (_, damage, complaint, report) => {
  const rig = Rig.start();
  const [party, gear] = facts(rig);
  damage((name) => rig.spreadsheet.tab(name));
  expect(failure(rig)).toEqual(complaint && expect.stringMatching(complaint));
  expect(mendAnyway(rig)).toMatch(report);
  expect(facts(rig).slice(0, 2)).toEqual([party, gear]);
  expect(rig.send({ type: "blow", who: "Brunhild" }, { typed: [1] }).entry.number).toBe(2);
  rig.spreadsheet.compute();
  expect([rig.rows("Gear")[1].Now, rig.rows("Party")[0].AC]).toEqual(["shield (ruined)", 3]);
  expect(rig.spreadsheet.tab("Gear").data.colorRules).toHaveLength(5);
});

test("something typed among the status cells is named, and not cleared", () => {
  const rig = Rig.start();
  rig.spreadsheet.tab("Gear").type("K4", "mine");
  rig.spreadsheet.compute();
  expect(rig.send({ type: "blow", who: "Wat" }).entry).toBeDefined();
  expect(mend(rig)).toMatch(/something in K4/);
  expect(rig.spreadsheet.tab("Gear").value("K4")).toBe("mine");
});

test("a layout from a newer version is refused untouched", () => {
  const rig = Rig.start();
  const order = rig.request({ type: "blow", who: "Wat" });
  rig.type("Rules", { Setting: "Layout version" }, "Value", 4);
  rig.spreadsheet.tab("Gear").type("D1", "Dents", { onEdit: false });
  const before = everything(rig.spreadsheet);
  expect(rig.save([order]).result.failure).toMatch(/Rules!B6 .*newer Whetstone/);
  expect(mend(rig)).toMatch(/newer Whetstone/);
  expect(everything(rig.spreadsheet)).toEqual(before);
});

/** The text that the check's dialog offers to copy. */
const checkReport = (book, options?) =>
  /<textarea[^>]*>(.*)<\/textarea>/s.exec(book.menu("whetstoneCheck", options).dialog.html)[1];

test("the installation check passes on the stand-in, gives its verdict and version first, and leaves nothing behind", () => {
  const { spreadsheet } = Rig.start({ locale: "de_DE" });
  const state = () => [spreadsheet.tabNames(), spreadsheet.file.properties, spreadsheet.file.orphanedNames ?? []];
  const before = state();
  expect(checkReport(spreadsheet)).toMatch(
    /^All 22 points hold\.\nWhetstone \d+\.\d+\.\d+, in the locale de_DE.*second read.*first row when that is moved: yes.*being used: yes.*by range: no/s,
  );
  expect(state()).toEqual(before);
});

test("its timings give back the model's own costs", () => {
  const report = checkReport(Rig.start().spreadsheet, { speed: "slow" });
  const costs = [
    "Reading one cell: 400",
    "A flush: 600",
    "Setting a property: 230",
    "A text search: 600",
    "A replacement: 1000",
  ];
  expect(report.split("\n")).toEqual(expect.arrayContaining(costs));
  expect(report).not.toMatch(/stopped this part/);
});

test("and it reports a point that differs, or that Google will not let it try", () => {
  const { spreadsheet: book } = Rig.start();
  const meddle = (call) =>
    call === "Range.getValues" &&
    book.tabNames().includes("Whetstone check") &&
    book.tab("Whetstone check").value("A1") === "+1 sword" &&
    book.tab("Whetstone check").type("E1", 7, { onEdit: false });
  expect(checkReport(book, { beforeCall: meddle, freshReads: true })).toMatch(
    /^1 of 22 points differ.*\n\n✕ Text stays text in plain cells/s,
  );
  expect(checkReport(book, { busyLock: true })).toMatch(/✕ The document lock/);
  const refuseToHide = (call) => {
    if (call === "Sheet.hideSheet") throw new Error("No.");
  };
  expect(checkReport(book, { beforeCall: refuseToHide })).toMatch(
    /✕ Google lets Whetstone try a hidden tab: got “No.”/,
  );
});
