// Triggers under the model's slow costs. The stand-in kills one that passes 30 seconds.
import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { quickScript } from "../../scripts/stress/sweep/sweep";

const SLOW = { speed: "slow" };
const BLOW = "Hit by a natural 20";
/** From a free lock to one that is never had. */
const WAITS = [0, 4000, 8000, 11_000, 12_900, 14_000, true];

const sample = Rig.start({ script: quickScript() });

function withCharacterTabs(count, formulas = 13) {
  const rig = sample.copy();
  const rows = Array.from({ length: formulas }, (_, n) => [
    `=REPAIR_COST("plate",${1 + (n % 3)})`,
    "see REPAIR_COST(item, wear)",
  ]);
  const tabs = Array.from({ length: count }, (_, n) => rig.spreadsheet.addTab(`Character ${n}`));
  for (const tab of tabs) tab.paste("A1", rows, { onEdit: false });
  function costs() {
    rig.spreadsheet.compute();
    return tabs.map((tab) => tab.value("A1"));
  }
  costs();
  return { rig, costs };
}

function army(size, itemsEach) {
  const party = Array.from({ length: size }, (_, n) => ({ Name: `N${n}` }));
  const gear = party.flatMap(({ Name }) =>
    Array.from({ length: itemsEach }, (_, n) => ({ Owner: Name, Item: n ? "rope" : "plate mail" })),
  );
  return Rig.start({ script: quickScript(), party, gear });
}

const changeRule = (rig, options) => rig.type("Rules", { Setting: "Gold per dent" }, "Value", 50, options);

test.each([
  [6, 13],
  [40, 3],
])(
  "a house rule with %i tabs of %i formulas is never killed, and later picks carry on from where it stopped",
  (tabs, formulas) => {
    const { rig, costs } = withCharacterTabs(tabs, formulas);
    const { died, toasts } = changeRule(rig, SLOW);
    expect([died, toasts[0].text]).toEqual([false, expect.stringMatching(/still show their old answers/)]);
    const fresh = () => costs().filter((cost) => cost === 50).length;
    let picks = 0;
    while (rig.snapshot().waitingWork && picks < 2 * tabs) {
      const before = fresh();
      const { died, trace } = rig.pick("Wat", BLOW, { Dice: 20 }, SLOW);
      picks++;
      expect([died, rig.rows("Log").length, fresh() >= before]).toEqual([false, 1 + picks, true]);
      expect(trace.indexOf("Lock.releaseLock")).toBeLessThan(trace.indexOf("Spreadsheet.getSheets"));
    }
    expect([fresh(), rig.snapshot().waitingWork]).toEqual([tabs, ""]);
  },
);

test("a sidebar finishes the refresh in a few calls", () => {
  const { rig, costs } = withCharacterTabs(12);
  changeRule(rig, SLOW);
  for (let calls = 0; calls < 6; calls++) rig.save([], SLOW);
  expect([costs(), rig.snapshot().waitingWork]).toEqual([Array(12).fill(50), ""]);
});

const EDITS = {
  "a pick": (rig, options) => rig.pick("Wat", BLOW, { Dice: 1 }, options),
  "a house rule": changeRule,
  "a rename": (rig, options) => rig.type("Party", { Name: "Brunhild" }, "Name", "Hild", options),
  "a new character": (rig, options) => rig.spreadsheet.tab("Party").type("A6", "Zoë", options),
  "a character sent away": (rig, options) => rig.type("Party", { Name: "Odo" }, "Side", "away", options),
  "a Catalog row": (rig, options) => rig.spreadsheet.tab("Catalog").paste("A2", [["katana", "bastard sword"]], options),
  "a pick after a run has died"(rig, options) {
    rig.save([rig.request({ type: "sell", who: "Odo", item: rig.idOf("Odo", "plate mail"), price: 9 })], {
      dieAtWrite: 2,
    });
    return rig.pick("Wat", BLOW, { Dice: 1 }, options);
  },
};

test.each(Object.keys(EDITS))(
  "%s is never killed, however long the lock was busy, and a sidebar does the rest",
  (name) => {
    const { rig: start } = withCharacterTabs(3);
    for (const busyLock of WAITS) {
      const rig = start.copy();
      expect(EDITS[name](rig, { ...SLOW, busyLock }).died, `after ${busyLock} ms`).toBe(false);
      rig.save([]);
      expect(rig.snapshot().waitingWork).toBe("");
    }
  },
);

test.each([0, 6000, 12_000])("a pick is saved after waiting %i ms for the lock", (busyLock) => {
  const rig = sample.copy();
  rig.pick("Wat", BLOW, { Dice: 1 }, { ...SLOW, busyLock });
  expect([rig.row("Gear", { Item: "ring mail" }).Wear, rig.snapshot().waitingWork]).toEqual([1, ""]);
});

test("a pick stops waiting for the lock once too little time would be left to save it", () => {
  const rig = sample.copy();
  const { died, trace } = rig.pick("Wat", BLOW, { Dice: 1 }, { ...SLOW, busyLock: 14_000 });
  expect([died, trace.includes("Lock.releaseLock")]).toEqual([false, false]);
  expect(rig.row("Play", { Name: "Wat" }).Action).toBe(BLOW);
});

test("a typed rename is saved whole", () => {
  const rig = sample.copy();
  EDITS["a rename"](rig, SLOW);
  expect([rig.row("Gear", { Item: "helm" }).Owner, rig.rows("Log").at(-1).What]).toEqual(["Hild", "Rename"]);
});

test("with thirty picks waiting, the one that set off the trigger is saved first", () => {
  const rig = army(31, 1);
  for (let n = 0; n < 30; n++) rig.pick(`N${n}`, BLOW, {}, { onEdit: false });
  // It is on the last row, and far from the first by name.
  expect(rig.pick("N30", BLOW, {}, SLOW).died).toBe(false);
  const waiting = rig
    .rows("Play")
    .filter(({ Action }) => Action)
    .map(({ Name }) => Name);
  expect([waiting.includes("N30"), waiting.length > 0, waiting.length < 30]).toEqual([false, true, true]);
});

test("with 5,000 items a pick is never killed, and is saved if the lock is free", () => {
  const start = army(50, 100);
  const ends = [0, 5000, 12_000].map((busyLock) => {
    const rig = start.copy();
    const { died } = rig.pick("N1", BLOW, { Dice: 1 }, { ...SLOW, busyLock });
    return { died, logged: rig.rows("Log").length };
  });
  expect(ends).toMatchObject([{ died: false, logged: 1 }, { died: false }, { died: false }]);
});
