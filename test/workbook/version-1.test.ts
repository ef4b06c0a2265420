// Each fixture holds the cells that the first release left.
//   played      The sample party. Wat's ring mail has been dented, and he has been given a club.
//   half-saved  The same, after a run died in a town bill for Odo and a sling for Sable.
//   lived-in    A party with items' own figures, house rules, its own columns and formulas, and a phone's waiting action.
//   shown       What the first release's status columns showed for the lived-in party.
import { describe, expect, test } from "vitest";
import { fixture, loadOld } from "../../scripts/old-spreadsheets";
import { notes } from "../support/interruptions";

const FIGURES = ["AC", "Rating", "Repair bill", "Save", "Hits now", "Repair"];

const upgrade = (rig) => expect(rig.snapshot().campaign).toBeDefined();

test("its Log can be read and undone, and a retry of its command is known", () => {
  const rig = loadOld("version-1-played");
  const { entries } = rig.call("whetstoneLog", [{}]).result;
  expect(entries.map(({ what }) => what).slice(0, 3)).toEqual(["Sample party", "Hit by a natural 20", "New gear"]);
  const retry = rig.request({ type: "blow", who: "Wat" }, { id: "firstdent", typed: [1] });
  expect(rig.save([retry]).result.answers[0].entry.number).toBe(2);
  for (const entry of ["firstclub", "firstdent"]) rig.send({ type: "undo", entry });
  expect(rig.rows("Gear").filter(({ Owner }) => Owner === "Wat")).toMatchObject([
    { Item: "ring mail", Wear: "" },
    { Item: "halberd" },
  ]);
});

test.each([
  ["as it was left", () => undefined],
  ["after a sort", (rig) => rig.spreadsheet.tab("Gear").sort(2, { fromRow: 2 })],
  ["after a column was inserted", (rig) => rig.spreadsheet.tab("Gear").insertColumns(2)],
])("its unfinished plan is finished %s", (_, act) => {
  const rig = loadOld("version-1-half-saved");
  expect(rig.row("Gear", { Item: "plate mail" }).Wear).toBe(4);
  act(rig);
  upgrade(rig);
  expect([rig.row("Party", { Name: "Odo" }).Gold, rig.row("Gear", { Item: "plate mail" }).Wear]).toEqual([40, 2]);
  const sables = rig.rows("Gear").filter(({ Owner }) => Owner === "Sable");
  expect(sables.map(({ Item }) => Item).sort()).toEqual([
    "dagger",
    "leather armor",
    "short bow",
    "short sword",
    "sling",
  ]);
  const logged = rig.rows("Log").map(({ What }) => What);
  expect([logged.slice(3), notes(rig)]).toEqual([["Town visit", "New gear", "Upgrade", "Upgrade"], []]);
});

