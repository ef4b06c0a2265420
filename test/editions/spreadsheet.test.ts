import { describe, expect, test } from "vitest";
import { loadOld } from "../../scripts/old-spreadsheets";
import { Rig } from "../../scripts/rig";
import { facts, odo, playStatuses } from "../support/party";

const SLOW = { speed: "slow" };
const ruleOn = (rig, Setting) => rig.row("Rules", { Setting }).Value;
const typeRule = (rig, Setting, value, options = SLOW) => rig.type("Rules", { Setting }, "Value", value, options);
const answer = (rig, name, ...args) => rig.spreadsheet.formula(name, args).result[0][0];
const change = (rig, values) => rig.send({ type: "setSettings", values });
const countsAs = (rig) => rig.spreadsheet.tab("Catalog").format("B2").validation.values;
function computed(rig, tab) {
  expect(rig.spreadsheet.compute()).toEqual([]);
  return rig.rows(tab);
}

describe("set-up", () => {
  test.each([
    ["Adnd2nd", "2nd", "AC", [2, 5, 5, 6], "khopesh"],
    ["AdndBX", "B/X", "AC", [2, 5, 5, 5], "sword"],
    ["TntDeluxe", "Deluxe", "Rating", [14, 9, 13, 5], "hauberk"],
  ])("%s has a sample that its edition can read", (game, edition, header, figures, ownItem) => {
    const rig = Rig.start({ game });
    expect([ruleOn(rig, "Edition"), computed(rig, "Party").map((row) => row[header])]).toEqual([edition, figures]);
    expect(rig.rows("Gear").filter(({ Problems }) => Problems)).toEqual([]);
    expect([countsAs(rig).includes(ownItem), rig.snapshot().waitingWork]).toEqual([true, ""]);
  });

  test("never changes the edition of a campaign, and says how to", () => {
    const rig = Rig.start();
    expect(rig.spreadsheet.menu("whetstoneEmptyAdndBX").alerts[0].text).toMatch(
      /for AD&D 1st. To change to B\/X, press/,
    );
    expect(ruleOn(rig, "Edition")).toBe("1st");
  });

  test.each([
    ["row", (rules, rig) => rules.deleteRows(rig.rowNumber("Rules", { Setting: "Edition" }), 1)],
    ["tab", (rules) => rules.remove()],
  ])("Mend puts a deleted Edition %s back as it was, and nothing plays without it", (_, damage) => {
    const rig = Rig.start({ game: "AdndBX" });
    damage(rig.spreadsheet.tab("Rules"), rig);
    expect(() => rig.snapshot()).toThrow(/Mend the layout/);
    expect(() => answer(rig, "BLOWS_LEFT", "plate")).toThrow(/Mend the layout/);
    rig.call("whetstoneSetUp", ["", false, true]);
    expect([ruleOn(rig, "Edition"), answer(rig, "BLOWS_LEFT", "plate")]).toEqual(["B/X", 6]);
  });
});

describe("a change of edition", () => {
  test.each([
    ["typed on Rules, on a slow Google", (rig, Edition) => expect(typeRule(rig, "Edition", Edition).died).toBe(false)],
    ["made in the sidebar", (rig, Edition) => change(rig, { Edition })],
  ])("%s reaches the tabs, the dropdowns and the group's formulas, and can be changed back", (_, changeTo) => {
    const rig = Rig.start({ rules: { "Save: leather": 4 } });
    const own = rig.spreadsheet.tab("Sheet1");
    own.paste("A1", [['=SAVE_TARGET("plate")', '=SAVE_TARGET("leather")', '=REPAIR_COST("short sword",1)']]);
    function shown() {
      const gear = computed(rig, "Gear");
      const dexterity = rig.spreadsheet.tab("Party").format(rig.address("Party", {}, "Dexterity")).validation;
      return {
        gear,
        own: own.values("A1:C1")[0],
        countsAs: countsAs(rig),
        dexterity: JSON.stringify(dexterity),
        facts: facts(rig),
      };
    }
    const before = shown();
    changeTo(rig, "2nd");
    const after = shown();
    expect([after.own, after.gear[1].Save]).toEqual([[7, 4, 1], 7]);
    expect([before, after].map((each) => [each.countsAs.includes("khopesh"), /1 to 25/.test(each.dexterity)])).toEqual([
      [false, false],
      [true, true],
    ]);
    changeTo(rig, "1st");
    expect(shown()).toEqual(before);
  });

  test("is followed by a new formula before any trigger has run", () => {
    const rig = Rig.start();
    typeRule(rig, "Edition", "2nd", { onEdit: false });
    expect(answer(rig, "SAVE_TARGET", "plate")).toBe(7);
  });

  test("can be undone although that makes an item unknown again", () => {
    const { rig, row } = odo(["khopesh"]);
    const { entry } = change(rig, { Edition: "2nd" });
    expect(row("khopesh").Problems).toBe("");
    expect(rig.send({ type: "undo", entry: entry.id }).refusal).toBeUndefined();
    expect(row("khopesh").Problems).toMatch(/not in the tables/);
  });

  test("to one that does not exist stops play, and names the cell", () => {
    const rig = Rig.start();
    const fault = /Rules!B\d+ \(Edition\) is “3rd”. Use 1st, 2nd or B\/X/;
    expect(typeRule(rig, "Edition", "3rd").toasts[0].text).toMatch(fault);
    expect(() => rig.snapshot()).toThrow(fault);
    expect(() => answer(rig, "GEAR_NAME", "plate")).toThrow(fault);
  });

  test("a house rule that is set back to the edition's number follows the edition again", () => {
    const rig = Rig.start({ game: "Adnd2nd" });
    const cellAfter = (value) => change(rig, { "Save: hard metal": value }) && ruleOn(rig, "Save: hard metal");
    expect([cellAfter(6), cellAfter(7)]).toEqual([6, ""]);
  });
});

