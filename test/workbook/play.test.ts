import { describe, expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { typeForLater } from "../../scripts/stress/sweep/disturbances";
import { odo, playStatuses } from "../support/party";

function phone(gear, start?) {
  const party = odo(gear, start);
  function pick(action, inputs?, options?) {
    party.rig.pick("Odo", action, inputs, options);
    return party.rig.row("Play", { Name: "Odo" }).Result;
  }
  return { ...party, pick, list: () => party.rig.listOf("Odo") };
}

const players = (rig) => rig.rows("Play").map(({ Name }) => Name);

test.each(["Adnd", "Tnt"])("%s's Play tab fits beside the row numbers of a 360 px screen", (game) => {
  const { widths, hiddenColumns, maxColumns } = Rig.start({ game }).spreadsheet.tab("Play").data;
  const shown = Array.from({ length: maxColumns }, (_, n) => (hiddenColumns[n] ? 0 : widths[n]));
  expect(shown.reduce((a, b) => a + b)).toBeLessThanOrEqual(360 - 44);
  expect(Math.max(...shown)).toBeGreaterThanOrEqual(190);
});

test("a pick takes the dice and the modifier before it, and answers beside it", () => {
  const { pick, row, rig } = phone(["plate", "shield"]);
  expect(rig.headers("Play").slice(0, 5)).toEqual(["Name", "Status", "Dice", "Action", "Result"]);
  expect(pick("Hit by a natural 20", { Dice: "6 -1" })).toBe(
    "Hit by a natural 20 — shield is ruined (6, needed 7). AC 2 → 3",
  );
  expect(rig.rows("Play")).toMatchObject([{ Dice: "", Action: "" }]);
  expect([row("shield").Wear, rig.rows("Log").length]).toEqual([1, 1]);
});

describe("a result", () => {
  test.each([
    [{ Item: "Longsword +1", Wear: 1 }, "Natural 1: Longsword +1", 1, "2 notches (1, needed 6)"],
    [{ Item: "Longsword +2", Wear: 1 }, "Natural 1: Longsword +2", 20, "it keeps its edge (20, needed 5)"],
    [{ Item: "platemail", Wear: 2 }, "Hit by a natural 20", 20, "platemail holds (20, needed 6)"],
    [{ Item: "platemail", Wear: 2 }, "Hit by a natural 20", 1, "platemail: 3 dents (1, needed 6). AC 5 → 6"],
    [{ Item: "mace" }, "Natural 1: mace", 7, "it is dropped (a die not used)"],
  ])("calls %j what the list calls it", (item, action, Dice, result) => {
    expect(phone([item]).pick(action, { Dice })).toBe(`${action} — ${result}`);
  });

  test("keeps what came of it and the die within 90 letters, however long the item's name", () => {
    const Item = `long sword +1 "${"Biter of the Northern Marches ".repeat(3).trim()}"`;
    const result = phone([Item]).pick(`Natural 1: ${Item}`, { Dice: 1 });
    expect([result.length <= 90, result]).toEqual([true, expect.stringMatching(/… — 1 notch \(1, needed 5\)$/)]);
  });

  test("that is cleared does not keep the same action from being picked again", () => {
    const { pick, rig, row } = phone(["sword"]);
    pick("Natural 1: sword");
    rig.type("Play", { Name: "Odo" }, "Result", "", {});
    pick("Natural 1: sword");
    expect(row("sword").Wear).toBe(2);
  });
});

describe("a character's status", () => {
  const statusOf = (rig) => Object.fromEntries(playStatuses(rig)).Odo;

  test("has only what is damaged or needs doing, the worst first, and like items on one line", () => {
    const worn = [
      { Item: "helm", Wear: 1 },
      { Item: "shield", Wear: 1 },
      { Item: "platemail", Wear: 1 },
      "rope",
      "sword",
    ];
    const { rig, pick } = phone([{ Item: "dagger", Wear: 1, Place: "stored" }, "mace", ...worn]);
    pick("Natural 1: mace");
    expect(statusOf(rig).split("\n")).toEqual([
      "ODO · AC 4",
      "✕ helm and shield: ruined",
      "• mace: dropped",
      "• platemail: 1 dent",
    ]);
  });

  test("after a marsh journey has one line more, not one for each item", () => {
    const { rig, go } = phone(["plate", "shield", "sword", "dagger", "helm"]);
    go("passDays", { day: 1, days: 20, harsh: ["Odo"] });
    expect(statusOf(rig).split("\n")).toEqual(["ODO · AC 2", expect.stringMatching(/^• .*-2 on saves/)]);
  });

  test("names a problem that hides the AC", () => {
    expect(statusOf(phone(["plate", "chain mail"]).rig)).toMatch(/^ODO · AC \?\n⚠ .*both worn/);
  });

  test("in T&T has the rating and CN", () => {
    const { rig } = phone([{ Item: "scale", Wear: 1 }], { game: "Tnt", stats: { CN: 9 } });
    expect(statusOf(rig)).toBe("ODO · Rating 7 · CN 9\n• scale: 1 Hit lost");
  });
});

describe("a list", () => {
  test("offers what makes sense for that character now", () => {
    const { pick, list } = phone(["plate", "mace", { Item: "shield", Place: "carried" }, "rope"]);
    expect(list()).toEqual([
      "Hit by a natural 20",
      "Natural 1: mace",
      "Equip shield",
      "Put away plate",
      "Put away mace",
    ]);
    pick("Natural 1: mace");
    expect(list()).toEqual([
      "Pick up mace",
      "Hit by a natural 20",
      "Natural 1: fist",
      "Undo my last action",
      "Equip shield",
      "Put away plate",
    ]);
  });

  test("follows what the sidebar does, and what is typed on Gear", () => {
    const { go, rig, list } = phone(["mace"]);
    go("addItem", { text: "spear" });
    rig.type("Gear", { Item: "mace" }, "Item", "flail", {});
    expect(list()).toEqual(expect.arrayContaining(["Natural 1: spear", "Natural 1: flail"]));
    expect(list()).not.toContain("Natural 1: mace");
  });

  test.each(["Adnd", "Tnt"])("of %s's sample has no entry that is refused", (game) => {
    const sample = Rig.start({ game });
    const picks = players(sample).flatMap((Name) => sample.listOf(Name).map((action) => [Name, action]));
    expect(picks.length).toBeGreaterThan(10);
    for (const [Name, action] of picks) {
      const rig = sample.copy();
      rig.pick(Name, action, action === "Struck" ? { Dmg: 20 } : {});
      expect(rig.row("Play", { Name }), action).toMatchObject({ Action: "", Result: expect.stringMatching(/^[^⚠]/) });
      expect(rig.rows("Log")).toHaveLength(2);
      const { Result } = rig.row("Play", { Name });
      expect([Result.startsWith(`${action} — `), Result.length <= 90, Result.includes("…")], Result).toEqual([
        true,
        true,
        false,
      ]);
    }
  });

  test("that is too long has pages, and nothing is left off", () => {
    const weapons = ["mace", "flail", "halberd", "long sword", "short sword", "scimitar", "glaive", "morning star"];
    const { pick, list, rig } = phone(weapons.map((Item) => ({ Item, Place: "carried" })));
    const first = list();
    expect([first.length, first.at(-1)]).toEqual([14, "More…"]);
    expect(pick("More…")).toMatch(/page 2 of 2/);
    expect([...first, ...list()]).toEqual(expect.arrayContaining(weapons.map((name) => `Equip ${name}`)));
    expect(rig.rows("Log")).toEqual([]);
  });

  test("goes back to its first page once an action on a later one has been played", () => {
    const weapons = ["mace", "flail", "halberd", "long sword", "short sword", "scimitar", "glaive", "morning star"];
    const { pick, list } = phone(weapons.map((Item) => ({ Item, Place: "carried" })));
    pick("More…");
    expect(list()).not.toContain("Hit by a natural 20");
    expect(pick("Equip morning star")).toMatch(/is in use/);
    expect(list()[0]).toBe("Hit by a natural 20");
  });

  test("tells two weapons of one name apart by their wear", () => {
    const { pick, list, rig } = phone(["scimitar", { Item: "scimitar", Wear: 1 }]);
    expect(list().filter((label) => label.startsWith("Natural 1"))).toEqual([
      "Natural 1: scimitar (sound)",
      "Natural 1: scimitar (1 notch)",
    ]);
    pick("Natural 1: scimitar (1 notch)");
    expect(rig.rows("Gear").map(({ Wear }) => Wear)).toEqual(["", 2]);
  });
});

describe("an action that cannot be played says why in its row", () => {
  test("and the typed dice stay for another try", () => {
    const { pick, rig } = phone(["dagger"]);
    expect(pick("Natural 1: dagger, thrown", { Dice: "19 2" })).toMatch(/^⚠ .*Dexterity/);
    expect(rig.rows("Play")).toMatchObject([{ Dice: "19 2", Action: "" }]);
  });

  test.each([
    ["Natural 1: halberd", {}, /^⚠ Natural 1: halberd — That is not on Odo's list now/],
    ["Hit by a natural 20", { Dice: "14+2" }, /^⚠ .* — Dice is “14\+2”.*14 \+2/],
    ["Hit by a natural 20", { Dice: 21 }, /^⚠ .*21/],
    ["Undo my last action", {}, /^⚠ .* is not on Odo's list now/],
  ])("%s with %o", (action, inputs, reason) => {
    const { pick, rig } = phone(["plate"]);
    expect(pick(action, inputs)).toMatch(reason);
    expect(rig.rows("Log")).toEqual([]);
  });
});

test("a player undoes their own last action, although others have played since", () => {
  const rig = Rig.start();
  rig.pick("Wat", "Hit by a natural 20", { Dice: 1 });
  rig.pick("Sable", "Hit by a natural 20", { Dice: 1 });
  rig.pick("Wat", "Undo my last action");
  expect(["ring mail", "leather armor"].map((Item) => rig.row("Gear", { Item }).Wear)).toEqual(["", 1]);
  expect(rig.listOf("Wat")).not.toContain("Undo my last action");
});

test("one run plays the rows whose events were dropped or met a busy lock", () => {
  const rig = Rig.start();
  rig.pick("Wat", "Hit by a natural 20", { Dice: 1 }, { onEdit: false });
  rig.pick("Sable", "Hit by a natural 20", { Dice: 1 }, { busyLock: true });
  expect(Boolean(rig.snapshot().waitingWork)).toBe(true);
  rig.pick("Odo", "natural 1: footman's mace");
  expect(rig.rows("Log").map(({ Who }) => Who)).toEqual(expect.arrayContaining(["Odo", "Sable", "Wat"]));
  expect([rig.rows("Log").length, rig.rows("Play").filter(({ Action }) => Action)]).toEqual([4, []]);
});

test("nothing rolls twice, wherever the run dies", () => {
  const start = phone(["sword"]).rig;
  for (let dieAtWrite = 1; ; dieAtWrite++) {
    const rig = start.copy();
    const { died } = rig.pick("Odo", "Natural 1: sword", {}, { dieAtWrite });
    rig.save([]);
    expect([rig.rows("Gear")[0].Wear, rig.rows("Play")[0].Action, rig.rows("Log").length]).toEqual([1, "", 1]);
    if (!died) return expect(dieAtWrite).toBeGreaterThan(5);
  }
});

describe("in T&T", () => {
  const delver = (gear, stats = {}) => phone(gear, { game: "Tnt", stats: { CN: 9, ...stats } });

  test("a blow is the damage and one pick, and undo does not bring the action back", () => {
    const { pick, row, rig } = delver(["scale", "buckler"]);
    expect(pick("Struck")).toMatch(/^⚠ Struck — Type the damage under Dmg/);
    pick("Next wear on scale", { Dmg: 13 });
    pick("Struck", { Dice: "2 1" });
    expect([row("scale").Wear, rig.rows("Party")[0].CN]).toEqual([1, 7]);
    pick("Undo my last action");
    expect([row("scale").Wear, rig.rows("Party")[0].CN]).toEqual(["", 9]);
    expect(rig.rows("Play")).toMatchObject([{ Action: "", Dmg: "" }]);
  });

  test("a delver with a kit patches a piece", () => {
    const { pick, row } = delver([{ Item: "scale", Wear: 2 }, "armor care package"], { "Repair skill": 18 });
    pick("Patch scale", { Dice: "6 5" });
    expect([row("scale").Wear, row("armor care package").Wear]).toEqual([1, 1]);
  });
});

describe("the rows follow the party", () => {
  test("through the sidebar's commands, and leave out foes", () => {
    const rig = Rig.start();
    rig.send({ type: "addCharacter", name: "Zoë", stats: {} });
    rig.send({ type: "addFoes", foes: [{ name: "Orc", stats: {}, gear: [{ text: "spear" }] }] });
    rig.send({ type: "rename", who: "Odo", to: "Sir Odo" });
    const { entry } = rig.send({ type: "retire", who: "Wat", gear: [], gold: [] });
    expect(players(rig)).toEqual(["Brunhild", "Sir Odo", "Sable", "Zoë"]);
    expect(rig.listOf("Sir Odo")).toContain("Put away plate mail");
    rig.send({ type: "undo", entry: entry.id });
    expect(rig.listOf("Wat")).toContain("Natural 1: halberd");
  });

  test("through typing on Party", () => {
    const rig = Rig.start();
    rig.spreadsheet.tab("Party").type("A6", "Zoë");
    rig.type("Party", { Name: "Odo" }, "Name", "Sir Odo", {});
    rig.type("Party", { Name: "Wat" }, "Side", "away", {});
    expect(players(rig)).toEqual(["Brunhild", "Sir Odo", "Sable", "Zoë"]);
  });

  test.each(["the rename's", "the pick's"])(
    "and a waiting pick goes with a typed name, if %s event comes first",
    (first) => {
      const rig = Rig.start();
      const events = [
        typeForLater(rig, "Play", "Odo", "Action", "Put away plate mail"),
        typeForLater(rig, "Party", "Odo", "Name", "Otto"),
      ];
      for (const send of first === "the pick's" ? events : events.reverse()) send(rig);
      expect(rig.row("Gear", { Item: "plate mail" })).toMatchObject({ Owner: "Otto", Place: "carried" });
      expect([players(rig), rig.row("Play", { Name: "Otto" }).Result]).toEqual([
        ["Brunhild", "Otto", "Sable", "Wat"],
        expect.stringMatching(/^Put away plate mail/),
      ]);
    },
  );

  test("and a sort gives nobody another's action or list", () => {
    const rig = Rig.start();
    rig.pick("Wat", "Hit by a natural 20", { Dice: 1 }, { onEdit: false });
    rig.spreadsheet.tab("Play").sort(1, { descending: true });
    rig.save([]);
    expect(rig.rows("Play")[0]).toMatchObject({ Name: "Wat", Result: expect.stringMatching(/ring mail/) });
    expect(rig.listOf("Wat")).toContain("Natural 1: halberd");
    expect(rig.listOf("Brunhild")).toContain("Natural 1: long sword +1");
  });
});

test("plain typing takes no lock and writes nothing", () => {
  const { rig } = phone(["sword"]);
  for (const { counts } of [
    rig.type("Gear", { Item: "sword" }, "Wear", 2, {}),
    rig.type("Play", { Name: "Odo" }, "Dice", 2, {}),
    rig.spreadsheet.tab("Sheet1").type("A1", "hello"),
  ])
    expect([counts.locks, counts.writes]).toEqual([0, 0]);
});
