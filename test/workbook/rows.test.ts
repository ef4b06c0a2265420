// Adding and removing rows.
import { expect, test } from "vitest";
import { updateFormat } from "../../playground/google/model/cells";
import { cellArea } from "../../playground/google/model/data";
import { Rig } from "../../scripts/rig";
import { quickScript } from "../../scripts/stress/sweep/sweep";
import { beforeWrites, notes } from "../support/interruptions";
import { sampleOf } from "../support/sample";

const QUIETLY = { onEdit: false };
const items = (rig) => rig.rows("Gear").map(({ Item }) => Item);

/** The sample party, with columns of the group's own on Gear, filled in for Odo's plate. */
function withOwnColumns() {
  const rig = Rig.start();
  const gear = rig.spreadsheet.tab("Gear");
  gear.insertColumns(1, 3);
  gear.paste("A1", [["Notes", "Bought", "Twice"]], QUIETLY);
  const at = (header) => rig.address("Gear", { Item: "plate mail" }, header);
  gear.type(at("Notes"), "'=from the barrow", QUIETLY);
  gear.type(at("Bought"), new Date(2026, 4, 3), QUIETLY);
  gear.typeFormula(at("Twice"), `=${at("Wear")}*2+Sheet1!B7`, [[8]], QUIETLY);
  rig.spreadsheet.compute();
  return {
    rig,
    gear,
    at,
    discard: () => rig.send({ type: "discard", who: "Odo", item: rig.idOf("Odo", "plate mail") }),
  };
}

test("a row that somebody types in the first empty row during an addition stays whole", () => {
  const rig = Rig.start();
  const typed = { Owner: "Wat", Item: "long sword +2", Wear: 1 };
  const type = () => rig.typeInFirstEmptyRow("Gear", typed);
  rig.save([rig.request({ type: "addItem", who: "Odo", text: "dagger" })], beforeWrites(type));
  expect(rig.rows("Gear").slice(-2)).toMatchObject([{ Owner: "Odo", Item: "dagger", Wear: "" }, typed]);
  expect(notes(rig)).toEqual([]);
});

test("a new row goes under the last item, and not under a note that stands below the table", () => {
  const { rig, gear } = withOwnColumns();
  const last = rig.rowNumber("Gear", { Item: items(rig).at(-1) });
  gear.type(`A${last + 3}`, "Ask Wat about the rope", QUIETLY);
  rig.send({ type: "addItem", who: "Odo", text: "club" });
  expect(rig.rowNumber("Gear", { Item: "club" })).toBe(last + 1);
  expect(rig.row("Gear", { Notes: "Ask Wat about the rope" }).Item).toBe("");
});

test("a removed row leaves no gap, and none of the group's own cells for the next item", () => {
  const { rig, discard } = withOwnColumns();
  const kept = items(rig).filter((item) => item !== "plate mail");
  discard();
  rig.send({ type: "addItem", who: "Odo", text: "club" });
  expect(items(rig)).toEqual([...kept, "club"]);
  expect(rig.rows("Gear").filter(({ Notes, Bought, Twice }) => Notes || Bought || Twice)).toEqual([]);
});

test("undo brings a row back with its text, its date and its formula, although the columns have moved", () => {
  const { rig, gear, at, discard } = withOwnColumns();
  const { id } = discard();
  gear.moveColumns(rig.columnNumber("Gear", "Wear"), 1);
  rig.send({ type: "undo", entry: id });
  expect(rig.row("Gear", { Item: "plate mail" })).toMatchObject({
    Notes: "=from the barrow",
    Bought: new Date(2026, 4, 3),
    Wear: 4,
  });
  expect(gear.formulas(at("Twice"))).toEqual([[`=${at("Wear")}*2+Sheet1!B7`]]);
  rig.spreadsheet.compute();
  expect(rig.row("Gear", { Item: "plate mail" }).Now).toBe("plate mail -4");
});

test("a removal and its undo in one save keep the group's own cells", () => {
  const { rig } = withOwnColumns();
  const removal = rig.request({ type: "discard", who: "Odo", item: rig.idOf("Odo", "plate mail") });
  rig.save([removal, rig.request({ type: "undo", entry: removal.id })]);
  expect(rig.rows("Gear").filter(({ Item }) => Item === "plate mail")).toMatchObject([{ Notes: "=from the barrow" }]);
});

