import { beforeAll, describe, expect, test } from "vitest";
import { Rig } from "../scripts/rig";
import { quickScript } from "../scripts/stress/sweep/sweep";
import { columnLetter } from "../src/rules/basics/cells";
import { afterWrites, beforeWrites, notes } from "./support/interruptions";
import { deathsAtWrites, sampleOf } from "./support/sample";

const script = quickScript();

const PARTY = [
  { Name: "Odo", Gold: 100, Dexterity: 10 },
  { Name: "Wat", Gold: 300, Dexterity: 10 },
];
const GEAR = [
  { Owner: "Odo", Item: "plate mail", Wear: 2 },
  { Owner: "Odo", Item: "dagger" },
  { Owner: "Wat", Item: "ring mail", Wear: 1 },
  { Owner: "Wat", Item: "halberd" },
];

/** Each row has a tag in a column of the owner's own, which shows where a write has really gone. */
function start({ ids = false, gear = GEAR } = {}) {
  const rig = Rig.start({ script, party: PARTY });
  const afterId = rig.columnNumber("Gear", "Id");
  rig.spreadsheet.tab("Gear").insertColumns(afterId + 1);
  rig.spreadsheet.tab("Gear").type(`${columnLetter(afterId)}1`, "Tag", { onEdit: false });
  rig.add(
    "Gear",
    gear.map((line, n) => ({ ...line, Tag: `t${n}` })),
  );
  if (ids) rig.send({ type: "passDays", day: 1, days: 1, harsh: [] });
  return rig;
}

const filled = (line) => Object.fromEntries(Object.entries(line).filter(([, cell]) => cell !== ""));
const lines = (rig, tab) => rig.rows(tab).map(filled);
const inAnyOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort();
const logged = (rig) => rig.rows("Log").filter(({ Record }) => Record);
const row = (rig, Tag) => filled(rig.row("Gear", { Tag }));

const state = (rig) => ({
  tabs: ["Party", "Gear", "Rules"].map((tab) => inAnyOrder(lines(rig, tab)).filter((text) => text !== "{}")),
  log: logged(rig).flatMap(({ What, Result }) => (What === "Please check" ? [] : Result)),
  unfinished: Boolean(rig.snapshot().waitingWork),
});

const sort = (rig) => {
  rig.spreadsheet.tab("Gear").sort(2);
  rig.spreadsheet.tab("Party").sort(1, { descending: true });
};

const blow = (rig) => rig.request({ type: "blow", who: "Odo" }, { typed: [1] });
const addition = (rig) => rig.request({ type: "addItem", who: "Odo", text: "club" });

function undoing(rig) {
  const added = addition(rig);
  rig.save([added]);
  return rig.request({ type: "undo", entry: added.id });
}

const COMMANDS = {
  "a roll": [blow, (rig) => expect(row(rig, "t0").Wear).toBe(3)],
  "a town bill": [
    (rig) => {
      const jobs = [{ item: rig.idOf("Odo", "plate mail"), wear: 2, mend: 2 }];
      return rig.request({ type: "town", jobs, agreed: [["Odo", 50]] });
    },
    (rig) => expect([row(rig, "t0").Wear, rig.row("Party", { Name: "Odo" }).Gold]).toEqual([undefined, 50]),
  ],
  "an added item": [addition, (rig) => expect(rig.row("Gear", { Item: "club" }).Tag).toBe("")],
  "an undone addition": [undoing, (rig) => expect(lines(rig, "Gear")).toHaveLength(GEAR.length)],
};

