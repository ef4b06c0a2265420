// The Play tab under what phones and people do while a pick is being saved.
import { describe, expect, test } from "vitest";
import { Rig } from "../scripts/rig";
import { typeForLater } from "../scripts/stress/sweep/disturbances";
import { quickScript } from "../scripts/stress/sweep/sweep";
import { afterWrites, beforeWrites, notes } from "./support/interruptions";

const [BLOW, STOW, STRIP] = ["Hit by a natural 20", "Put away halberd", "Put away ring mail"];
const WAT = { Name: "Wat" };

type Event = ReturnType<typeof typeForLater>;

const sample = Rig.start({ script: quickScript() });
const pick = (rig, label, who = "Wat") => typeForLater(rig, "Play", who, "Action", label);
const sortPlay = (rig) => rig.spreadsheet.tab("Play").sort(1, { descending: true });
const played = (rig) =>
  rig
    .rows("Log")
    .slice(1)
    .map(({ Who, What }) => `${Who}: ${What === BLOW ? "blow" : "move"}`);
const placeOf = (rig, Item) => rig.row("Gear", { Item }).Place;

/** Wat has picked a blow, and its event is still to be sent. */
function afterBlowPicked() {
  const rig = sample.copy();
  rig.type("Play", WAT, "Dice", "1");
  return { rig, first: pick(rig, BLOW) };
}

function expectBlowThenStow(rig, what = "") {
  rig.save([]);
  expect([played(rig), placeOf(rig, "halberd"), notes(rig)], what).toEqual([["Wat: blow", "Wat: move"], "carried", []]);
  expect(rig.row("Play", WAT), what).toMatchObject({ Action: "", Result: expect.stringMatching(/halberd/i) });
}

