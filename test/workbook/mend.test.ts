// Set-up and Mend never make things worse.
import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { facts } from "../support/party";

const QUIETLY = { onEdit: false };
const tab = (rig, name) => rig.spreadsheet.tab(name);
const failure = (rig) => rig.call("whetstonePoll", [""]).result.failure;
const everything = ({ spreadsheet }) =>
  spreadsheet.file.tabs.map(({ name, entries }) => [name, structuredClone(entries)]);
const headerCell = (rig, name, header) => rig.address(name, {}, header).replace(/\d+/, "1");

/** Mend's notes, or its question. */
function mend(rig, mayLoseFigures = false) {
  const { result } = rig.call("whetstoneSetUp", ["", false, mayLoseFigures]);
  return result.failure ?? result.notes.join("\n");
}

function armorClasses(rig) {
  rig.spreadsheet.compute();
  return rig.rows("Party").map(({ AC }) => AC);
}
const SAMPLE_ARMOR_CLASSES = armorClasses(Rig.start());

function expectPlayable(rig) {
  expect(armorClasses(rig)).toEqual(SAMPLE_ARMOR_CLASSES);
  expect(rig.send({ type: "blow", who: "Wat" }, { typed: [1] }).entry.result).toMatch(/^Dented/);
}

test("a chart on its own tab, shown or hidden, upsets neither set-up nor Mend", () => {
  const rig = Rig.blank();
  rig.spreadsheet.addChartTab("Party");
  rig.spreadsheet.addChartTab("Secret").data.hidden = true;
  expect(failure(rig)).toMatch(/not set up/);
  expect(rig.spreadsheet.menu("whetstoneSampleAdnd").alerts).toEqual([]);
  tab(rig, "Whetstone Journal").remove();
  expect(mend(rig)).toMatch(/Journal anew/);
  expect(rig.send({ type: "blow", who: "Wat" }).entry.number).toBe(2);
});

/** The formula that fills the cells which Gear's Owner dropdown offers. */
function ownersFormula(rig) {
  const { tabId, area } = tab(rig, "Gear").format(rig.address("Gear", {}, "Owner")).validation;
  return rig.spreadsheet.file.tabs.find(({ id }) => id === tabId).entries[area.row - 1][area.column - 1].formula;
}