describe.each(Object.keys(COMMANDS).flatMap((name) => [true, false].map((ids) => [name, ids])))(
  "%s, with ids: %s",
  (name, ids) => {
    const undisturbed = {};
    beforeAll(() => {
      const [make, check] = COMMANDS[name];
      const rig = start({ ids });
      const order = make(rig);
      const calm = rig.copy();
      const { trace, counts } = calm.save([order]);
      check(calm);
      Object.assign(undisturbed, { rig, order, trace, counts, wanted: state(calm) });
    });

    test.each([
      ["a sort", sort],
      ["an inserted row", (rig) => ["Gear", "Party"].map((tab) => rig.spreadsheet.tab(tab).insertRows(2))],
    ])("comes out the same with %s before any service call", (_, act) => {
      const { rig, order, trace, wanted } = undisturbed;
      for (const [at, call] of sampleOf(trace.entries(), 10)) {
        const copy = rig.copy();
        copy.save([order], { beforeCall: (_, index) => index === at && act(copy) });
        expect(state(copy), `${at}: ${call}`).toEqual(wanted);
      }
    });

    test.each(["no sort", "a sort before it", "a sort after it"])(
      "comes out the same after a death at any write, whole or halfway, and %s",
      (when) => {
        const { rig, order, counts, wanted } = undisturbed;
        for (const death of sampleOf(deathsAtWrites(counts.writes), 4)) {
          const copy = rig.copy();
          const sorting = when === "a sort before it" ? beforeWrites(() => sort(copy)) : {};
          expect(copy.save([order], { ...death, ...sorting }).died).toBe(true);
          if (when === "a sort after it") sort(copy);
          expect(copy.save([order]).result.answers[0].entry).toBeDefined();
          expect(state(copy), JSON.stringify(death)).toEqual(wanted);
        }
      },
    );
  },
);

test("a recovery that dies at any write is finished by the next", () => {
  const rig = start();
  const order = COMMANDS["a town bill"][0](rig);
  const calm = rig.copy();
  calm.save([order]);
  COMMANDS["a town bill"][1](calm);
  rig.save([order], { dieAtWrite: 1 });
  const { writes } = rig.copy().save([]).counts;
  expect(writes).toBeGreaterThan(0);
  for (const death of deathsAtWrites(writes)) {
    const copy = rig.copy();
    expect(copy.save([], death).died).toBe(true);
    copy.save([]);
    expect(state(copy)).toEqual(state(calm));
  }
});

describe("a write that goes astray", () => {
  test("is taken off the row that it hit, and since that is certain, nothing is said", () => {
    const rig = start();
    rig.save(
      [blow(rig)],
      beforeWrites(() => sort(rig)),
    );
    expect([row(rig, "t0").Wear, row(rig, "t1").Wear, notes(rig)]).toEqual([3, undefined, []]);
  });

  test("is taken off and named if a second sort has moved it, since somebody may have typed the same", () => {
    const rig = start({ ids: true });
    rig.save(
      [blow(rig)],
      afterWrites(
        () => rig.spreadsheet.tab("Gear").sort(rig.columnNumber("Gear", "Tag")),
        () => sort(rig),
      ),
    );
    expect([row(rig, "t0").Wear, row(rig, "t1").Wear]).toEqual([3, undefined]);
    expect(notes(rig)).toEqual([expect.stringMatching(/\(Wear\) of “Odo: dagger” was put right from “3” to blank/)]);
  });

  test("is named if a second sort and a death have hidden the first", () => {
    const rig = start({ ids: true });
    rig.save([blow(rig)], { dieAtWrite: 2, ...beforeWrites(() => sort(rig)) });
    rig.spreadsheet.tab("Gear").sort(rig.columnNumber("Gear", "Tag"));
    rig.save([]);
    expect(row(rig, "t0").Wear).toBe(3);
    expect(notes(rig)).toEqual([expect.stringMatching(/\(Wear\) of “Odo: dagger” became “3” during a save/)]);
  });

  test("is named on a row that was typed in meanwhile, and leaves no id there", () => {
    const rig = start();
    const type = () => {
      rig.spreadsheet.tab("Gear").insertRows(2);
      rig.spreadsheet.tab("Gear").paste("A2", [["Wat", "helm"]], { onEdit: false });
    };
    rig.save([blow(rig)], beforeWrites(type));
    expect([row(rig, "t0").Wear, rig.row("Gear", { Item: "helm" }).Id]).toEqual([3, ""]);
    expect(notes(rig)).toEqual([expect.stringMatching(/Gear!D2 \(Wear\) of “Wat: helm” became “3”/)]);
  });

  test("does not lose a row that it parked by mistake, even when that is sorted away", () => {
    const gear = GEAR.map(({ Owner, Item }) => ({ Owner, Item }));
    const rig = start({ gear });
    const order = undoing(rig);
    rig.save(
      [order],
      afterWrites(
        () => rig.spreadsheet.tab("Gear").sort(rig.columnNumber("Gear", "Tag")),
        () => sort(rig),
      ),
    );
    expect(inAnyOrder(lines(rig, "Gear").flatMap(({ Owner, Item }) => (Item ? { Owner, Item } : [])))).toEqual(
      inAnyOrder(gear),
    );
    expect(notes(rig)).toEqual([]);
  });

  test("gives the last row back when a like one is typed above it", () => {
    const rig = start();
    const type = () => {
      sort(rig);
      rig.spreadsheet.tab("Gear").insertRows(2);
      rig.spreadsheet.tab("Gear").paste("A2", [["Wat", "club", "stored"]], { onEdit: false });
    };
    const before = row(rig, "t2");
    rig.save([addition(rig)], beforeWrites(type));
    expect([row(rig, "t2"), lines(rig, "Gear").length]).toEqual([before, GEAR.length + 2]);
  });

  test("leaves no id on an empty row while it puts two rows' ids back", () => {
    const rig = start({ ids: true });
    const [plate, halberd] = ["t0", "t3"].map((Tag) => row(rig, Tag).Id);
    rig.type("Gear", { Tag: "t0" }, "Id", halberd);
    rig.type("Gear", { Tag: "t3" }, "Id", plate);
    const order = rig.request({ type: "fumble", who: "Wat", item: rig.idOf("Wat", "halberd") });
    rig.save(
      [order],
      beforeWrites(() => rig.spreadsheet.tab("Gear").deleteRows(2)),
    );
    expect([rig.rows("Gear").map(({ Tag }) => Tag), row(rig, "t3").Id]).toEqual([["t1", "t2", "t3"], halberd]);
  });

  test("does not swap two items of one kind in a hand-over", () => {
    const gear = ["Odo", "Wat"].map((Owner) => ({ Owner, Item: "dagger", Place: "in use" }));
    const rig = start({ gear });
    const order = rig.request({ type: "give", who: "Odo", item: rig.idOf("Odo", "dagger"), to: "Wat" });
    rig.save(
      [order],
      beforeWrites(() => rig.spreadsheet.tab("Gear").sort(1, { descending: true })),
    );
    expect(["t0", "t1"].map((tag) => [row(rig, tag).Owner, row(rig, tag).Place])).toEqual([
      ["Wat", "carried"],
      ["Wat", "in use"],
    ]);
  });
});

