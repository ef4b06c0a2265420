import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { facts, odo } from "../support/party";

const undoing = (party) => ({ ...party, undo: ({ entry }) => party.send("undo", { entry: entry.id }) });

test("any command can be undone, once; that adds a Log row, and can itself be undone", () => {
  const { send, undo, rig } = undoing(odo(["shield", "sword"]));
  const blow = send("blow", { typed: [1] });
  send("fumble", { item: "sword" });
  rig.spreadsheet.tab("Log").sort(1, { descending: true });
  const taken = undo(blow);
  expect(rig.rows("Gear").map(({ Wear }) => Wear)).toEqual(["", 1]);
  expect(rig.rows("Log").map(({ What }) => What)).toEqual(["Natural 1 with long sword", "Hit by a natural 20", "Undo"]);
  expect(undo(blow).refusal).toMatch(/undone already/);
  undo(taken);
  expect(rig.rows("Gear")[0].Wear).toBe(1);
});

test("later changes that stand in the way are named, newest first", () => {
  const { send, undo, rig } = undoing(odo(["plate"]));
  const [first, second, third] = [1, 2, 3].map(() => send("blow", { typed: [1] }));
  expect(undo(first).refusal).toBe(
    "Later changes stand in the way. First undo #3 (Hit by a natural 20, Odo) and #2 (Hit by a natural 20, Odo).",
  );
  undo(third);
  undo(second);
  rig.type("Gear", { Item: "plate" }, "Wear", 4);
  expect(undo(first).refusal).toMatch(/Gear!D2 \(Wear\) has been changed since, from “1” to “4”/);
});

test("gold comes back whatever has been spent since, and so does lost magic", () => {
  const { send, undo, id, member, row } = undoing(
    odo(
      [
        { Item: "plate +1", Wear: 2 },
        { Item: "shield", Wear: 1 },
      ],
      { stats: { Gold: 100 } },
    ),
  );
  const bill = (item, wear) =>
    send("town", {
      jobs: [{ item: id(item), wear, mend: wear, smithKind: "ordinary smith", acceptsLoss: true }],
      agreed: [["Odo", 99]],
    });
  const first = bill("plate +1", 2);
  bill("shield", 1);
  undo(first);
  expect([member().Gold, row("plate +1").Wear, row("plate +1")["Back on"]]).toEqual([75, 2, ""]);
});

test("so does a kit's use", () => {
  const { send, undo, row } = undoing(
    odo([{ Item: "mail", Wear: 4 }, "armor care package"], { game: "Tnt", stats: { "Repair skill": 1 } }),
  );
  const [first] = [1, 2].map(() => send("patch", { mender: "Odo", item: "mail", typed: [3] }));
  undo(first);
  expect(row("armor care package").Wear).toBe(1);
});

test("an undo that would leave two suits worn is refused", () => {
  const { send, undo } = undoing(odo(["plate"]));
  const off = send("place", { item: "plate", place: "carried" });
  send("addItem", { text: "leather" });
  expect(undo(off).refusal).toMatch(/First undo #2 \(New gear, Odo\)/);
});

test("one whose Log row is gone says so", () => {
  const { send, undo, rig } = undoing(odo(["plate"]));
  const blow = send("blow", { typed: [1] });
  rig.spreadsheet.tab("Log").deleteRows(2);
  expect(undo(blow).refusal).toMatch(/no longer in the Log/);
});

test("each item has its own history, saves that held included", () => {
  const { send, rig, id } = odo(["plate", "sword"]);
  send("blow", { typed: [20] });
  send("fumble", { item: "sword" });
  send("blow", { typed: [1] });
  expect(rig.call("whetstoneLog", [{ item: id("plate") }]).result.entries.map(({ number }) => number)).toEqual([1, 3]);
});

test("an import too large for one cell is taken back by one undo", () => {
  const { send, undo, rig } = undoing(odo(["plate"]));
  const before = facts(rig);
  const items = Array.from({ length: 1500 }, (_, n) => ({ owner: `Guard ${n % 300}`, text: "spear", wear: n % 2 }));
  const imported = send("importList", { characters: [], items });
  expect(rig.rows("Gear")).toHaveLength(1501);
  expect(rig.rows("Log").length).toBeGreaterThan(1);
  expect(undo(imported).entry.result).toMatch(/^Undone: Import/);
  expect(facts(rig)).toEqual(before);
});

test("an undo marks where it cuts a long result short, and the Log wraps a long list of names", () => {
  const names = Array.from({ length: 12 }, (_, n) => `Captain ${n} of the night watch`);
  const rig = Rig.start({ party: names.map((Name) => ({ Name })) });
  const { id } = rig.send({ type: "passDays", day: 1, days: 1, harsh: names.slice(1) }).entry;
  expect(rig.send({ type: "undo", entry: id }).entry.result).toMatch(/No longer so: .{300}…$/);
  expect(rig.spreadsheet.tab("Log").format("D2").wrap).toBe(true);
});
