import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";

/** The sample party, with these formulas down the first column of a tab of the group's own. */
function withFormulas(formulas, start?) {
  const rig = Rig.start(start);
  const own = rig.spreadsheet.tab("Sheet1");
  own.paste(
    "A1",
    formulas.map((formula) => [formula]),
  );
  function answers() {
    rig.spreadsheet.compute();
    return own.values(`A1:A${formulas.length}`).flat();
  }
  const setRule = (Setting, value, options = {}) => rig.type("Rules", { Setting }, "Value", value, options);
  return { rig, own, answers, setRule };
}

const FIELD_PLATE = ['=REPAIR_COST("field plate", 1)', '=ARMOR_SAVE("field plate",7)'];

describe("a formula with no rules argument", () => {
  test("follows the Rules tab as soon as that is typed in, and keeps its text", () => {
    const { own, answers, setRule } = withFormulas(FIELD_PLATE);
    expect(answers()).toEqual([25, true]);
    setRule("Gold per dent", 50);
    setRule("Save: hard metal", 8);
    expect(answers()).toEqual([50, false]);
    expect(own.formulas().flat()).toEqual(FIELD_PLATE);
  });

  test("catches up at the sidebar's next call if Google dropped the edit's event", () => {
    const { rig, answers, setRule } = withFormulas(FIELD_PLATE);
    answers();
    setRule("Gold per dent", 50, { onEdit: false });
    expect([answers()[0], Boolean(rig.snapshot().waitingWork)]).toEqual([25, true]);
    rig.save([]);
    expect([answers()[0], Boolean(rig.snapshot().waitingWork)]).toEqual([50, false]);
  });

  test("follows a town's price that the sidebar sets, and its undo", () => {
    const { rig, answers } = withFormulas(FIELD_PLATE);
    answers();
    const { entry } = rig.send({ type: "setSettings", values: { "Gold per dent": 40 } });
    expect(answers()[0]).toBe(40);
    rig.send({ type: "undo", entry: entry.id });
    expect(answers()[0]).toBe(25);
  });

  test("follows a Rules tab that has been renamed, whose named range is gone too", () => {
    const { rig, answers } = withFormulas(FIELD_PLATE, { rules: { "Gold per dent": 50 } });
    rig.spreadsheet.tab("Rules").data.names = [];
    rig.spreadsheet.tab("Rules").rename("House rules");
    expect(answers()[0]).toBe(50);
  });

  test("gives the Gear tab's figures for every item", () => {
    const rig = Rig.start({ rules: { "Gold per dent": 50, "Save: hard metal": 8, "Notch price share": "30%" } });
    rig.spreadsheet.compute();
    for (const { Item, Wear, Save, Repair } of rig.rows("Gear")) {
      const answer = (name) => rig.spreadsheet.formula(name, [Item, Wear || 0]).result[0][0];
      expect([answer("SAVE_TARGET"), answer("REPAIR_COST")], Item).toEqual([Save, Repair || 0]);
    }
  });
});

test("a given rules argument wins over the Rules tab", () => {
  const { spreadsheet } = Rig.start({ rules: { "Gold per dent": 50 } });
  expect(spreadsheet.formula("REPAIR_COST", ["plate", 1, [["Gold per dent", 7]]]).result).toEqual([[7]]);
});

test("a refresh keeps the letter case and spacing of a longer formula", () => {
  const { own, setRule } = withFormulas(FIELD_PLATE);
  const formula = '=IF( armor_save("plate",7), "(holds)", Repair_Cost("plate", 1))';
  own.typeFormula("B2", formula, [["(holds)"]]);
  expect(setRule("Gold per dent", 50).trace).toContain("TextFinder.replaceAllWith");
  expect(own.formulas("B2")).toEqual([[formula]]);
});

test("text that speaks of a formula is left as it is by a refresh", () => {
  const { own, answers, setRule } = withFormulas([FIELD_PLATE[0], "Try REPAIR_COST(item, wear)"]);
  answers();
  setRule("Gold per dent", 50);
  expect([answers(), own.formulas("A1")]).toEqual([[50, "Try REPAIR_COST(item, wear)"], [[FIELD_PLATE[0]]]]);
});

test("a roll or a new round does not rerun the group's formulas", () => {
  const { rig } = withFormulas(FIELD_PLATE);
  const { trace, result } = rig.save([rig.request({ type: "nextRound", day: 1, round: 1 })]);
  expect(result.answers[0].entry.result).toMatch(/Round 2/);
  expect(trace.filter((call) => /TextFinder/.test(call))).toEqual([]);
});

test("a row of the group's own on Rules breaks nothing, and a near miss of a setting is an error", () => {
  const rig = Rig.start();
  const cost = () => rig.spreadsheet.formula("REPAIR_COST", ["plate", 1]).result[0][0];
  rig.add("Rules", [{ Setting: "Marching order", Value: "Odo, Wat" }]);
  expect([cost(), rig.send({ type: "blow", who: "Wat" }).refusal]).toEqual([25, undefined]);
  rig.add("Rules", [{ Setting: "Gold per dnet", Value: 50 }]);
  expect(cost).toThrow(/Rules!A\d+.*Did you mean “Gold per dent”/);
});

test("whole columns, with their header row, give the party's bill", () => {
  const { rig, own, answers } = withFormulas(["=REPAIR_COST(Gear!B:B, Gear!D:D)"]);
  own.type("B1", "=REPAIR_COST(Gear!B2:B, Gear!D2:D)");
  expect(answers()).toEqual([""]);
  const totalOf = (a1) =>
    own
      .values(a1)
      .flat()
      .reduce((total, cell) => total + Number(cell), 0);
  const bill = rig.rows("Party").reduce((total, row) => total + row["Repair bill"], 0);
  expect([totalOf("A1:A30"), totalOf("B1:B30")]).toEqual([bill, bill]);
  expect(bill).toBeGreaterThan(100);
});

test.each([
  ["ARMOR_SAVE", ["plate", 7], /in the place of dents.*Other rules go in argument \d/],
  ["GEAR_NAME", ["plate"], /always follows the Rules tab/],
])("the Rules tab in the wrong place in %s is told where it belongs", (name, args, message) => {
  const { spreadsheet } = Rig.start();
  expect(() => spreadsheet.formula(name, [...args, spreadsheet.tab("Rules").values("A:B")])).toThrow(message);
});