describe("B/X with ascending AC", () => {
  const start = (gear = ["plate mail", "shield"]) =>
    odo(gear, { game: "AdndBX", rules: { "Armor class": "ascending" }, stats: { Gold: 20, Dexterity: 13 } });

  test("a dent lowers the AC, in the result and on Play", () => {
    const { rig, go } = start();
    expect(go("blow", { typed: [1] })).toMatch(/AC 18 → 17/);
    expect(playStatuses(rig)[0][1]).toMatch(/^ODO · AC 17/);
  });

  test("ten silver make a gold piece", () => {
    const { go, member } = start();
    expect(go("addItem", { text: "mace", bought: { price: "55 sp" } })).toMatch(/^Bought mace for 5 gp 5 sp/);
    expect(member().Gold).toBe(14.5);
  });

  test("a foe's AC may be stated either way, and a clumsy one's is borne out by their gear", () => {
    const { rig, member } = start();
    const foe = (name, protection, stats = {}) => ({ name, protection, stats, gear: [] });
    rig.send({ type: "addFoes", foes: [foe("orc", 6), foe("ogre", 14), foe("oaf", 11, { Dexterity: 4 })] });
    expect(["orc", "ogre", "oaf"].map((name) => member(name).AC)).toEqual([13, 14, 8]);
  });

  test("every formula follows it in two reads, unless its rules name something else", () => {
    const { rig } = start();
    const asked = [
      [["GEAR_NAME", "bracers of defense AC 4"], "bracers of defense AC 15"],
      [["BLOWS_LEFT", "chain"], 4],
      [["ARMOR_CLASS", "chain", 0, 13], 15],
      [["ARMOR_CLASS", "chain", 0, 13, [["Gold per dent", 5]]], 15],
      [["ARMOR_CLASS", "chain", 0, 13, [["Armor class", "descending"]]], 4],
      [["ARMOR_CLASS", "leather", 0, 13, [["Edition", "1st"]]], 12],
      [["TNT_RATING", "plate"], 14],
      [["TNT_SAVE_TARGET", "plate", 1, rig.spreadsheet.tab("Rules").values("A:B")], 6],
    ];
    for (const [[name, ...args], want] of asked) {
      const { result, counts } = rig.spreadsheet.formula(name, args);
      expect([result[0][0], counts.reads <= 2], name).toEqual([want, true]);
    }
    expect(rig.spreadsheet.formula("GEAR_CATALOG", []).result).toContainEqual([
      "plate mail",
      "suit",
      6,
      "",
      60,
      "hard metal",
      "",
    ]);
    expect(rig.spreadsheet.formula("READ_GEAR", ["Odo: long sword"]).result[1][1]).toBe("sword");
  });
});

test("a Catalog row corrects a figure of any edition", () => {
  const { rig } = odo(["plate"], { game: "TntDeluxe", catalog: [{ "Item name": "plate", Price: 480 }] });
  expect(answer(rig, "TNT_REPAIR_COST", "plate", 2)).toBe(30);
});

describe("a spreadsheet of layout 2", () => {
  const upgrade = (rig) => expect([rig.save([], SLOW).died, ruleOn(rig, "Layout version")]).toEqual([false, 3]);

  test.each(["the orange spines", "B/X"])("never reads the group's own Edition row, which says %s", (value) => {
    const rig = loadOld("version-2-lived-in-adnd");
    typeRule(rig, "Edition", value);
    const unarmored = () => [
      answer(rig, "ARMOR_CLASS", "dagger"),
      answer(rig, "ARMOR_CLASS", "dagger", 0, 10, rig.spreadsheet.tab("Rules").values("A:B")),
      computed(rig, "Gear").find(({ Item }) => Item === "footman's mace").Now,
    ];
    expect(unarmored()).toEqual([10, 10, "footman's mace"]);
    expect(change(rig, { Edition: "2nd" }).refusal).toMatch(/no “Edition” row/);
    upgrade(rig);
    expect([ruleOn(rig, "Edition (yours)"), ruleOn(rig, "Edition")]).toEqual([value, "1st"]);
    expect(unarmored()).toEqual([10, 10, "footman's mace"]);
  });

  test("once upgraded, follows the edition in each setting that the group had left alone", () => {
    const rig = loadOld("version-2-lived-in-adnd");
    typeRule(rig, "Save: leather", 5);
    rig.spreadsheet
      .tab("Rules")
      .typeFormula(rig.address("Rules", { Setting: "Save: soft metal" }, "Value"), "=10+4", [[14]]);
    upgrade(rig);
    typeRule(rig, "Edition", "2nd");
    const targets = ["plate", "leather", "ring of protection +1"].map((item) => answer(rig, "SAVE_TARGET", item));
    expect(targets).toEqual([7, 5, 13]);
    expect(rig.row("Rules", { Setting: "Notch limit AC" })).toMatchObject({
      Value: "",
      Meaning: expect.stringMatching(/^Blank follows the edition: 10, or 9 in B\/X. Notches stop/),
    });
  });
});
