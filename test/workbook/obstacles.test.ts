// One bad cell refuses one command, by its real cause, and never stops the table.
import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { notes } from "../support/interruptions";
import { facts } from "../support/party";

const QUIETLY = { onEdit: false };
const PLATE = { Item: "plate mail" };
const ODO = { Name: "Odo" };
const BLOW = "Hit by a natural 20";
const play = (rig) => rig.spreadsheet.tab("Play");
const gear = (rig) => rig.spreadsheet.tab("Gear");
const dent = (rig, who, item) => rig.request({ type: "blow", who, item: rig.idOf(who, item) }, { typed: [1] });
const wearOf = (rig, Item) => rig.row("Gear", { Item }).Wear;

/** Merges a cell into the one above it. */
function mergeUp(rig, tab, where, header) {
  const cell = rig.address(tab, where, header);
  rig.spreadsheet.tab(tab).merge(`${cell.replace(/\d+/, (row) => String(row - 1))}:${cell}`);
}

function hideOdo(rig, filteredWrites?) {
  rig.spreadsheet.file.filteredWrites = filteredWrites;
  gear(rig).filter((cells) => cells[rig.columnNumber("Gear", "Owner") - 1] !== "Odo");
}

test.each([
  ["a merged Wear", (rig) => mergeUp(rig, "Gear", PLATE, "Wear"), /\(Wear\) is merged with another cell/],
  ["a filter that drops the write", (rig) => hideOdo(rig), /\(Wear\) is hidden by a filter/],
  ["a filter that misplaces the write", (rig) => hideOdo(rig, "misplaced"), /\(Wear\) is hidden by a filter/],
  [
    "a protected Wear",
    (rig) => gear(rig).protect(rig.address("Gear", PLATE, "Wear")),
    /\(Wear\) is protected from you/,
  ],
  [
    "a validation that rejects it",
    (rig) => gear(rig).allowOnly(rig.address("Gear", PLATE, "Wear"), [4]),
    /\(Wear\) could not be changed, so nothing was. Google's words: .*validation/,
  ],
])("%s refuses its own command, and the others in that save go through", (_, obstruct, cause) => {
  const rig = Rig.start();
  const requests = [dent(rig, "Brunhild", "shield"), dent(rig, "Odo", "plate mail"), dent(rig, "Wat", "ring mail")];
  obstruct(rig);
  const dented = ["shield", "ring mail"];
  const wanted = facts(rig)[1].map((row) => (dented.includes(row.Item) ? { ...row, Wear: 1 } : row));
  const { answers, snapshot } = rig.save(requests).result;
  expect(answers).toMatchObject([{ entry: {} }, { refusal: expect.stringMatching(cause) }, { entry: {} }]);
  expect([facts(rig)[1], Boolean(snapshot.waitingWork)]).toEqual([wanted, false]);
  expect(rig.rows("Log").filter(({ What }) => What === BLOW)).toHaveLength(2);
});

test("a filter is no obstacle if Google writes to hidden rows", () => {
  const rig = Rig.start();
  hideOdo(rig, "written");
  rig.save([dent(rig, "Odo", "plate mail")]);
  expect(wearOf(rig, "plate mail")).toBe(5);
});

test("a sale whose row a filter hides is refused, and its gold is taken back", () => {
  const rig = Rig.start();
  hideOdo(rig);
  const before = facts(rig);
  const { refusal } = rig.send({ type: "sell", who: "Odo", item: rig.idOf("Odo", "plate mail"), price: 80 });
  expect([refusal, facts(rig), notes(rig)]).toEqual([
    expect.stringMatching(/Gear row \d+ is hidden by a filter/),
    before,
    [],
  ]);
});

test("a new row that a validation rejects is taken out again", () => {
  const rig = Rig.start();
  const [letter] = rig.address("Gear", PLATE, "Place");
  gear(rig).allowOnly(`${letter}2:${letter}`, ["carried"]);
  const before = rig.rows("Gear");
  expect(rig.send({ type: "addItem", who: "Odo", text: "helm" }).refusal).toMatch(/\(Place\) could not be changed/);
  expect(rig.rows("Gear")).toEqual(before);
});