describe("a second pick", () => {
  test("that is made after the first was cleared is played once, by the same run if its own finds the lock taken", () => {
    const { rig, first } = afterBlowPicked();
    first(
      rig,
      afterWrites(() => pick(rig, STOW)(rig)),
    );
    expect(played(rig)).toEqual(["Wat: blow", "Wat: move"]);
    expectBlowThenStow(rig);
  });

  test("that the first one's answer erases is not played, and the result names the one that was", () => {
    const { rig, first } = afterBlowPicked();
    let second: Event;
    first(
      rig,
      beforeWrites(() => {
        second = pick(rig, STOW);
      }),
    );
    second(rig);
    expect([played(rig), rig.row("Play", WAT).Result]).toEqual([
      ["Wat: blow"],
      expect.stringMatching(/^Hit by a natural 20 — .*\(1, needed/),
    ]);
  });

  test("that is the same as the first, and made once that has been cleared, is played although its Result is the same", () => {
    const rig = sample.copy();
    pick(rig, STRIP)(rig);
    pick(rig, BLOW)(rig);
    let again: Event;
    pick(rig, BLOW)(
      rig,
      afterWrites(() => {
        again = pick(rig, BLOW);
      }),
    );
    again(rig);
    expect(
      new Set(
        rig
          .rows("Log")
          .slice(-3)
          .map(({ Result }) => Result),
      ).size,
    ).toBe(1);
    expect(played(rig)).toEqual(["Wat: move", "Wat: blow", "Wat: blow", "Wat: blow"]);
  });

  test("over one whose run has died is played after it, with nothing to check", () => {
    const { rig, first } = afterBlowPicked();
    expect(first(rig, { dieAtWrite: 1 }).died).toBe(true);
    pick(rig, STOW)(rig);
    expectBlowThenStow(rig);
  });
});

test("a sort of Play before any call gives nobody another's action or result", () => {
  const start = afterBlowPicked();
  start.rig.type("Play", { Name: "Brunhild" }, "Dice", "20");
  pick(start.rig, BLOW, "Brunhild");
  const ends = (rig) => [
    played(rig),
    ...["Brunhild", "Odo", "Sable", "Wat"].map((Name) => ({ ...rig.row("Play", { Name }), Memo: "" })),
  ];
  const calm = start.rig.copy();
  const { trace } = start.first(calm);
  expect(played(calm)).toEqual(["Brunhild: blow", "Wat: blow"]);
  for (const [gap, call] of trace.entries()) {
    const rig = start.rig.copy();
    start.first(rig, { beforeCall: (_, index) => index === gap && sortPlay(rig) });
    expect(ends(rig), `${gap}: ${call}`).toEqual(ends(calm));
  }
});

test("a name that is typed on Party takes its gear along once, whichever call of the save fails", () => {
  const start = sample.copy();
  const send = typeForLater(start, "Party", "Wat", "Name", "Walter");
  const { trace } = send(start.copy());
  for (let index = trace.indexOf("Lock.tryLock"); index < trace.length; index += 3) {
    const rig = start.copy();
    send(rig, { failAtCall: { index, when: "after" }, mayFail: true });
    expect([rig.row("Gear", { Item: "halberd" }).Owner, rig.rows("Log").length], trace[index]).toEqual(["Walter", 2]);
  }
});

test("a pick is played once if its column is moved just before it is cleared", () => {
  const { rig, first } = afterBlowPicked();
  const column = rig.columnNumber("Play", "Action");
  first(
    rig,
    beforeWrites(() => rig.spreadsheet.tab("Play").moveColumns(column, column - 2)),
  );
  rig.save([]);
  expect([played(rig), rig.row("Play", WAT).Action]).toEqual([["Wat: blow"], ""]);
});

test("the row of a character who is deleted during a save goes at the next", () => {
  const rig = sample.copy();
  const request = rig.request({ type: "setStats", who: "Wat", stats: { Gold: 1 } });
  rig.save(
    [request],
    beforeWrites(() => rig.spreadsheet.tab("Party").deleteRows(2)),
  );
  rig.save([]);
  expect(rig.rows("Play").map(({ Name }) => Name)).toEqual(["Odo", "Sable", "Wat"]);
});

test("a last row that is deleted comes back with its dropdown", () => {
  const rig = sample.copy();
  const dropdown = () => rig.spreadsheet.tab("Play").format(rig.address("Play", WAT, "Action")).validation;
  const before = dropdown();
  rig.spreadsheet.tab("Play").deleteRows(rig.rowNumber("Play", WAT));
  rig.save([]);
  expect([before.kind, dropdown()]).toEqual(["range", before]);
});

test("a rename gives a whole row back if the old one is deleted just where it writes", () => {
  const rig = sample.copy();
  const row = rig.rowNumber("Play", WAT);
  rig.save(
    [rig.request({ type: "rename", who: "Wat", to: "Walter" })],
    beforeWrites(() => rig.spreadsheet.tab("Play").deleteRows(row)),
  );
  rig.save([]);
  const status = rig.address("Play", { Name: "Walter" }, "Status");
  expect(rig.spreadsheet.tab("Play").formulas(status)).toEqual([[expect.stringMatching(/^=TEXTJOIN/)]]);
});

test.each([2, 3, 4, 5])(
  "a rename leaves everybody one row, and nothing to check, if row %i is deleted just before",
  (row) => {
    const rig = sample.copy();
    rig.save(
      [rig.request({ type: "rename", who: "Odo", to: "Otto" })],
      beforeWrites(() => rig.spreadsheet.tab("Play").deleteRows(row)),
    );
    rig.save([]);
    const names = rig.rows("Play").map(({ Name }) => Name);
    expect([names.sort(), notes(rig)]).toEqual([["Brunhild", "Otto", "Sable", "Wat"], []]);
  },
);

test("a rename finds its row although an empty one is inserted just where it writes", () => {
  const rig = sample.copy();
  const row = rig.rowNumber("Play", WAT);
  rig.save(
    [rig.request({ type: "rename", who: "Wat", to: "Walter" })],
    beforeWrites(() => rig.spreadsheet.tab("Play").insertRows(row)),
  );
  expect(rig.rows("Play").map(({ Name }) => Name)).toEqual(["Brunhild", "Odo", "Sable", "", "Walter"]);
});
