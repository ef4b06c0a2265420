// Each fixture is a whole spreadsheet as the second release saved it.
//   lived-in        A party that has played, with columns of its own, and an own row or column that has a new name of ours.
//   shown           What that release's status columns showed for it.
//   half-saved      The AD&D party, after one run died in Sable's pick, and another in rerunning a formula.
//   from-version-1  A spreadsheet of layout 1 that the second release upgraded.
import { describe, expect, test } from "vitest";
import { fixture, loadOld } from "../../scripts/old-spreadsheets";
import { Rig } from "../../scripts/rig";
import { scriptWith } from "../../scripts/stress/sabotage";
import { notes } from "../support/interruptions";
import { playStatuses } from "../support/party";

const SLOW = { speed: "slow" };
const layoutOf = (rig) => rig.row("Rules", { Setting: "Layout version" }).Value;

/** A sidebar that opens makes an empty save if any work is waiting. */
function upgrade(rig) {
  expect(rig.save([], SLOW).died).toBe(false);
  expect([layoutOf(rig), rig.save([]).result.snapshot.waitingWork, notes(rig)]).toEqual([3, "", []]);
}

describe.each([
  ["adnd", "Odo", "Hit by a natural 20", { Dice: 1 }, "Wat"],
  ["tnt", "Saki", "Struck", { Dmg: 12, Dice: "1 2" }, "Vanger"],
])("a lived-in %s spreadsheet", (game, who, action, inputs, lastPlayer) => {
  const load = () => loadOld(`version-2-lived-in-${game}`);
  function expectSameFigures(rig) {
    expect(rig.spreadsheet.compute()).toEqual([]);
    expect({ Party: rig.rows("Party"), Gear: rig.rows("Gear") }).toMatchObject(fixture(`version-2-shown-${game}`));
  }

  test("shows the same figures before anybody has upgraded it, and after", () => {
    const rig = load();
    expectSameFigures(rig);
    upgrade(rig);
    expectSameFigures(rig);
    expect(playStatuses(rig).map(([name]) => name)).toEqual(rig.rows("Play").map(({ Name }) => Name));
    expect(rig.spreadsheet.menu("whetstoneMend").alerts[0].text).toMatch(/Nothing needed mending/);
  });

  test("is played from a phone before anybody opens the sidebar, on a slow Google", () => {
    const rig = load();
    expect(rig.pick(who, action, inputs, SLOW).died).toBe(false);
    rig.pick(lastPlayer, "Undo my last action", {}, SLOW);
    expect(rig.rows("Log").slice(-2)).toMatchObject([{ Who: who }, { What: expect.stringMatching(/^Undo/) }]);
    expect([layoutOf(rig), rig.row("Play", { Name: who }).Result]).toEqual([2, expect.stringMatching(/ — .*needed/)]);
  });

  test("keeps every column where it was, and ends with the Play tab and the colours of a new one", () => {
    const rig = load();
    rig.spreadsheet.compute();
    const headers = () =>
      ["Party", "Gear", "Play"].map((tab) => rig.headers(tab).map((header) => header.replace(" (yours)", "")));
    const before = headers();
    upgrade(rig);
    rig.spreadsheet.compute();
    expect(headers().map((now, n) => now.slice(0, before[n].length))).toEqual(before);
    const looks = ({ spreadsheet }) => {
      const { widths, hiddenColumns, colorRules } = spreadsheet.tab("Play").data;
      const starts = ["Party", "Gear"].flatMap((tab) =>
        spreadsheet.tab(tab).data.colorRules.map(({ areas }) => areas[0].row),
      );
      return [
        widths,
        [...hiddenColumns].map(Boolean),
        colorRules.map(({ formula }) => formula),
        spreadsheet.tab("Play").formulas("B2"),
        starts,
      ];
    };
    expect(looks(rig)).toEqual(looks(Rig.start({ game: game === "tnt" ? "Tnt" : "Adnd" })));
    expect(rig.spreadsheet.tab("Party").format(rig.address("Party", {}, "Side")).validation.values).toContain(
      "absent foe",
    );
  });

  test("can undo every old entry, newest first", () => {
    const rig = load();
    upgrade(rig);
    const old = rig.call("whetstoneLog", [{}]).result.entries.slice(1, -1);
    expect(old.length).toBeGreaterThan(4);
    for (const { id, what } of old.reverse())
      expect(rig.send({ type: "undo", entry: id }).refusal, what).toBeUndefined();
  });

  test("is played, and left as it is, by somebody from whom a tab is protected", () => {
    const rig = load();
    rig.spreadsheet.tab("Rules").protect("A1:C5");
    const [first, second] = [rig.save([]), rig.save([])].map(({ result }) => result.snapshot.waitingWork);
    expect([layoutOf(rig), second, rig.send({ type: "addCharacter", name: "Zoë", stats: {} }).refusal]).toEqual([
      2,
      first,
      undefined,
    ]);
  });
});