describe("a tab that is replaced by its twin", () => {
  function replace(rig, name, newName?) {
    const twin = rig.spreadsheet.duplicateTab(name);
    tab(rig, name).remove();
    if (newName) twin.rename(newName);
  }

  test.each(["Gear", "Party", "Rules", "Log"])(
    "under the name %s is adopted at once, and the next save relinks it",
    (name) => {
      const rig = Rig.start();
      const before = facts(rig);
      replace(rig, name, name);
      expect([facts(rig), Boolean(rig.snapshot().waitingWork)]).toEqual([before, true]);
      expect(Boolean(rig.save([]).result.snapshot.waitingWork)).toBe(false);
      expectPlayable(rig);
      expect(ownersFormula(rig)).toMatch(/FILTER\(Party!A:A/);
    },
  );

  test("under another name is offered, since it may be an old backup, and Mend adopts it", () => {
    const rig = Rig.start();
    replace(rig, "Gear");
    expect(failure(rig)).toMatch(/Edit > Undo.* to use “Copy of Gear” in its place/);
    expect(mend(rig)).toMatch(/“Copy of Gear” is now used as the Gear tab/);
    expect(rig.spreadsheet.tabNames()).not.toContain("Gear");
    expectPlayable(rig);
  });
});

test("a copy of the file whose tabs have new ids plays on, although a tab was renamed", () => {
  const rig = Rig.start();
  tab(rig, "Gear").rename("Kit");
  rig.save([]);
  expectPlayable(new Rig(rig.spreadsheet.copy({ newTabIds: true })));
});

describe("Mend asks before it loses figures", () => {
  test.each([
    [
      "the Wear column",
      (rig) => tab(rig, "Gear").deleteColumns(rig.columnNumber("Gear", "Wear")),
      /“Wear” column of Gear/,
    ],
    [
      "the Gold column",
      (rig) => tab(rig, "Party").deleteColumns(rig.columnNumber("Party", "Gold")),
      /“Gold” column of Party/,
    ],
    ["the Gear tab", (rig) => tab(rig, "Gear").remove(), /Gear tab/],
    ["the Log", (rig) => tab(rig, "Log").remove(), /Log tab/],
  ])("when %s has been deleted", (_, damage, named) => {
    const rig = Rig.start();
    damage(rig);
    const before = everything(rig);
    expect(failure(rig)).toMatch(/Edit > Undo/);
    expect(rig.call("whetstoneSetUp", ["", false]).result).toEqual({
      reason: "would lose figures",
      failure: expect.stringMatching(named),
    });
    expect(rig.spreadsheet.menu("whetstoneMend").sidebar).toBeDefined();
    expect(everything(rig)).toEqual(before);
    expect(mend(rig, true)).toMatch(/new, empty/);
    expect(failure(rig)).toBeUndefined();
  });

  test("but not for a phone's column, which holds none", () => {
    const rig = Rig.start();
    tab(rig, "Play").deleteColumns(rig.columnNumber("Play", "Dice"));
    expect(mend(rig)).toMatch(/new, empty “Dice” column/);
  });
});

describe("a renamed header is recognised", () => {
  test.each([
    ["by its note", () => undefined],
    ["by the status formula, if the note is gone too", (rig) => tab(rig, "Gear").data.formats.splice(0, 1, [])],
  ])("%s", (_, also) => {
    const rig = Rig.start();
    const before = facts(rig);
    tab(rig, "Gear").type(headerCell(rig, "Gear", "Wear"), "Dents", QUIETLY);
    also(rig);
    expect(mend(rig)).toMatch(/had been renamed “Dents”. It is “Wear” again/);
    expect(facts(rig)).toEqual(before);
  });
});

test.each(["Wear", "Last care", "Id"])(
  "a deleted header row is rebuilt in place, with a column of the group's before %s",
  (header) => {
    const rig = Rig.start();
    const at = rig.columnNumber("Gear", header);
    tab(rig, "Gear").insertColumns(at);
    const before = [facts(rig), rig.headers("Gear").slice(0, rig.columnNumber("Gear", "Id"))];
    tab(rig, "Gear").paste(headerCell(rig, "Gear", ""), [["Notes"], ["mine"]], QUIETLY);
    tab(rig, "Gear").deleteRows(1);
    expect(mend(rig)).toMatch(/put back “Owner”/);
    expect([facts(rig), rig.headers("Gear").slice(0, rig.columnNumber("Gear", "Id"))]).toEqual(before);
    expectPlayable(rig);
  },
);

describe("a lost setting is named, and gets its last known value back", () => {
  const settingValue = (rig, Setting) => rig.row("Rules", { Setting }).Value;

  test("when its row is deleted", () => {
    const rig = Rig.start();
    rig.type("Rules", { Setting: "Gold per dent" }, "Value", 40, {});
    tab(rig, "Rules").deleteRows(rig.rowNumber("Rules", { Setting: "Gold per dent" }));
    expect(failure(rig)).toMatch(/no “Gold per dent” row. It was “40”/);
    expect(mend(rig)).toMatch(/Gold per dent at “40”, its last known value/);
    expect(settingValue(rig, "Gold per dent")).toBe(40);
  });

  test("when the Day is cleared", () => {
    const rig = Rig.start();
    rig.send({ type: "passDays", day: 1, days: 100, harsh: [] });
    const { toasts } = rig.type("Rules", { Setting: "Day" }, "Value", "", {});
    expect([failure(rig), toasts[0].text]).toEqual(
      Array(2).fill(expect.stringMatching(/\(Day\) is blank. It was “101”/)),
    );
    mend(rig);
    expect(settingValue(rig, "Day")).toBe(101);
  });

  test("when the whole tab is deleted", () => {
    const rig = Rig.start();
    rig.send({ type: "setSettings", values: { "Gold per dent": 40 } });
    tab(rig, "Rules").remove();
    expect(rig.call("whetstoneSetUp", ["", false]).result.reason).toBe("would lose figures");
    expect(rig.spreadsheet.tabNames()).not.toContain("Rules");
    mend(rig, true);
    expect(settingValue(rig, "Gold per dent")).toBe(40);
  });

  test("when the Value column is deleted, at whichever write the first Mend dies", () => {
    const start = Rig.start();
    start.send({ type: "setSettings", values: { "Gold per dent": 40, Smiths: 3 } });
    const values = (rig) => rig.rows("Rules").map(({ Value }) => Value);
    const before = values(start);
    tab(start, "Rules").deleteColumns(2);
    for (let dieAtWrite = 1; dieAtWrite < 160; dieAtWrite += 13) {
      const rig = start.copy();
      rig.call("whetstoneSetUp", ["", false, true], { dieAtWrite });
      mend(rig, true);
      expect(values(rig), `write ${dieAtWrite}`).toEqual(before);
    }
  });

  test("but a house rule that is cleared means the default", () => {
    const rig = Rig.start();
    for (const value of [40, ""]) rig.type("Rules", { Setting: "Gold per dent" }, "Value", value, {});
    expect([failure(rig), mend(rig)]).toEqual([undefined, ""]);
  });
});

test.each(["Party", "Whetstone Journal"])(
  "the Owner dropdown lists the party again once %s has been deleted",
  (name) => {
    const rig = Rig.start();
    tab(rig, name).remove();
    mend(rig, true);
    expect(ownersFormula(rig)).toMatch(/FILTER\(Party!A:A/);
  },
);

describe("a deleted tab's named ranges, whose names are still taken", () => {
  const nameOn = (rig, title) => tab(rig, title).data.names.map(({ name }) => name);

  test("are made anew, and Mend says which formulas that may have broken", () => {
    const rig = Rig.start();
    const names = nameOn(rig, "Gear");
    tab(rig, "Gear").remove();
    expect(mend(rig, true)).toMatch(/Made Whetstone_Owner, .* anew. If a block/);
    expect([nameOn(rig, "Gear"), mend(rig)]).toEqual([names, ""]);
  });

  test("stop neither Mend nor a later save if Google will not free them", () => {
    const rig = Rig.start();
    tab(rig, "Catalog").remove();
    const beforeCall = (call) => {
      if (call === "Spreadsheet.removeNamedRange") throw new Error("No such name.");
    };
    const { notes } = rig.call("whetstoneSetUp", ["", false, true], { beforeCall }).result;
    expect(notes.join()).toMatch(/would not make Whetstone_Item_name/);
    expectPlayable(rig);
  });

  test("do not stop a new set-up once every tab has been deleted", () => {
    const rig = Rig.start();
    for (const name of rig.spreadsheet.tabNames().slice(1)) tab(rig, name).remove();
    expect(rig.spreadsheet.menu("whetstoneSampleAdnd").sidebar).toBeDefined();
    expect(nameOn(rig, "Party")).toContain("Whetstone_AC");
    expectPlayable(rig);
  });
});

test("Play's formulas are written again if they hold #REF!", () => {
  const rig = Rig.start();
  const formulas = () => tab(rig, "Play").formulas("B2:B5");
  const before = formulas();
  tab(rig, "Play").type("B3", before[1][0].replace("$A3", "#REF!"), { onEdit: false });
  expect(mend(rig)).toMatch(/Play: put back the Status formulas/);
  expect(formulas()).toEqual(before);
});

describe("the status columns", () => {
  const STATUS = ["Now", "Condition", "Save", "Repair", "Problems"];
  function looks(rig) {
    rig.spreadsheet.compute();
    const { widths, colorRules } = tab(rig, "Gear").data;
    const columns = STATUS.map((header) => rig.columnNumber("Gear", header));
    return [columns, columns.map((column) => widths[column - 1]), colorRules];
  }

  test.each(STATUS)(
    "get their widths and colours back after %s is deleted, and the group's next column is kept",
    (header) => {
      const rig = Rig.start();
      const before = structuredClone(looks(rig));
      const own = headerCell(rig, "Gear", "Problems").replace(/[A-Z]/, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + 1),
      );
      tab(rig, "Gear").paste(own, [["Notes"], ["mine"]], QUIETLY);
      tab(rig, "Gear").deleteColumns(rig.columnNumber("Gear", header));
      expect(mend(rig)).toMatch(/put back the status columns/);
      expect([looks(rig), rig.rows("Gear")[0].Notes, mend(rig)]).toEqual([before, "mine", ""]);
    },
  );

  test.each([
    ["at once", {}, () => undefined],
    [
      "by Mend, if Google dropped the event",
      QUIETLY,
      (rig) =>
        expect([rig.spreadsheet.compute(), mend(rig)]).toEqual([[], expect.stringMatching(/copied status in row 16/)]),
    ],
  ])("are freed of a copied row's status %s", (_, options, then) => {
    const rig = Rig.start();
    rig.spreadsheet.compute();
    tab(rig, "Gear").copyRow(rig.rowNumber("Gear", { Item: "dagger" }), 16, options);
    then(rig);
    rig.spreadsheet.compute();
    expect(rig.rows("Gear").at(-1)).toMatchObject({ Item: "dagger", Now: "dagger" });
  });

  test("raise no warning when rows are sorted or deleted, but do when their formula is typed over", () => {
    const rig = Rig.start();
    rig.spreadsheet.compute();
    const gear = tab(rig, "Gear");
    gear.sort(2);
    gear.deleteRows(3);
    expect(gear.warnings).toEqual([]);
    gear.type(headerCell(rig, "Gear", "Now"), "x", QUIETLY);
    expect(gear.warnings).toHaveLength(1);
  });

  test("name a volatile formula in an input cell, as it is typed and in Mend", () => {
    const rig = Rig.start();
    const cell = rig.address("Party", { Name: "Odo" }, "Gold");
    const { toasts } = tab(rig, "Party").typeFormula(cell, "=RANDBETWEEN(1,100)", [[50]]);
    const named = expect.stringMatching(`Party!${cell} \\(Gold\\) uses RANDBETWEEN`);
    expect([toasts[0].text, mend(rig)]).toEqual([named, named]);
  });

  test("name a circular formula in an input cell", () => {
    const rig = Rig.start();
    rig.spreadsheet.compute();
    const [gold, bill] = ["Gold", "Repair bill"].map((header) => rig.address("Party", { Name: "Odo" }, header));
    tab(rig, "Party").typeFormula(gold, `=500-${bill}`, [["#REF!"]], QUIETLY);
    rig.spreadsheet.compute();
    expect(mend(rig)).toMatch(new RegExp(`showed #REF!.*formula in Party!${gold} \\(Gold\\).*circular`));
  });

  test("name a tab that has been converted to a table, and come back once it is not", () => {
    const rig = Rig.start();
    rig.spreadsheet.compute();
    tab(rig, "Gear").convertToTable();
    const before = tab(rig, "Gear").values();
    expect(mend(rig)).toMatch(/will not take the status formula. If the tab has been converted to a table/);
    expect(tab(rig, "Gear").values()).toEqual(before);
    tab(rig, "Gear").data.table = undefined;
    mend(rig);
    rig.spreadsheet.compute();
    expect(rig.row("Gear", { Item: "plate mail" }).Now).toBe("plate mail -4");
  });
});

test("a column that is made in a table gets its header, although its format is rejected", () => {
  const rig = Rig.start();
  tab(rig, "Gear").convertToTable();
  tab(rig, "Gear").deleteColumns(rig.columnNumber("Gear", "Id"));
  expect(rig.call("whetstoneSetUp", ["", false, true]).result.notes.join()).toMatch(
    /could not be formatted. If the tab has been converted to a table/,
  );
  expect(failure(rig)).toBeUndefined();
});

test("a header that a dead run's write has hit is no damage: a poll has it repaired", () => {
  const rig = Rig.start();
  const request = rig.request(
    { type: "blow", who: "Brunhild", item: rig.idOf("Brunhild", "chain mail +2") },
    { typed: [1] },
  );
  const beforeCall = (call) =>
    call === "SpreadsheetApp.flush" && tab(rig, "Gear").value("A1") && tab(rig, "Gear").insertRows(1);
  rig.save([request], { dieAtWrite: 2, beforeCall });
  expect(rig.headers("Gear")).not.toContain("Wear");
  expect(rig.snapshot().campaign.gear.rows[0].cells.Wear).toBe(2);
});

test.each([
  ["Gear", { Item: "plate mail" }, ["Last care", "Harsh days", "Back on"]],
  ["Party", { Name: "Wat" }, ["Off balance in round", "Segments lost", "Segments owed"]],
])("no message names a hidden cell on %s, and Mend clears one that cannot be read", (name, row, headers) => {
  for (const header of headers) {
    const rig = Rig.start();
    if (name === "Party") rig.type(name, row, headers[0], 1);
    rig.type(name, row, header, "many");
    rig.spreadsheet.compute();
    const shown = JSON.stringify(rig.row(name, row));
    expect(shown).toMatch(/is “many”, which cannot be read. To clear it, choose Whetstone > Mend the layout/);
    expect(shown).not.toContain(rig.address(name, row, header));
    expect(mend(rig)).toMatch(RegExp(`^Cleared 1 hidden cell. “${header}” for .* was “many”`));
    expect(rig.row(name, row)[header]).toBe("");
    expect(mend(rig)).toBe("");
  }
});

test("set-up from the menu says that it is at work, and then that it is over", () => {
  const { toasts } = Rig.blank().spreadsheet.menu("whetstoneSampleAdnd");
  expect(toasts.map(({ title }) => title)).toEqual(["Setting up AD&D 1st", "Whetstone"]);
});