describe("typing", () => {
  test("on one row while another is removed copies nothing into the gap", () => {
    const rig = start();
    const order = undoing(rig);
    rig.save(
      [order],
      beforeWrites(() => rig.type("Gear", { Tag: "t1" }, "Wear", 1)),
    );
    expect([lines(rig, "Gear").length, row(rig, "t1").Wear]).toEqual([GEAR.length, 1]);
  });

  test.each([
    ["the same item", 1, { Owner: "Odo", Item: "club", Place: "in use" }],
    ["another item", 2, { Owner: "Wat", Item: "helm" }],
  ])("%s where a run died adding one leaves both", (_, dieAtWrite, line) => {
    const rig = start();
    rig.save([addition(rig)], { dieAtWrite, ...beforeWrites(() => rig.add("Gear", [{ ...line, Tag: "own" }])) });
    rig.save([]);
    // A run that dies after inserting its row leaves that row empty.
    expect(
      lines(rig, "Gear")
        .filter(({ Item }) => Item)
        .slice(GEAR.length),
    ).toEqual([{ ...line, Tag: "own" }, expect.objectContaining({ Item: "club" })]);
  });

  test("a dent away stands once the Log shows the roll, although its run died", () => {
    const rig = start();
    const order = blow(rig);
    rig.save([order], { dieAtWrite: rig.copy().save([order]).counts.writes, halfway: true });
    rig.type("Gear", { Tag: "t0" }, "Wear", 2);
    rig.save([order]);
    expect([row(rig, "t0").Wear, logged(rig).length]).toEqual([2, 1]);
  });

  test("over a half-saved cell stands, and its note keeps its number through a death", () => {
    const rig = start();
    rig.save([blow(rig)], { dieAtWrite: 1 });
    rig.type("Gear", { Tag: "t0" }, "Wear", 5);
    rig.save([], { dieAtWrite: rig.copy().save([]).counts.writes, halfway: true });
    rig.type("Gear", { Tag: "t0" }, "Wear", 3);
    rig.save([blow(rig)]);
    expect(logged(rig).map((line) => line["No."])).toEqual([1, 2, 3]);
    expect(notes(rig)).toEqual([expect.stringMatching(/somebody has made it “5”, and that stands/)]);
  });
});

