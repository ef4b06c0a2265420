import { expect, test } from "vitest";
import { odo } from "../support/party";

/** Plays the steps, and expects the first to be undoable only once the entry named in `blocker` has been undone. */
function expectBlocked({ send, go }, steps, blocker) {
  const [first, ...later] = steps.map(([type, fields]) => send(type, fields).entry);
  expect(go("undo", { entry: first.id })).toMatch(
    new RegExp(`^Refused: Later changes stand in the way. First undo #\\d+ \\(${blocker}`),
  );
  for (const { id } of [...later.reverse(), first]) expect(go("undo", { entry: id })).toMatch(/^Undone/);
}

test("a blow waits for the rest that followed it", () => {
  const party = odo([], { game: "Tnt", stats: { CN: 20, "Full CN": 20 } });
  expectBlocked(
    party,
    [
      ["strike", { damage: 5 }],
      ["restore", { attribute: "CN" }],
    ],
    "Restore CN",
  );
});

test("a new character waits for their gear", () => {
  expectBlocked(
    odo([]),
    [
      ["addCharacter", { name: "Ida", stats: {} }],
      ["addItem", { who: "Ida", text: "spear" }],
    ],
    "New gear",
  );
});

test("a round waits for the slip that was made in it", () => {
  const party = odo([], { stats: { Dexterity: 10 } });
  party.go("fumble", { typed: [20, 2] });
  expectBlocked(
    party,
    [
      ["nextRound", { day: 1, round: 1 }],
      ["fumble", { typed: [20, 1] }],
    ],
    "Natural 1",
  );
});

test("a town visit waits for the days in which its gear came back", () => {
  const party = odo([{ Item: "plate", Wear: 1 }]);
  const town = { jobs: [{ item: party.id("plate"), wear: 1, mend: 1 }], agreed: [["Odo", 25]] };
  expectBlocked(
    party,
    [
      ["town", town],
      ["waitForSmith", { day: 1 }],
    ],
    "Wait 3 days",
  );
});

test("days wait for what was bought after them", () => {
  expectBlocked(
    odo(["helm"]),
    [
      ["passDays", { day: 1, days: 9, harsh: [] }],
      ["addItem", { text: "spear" }],
    ],
    "New gear",
  );
});

test("a sale waits for the purchase that spent its gold", () => {
  const steps = [
    ["sell", { item: "plate", price: 200 }],
    ["addItem", { text: "chain mail", bought: { price: 75 } }],
  ];
  expectBlocked(odo(["plate"], { stats: { Gold: 0 } }), steps, "Buy");
});

test("a blow on a foe waits for the end of the fight", () => {
  const party = odo([]);
  party.go("addFoes", { foes: [{ name: "Troll", stats: {}, gear: [{ text: "shield" }] }] });
  expectBlocked(
    party,
    [
      ["blow", { who: "Troll", typed: [1] }],
      ["endFight", { loot: [], dismiss: ["Troll"] }],
    ],
    "End fight",
  );
});

test("a redo speaks of the first command, and so does undoing it again", () => {
  const { send } = odo(["shield"]);
  const undo = ({ id }) => send("undo", { entry: id }).entry;
  const redo = undo(undo(send("blow", { typed: [1] }).entry));
  expect(redo).toMatchObject({
    what: "Redo",
    result: "Redone: Hit by a natural 20. So again: Shield is ruined. AC 9 → 10.",
  });
  expect(undo(redo)).toMatchObject({
    what: "Undo",
    result: "Undone: Hit by a natural 20. No longer so: Shield is ruined. AC 9 → 10.",
  });
});

test("a blow that ruined a shield waits for the Equip of the spare, and not for what came after", () => {
  const party = odo(["shield", { Item: "buckler", Place: "carried" }, "plate"]);
  const { entry } = party.send("blow", { typed: [1] });
  const equipped = party.send("place", { item: "buckler", place: "in use" }).entry;
  party.go("blow", { item: "plate", typed: [1] });
  expect(party.go("undo", { entry: entry.id })).toBe(
    `Refused: Later changes stand in the way. First undo #${equipped.number} (Equip, Odo).`,
  );
});

test.each([
  ["place", { item: "shield", place: "carried" }, "addItem", { text: "buckler" }, "New gear"],
  ["discard", { item: "shield" }, "addItem", { text: "buckler" }, "New gear"],
  ["declareWear", { item: "shield", change: "destroy" }, "addItem", { text: "buckler" }, "New gear"],
])("a shield that went by %s waits for the one that took its place", (type, fields, next, nextFields, blocker) => {
  expectBlocked(
    odo(["shield"]),
    [
      [type, fields],
      [next, nextFields],
    ],
    blocker,
  );
});

test("a redo is worded from the first entry, whatever has been typed over the undo's row", () => {
  const { send, rig } = odo(["shield"]);
  const undone = send("undo", { entry: send("blow", { typed: [1] }).entry.id }).entry;
  rig.type("Log", { "No.": undone.number }, "Result", "my slip");
  expect(send("undo", { entry: undone.id }).entry.result).toMatch(/^Redone: Hit by a natural 20. So again: Shield is/);
});
