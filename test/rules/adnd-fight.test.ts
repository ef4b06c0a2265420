import { describe, expect, test } from "vitest";
import { odo } from "../support/party";

describe("a natural 20", () => {
  test("falls on the shield, then the suit, then the helm, then nothing", () => {
    const { go, member } = odo(["helm", "leather", "shield +1", "mace", { Item: "plate", Place: "carried" }]);
    expect(Array.from({ length: 6 }, () => go("blow", { typed: [1] }))).toEqual([
      "Dented: now shield +0 (+1 when new). AC 6 → 7. It can take 1 more dent.",
      "Shield is ruined. AC 7 → 8. Its magic is gone.",
      "Dented: now leather armor -1. AC 8 → 9. It can take 1 more dent.",
      "Leather armor is ruined. AC 9 → 10.",
      "Helm is ruined. AC 10.",
      "No armor to take the blow. The typed 1 went unused.",
    ]);
    expect(member()).toMatchObject({ AC: 10, "Repair bill": 125 });
  });

  test("explains the number needed, and the Log marks typed dice", () => {
    const { send, rig } = odo([{ Item: "chain mail +2", "Harsh days": 15 }]);
    expect(send("blow", { typed: [5], modifier: 1 }).entry.result).toBe("Chain mail +2 holds. AC 3.");
    send("blow");
    const [typed, rolled] = rig.rows("Log");
    expect(typed).toMatchObject({
      "No.": 1,
      Day: 1,
      Who: "Odo",
      What: "Hit by a natural 20",
      Dice: "chain mail +2: d20 5 (typed), needs 5 (hard metal saves on 6, +2 magic, -2 rust from 15 harsh days, +1 modifier)",
    });
    expect(rolled.Dice).toMatch(/^chain mail \+2: d20 \d+, needs 6/);
  });

  test("may be aimed at any worn piece, but not one that is carried", () => {
    const { go } = odo(["shield", "helm", { Item: "plate", Place: "carried" }]);
    expect(go("blow", { item: "helm", typed: [2] })).toMatch(/^Helm is ruined/);
    expect(go("blow", { item: "helm" })).toMatch(/^Refused: Helm is ruined/);
    expect(go("blow", { item: "plate" })).toMatch(/^Refused: Plate mail is not being worn/);
  });

  test("is refused with two suits worn, or a worn thing that cannot be read, and for a die that no d20 has", () => {
    expect(odo(["plate", "chain mail"]).go("blow")).toMatch(
      /plate mail at Gear!B2 .* chain mail at Gear!B3 .* both worn/,
    );
    expect(odo(["chian mail", "helm"]).go("blow")).toMatch(/^Refused: Gear!B2 \(Item\): .*chain mail/);
    expect(odo(["shield", "rope, 50 ft", { Item: "dagger", Wear: 9 }]).go("blow", { typed: [6] })).toBe(
      "Shield holds. AC 9.",
    );
    expect(odo(["shield"]).go("blow", { typed: [21] })).toMatch(/d20 for shield is “21”/);
  });

  test("moves wear out of the item's words and into its cell", () => {
    const { go, row } = odo(["Chainmail +1 (2 dents)"]);
    go("blow", { typed: [1] });
    expect(row("Chainmail +1")).toMatchObject({ Wear: 3, Now: "chain mail -2", Problems: "" });
  });
});

