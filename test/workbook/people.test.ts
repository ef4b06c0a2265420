import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { facts, odo } from "../support/party";

const quietly = { onEdit: false };

test.each([
  ["a sort", (tab) => tab("Gear").sort(2, { descending: true })],
  ["a filter that hides other rows", (tab) => tab("Gear").filter(([owner]) => owner === "Odo")],
  [
    "inserted and deleted rows",
    (tab) => [tab("Gear").insertRows(3, 2), tab("Gear").deleteRows(2), tab("Party").deleteRows(2)],
  ],
  [
    "moved and added columns",
    (tab) => [
      tab("Gear").moveColumns(4, 1),
      tab("Gear").insertColumns(3),
      tab("Gear").type("C1", "Notes"),
      tab("Log").moveColumns(8, 2),
      tab("Rules").insertColumns(2),
    ],
  ],
  [
    "titles above the headers",
    (tab) =>
      ["Gear", "Party", "Log", "Rules"].map((name) => [
        tab(name).insertRows(1, 2),
        tab(name).type("A1", `Our ${name}`),
      ]),
  ],
  ["headers in another case", (tab) => tab("Gear").type("E1", " STATE ")],
  ["a renamed Journal", (tab) => tab("Whetstone Journal").rename("x")],
  ["a trimmed Log", (tab) => tab("Log").deleteRows(2, 999)],
])("a roll made before %s lands on its own item", (_, edit) => {
  const rig = Rig.start();
  const order = rig.request({ type: "blow", who: "Odo", item: rig.idOf("Odo", "plate mail") }, { typed: [1] });
  edit((name) => rig.spreadsheet.tab(name));
  const before = facts(rig)[1];
  rig.save([order]);
  expect(facts(rig)[1]).toEqual(before.map((row) => (row.Item === "plate mail" ? { ...row, Wear: 5 } : row)));
  rig.spreadsheet.compute();
  expect([rig.row("Gear", { Item: "plate mail" }).Now, rig.row("Party", { Name: "Odo" }).AC]).toEqual([
    "plate mail -5",
    6,
  ]);
  expect(rig.rows("Log").at(-1)).toMatchObject({ "No.": 2, Who: "Odo" });
});

