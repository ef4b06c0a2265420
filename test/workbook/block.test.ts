// The stand-in cannot work out Sheets' own functions. The playground's tests check the figures that a block shows.
import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";

function insertAt(tab, a1, prepare = (_view) => undefined) {
  const rig = Rig.start();
  const view = rig.spreadsheet.tabNames().includes(tab) ? rig.spreadsheet.tab(tab) : rig.spreadsheet.addTab(tab);
  prepare(view);
  view.select(a1);
  const before = [view.values(), view.formulas()];
  const { alerts } = rig.spreadsheet.menu("whetstoneInsertBlock");
  return { view, before, message: alerts[0]?.text };
}

test("a block goes at the selected cell, for the character whom the tab is named after", () => {
  const { view, message } = insertAt("odo", "C4");
  expect([message, view.value("C4")]).toEqual([undefined, "Odo"]);
  const formulas = view.formulas("C4:F10").flat().filter(Boolean);
  expect(formulas).toHaveLength(8);
  for (const formula of formulas) expect(formula).toMatch(/^=(XLOOKUP|IFNA).*\bC4\b/);
});

test.each([
  ["a value", "Sheet1", (view) => view.type("C12", "mine"), /Sheet1!A1:D18 is not free/],
  ["a formula that shows nothing", "Sheet1", (view) => view.typeFormula("B2", '=""', [[""]]), /is not free/],
  ["merged cells", "Sheet1", (view) => view.merge("B3:D3"), /is not free/],
  ["a tab of Whetstone's", "Gear", undefined, /Select a cell on a tab of your own/],
])("it is never written over %s", (_, tab, prepare, refusal) => {
  const { view, before, message } = insertAt(tab, "A1", prepare);
  expect(message).toMatch(refusal);
  expect([view.values(), view.formulas()]).toEqual(before);
});

test("the sample has a character's tab with the three main formulas at work", () => {
  const { spreadsheet } = Rig.start({ locale: "de_DE" });
  expect(spreadsheet.compute()).toEqual([]);
  const answers = Object.fromEntries(spreadsheet.tab("Brunhild").values("F1:G16"));
  expect(answers).toMatchObject({ ARMOR_SAVE: true, REPAIR_COST: 75, NOTCH_WEAPON: 1 });
});

test("a block makes its columns wide enough, and narrows none", () => {
  const { view } = insertAt("Sheet1", "A1", (view) => Object.assign(view.data, { widths: [80, 300] }));
  expect([view.data.widths[0], view.data.widths[1]]).toEqual([200, 300]);
});

describe("a block's name cell", () => {
  const shown = (rig) => rig.spreadsheet.tab("Brunhild").value("A1");
  const rename = (rig, who, to) => rig.request({ type: "rename", who, to });

  test("follows a rename, and its undo", () => {
    const rig = Rig.start();
    const { entry } = rig.send({ type: "rename", who: "Brunhild", to: "=Hild" });
    expect(shown(rig)).toBe("=Hild");
    rig.send({ type: "undo", entry: entry.id });
    expect([shown(rig), rig.snapshot().waitingWork]).toEqual(["Brunhild", ""]);
  });

  test("follows a name that is typed on Party, wherever the block has been moved", () => {
    const rig = Rig.start();
    rig.spreadsheet.tab("Brunhild").insertRows(1, 2);
    rig.type("Party", { Name: "Brunhild" }, "Name", "Hild", {});
    expect(rig.spreadsheet.tab("Brunhild").value("A3")).toBe("Hild");
  });

  test("is left alone if it names somebody else or holds a formula, and so is the same name in any other cell", () => {
    const rig = Rig.start();
    const view = rig.spreadsheet.tab("Brunhild");
    rig.send({ type: "rename", who: "Odo", to: "Otto" });
    expect(shown(rig)).toBe("Brunhild");
    view.type("J1", "Brunhild");
    view.typeFormula("A1", "=J1", [["Brunhild"]]);
    rig.send({ type: "rename", who: "Brunhild", to: "Hild" });
    expect([view.formulas("A1"), view.value("J1")]).toEqual([[["=J1"]], "Brunhild"]);
  });

  test("ends right when two characters swap names, at whichever write the save dies", () => {
    const start = Rig.start();
    const swap = [rename(start, "Brunhild", "Hild"), rename(start, "Odo", "Brunhild")];
    const { writes } = start.copy().save(swap).counts;
    for (let dieAtWrite = 1; dieAtWrite <= writes; dieAtWrite++) {
      const rig = start.copy();
      expect(rig.save(swap, { dieAtWrite }).died).toBe(true);
      rig.save(swap);
      expect(shown(rig), `write ${dieAtWrite}`).toBe("Hild");
    }
  });
});