describe("a phone's action", () => {
  const ODO = { Name: "Odo" };

  test("that is picked again beside its Result is played again, although the first run died", () => {
    const rig = start({ ids: true });
    rig.type("Play", ODO, "Action", "Natural 1: dagger");
    const index = rig.copy().save([]).trace.indexOf("Sheet.appendRow");
    rig.save([], { dieAtCall: { index, buffer: "lost" } });
    expect([row(rig, "t1").Wear, rig.row("Play", ODO).Result]).toEqual([1, expect.stringMatching(/1 notch/)]);
    rig.type("Play", ODO, "Action", "Natural 1: dagger", {});
    expect(row(rig, "t1").Wear).toBe(2);
  });

  test("on a row with no name is refused, and changes no other tab", () => {
    const rig = start();
    const before = state(rig);
    rig.add("Play", [{ Action: "Natural 1: dagger" }]);
    rig.save([]);
    expect(rig.row("Play", { Name: "" })).toMatchObject({
      Action: expect.stringMatching(/^⚠ .* Nobody called/),
      Result: "",
    });
    expect(state(rig)).toEqual(before);
  });

  test("is played once when its row is removed and brought back", () => {
    const rig = start();
    const { id: entry } = rig.send({ type: "addCharacter", name: "Ansa", stats: {} });
    const removal = rig.request({ type: "undo", entry });
    rig.type("Play", { Name: "Ansa" }, "Action", "Hit by a natural 20");
    rig.save([removal]);
    const blows = () => logged(rig).filter(({ What }) => What === "Hit by a natural 20").length;
    expect([blows(), rig.rows("Play").length]).toEqual([1, PARTY.length]);
    rig.send({ type: "undo", entry: removal.id });
    rig.save([]);
    expect([blows(), rig.row("Play", { Name: "Ansa" }).Action]).toEqual([1, ""]);
  });
});

describe("a command made before rows were edited", () => {
  const daggers = [1, 2].map((Wear) => ({ Owner: "Odo", Item: "dagger", Wear }));
  const fumble = (rig, line) =>
    rig.request({ type: "fumble", who: "Odo", item: rig.snapshot().campaign.gear.rows[line].id });
  const wear = (rig) => rig.rows("Gear").map(({ Wear }) => Wear);

  test("is refused, and does not fall on a namesake with no id", () => {
    const rig = start({ gear: daggers });
    const order = fumble(rig, 0);
    rig.type("Gear", { Tag: "t0" }, "Wear", 3);
    expect([rig.save([order]).result.answers[0].refusal, wear(rig)]).toEqual([
      expect.stringMatching(/no longer/),
      [3, 2],
    ]);
  });

  test("still finds its row after another has changed the namesake", () => {
    const rig = start({ gear: daggers });
    for (const order of [fumble(rig, 0), fumble(rig, 1)]) rig.save([order]);
    expect(wear(rig)).toEqual([2, 3]);
  });

  test("finds an item that was handed over, and not a copy made for its first owner", () => {
    const rig = start();
    const item = rig.idOf("Odo", "dagger");
    rig.send({ type: "give", who: "Odo", item, to: "Wat" });
    rig.add("Gear", [{ ...row(rig, "t1"), Owner: "Odo", Tag: "copy" }]);
    rig.send({ type: "fumble", who: "Wat", item });
    expect([row(rig, "t1").Wear, row(rig, "copy").Wear]).toEqual([1, undefined]);
  });

  test("is refused where a copy cannot be told from its original", () => {
    const rig = start();
    const order = undoing(rig);
    rig.add("Gear", [{ ...filled(rig.row("Gear", { Item: "club" })), Place: "carried" }]);
    expect(rig.save([order]).result.answers[0].refusal).toMatch(/cannot be told from a copy/);
    expect(lines(rig, "Gear")).toHaveLength(GEAR.length + 2);
  });
});

test.each(["Game", "Layout version"])("a stray write on the Rules tab's %s is put right after a death", (Setting) => {
  const rig = start();
  const rules = rig.spreadsheet.tab("Rules");
  const rowOf = (name) => Number(rig.address("Rules", { Setting: name }, "Value").slice(1));
  const order = rig.request({ type: "nextRound", day: 1, round: 1 });
  const calm = rig.copy();
  calm.save([order]);
  rig.save([order], { dieAtWrite: 2, ...beforeWrites(() => rules.moveRows(rowOf(Setting), rowOf("Round"))) });
  expect(rig.row("Rules", { Setting }).Value).toBe(2);
  rig.save([order]);
  expect(state(rig)).toEqual(state(calm));
});