describe("a natural 1", () => {
  test("notches an ordinary blade with no save, up to the wielder's limit", () => {
    const { go } = odo([{ Item: "long sword", Wear: 1 }], { stats: { THAC0: 20 }, rules: { "Notch limit AC": 2 } });
    expect(go("fumble", { item: "long sword" })).toBe(
      "Notched: now long sword -2. An ordinary blade gets no save. -2 to hit and to damage; a hit still deals at least 1.",
    );
    expect(go("fumble", { item: "long sword" })).toMatch(/takes no more notches.*could not hit AC 2/);
  });

  test("gives a magical blade its save, even at +0", () => {
    const { go } = odo([{ Item: "sword +1", Wear: 1 }]);
    expect(go("fumble", { item: "sword +1", typed: [6] })).toBe("Long sword +0 (+1 when new) keeps its edge.");
    expect(go("fumble", { item: "sword +1", typed: [5] })).toMatch(/^Notched: now long sword -1/);
  });

  test("drops a blunt weapon until it is picked up", () => {
    const { go, member, row } = odo(["mace"]);
    go("fumble", { item: "mace" });
    expect(member().Warnings).toBe("Footman's mace is dropped.");
    expect(go("fumble", { item: "mace" })).toMatch(/^Refused: .*dropped/);
    go("pickUp", { item: "mace" });
    expect(row("mace").State).toBe("");
  });

  test("cracks a haft, which saves each round in hand until it snaps", () => {
    const { go, row, send } = odo([{ Item: "halberd +1", Place: "carried" }]);
    expect(go("fumble", { item: "halberd +1" })).toMatch(/^Halberd cracks/);
    expect(go("fumble", { item: "halberd +1" })).toMatch(/cracked already/);
    expect(go("nextRound", { day: 1, round: 1, typed: [9] })).toBe("Round 2: the cracked haft holds.");
    go("place", { item: "halberd +1", place: "carried" });
    expect(send("nextRound", { day: 1, round: 2 }).entry.dice).toBe("");
    go("place", { item: "halberd +1", place: "in use" });
    expect(go("nextRound", { day: 1, round: 3, typed: [8] })).toBe("Round 4: Odo's halberd snaps.");
    expect(row("halberd +1")).toMatchObject({ Wear: 2, Now: "halberd +1 (snapped)", Condition: "✕ snapped" });
  });

  test("snaps a string, and a 2 snaps a wet one", () => {
    const { go, row } = odo(["long bow", { Item: "sling", Place: "stored" }]);
    expect(go("fumble", { item: "long bow", two: true })).toMatch(/^No harm done/);
    expect(go("soak", { wet: true })).toMatch(/^Wet: long bow\./);
    expect(go("fumble", { item: "long bow", two: true })).toMatch(/string snaps/);
    expect(go("fumble", { item: "long bow" })).toMatch(/^Refused: .*unstrung/);
    go("restring", { item: "long bow" });
    expect(row("long bow").State).toBe("");
  });

  test("with a throw or a fist costs balance this round and 1 to 4 segments the next", () => {
    const { go, member, row } = odo(["chain mail", "shield +1", "hand axe"], { stats: { Dexterity: 16 } });
    expect(go("fumble", { typed: [16] })).toBe("Keeps balance.");
    expect(go("fumble", { item: "hand axe", thrown: true, typed: [17, 3] })).toMatch(
      /^Off balance\. AC 1 → 5\..*3 segments/,
    );
    expect(row("hand axe").Wear).toBe("");
    go("nextRound", { day: 1, round: 1 });
    expect(member()).toMatchObject({ AC: 1, Warnings: "Loses 3 segments of initiative this round." });
    go("nextRound", { day: 1, round: 2 });
    expect(member().Warnings).toBe("");
  });

  test("leaves a dexterity penalty in place, and asks for a dexterity that nobody gave", () => {
    expect(odo(["shield"], { stats: { Dexterity: 5 } }).go("fumble", { typed: [6, 1] })).toMatch(/AC 11 → 12/);
    expect(odo([]).go("fumble")).toMatch(/^Refused: .*Party!C2 \(Dexterity\) is blank/);
  });
});

test("a fireball rolls for all that is carried, destroys what fails, and names what it left out", () => {
  const { go, row, member } = odo([
    "leather +1",
    "dagger",
    "lantern",
    { Item: "scroll", Place: "carried" },
    { Item: "long bow", Place: "stored" },
  ]);
  expect(go("areaAttack", { victims: ["Odo"], attack: "fireball", typed: [11, 6, 20] })).toMatch(
    /^2 items are destroyed; 1 item was not rolled for\. Odo loses leather armor \+1 and scroll\. AC 7 → 10\..*made of: lantern\./,
  );
  expect(row("leather +1")).toMatchObject({ State: "destroyed", Repair: "beyond repair" });
  expect([row("dagger").State, row("long bow").State, member().AC]).toEqual(["", "", 10]);
});