describe.each(["adnd", "tnt"])("a lived-in %s spreadsheet", (game) => {
  const shown = fixture(`version-1-shown-${game}`);
  // A ring has had a material, and so a save, only since version 2.
  for (const row of shown.Gear) if (row.Item === "ring of protection +2") row.Save = 12;
  const withoutWaitingAction = () => {
    const rig = loadOld(`version-1-lived-in-${game}`);
    const { Owner, Item } = rig.rows("Gear").find(({ Action }) => Action);
    rig.type("Gear", { Owner, Item }, "Action", "");
    return rig;
  };
  const numbersOn = (rows, like) => rows.map((row, n) => FIGURES.filter((h) => h in like[n]).map((h) => row[h]));
  function expectSameFigures(rig) {
    expect(rig.spreadsheet.compute()).toEqual([]);
    for (const tab of ["Party", "Gear"])
      expect(numbersOn(rig.rows(tab), shown[tab])).toEqual(numbersOn(shown[tab], shown[tab]));
  }

  test("shows the same figures before anybody has upgraded it, and after", () => {
    const rig = withoutWaitingAction();
    expectSameFigures(rig);
    expect(rig.spreadsheet.tabNames()).not.toContain("Catalog");
    upgrade(rig);
    expect(rig.row("Rules", { Setting: "Layout version" }).Value).toBe(3);
    expectSameFigures(rig);
    expect(rig.spreadsheet.menu("whetstoneMend").alerts[0].text).toMatch(/Nothing needed mending/);
  });

  test("keeps every column where it was, and the group's own cells and formulas", () => {
    const rig = withoutWaitingAction();
    const { spreadsheet } = rig;
    spreadsheet.compute();
    const headers = (tab) => rig.headers(tab).map((header) => header.replace(/ \((retired|yours)\)$/, ""));
    const own = () => [
      spreadsheet.tab("Sheet1").formulas(),
      spreadsheet.tab("Gear").formulas("E2:E30"),
      rig.rows("Party").map(({ Player }) => Player),
    ];
    const [party, gear, before] = [headers("Party"), headers("Gear"), own()];
    upgrade(rig);
    spreadsheet.compute();
    expect([headers("Party").slice(0, party.length), headers("Gear"), own()]).toEqual([party, gear, before]);
    expect(rig.rows("Party")[0]).toMatchObject({ "Side (yours)": "left", Side: "" });
    const retired = rig.headers("Gear").flatMap((header, n) => (header.endsWith("(retired)") ? n : []));
    expect(retired.length).toBeGreaterThan(7);
    expect(retired.filter((n) => !spreadsheet.tab("Gear").data.hiddenColumns[n])).toEqual([]);
  });

  test("keeps its Log, and plays the phone's waiting action once, with its result on Play", () => {
    const rig = loadOld(`version-1-lived-in-${game}`);
    const log = rig.rows("Log");
    upgrade(rig);
    rig.save([]);
    const added = rig.rows("Log").slice(log.length);
    expect(rig.rows("Log").slice(0, log.length)).toEqual(log);
    expect(added.map(({ What }) => What)).toEqual(["Upgrade", expect.stringMatching(/natural 20|Struck/), "Upgrade"]);
    expect(rig.rows("Play")[0].Result).toContain(added[1].Result);
  });

  test("can undo every old entry, newest first", () => {
    const rig = withoutWaitingAction();
    upgrade(rig);
    const { entries } = rig.call("whetstoneLog", [{}]).result;
    const undone = entries.flatMap(({ undoes }) => undoes ?? []);
    const standing = entries.slice(1, -2).filter(({ id, undoes }) => !undoes && !undone.includes(id));
    expect(standing.length).toBeGreaterThan(1);
    for (const { id, what } of standing.reverse())
      expect(rig.send({ type: "undo", entry: id }).refusal, what).toBeUndefined();
    const [Item, Wear] = game === "adnd" ? ['plate mail "Odo\'s"', 4] : ['lamellar "Saki\'s"', ""];
    expect(rig.row("Gear", { Item }).Wear).toBe(Wear);
  });

  test("is not upgraded from a phone, whose row says why its pick waits", () => {
    const rig = withoutWaitingAction();
    const { Owner, Item } = rig.rows("Gear")[0];
    const { died, counts } = rig.type("Gear", { Owner, Item }, "Action", "Carry", { speed: "slow" });
    expect([died, counts.locks, rig.spreadsheet.tabNames().includes("Play")]).toEqual([false, 0, false]);
    expect(rig.rows("Gear")[0].Result).toMatch(/^⚠ An upgrade is waiting.*open the sidebar/);
    expect(rig.spreadsheet.menu("whetstoneOpen", { speed: "slow" }).died).toBe(false);
    expect(rig.rows("Gear")[0].Place).toBe("carried");
  });

  test("is left as it is by somebody who may only view it", () => {
    const rig = withoutWaitingAction();
    expect(rig.call("whetstonePoll", [""], { viewer: true }).result.failure).toMatch(/upgraded by one of its editors/);
    expectSameFigures(rig);
  });
});

test("a phone's waiting action is played with the dice and the modifier that were typed beside it", () => {
  const rig = loadOld("version-1-played");
  const cells = { Dice: 19, Mod: -18, Action: "Natural 20 on this piece" };
  for (const [header, cell] of Object.entries(cells)) rig.type("Gear", { Item: "plate mail" }, header, cell);
  upgrade(rig);
  expect(rig.rows("Log").findLast(({ Who }) => Who === "Odo").Dice).toMatch(/d20 19 \(typed\)/);
  expect(rig.row("Gear", { Item: "plate mail" }).Wear).toBe(5);
});

test("an item that version 1 had undone comes back with its own figures", () => {
  const rig = loadOld("version-1-lived-in-adnd");
  expect(rig.send({ type: "undo", entry: "whipundone" }).refusal).toBeUndefined();
  rig.spreadsheet.compute();
  expect(rig.row("Gear", { Item: "urumi" })).toMatchObject({ Now: "urumi (as scimitar)", Problems: "" });
});

test("an item with no figures of its own gains none from others of a like name", () => {
  const rig = loadOld("version-1-lived-in-tnt");
  const stored = { Owner: "Ilse", Place: "stored" };
  rig.add("Gear", [
    { ...stored, Item: "haubergeon (4 hits)", Hits: 5 },
    { ...stored, Item: "haubergeon", "Counts as": "other" },
    { ...stored, Item: "haubergeon (4 hits)" },
  ]);
  upgrade(rig);
  rig.spreadsheet.compute();
  expect(
    rig
      .rows("Gear")
      .slice(-3)
      .map((row) => row["Hits now"]),
  ).toEqual([5, "", 4]);
});

test.each([
  [
    "adnd",
    "Store|Equip|Natural 20 on this piece|Natural 1|Natural 1, thrown|Natural 1 with a fist|Natural 2, wet string",
  ],
  ["adnd", "Next round|Pick up|Restring|Wet the string|Dry the string|All carried: acid|This item: fireball"],
  ["tnt", "Struck, wear on this piece|Choose this piece|Patch it myself"],
])("each action that a phone could leave waiting in %s is a command that today's rules know: %s", (game, labels) => {
  const rig = loadOld(`version-1-lived-in-${game}`);
  const actions = labels.split("|");
  rig.spreadsheet.tab("Gear").paste(
    rig.address("Gear", {}, "Action"),
    actions.map((action) => [action]),
    { onEdit: false },
  );
  const { answered } = rig.snapshot().position;
  expect(answered).toBeGreaterThanOrEqual(actions.length + 5);
  expect(
    rig
      .rows("Play")
      .map(({ Result }) => Result)
      .join(),
  ).not.toMatch(/is no action|has no “|Invalid/);
});
