import { expect, test } from "vitest";
import { odo } from "../support/party";

test("any item takes one more wear, one less or destruction, with its reason in the Log", () => {
  const { go, send, row, member } = odo(["shield +1", "mace"]);
  const { entry } = send("declareWear", { item: "shield +1", change: "more", reason: "sundered" });
  expect(entry).toMatchObject({
    what: "One more wear (sundered)",
    result: "Now shield +0 (+1 when new). Odo: AC 8 → 9.",
  });
  expect(go("declareWear", { item: "shield +1", change: "less" })).toBe("Now shield +1. Odo: AC 9 → 8.");
  expect(go("declareWear", { item: "shield +1", change: "less" })).toMatch(/no wear to take away/);
  expect(go("declareWear", { item: "mace", change: "more" })).toMatch(/can take no more wear/);
  go("declareWear", { item: "shield +1", change: "destroy" });
  expect([row("shield +1"), member().AC]).toMatchObject([{ State: "destroyed", Place: "carried" }, 10]);
  expect(go("declareWear", { item: "shield +1", change: "less" })).toMatch(/cannot be mended/);
  expect(go("declareWear", { item: "shield +1", change: "destroy" })).toMatch(/destroyed already/);
  expect(go("place", { item: "shield +1", place: "in use" })).toMatch(/^Refused: .* cannot be used/);
});

test("in T&T, declared wear is a Hit", () => {
  const { go } = odo(["scale"], { game: "Tnt" });
  expect(go("declareWear", { item: "scale", change: "more" })).toBe("Now scale (7 of 8). Odo: Rating 8 → 7.");
  expect(go("declareWear", { item: "scale", change: "less" })).toBe("Now scale. Odo: Rating 7 → 8.");
  expect(go("declareWear", { item: "scale", change: "destroy" })).toBe("Now scale (destroyed). Odo: Rating 8 → 0.");
});

test("a rust monster takes the first metal armor with no save, and magic escapes on 10% a plus as it now stands", () => {
  const { go, send } = odo(["wooden shield", { Item: "chain mail +3", Wear: 1 }, "helm", "long sword", "club"]);
  expect(send("rustMonster", { typed: [20] }).entry).toMatchObject({
    result: expect.stringMatching(/escapes/),
    dice: expect.stringMatching(/d100 20 .*needs 20 or less/),
  });
  expect(go("rustMonster", { typed: [21] })).toBe("Chain mail +2 (+3 when new) rusts away. AC 2 → 9.");
  expect(send("rustMonster").entry).toMatchObject({ result: "Helm rusts away. AC 9.", dice: "" });
  expect(go("rustMonster")).toMatch(/^No metal armor to touch/);
  expect(go("rustMonster", { item: "club" })).toBe("Refused: Club is not metal.");
  expect(go("rustMonster", { item: "long sword" })).toMatch(/^Long sword rusts away/);
});

test("item saves take several victims in order, and roll nothing for what is ruined", () => {
  const { send } = odo(
    [
      { Item: "shield", Wear: 1 },
      "dagger",
      { Owner: "Wat", Item: "leather" },
      { Owner: "Wat", Item: "spear", Wear: 2 },
    ],
    { others: [{ Name: "Wat" }] },
  );
  const { entry } = send("areaAttack", { victims: ["Odo", "Wat"], attack: "acid", typed: [7, 9] });
  expect(entry.dice).toMatch(/^Odo's dagger: d20 7 [^;]*; Wat's leather armor: d20 9 [^;]*$/);
  expect(entry.result).toMatch(/^1 item is destroyed\. Wat loses leather armor\. AC 8 → 10/);
});

test("an item with no material is never hidden under good news", () => {
  const { go } = odo(["dagger", "lantern"]);
  expect(go("areaAttack", { victims: ["Odo"], attack: "fall", typed: [20] })).toMatch(
    /^It comes through; 1 item was not rolled for/,
  );
  expect(go("itemSave", { item: "lantern", attack: "fall" })).toMatch(
    /^Refused: Nobody has said what “lantern” is made of/,
  );
  go("addToCatalog", { name: "lantern", figures: { Material: "glass" } });
  expect(go("itemSave", { item: "lantern", attack: "fall", typed: [13] })).toMatch(/^Destroyed: lantern/);
});

test("an item that changes hands keeps nothing of its last owner's, and the giver's AC is told", () => {
  const adnd = odo(["mace", "shield"], { others: [{ Name: "Wat" }] });
  adnd.go("fumble", { item: "mace" });
  adnd.go("give", { item: "mace", to: "Wat" });
  expect(adnd.row("mace")).toMatchObject({ Owner: "Wat", Place: "carried", State: "" });
  expect(adnd.go("give", { item: "shield", to: "Wat" })).toBe("Wat now carries shield. Odo: AC 9 → 10.");

  const tnt = odo([{ Item: "buckler", "Takes wear": "yes" }], { game: "Tnt", others: [{ Name: "Wat" }] });
  tnt.go("give", { item: "buckler", to: "Wat" });
  expect(tnt.row("buckler")["Takes wear"]).toBe("");
});

test("a natural 1 says so when it puts a carried weapon in hand", () => {
  expect(odo([{ Item: "dagger", Place: "carried" }]).go("fumble", { item: "dagger" })).toContain(
    "Dagger was carried, and is now in hand.",
  );
});

test("a second slip does not hide the segments still owed for the first", () => {
  const { go, member } = odo([], { stats: { Dexterity: 10 } });
  go("fumble", { typed: [20, 3] });
  go("nextRound", { day: 1, round: 1 });
  go("fumble", { typed: [20, 1] });
  expect(member().Warnings).toMatch(/Loses 3 segments of initiative this round.*1 segment off next round/);
  go("nextRound", { day: 1, round: 2 });
  expect(member().Warnings).toBe("Loses 1 segment of initiative this round.");
});

test("one less wear on ruined magical armor needs a yes, and says that the plus is gone", () => {
  const { go, row } = odo([{ Item: "shield +1", Wear: 2 }]);
  const less = { item: "shield +1", change: "less" };
  expect(go("declareWear", less)).toBe("Refused: The shield is ruined, so it would come back without its +1.");
  expect(row("shield +1").Wear).toBe(2);
  expect(go("declareWear", { ...less, mayLoseMagic: true })).toBe(
    "The shield is mended, but has lost its +1. Odo: AC 10 → 9.",
  );
});