test("the sidebar is not sent the group's own cells of a removed row", () => {
  const { rig, discard } = withOwnColumns();
  expect(JSON.stringify([discard(), rig.snapshot(), rig.call("whetstoneLog", [{}]).result])).not.toMatch(/barrow/);
});

test("a row that is typed in after a death, and before its removal is finished, stays and is named", () => {
  const { rig } = withOwnColumns();
  const before = items(rig);
  rig.save([rig.request({ type: "discard", who: "Odo", item: rig.idOf("Odo", "plate mail") })], { dieAtWrite: 2 });
  rig.type("Gear", { Item: "plate mail" }, "Notes", "keep this");
  rig.save([]);
  expect([items(rig), notes(rig)]).toEqual([
    before,
    [expect.stringMatching(/“Odo: plate mail” .* has been typed in, and stays/)],
  ]);
});

test("no dropdown's range or colour rule starts at a row that a save may move", () => {
  const rig = Rig.start();
  rig.send({ type: "discard", who: "Brunhild", item: rig.idOf("Brunhild", "chain mail +2") });
  const tabs = ["Party", "Gear", "Play"].map((name) => rig.spreadsheet.tab(name).data);
  const rules = tabs.flatMap(({ colorRules }) => colorRules);
  expect([rules.length, tabs.flatMap(({ dropdownSources }) => dropdownSources)]).toEqual([9, []]);
  for (const { areas, formula } of rules)
    expect([areas[0].row, formula]).toEqual([1, expect.stringMatching(/\$[A-Z]+1\b/)]);
});

test("an undo brings back the notes on a removed row, under their own columns", () => {
  const rig = Rig.start();
  const gear = rig.spreadsheet.tab("Gear");
  const plate = { Item: "plate mail" };
  const cell = cellArea(rig.rowNumber("Gear", plate), rig.columnNumber("Gear", "Item"));
  updateFormat(gear.data, cell, { note: "His father's" });
  const { entry } = rig.send({ type: "discard", who: "Odo", item: rig.idOf("Odo", "plate mail") });
  gear.insertColumns(1);
  rig.send({ type: "undo", entry: entry.id });
  expect(gear.format(rig.address("Gear", plate, "Item")).note).toBe("His father's");
});

test.each([
  [{ type: "addItem", who: "Wat", text: "spear" }],
  [{ type: "addFoes", foes: [{ name: "Orc", stats: {}, gear: [{ text: "spear" }] }] }],
  [{ type: "importList", characters: [], items: [{ owner: "Ansa", text: "spear" }] }],
])("if Google changes rows at once, %j loses no row to one that is inserted at any call", (command) => {
  const start = Rig.start({ script: quickScript() });
  start.spreadsheet.file.rowChanges = "at once";
  const request = start.request(command);
  for (const gap of sampleOf(start.copy().save([request]).trace.keys(), 4)) {
    const rig = start.copy();
    rig.save([request], { beforeCall: (_, index) => index === gap && rig.spreadsheet.tab("Gear").insertRows(3) });
    expect([items(rig).filter(Boolean), notes(rig)], `call ${gap}`).toEqual([[...items(start), "spear"], []]);
  }
});

test("a grid keeps some spare rows as commands fill it, and grows when typing nears its end", () => {
  const rig = Rig.start();
  const party = rig.spreadsheet.tab("Party");
  const spare = () => party.data.maxRows - 1 - rig.rows("Party").length;
  const characters = Array.from({ length: 40 }, (_, n) => ({ name: `M${n}`, stats: {} }));
  rig.send({ type: "importList", characters, items: [] });
  expect([rig.rows("Party").length, spare()]).toEqual([44, 20]);
  rig.add(
    "Party",
    Array.from({ length: spare() - 1 }, (_, n) => ({ Name: `N${n}` })),
  );
  rig.type("Party", { Name: "N0" }, "Gold", 1, {});
  expect(spare()).toBe(30);
});

test("rows are added to and removed from a grid that has no spare row", () => {
  const rig = Rig.start();
  const gear = rig.spreadsheet.tab("Gear");
  const before = items(rig);
  gear.deleteRows(before.length + 2, gear.data.maxRows - before.length - 1);
  const { id } = rig.send({ type: "addItem", who: "Odo", text: "club" });
  expect(items(rig)).toEqual([...before, "club"]);
  rig.send({ type: "undo", entry: id });
  expect(items(rig)).toEqual(before);
});