test("a renamed tab works, and messages use its new name", () => {
  const { rig, go } = odo([{ Item: "shield", Wear: "x" }]);
  rig.spreadsheet.tab("Gear").rename("Odo's kit");
  expect(go("blow")).toMatch(/^Refused: Odo's kit!D2 \(Wear\) is “x”/);
  expect(rig.spreadsheet.menu("whetstoneMend").alerts[0].text).toMatch(/sound/);
});

test("a renamed character's gear names the cell and the cure, and is not mended for free", () => {
  const { rig, row, go, id } = odo([{ Item: "plate", Wear: 1 }], { stats: { Gold: 50 } });
  rig.type("Party", { Name: "Odo" }, "Name", "Sir Odo");
  expect(row("plate").Problems).toMatch(/row 2 \(Owner\): “Odo” is not on the Party tab/);
  expect(go("town", { jobs: [{ item: id("plate"), wear: 1, mend: 1 }], agreed: [["Odo", 25]] })).toMatch(
    /^Refused: Odo is not on the Party tab/,
  );
});

test("two characters of one name, or two columns of one header, are both named", () => {
  expect(odo([], { others: [{ Name: "ODO " }] }).go("blow")).toMatch(
    /Party!A2 \(Name\) and Party!A3 \(Name\) are both/,
  );
  const { rig } = odo([]);
  rig.spreadsheet.tab("Gear").type("X1", "wear", quietly);
  expect(rig.call("whetstonePoll", [""]).result.failure).toMatch(/Gear!D1 and Gear!X1 are both headed “Wear”/);
});

test("a copied row gets an id of its own, and the original keeps its history even below the copy", () => {
  const rig = Rig.start();
  const { Id } = rig.row("Gear", { Item: "ring mail" });
  const original = rig.idOf("Wat", "ring mail");
  rig.add("Gear", [{ Owner: "Wat", Item: "helm", Id }]);
  rig.spreadsheet.tab("Gear").sort(2);
  const helm = rig.idOf("Wat", "helm");
  rig.send({ type: "blow", who: "Wat", item: original }, { typed: [1] });
  expect(
    rig
      .rows("Gear")
      .filter(({ Owner }) => Owner === "Wat")
      .map((row) => [row.Item, row.Wear, row.Id.startsWith(original), row.Id.startsWith(helm)]),
  ).toEqual([
    ["halberd", "", false, false],
    ["helm", "", false, true],
    ["ring mail", 1, true, false],
  ]);
});

test("two players who saw a row with no id both find it, and its twin is spared", () => {
  const { rig } = odo(["dagger", "dagger"]);
  const { id } = rig.snapshot().campaign.gear.rows[1];
  for (const order of [0, 1].map(() => rig.request({ type: "fumble", who: "Odo", item: id }))) rig.save([order]);
  expect(rig.rows("Gear").map(({ Wear, Id }) => [Wear, Id.split(" ")[0]])).toEqual([
    ["", ""],
    [2, id],
  ]);
});

test("a copy of the spreadsheet plays on by itself, and takes none of the original's rolls", () => {
  const rig = Rig.start();
  const copy = new Rig(rig.spreadsheet.copy());
  const order = rig.request({ type: "blow", who: "Wat" }, { typed: [1] });
  expect(copy.call("whetstoneSave", [rig.spreadsheet.file.id, [order]]).result.failure).toMatch(/another spreadsheet/);
  copy.save([order]);
  expect([copy, rig].map((each) => each.row("Gear", { Item: "ring mail" }).Wear)).toEqual([1, ""]);
});

test("one bad row stops only its owner, and is named by what goes on without it", () => {
  const { rig, go, member } = odo(["shield", { Owner: "Zoë", Item: "halberd", Wear: "some" }], {
    others: [{ Name: "Zoë", Dexterity: "high" }],
  });
  expect(go("blow", { typed: [9] })).toMatch(/holds/);
  expect(go("nextRound", { day: 1, round: 1 })).toMatch(/^Round 2\. Left out: Gear!D3 \(Wear\) is “some”/);
  expect([member().AC, member("Zoë").AC]).toEqual([9, "?"]);
  expect(rig.send({ type: "passDays", day: 1, days: 2, harsh: [] }).entry).toBeDefined();
});

describe("a command is refused whole", () => {
  function bill() {
    const party = odo([{ Item: "plate", Wear: 2 }, "mace"], { stats: { Gold: 100 } });
    return {
      ...party,
      pay: () => party.go("town", { jobs: [{ item: party.id("plate"), wear: 2, mend: 1 }], agreed: [["Odo", 25]] }),
    };
  }

  test.each([
    [
      "a formula",
      (tab) => tab("Gear").typeFormula("D2", "=1+1", [[2]], quietly),
      /Gear!D2 \(Wear\) comes from a formula/,
    ],
    [
      "a spill",
      (tab) => [
        tab("Gear").type("D2", "", quietly),
        tab("Gear").typeFormula("D1", '={"Wear";2}', [["Wear"], [2]], quietly),
      ],
      /Gear!D2 \(Wear\) comes from a formula/,
    ],
    ["a protected cell", (tab) => tab("Gear").protect("D2"), /Gear!D2 \(Wear\) is protected/],
    ["a protected Log", (tab) => tab("Log").protect("A:Z"), /Log tab is protected/],
    [
      "a validation that rejects it",
      (tab) => tab("Gear").allowOnly("D2", [2]),
      /Gear!D2 \(Wear\) could not be changed, so nothing was/,
    ],
  ])("where it meets %s", (_, obstacle, message) => {
    const { rig, pay } = bill();
    obstacle((name) => rig.spreadsheet.tab(name));
    const before = facts(rig);
    expect(pay()).toMatch(message);
    expect([facts(rig), rig.rows("Log"), Boolean(rig.snapshot().waitingWork)]).toEqual([before, [], false]);
  });

  test("but not for a formula or a protection elsewhere", () => {
    const { rig, pay } = bill();
    rig.spreadsheet.tab("Gear").protect("E2:E9");
    rig.spreadsheet.tab("Gear").typeFormula("D3", "=1-1", [[0]], quietly);
    expect(pay()).toMatch(/^1 item/);
    expect(rig.spreadsheet.tab("Gear").formulas("D3")).toEqual([["=1-1"]]);
  });
});

test.each(["+1 sword", "=1+1", "1-4", "'Ard", "007", "<b>x</b>", "Þóra", "TRUE", "$&", "__proto__", "🗡️"])(
  "the name %s stays as it is on every tab",
  (name) => {
    const rig = Rig.start({ party: [] });
    rig.send({ type: "addCharacter", name, stats: { Gold: "5" } });
    rig.send({ type: "addItem", who: name, text: "+1 sword" });
    rig.send({ type: "fumble", who: name, item: rig.idOf(name, "+1 sword") }, { typed: [1] });
    expect([rig.rows("Party")[0].Name, rig.rows("Gear")[0].Owner, rig.rows("Log")[2].Who]).toEqual([name, name, name]);
    expect(rig.rows("Log")[0].Result).toBe(`${name} joins the party.`);
    expect(rig.rows("Gear")).toMatchObject([{ Item: "+1 sword", Wear: 1 }]);
  },
);

describe("limits", () => {
  const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));

  test("500 party members", () => {
    const rig = Rig.start({ party: many(500, (n) => ({ Name: `N${n}` })) });
    expect(rig.send({ type: "addCharacter", name: "One more", stats: {} }).refusal).toMatch(/at most 500 rows/);
    rig.add("Party", [{ Name: "Typed" }]);
    expect(rig.call("whetstonePoll", [""]).result.failure).toMatch(/more than 500 rows, from row 502/);
  });

  test("5,000 gear rows", () => {
    const { go, rig } = odo(many(4999, () => "dagger"));
    expect(go("addItem", { text: "2 spears" })).toMatch(/at most 5000 rows/);
    expect(go("addItem", { text: "spear" })).toMatch(/^Added spear/);
    rig.add("Gear", [{ Owner: "Odo", Item: "helm" }]);
    expect(rig.call("whetstonePoll", [""]).result.failure).toMatch(/more than 5000 rows/);
  });

  test("500 letters in a name", () => {
    const { go, row } = odo(["x".repeat(501)]);
    expect(go("addCharacter", { name: "x".repeat(501), stats: {} })).toMatch(/at most 500 letters/);
    expect(row("x".repeat(501)).Problems).toMatch(/at most 500 letters/);
  });
});

test("a cracked haft whose row cannot be read does not hold up the round", () => {
  const { go } = odo([
    { Item: "halberd", Wear: 1, "Harsh days": "many" },
    { Item: "spear", Wear: 1 },
  ]);
  expect(go("nextRound", { day: 1, round: 1, typed: [1] })).toMatch(
    /^Round 2: Odo's spear snaps\. Left out: The hidden “Harsh days” for halberd/,
  );
});