describe("a phone's pick", () => {
  test.each([
    ["merged", (rig) => mergeUp(rig, "Play", ODO, "Result")],
    ["protected", (rig) => play(rig).protect(rig.address("Play", ODO, "Result"))],
  ])("whose Result is %s is refused in its Action cell, and holds up nobody", (cause, obstruct) => {
    const rig = Rig.start();
    obstruct(rig);
    rig.type("Play", ODO, "Dice", "1");
    rig.type("Play", ODO, "Action", BLOW, {});
    expect(wearOf(rig, "shield +1")).toBe("");
    expect(rig.row("Play", ODO)).toMatchObject({
      Dice: "1",
      Action: expect.stringMatching(`^⚠ .*\\(Result\\) is ${cause}`),
    });
    const { answers, snapshot } = rig.save([dent(rig, "Wat", "ring mail")]).result;
    expect([answers[0].entry.number, Boolean(snapshot.waitingWork)]).toEqual([2, false]);
  });

  test("is played once, although another run played it between this one's first read and its lock", () => {
    const rig = Rig.start();
    rig.type("Play", { Name: "Sable" }, "Action", "Natural 1: short sword");
    const beforeCall = (call) => call === "Lock.tryLock" && rig.save([]);
    expect(rig.type("Gear", PLATE, "Wear", 3, { beforeCall }).counts.locks).toBe(1);
    expect([wearOf(rig, "short sword"), rig.rows("Log").length]).toEqual([3, 2]);
  });
});

test("a protected Journal refuses the command by name, and play goes on once it is opened", () => {
  const rig = Rig.start();
  const open = rig.spreadsheet.tab("Whetstone Journal").protect("A:Z");
  const before = facts(rig);
  expect(rig.save([dent(rig, "Odo", "plate mail")]).result.answers[0].refusal).toMatch(
    /Journal tab is protected from you/,
  );
  expect(facts(rig)).toEqual(before);
  open();
  rig.save([dent(rig, "Odo", "plate mail")]);
  expect(wearOf(rig, "plate mail")).toBe(5);
});

