// Each pass of the repair, with a case that comes out right with it and wrong without it.
import { expect } from "vitest";
import { beforeWrites, notes } from "./interruptions";

const QUIETLY = { onEdit: false };
const [ROWS, COLUMNS, REPAIR, ORDER] = ["match-rows", "match-columns", "repair", "row-order"].map(
  (name) => `workbook/save/repair/${name}.ts`,
);

const gear = (rig) => rig.spreadsheet.tab("Gear");
const column = (rig, header, tab = "Gear") => rig.rows(tab).map((row) => row[header]);
const wearOf = (rig, Item) => rig.row("Gear", { Item }).Wear;
const rowOf = (rig, Item) => rig.rowNumber("Gear", { Item });
const dent = (rig) => rig.request({ type: "blow", who: "Odo", item: rig.idOf("Odo", "plate mail") }, { typed: [1] });
const add = (rig, text = "club") => rig.request({ type: "addItem", who: "Odo", text });
const sortGear = (rig) => () => gear(rig).sort(rig.columnNumber("Gear", "Item"));
const discard = (rig) => rig.request({ type: "discard", who: "Odo", item: rig.idOf("Odo", "plate mail") });
const pay = (rig) =>
  rig.request({
    type: "town",
    jobs: [{ item: rig.idOf("Odo", "plate mail"), wear: 4, mend: 2 }],
    agreed: [["Odo", 50]],
  });

/** Kills the run once its plan is in the Journal, and before any cell is written. */
const dieBeforeCells = (rig, request) => expect(rig.save([request], { dieAtWrite: 1 }).died).toBe(true);

/** Two hand-typed daggers, which have no ids. Returns a natural 1 with the first. */
function daggers(rig, wears) {
  rig.add(
    "Gear",
    wears.map((Wear) => ({ Owner: "Wat", Item: "dagger", Wear })),
  );
  return rig.request({ type: "fumble", who: "Wat", item: rig.idOf("Wat", "dagger") });
}