describe("gear", () => {
  test("is added a row a piece, and goes on only if nothing is in its way", () => {
    const { go, rig } = odo(["plate"]);
    expect(go("addItem", { text: "2 daggers, chain mail (1 dent) & shield" })).toBe(
      "Added dagger ×2, chain mail -1 and shield. AC 3 → 2.",
    );
    expect(rig.rows("Gear").map(({ Place, Wear }) => [Place, Wear])).toEqual([
      ["", ""],
      ["in use", ""],
      ["in use", ""],
      ["carried", 1],
      ["in use", ""],
    ]);
  });

  test("that is equipped takes the place of its rival", () => {
    const { go, row } = odo(["plate", { Item: "leather", Place: "carried" }]);
    expect(go("place", { item: "leather", place: "in use" })).toBe(
      "Leather armor is in use. Plate mail is now carried. AC 3 → 8.",
    );
    expect(row("plate").Place).toBe("carried");
  });

  test("is handed over with its wear", () => {
    const { go, row } = odo([{ Item: "plate", Wear: 2 }], { others: [{ Name: "Zoë" }] });
    go("give", { item: "plate", to: "zoë" });
    expect(row("plate")).toMatchObject({ Owner: "Zoë", Wear: 2, Place: "carried" });
  });

  test("that is not in the tables works through its Catalog row", () => {
    const { go, row } = odo(["Dragonhide +1", { Item: "Katana", Wear: 2 }, { Item: "Kris", Wear: 1 }], {
      catalog: [
        { "Item name": "dragonhide", "Counts as": "suit", Base: 4, Material: "leather" },
        { "Item name": "katana", "Counts as": "bastard sword", Price: 100 },
        { "Item name": "kris", "Counts as": "edged", Base: 5 },
      ],
    });
    expect(go("blow", { typed: [2] })).toMatch(/^Dented: now Dragonhide \+0 \(\+1 when new\)\. AC 5 → 6/);
    expect(row("Katana")).toMatchObject({ Now: "Katana -2 (as bastard sword, Price 100)", Repair: 20 });
    expect(row("Kris")).toMatchObject({ Repair: "?", Problems: expect.stringMatching(/row 4 \(Price\).*price/) });
  });

  test("of another material than what it counts as asks for its own", () => {
    const countsAs = {
      "bone shield": "shield",
      "obsidian katana": "long sword",
      "steel katana": "long sword",
      "ivory-handled katana": "long sword",
    };
    const { go, rig, row, member } = odo(Object.keys(countsAs), {
      catalog: Object.entries(countsAs).map(([name, like]) => ({ "Item name": name, "Counts as": like })),
    });
    const asks = (at) => ({ Save: "?", Problems: expect.stringMatching(`row ${at} \\(Material\\).*material`) });
    expect(row("bone shield")).toMatchObject(asks(2));
    expect(row("obsidian katana")).toMatchObject(asks(3));
    expect([row("steel katana").Save, row("ivory-handled katana").Save, member().AC]).toEqual([6, 6, 9]);
    expect(go("blow")).toMatch(/^Refused: Catalog!.*material of “bone shield”/);
    rig.type("Catalog", { "Item name": "bone shield" }, "Material", "bone");
    expect(row("bone shield")).toMatchObject({ Save: 16, Problems: "" });
  });

  test("whose owner is not on the Party tab still plays, with a warning", () => {
    const { rig, row } = odo([{ Owner: "Oda", Item: "shield" }]);
    expect(row("shield").Problems).toMatch(/“Oda” is not on the Party tab\. Did you mean “Odo”/);
    expect(rig.send({ type: "blow", who: "Oda" }, { typed: [1] }).entry.result).toMatch(/^Shield is ruined/);
  });
});