test("the upgrade widens the columns that were too narrow, but not one that the group has resized", () => {
  const rig = loadOld("version-2-lived-in-adnd");
  const widthsOn = (tab) => rig.spreadsheet.tab(tab).data.widths;
  const [owner, side] = [rig.columnNumber("Gear", "Owner") - 1, rig.columnNumber("Party", "Side") - 1];
  const narrow = widthsOn("Party")[side];
  widthsOn("Gear")[owner] = 70;
  upgrade(rig);
  expect([widthsOn("Gear")[owner], widthsOn("Party")[side] > narrow]).toEqual([70, true]);
});

test("an upgrade that dies just after it has been logged is logged once", () => {
  const start = loadOld("version-2-lived-in-adnd");
  const upgrades = (rig) => rig.rows("Log").filter(({ What }) => What === "Upgrade").length;
  const index = start.copy().save([]).trace.lastIndexOf("Sheet.appendRow") + 1;
  const rig = start.copy();
  expect(rig.save([], { dieAtCall: { index, buffer: "sent" } }).died).toBe(true);
  expect([upgrades(rig), layoutOf(rig)]).toEqual([upgrades(start) + 1, 2]);
  upgrade(rig);
  expect(upgrades(rig)).toBe(upgrades(start) + 1);
});

test("the group's own Natural armor column is never read, and is kept apart from the new one", () => {
  const rig = loadOld("version-2-lived-in-tnt");
  const giveArmor = () => rig.send({ type: "setStats", who: "Saki", stats: { "Natural armor": 3 } });
  expect(giveArmor().refusal).toMatch(/no “Natural armor” column of Whetstone's yet/);
  upgrade(rig);
  giveArmor();
  expect(rig.rows("Party").slice(0, 2)).toMatchObject([
    { "Natural armor (yours)": "thick skin" },
    { "Natural armor": 3 },
  ]);
});

test("a save that the second release left half done is finished, and a formula that it left renamed answers", () => {
  const rig = loadOld("version-2-half-saved");
  const own = rig.spreadsheet.tab("Sheet1");
  rig.spreadsheet.compute();
  expect(own.value("A1")).toBe(90);
  upgrade(rig);
  expect([rig.row("Gear", { Item: "leather armor" }).Wear, rig.row("Play", { Name: "Sable" }).Action]).toEqual([1, ""]);
  expect(own.formulas("A1")).toEqual([['=REPAIR_COST("chain mail +2",3)']]);
});

test("a spreadsheet that the second release upgraded can still undo what the first one played", () => {
  const rig = loadOld("version-2-from-version-1");
  upgrade(rig);
  expect(rig.send({ type: "undo", entry: "whipundone" }).refusal).toBeUndefined();
  rig.spreadsheet.compute();
  expect(rig.row("Gear", { Item: "urumi" })).toMatchObject({ Now: "urumi (as scimitar)", Problems: "" });
});

test("a new setting and a new column need no migration: each reads as its default until a sidebar adds it", async () => {
  const additions = `game.settings = [...(game.settings ?? []), { ...SMITHS, name: "Torches", meaning: "A trial." }];
    game.partyColumns = [...(game.partyColumns ?? []), { ...GOLD, header: "Luck", note: "A trial." }];`;
  const anchor = "const { vocabulary, itemStatus } = game;";
  const later = await scriptWith(["rules/commands/define-game.ts", anchor, additions + anchor]);
  const today = Rig.start();
  today.add("Rules", [{ Setting: "Torches", Value: "Wat has them" }]);
  const rig = Rig.blank({ script: later });
  Object.assign(rig.spreadsheet.file, today.spreadsheet.file);
  function expectPlayable() {
    expect([rig.spreadsheet.compute(), rig.row("Party", { Name: "Odo" })]).toMatchObject([[], { AC: 5, Warnings: "" }]);
    rig.pick("Wat", "Hit by a natural 20", { Dice: 20 });
    expect(rig.row("Play", { Name: "Wat" }).Result).toMatch(/holds/);
    expect(rig.send({ type: "blow", who: "Odo" }, { typed: [20] }).entry).toBeDefined();
  }
  expectPlayable();
  expect(rig.headers("Party")).not.toContain("Luck");
  upgrade(rig);
  expectPlayable();
  expect([rig.headers("Party").at(-1), rig.rows("Rules").slice(-2)]).toMatchObject([
    "Luck",
    [
      { Setting: "Torches (yours)", Value: "Wat has them" },
      { Setting: "Torches", Value: 1 },
    ],
  ]);
});