export const PASSES = [
  {
    name: "untouched rows are matched first",
    cut: [ROWS, "row.row > 0 && !sent.shownOn(found).length", "false"],
    scenario(rig) {
      rig.add(
        "Party",
        [1, 5].map((n) => ({ Name: `Twin ${n}`, Gold: 0 })),
      );
      const party = rig.spreadsheet.tab("Party");
      const request = rig.request({ type: "setStats", who: "Twin 1", stats: { Gold: 9 } });
      const row = rig.rowNumber("Party", { Name: "Twin 1" });
      // The write lands on the name of the other twin, which then differs from the first in nothing that is left.
      const swap = () => [party.moveRows(row, row + 1), party.moveColumns(1, 2)];
      rig.save([request], beforeWrites(swap));
      expect(rig.rows("Party").slice(-2)).toMatchObject([
        { Name: "Twin 5", Gold: 0 },
        { Name: "Twin 1", Gold: 9 },
      ]);
    },
  },
  {
    name: "a row that was to be renamed is known by its old name",
    cut: [ROWS, "return keepsOldKey &&", "return false &&"],
    scenario(rig) {
      rig.add(
        "Party",
        [1, 2].map((n) => ({ Name: `Twin ${n}`, Gold: 0 })),
      );
      const requests = [
        rig.request({ type: "rename", who: "Twin 1", to: "Ansa" }),
        rig.request({ type: "setStats", who: "Twin 2", stats: { Gold: 9 } }),
      ];
      const row = rig.rowNumber("Party", { Name: "Twin 1" });
      rig.save(
        requests,
        beforeWrites(() => rig.spreadsheet.tab("Party").moveRows(row, row + 1)),
      );
      expect(rig.rows("Party").slice(-2)).toMatchObject([
        { Name: "Twin 2", Gold: 9 },
        { Name: "Ansa", Gold: 0 },
      ]);
    },
  },
  {
    name: "a row is known under its own writes",
    cut: [ROWS, "causeOf(row, found) === CAUSE.ownWrites", "false"],
    scenario(rig) {
      const shift = () => gear(rig).insertColumns(1);
      rig.save([add(rig)], beforeWrites(shift));
      expect([column(rig, "Item").slice(-2), column(rig, "").filter(Boolean), notes(rig)]).toEqual([
        ["halberd", "club"],
        [],
        [],
      ]);
    },
  },
  {
    name: "a row is known under another row's writes",
    cut: [ROWS, "causeOf(row, found) === CAUSE.strayWrites", "false"],
    scenario(rig) {
      const names = column(rig, "Name", "Party");
      const party = rig.spreadsheet.tab("Party");
      const shift = () => [party.insertColumns(1), party.insertRows(2)];
      rig.save([pay(rig)], beforeWrites(shift));
      expect([column(rig, "Name", "Party"), notes(rig)]).toEqual([["", ...names], []]);
    },
  },
  {
    name: "a row that was typed on is known by its key",
    cut: [ROWS, 'textOf(found.cells[roles.key]) !== ""', "false"],
    scenario(rig) {
      dieBeforeCells(rig, dent(rig));
      rig.type("Gear", { Item: "plate mail" }, "Item", "plate mail +1");
      rig.save([]);
      expect([wearOf(rig, "plate mail +1"), notes(rig)]).toEqual([5, []]);
    },
  },
  {
    name: "a row with no id that was typed on is known by its name",
    cut: [ROWS, "return isNamed &&", "return false &&"],
    scenario(rig) {
      dieBeforeCells(rig, daggers(rig, [1]));
      rig.type("Gear", { Owner: "Wat", Item: "dagger" }, "Place", "carried");
      rig.save([]);
      expect(rig.rows("Gear").at(-1)).toMatchObject({ Place: "carried", Wear: 2 });
    },
  },
  {
    name: "a column is known by its header",
    cut: [COLUMNS, "oldHeaders[column] && newHeaders", "false && newHeaders"],
    scenario(rig) {
      const request = rig.request({ type: "fumble", who: "Odo", item: rig.idOf("Odo", "footman's mace") });
      // The new column is full of the old header, so by its cells it looks more like State than State does.
      const insert = () => {
        const state = rig.columnNumber("Gear", "State");
        gear(rig).insertColumns(state);
        gear(rig).paste(rig.address("Gear", {}, ""), [["State"], ["State"]], QUIETLY);
      };
      rig.save([request], beforeWrites(insert));
      expect(rig.row("Gear", { Item: "footman's mace" }).State).toBe("dropped");
    },
  },
  {
    name: "a column whose header a write has hit is known by its cells",
    cut: [COLUMNS, "matches[column] ??= claim(", "void claim("],
    scenario(rig) {
      const request = rig.request(
        { type: "blow", who: "Brunhild", item: rig.idOf("Brunhild", "chain mail +2") },
        { typed: [1] },
      );
      const addTitle = () => gear(rig).insertRows(1);
      rig.save([request], beforeWrites(addTitle));
      expect([wearOf(rig, "chain mail +2"), notes(rig)]).toEqual([2, []]);
    },
  },
  {
    name: "namesakes get their ids before anything else is written",
    cut: [
      "workbook/save/steps.ts",
      "if (!written.has(roles.key) || written.size === 1) return false;",
      "return false;",
    ],
    scenario(rig) {
      const request = daggers(rig, [1, 3]);
      const remove = () => gear(rig).deleteRows(rig.rowNumber("Gear", { Owner: "Wat", Item: "dagger" }));
      rig.save([request], beforeWrites(remove));
      expect([rig.row("Gear", { Owner: "Wat", Item: "dagger" }).Wear, notes(rig)]).toEqual([3, []]);
    },
  },
  {
    name: "a row that a stray blank has emptied is still found",
    cut: ["workbook/save/repair/compare.ts", "foundAt.set(row, foundAt.get(row) ?? { row, cells: [] });", "void row;"],
    scenario(rig) {
      rig.add("Party", [{ Name: "Ansa" }]);
      const set = rig.send({ type: "setStats", who: "Wat", stats: { THAC0: 19 } });
      const party = rig.spreadsheet.tab("Party");
      const shift = () => [party.moveColumns(1, rig.columnNumber("Party", "THAC0")), party.deleteRows(2)];
      rig.save([rig.request({ type: "undo", entry: set.id })], beforeWrites(shift));
      expect(column(rig, "Name", "Party")).toEqual(["Odo", "Sable", "Wat", "Ansa"]);
    },
  },
  {
    name: "a write that lands on an empty row is cleared",
    cut: [REPAIR, "rows: changes.size ?", "rows: false ?"],
    scenario(rig) {
      const row = rowOf(rig, "plate mail");
      const insert = () => gear(rig).insertRows(row);
      rig.save([dent(rig)], beforeWrites(insert));
      expect(gear(rig).values(`${row}:${row}`).flat().join("")).toBe("");
    },
  },
  {
    name: "a new row that is deleted after a death stays deleted",
    cut: [REPAIR, "&& !wereAllAdded", ""],
    scenario(rig) {
      const request = add(rig, "club, sling");
      const log = rig.copy().save([request]).trace.indexOf("Sheet.appendRow");
      rig.save([request], { dieAtCall: { index: log, buffer: "lost" } });
      gear(rig).deleteRows(rowOf(rig, "sling"));
      rig.save([]);
      expect(column(rig, "Item").slice(-2)).toEqual(["halberd", "club"]);
    },
  },
  {
    name: "a pick that is made again beside its Result is left to be played",
    cut: [REPAIR, "&& isAnswered &&", "&& false &&"],
    scenario(rig) {
      const pick = (options?) => rig.type("Play", { Name: "Sable" }, "Action", "Natural 1: short sword", options);
      pick();
      const log = rig.copy().save([]).trace.indexOf("Sheet.appendRow");
      rig.save([], { dieAtCall: { index: log, buffer: "lost" } });
      pick({});
      expect(wearOf(rig, "short sword")).toBe(4);
    },
  },
  {
    name: "new rows are moved to the end of the table",
    cut: [ORDER, "above !== at ?", "false ?"],
    scenario(rig) {
      const remove = () => gear(rig).deleteRows(2);
      rig.save([add(rig)], beforeWrites(remove));
      expect(column(rig, "Item").slice(-2)).toEqual(["halberd", "club"]);
    },
  },
  {
    name: "new rows that a death left at the bottom of the grid are fetched",
    cut: [ORDER, "row - above >= SAFE_GAP ?", "false ?"],
    scenario(rig) {
      const request = add(rig);
      const move = rig.copy().save([request]).trace.indexOf("Sheet.moveRows");
      rig.save([request], { dieAtCall: { index: move, buffer: "sent" } });
      rig.save([]);
      expect(column(rig, "Item").slice(-2)).toEqual(["halberd", "club"]);
    },
  },
  {
    name: "of two like rows, the one that is being removed is the lower",
    cut: ["workbook/save/repair/compare.ts", "matchRows(removedLast,", "matchRows([...rows.values()],"],
    scenario(rig) {
      const removal = discard(rig);
      const { answers } = rig.save([removal, rig.request({ type: "undo", entry: removal.id })]).result;
      expect(answers.map(({ refusal }) => refusal)).toEqual([undefined, undefined]);
    },
  },
  {
    name: "a row that was parked by mistake goes back",
    cut: [ORDER, "isParking ? unparkWrongRows(sent, next, delivery)", "isParking ? []"],
    scenario(rig) {
      const kept = column(rig, "Item").filter((item) => item !== "plate mail");
      rig.save([discard(rig)], beforeWrites(sortGear(rig)));
      expect(column(rig, "Item")).toEqual(kept.sort());
    },
  },
  {
    name: "a deletion that reaches the table is announced, with what the row held",
    cut: [REPAIR, "if (hasDeletedTooHigh(foundFor))", "if (false)"],
    scenario(rig) {
      const pushLastRowOntoParked = () => {
        const [last, parked] = ["halberd", "plate mail"].map((item) => rowOf(rig, item));
        gear(rig).insertRows(2, parked - last);
      };
      rig.save(
        [discard(rig)],
        beforeWrites(() => undefined, pushLastRowOntoParked),
      );
      expect(notes(rig)).toEqual([
        expect.stringMatching(/“Wat: halberd” .* was deleted by mistake. It held “Wat”, “halberd”/),
      ]);
    },
  },
  {
    name: "a row that cannot be told from a deleted one is announced",
    cut: [REPAIR, "...(lookalike ?", "...(false ?"],
    scenario(rig) {
      rig.add(
        "Party",
        [1, 2].map((n) => ({ Name: `Orc ${n}`, Gold: 0 })),
      );
      const party = rig.spreadsheet.tab("Party");
      const request = rig.request({ type: "setStats", who: "Orc 1", stats: { Gold: 9 } });
      const both = () => [party.deleteRows(rig.rowNumber("Party", { Name: "Orc 1" })), party.insertColumns(1)];
      rig.save([request], beforeWrites(both));
      expect(notes(rig)).toEqual([expect.stringMatching(/One of two like rows .* \(Name\) .* should be “Orc 2”/)]);
    },
  },
  {
    name: "a Log row that was laid out for the old columns is put right",
    cut: ["workbook/save/tidy-log.ts", "misalignedRow(line, oldColumns, entries) ??", ""],
    scenario(rig) {
      const request = dent(rig);
      const insert = () => rig.spreadsheet.tab("Log").insertColumns(2);
      rig.save([request], beforeWrites(insert));
      expect(rig.rows("Log").at(-1)).toMatchObject({ "No.": 2, "": "", Who: "Odo" });
      expect(rig.send({ type: "undo", entry: request.id }).entry).toBeDefined();
    },
  },
  {
    name: "a Log row that a death cut short is finished",
    cut: ["workbook/save/tidy-log.ts", "?? unfinishedRow(line, columns, lacking)", ""],
    scenario(rig) {
      rig.save([dent(rig)], { dieAtWrite: 3, halfway: true });
      expect(rig.rows("Log").at(-1)).toMatchObject({ "No.": 2, Record: "" });
      rig.save([]);
      expect(column(rig, "What", "Log")).toEqual(["Sample party", "Hit by a natural 20"]);
    },
  },
];