test("a Log that rejects every row is named, and does not stop the next save", () => {
  const rig = Rig.start();
  rig.spreadsheet.tab("Log").allowOnly("A3:A", ["never"]);
  const request = dent(rig, "Odo", "plate mail");
  expect(rig.save([request], { mayFail: true }).error.message).toMatch(/validation/);
  const { answers, snapshot } = rig.save([request]).result;
  expect([answers[0].entry.number, wearOf(rig, "plate mail"), Boolean(snapshot.waitingWork)]).toEqual([2, 5, false]);
  expect(snapshot.recent.at(-1).result).toMatch(/Log tab would not take #2/);
});

test("a save that can be neither finished nor taken back names the cell to put right", () => {
  const rig = Rig.start();
  const jobs = [{ item: rig.idOf("Odo", "plate mail"), wear: 4, mend: 2 }];
  const request = rig.request({ type: "town", jobs, agreed: [["Odo", 50]] });
  rig.spreadsheet.tab("Party").allowOnly(rig.address("Party", { Name: "Odo" }, "Gold"), [140]);
  // Wear is written first, and cannot then be put back.
  gear(rig).allowOnly(rig.address("Gear", PLATE, "Wear"), [2]);
  const { answers, snapshot } = rig.save([request]).result;
  expect([answers[0].refusal, Boolean(snapshot.waitingWork)]).toEqual([expect.stringMatching(/only a part/), false]);
  expect(notes(rig)).toEqual([expect.stringMatching(/\(Wear\) of “Odo: plate mail” should be “4”/)]);
});

describe("Gold that comes from a formula", () => {
  const party = (rig) => rig.spreadsheet.tab("Party");
  const goldOf = (rig, Name) => rig.address("Party", { Name }, "Gold");
  const computed = (rig) =>
    rig.snapshot().campaign.party.rows.flatMap(({ id, computed }) => (computed ? [[id, ...computed]] : []));
  const pay = (rig) =>
    rig.request({
      type: "town",
      jobs: [{ item: rig.idOf("Odo", "plate mail"), wear: 4, mend: 2 }],
      agreed: [["Odo", 50]],
    });

  test("is known to the sidebar as soon as it is typed, and no longer once it is typed over", () => {
    const rig = Rig.start();
    const { stamp } = rig.snapshot();
    party(rig).typeFormula(goldOf(rig, "Odo"), "=70*2", [[140]]);
    expect([computed(rig), rig.snapshot().stamp === stamp]).toEqual([[["odo", "Gold"]], false]);
    rig.type("Party", { Name: "Odo" }, "Gold", 140, {});
    expect(computed(rig)).toEqual([]);
  });

  test("is known to the server even if Google dropped the event", () => {
    const rig = Rig.start();
    party(rig).typeFormula(goldOf(rig, "Odo"), "=70*2", [[140]], QUIETLY);
    expect(rig.save([pay(rig)]).result.answers[0].entry.result).toMatch(/Odo owes 50 gp/);
    expect([party(rig).formulas(goldOf(rig, "Odo")), computed(rig)]).toEqual([[["=70*2"]], [["odo", "Gold"]]]);
  });

  test.each(["=INDEX(Sheet1!A1:B4,0,2)", "=OFFSET(Sheet1!A1,0,1,4,1)"])(
    "is found out when %s spills it, and is left whole",
    (formula) => {
      const rig = Rig.start();
      const top = goldOf(rig, "Brunhild");
      party(rig).paste(top, [[""], [""], [""], [""]], QUIETLY);
      party(rig).typeFormula(top, formula, [[220], [90], [310], [12]]);
      expect(rig.save([pay(rig)]).result.answers[0].entry.result).toMatch(/Odo owes 50 gp/);
      expect([rig.rows("Party").map(({ Gold }) => Gold), wearOf(rig, "plate mail")]).toEqual([[220, 90, 310, 12], 2]);
      expect([computed(rig).map(([id]) => id), notes(rig)]).toEqual([["brunhild", "odo", "sable", "wat"], []]);
    },
  );

  test.each(["=SUM(FILTER(Sheet1!B:B,Sheet1!A:A=A2))", "=INDEX(Sheet1!B:B,2)"])(
    "does not include a plain value below %s",
    (formula) => {
      const rig = Rig.start();
      party(rig).typeFormula(goldOf(rig, "Brunhild"), formula, [[220]]);
      rig.save([pay(rig)]);
      expect([rig.row("Party", { Name: "Odo" }).Gold, computed(rig)]).toEqual([90, [["brunhild", "Gold"]]]);
    },
  );

  test("stands if it was typed after a run died, although it gives the old value", () => {
    const rig = Rig.start();
    rig.save([pay(rig)], { dieAtWrite: 1 });
    party(rig).typeFormula(goldOf(rig, "Odo"), "=70*2", [[140]], QUIETLY);
    rig.save([]);
    expect(party(rig).formulas(goldOf(rig, "Odo"))).toEqual([["=70*2"]]);
    expect(notes(rig)).toEqual([
      expect.stringMatching(/\(Gold\) of “Odo” was to become “90”, but somebody has made it “=70\*2”/),
    ]);
  });

  test("is put back and named if a stray write hits it and it refers to other rows", () => {
    const rig = Rig.start();
    party(rig).typeFormula(goldOf(rig, "Sable"), "=Sheet1!B7", [[310]]);
    let flushes = 0;
    const beforeCall = (call) => call === "SpreadsheetApp.flush" && ++flushes === 2 && party(rig).deleteRows(2);
    rig.save([pay(rig)], { beforeCall });
    expect(party(rig).formulas(goldOf(rig, "Sable"))).toEqual([["=Sheet1!B7"]]);
    expect(notes(rig)).toEqual([expect.stringMatching(/the formula in .*\(Gold\) of “Sable” was put back/)]);
  });
});

test("a Wear that a formula spills is never left blocking it", () => {
  const rig = Rig.start();
  const above = rig.address("Gear", { Item: "hand axe" }, "Wear");
  rig.type("Gear", PLATE, "Wear", "");
  gear(rig).typeFormula(above, "=OFFSET(Sheet1!A1,0,0,2,1)", [[0], [4]], QUIETLY);
  expect(rig.save([dent(rig, "Odo", "plate mail")]).result.answers[0].refusal).toMatch(/\(Wear\) comes from a formula/);
  expect([wearOf(rig, "hand axe"), wearOf(rig, "plate mail")]).toEqual([0, 4]);
});

test("a pick on a row that a filter hides waits for the filter to go, and holds up nobody", () => {
  const rig = Rig.start();
  rig.type("Play", ODO, "Dice", "1");
  rig.type("Play", ODO, "Action", BLOW);
  play(rig).filter(([name]) => name !== "Odo");
  expect(rig.save([dent(rig, "Wat", "ring mail")]).result.answers[0].entry.number).toBe(2);
  expect([wearOf(rig, "shield +1"), rig.row("Play", ODO).Action]).toEqual(["", BLOW]);
  play(rig).filter();
  rig.save([]);
  expect([wearOf(rig, "shield +1"), notes(rig)]).toEqual([1, []]);
});
