import { describe, expect, test } from "vitest";
import { facts, odo } from "../support/party";

function inTown(gear, start = {}) {
  const party = odo(gear, { stats: { Gold: 200 }, ...start });
  const visit = (jobs, { agreed = [["Odo", 9999]] } = {}) =>
    party.go("town", {
      jobs: jobs.map(([item, mend, more]) => ({
        item: party.id(item),
        wear: party.row(item).Wear || 0,
        mend,
        ...more,
      })),
      agreed,
    });
  const pass = (days, more) =>
    party.go("passDays", { day: party.rig.row("Rules", { Setting: "Day" }).Value, days, harsh: [], ...more });
  return { ...party, visit, pass };
}

describe("the town", () => {
  test("takes the gold, keeps the armor until its day, and gives it back by itself", () => {
    const { visit, pass, row, member } = inTown([{ Item: "chain mail +2", Wear: 3, "Harsh days": 20 }]);
    expect(visit([["chain mail +2", 2]])).toBe(
      "1 item for 50 gp, all ready on day 7. Odo: chain mail -1 (+2 when new) → chain mail +1 (+2 when new), 50 gp, ready on day 7. Odo pays 50 gp and has 150 gp left.",
    );
    expect([row("chain mail +2").Condition, member().AC]).toEqual(["■■■■■■□ 1 dent, at the smith's until day 7", 10]);
    pass(5);
    expect(member().AC).toBe(10);
    expect(pass(3, { harsh: ["Odo"] })).toMatch(/Back from the smith: chain mail \+1 \(\+2 when new\)/);
    expect(row("chain mail +2")).toMatchObject({ "Last care": 7, "Harsh days": 2, "Back on": "" });
    expect(member()).toMatchObject({ AC: 4, Gold: 150 });
  });

  test("shares the work among its smiths, behind what they have already", () => {
    const gear = [
      { Item: "plate", Wear: 2 },
      { Item: "shield", Wear: 1 },
      { Item: "sword", Wear: 2 },
      { Item: "halberd", Wear: 2 },
    ];
    const jobs = [
      ["plate", 2],
      ["shield", 1],
      ["sword", 2],
    ];
    expect(inTown(gear).visit(jobs)).toMatch(/^3 items for 78 gp, all ready on day 11/);
    const { visit, go } = inTown(gear);
    go("setSettings", { values: { Smiths: "2", "Gold per dent": 10 } });
    expect(visit(jobs)).toMatch(
      /^3 items for 33 gp, all ready on day 8.*3 gp, ready on day 2.*weapons are Whetstone's own\.$/,
    );
    expect(visit([["halberd", 2]])).toMatch(/4 gp 10 sp, all ready on day 5/);
  });

  test("refuses a short purse whole, with the amount missing; another may pay; a blank purse is not tracked", () => {
    const { visit, rig, member } = inTown(
      [
        { Item: "plate", Wear: 3 },
        { Item: "shield", Wear: 1 },
      ],
      { stats: { Gold: 60 }, others: [{ Name: "Zoë" }] },
    );
    const before = facts(rig);
    expect(
      visit([
        ["shield", 1],
        ["plate", 3],
      ]),
    ).toMatch(/^Refused: Odo has 60 gp of the 100 gp, and is 40 gp short/);
    expect(facts(rig)).toEqual(before);
    expect(
      visit(
        [
          ["shield", 1],
          ["plate", 3, { payer: "Zoë" }],
        ],
        {
          agreed: [
            ["Odo", 25],
            ["Zoë", 75],
          ],
        },
      ),
    ).toMatch(/Zoë pays 75 gp \(gold is not tracked\)/);
    expect([member().Gold, member("Zoë").Gold]).toEqual([35, ""]);
  });

  test("refuses to charge more than was confirmed, or to mend twice", () => {
    const { visit, go, id } = inTown([{ Item: "plate", Wear: 3 }], { rules: { "Gold per dent": 30 } });
    expect(visit([["plate", 1]], { agreed: [["Odo", 25]] })).toMatch(/^Refused: .*now costs 30 gp, not the 25 gp/);
    const bill = {
      jobs: [{ item: id("plate"), wear: 3, mend: 1 }],

      agreed: [["Odo", 30]],
    };
    expect([go("town", bill), go("town", bill)]).toEqual([
      expect.stringMatching(/^1 item/),
      expect.stringMatching(/^Refused: .*seen to already/),
    ]);
  });

  test("destroys magic only on an explicit yes, and never sells a repair that leaves a ruin", () => {
    const { visit, row } = inTown([{ Item: "Old Faithful leather +3", Wear: 4 }]);
    const job = (mend, acceptsLoss) => [
      ["Old Faithful leather +3", mend, { smithKind: "ordinary smith", acceptsLoss }],
    ];
    expect(visit(job(2, true))).toMatch(/^Refused: .* would still be useless. Mend at least 3/);
    expect(visit(job(3))).toMatch(/^Refused: An ordinary smith destroys the magic of Odo's leather armor \+3/);
    expect(visit(job(3, true))).toMatch(/its magic gone/);
    expect(row("Old Faithful leather")).toMatchObject({ Wear: 1, Now: "leather armor -1" });
  });

  test("mends ruined armor at the ordinary price and without magic, and not onto someone who has replaced it", () => {
    const { visit, row, member } = inTown([{ Item: "+1 Shield", Wear: 2 }, "buckler"], {
      rules: { "Magic smith price factor": 3 },
    });
    expect(visit([["+1 Shield", 2]])).toMatch(/^1 item for 50 gp/);
    expect(row("Shield")).toMatchObject({ Wear: "", Place: "carried" });
    expect(member().Warnings).toBe("");
  });

  test("sells a new one at once, and mends nothing that is destroyed", () => {
    const { visit, member, row } = inTown([
      { Item: "shield", Wear: 1 },
      { Item: "leather +1", State: "destroyed" },
    ]);
    expect(visit([["shield", 0]])).toMatch(/^A new shield for 10 gp\./);
    expect(visit([["leather +1", 1]])).toMatch(/^Refused: .*destroyed/);
    visit([["leather +1", 0]]);
    expect([member().Gold, member().AC, row("leather").State]).toEqual([185, 7, ""]);
  });
});

describe("time", () => {
  test("gathers harsh days only on what is carried through harsh country", () => {
    const { pass, row, member } = inTown(
      ["plate", { Item: "helm", Place: "stored" }, { Owner: "Zoë", Item: "ring mail" }],
      { others: [{ Name: "Zoë" }] },
    );
    expect(pass(28, { harsh: ["Odo"] })).toBe("It is day 29. In harsh country: Odo. Due for care: Odo (-4).");
    expect([row("plate").Save, row("helm").Save, row("ring mail").Save]).toEqual([10, 6, 6]);
    expect(member()).toMatchObject({ Terrain: "harsh", Warnings: "Due for care: up to -4 on saves." });
  });

  test("can include cleaning every so many days", () => {
    const { pass, row } = inTown([{ Item: "plate", "Harsh days": 30 }]);
    pass(27, { harsh: ["Odo"], cleanEvery: 10 });
    expect(row("plate")).toMatchObject({ "Last care": 21, "Harsh days": 7, Save: 7 });
  });

  test("a day's cleaning clears both penalties and mends nothing", () => {
    const { pass, row } = inTown([{ Item: "plate", Wear: 1 }]);
    pass(92, { harsh: ["Odo"] });
    expect(row("plate").Save).toBe(20);
    expect(pass(1, { harsh: ["Odo"], cleanEvery: 1, cleaners: ["Odo"] })).toMatch(/^It is day 94/);
    expect(row("plate")).toMatchObject({ Save: 6, Wear: 1 });
  });

  test("where service needs an armorer, the owner clears only the harsh days", () => {
    const { pass, row } = inTown(["plate"], { rules: { "Service needs an armorer": true } });
    pass(100, { harsh: ["Odo"], cleanEvery: 1 });
    expect(row("plate").Save).toBe(7);
    pass(1, { cleanEvery: 1, armorer: true });
    expect(row("plate").Save).toBe(6);
  });

  test("gear added on day 300, typed or not, does not start out neglected", () => {
    const { pass, row, rig, go } = inTown(["plate"]);
    pass(299);
    rig.add("Gear", [{ Owner: "Odo", Item: "helm" }]);
    go("addItem", { text: "shield" });
    pass(91);
    expect(["plate", "helm", "shield"].map((item) => row(item).Save)).toEqual([7, 6, 6]);
  });

  test("two people who pass the same days pass them once", () => {
    const { go } = inTown([]);
    go("passDays", { day: 1, days: 7, harsh: [] });
    expect(go("passDays", { day: 1, days: 7, harsh: [] })).toBe("Refused: Somebody got there first: it is now day 8.");
  });
});

test("a bad setting names its cell and blocks only what depends on it", () => {
  const { go, row, visit, rig } = inTown([{ Item: "plate", Wear: 1 }], { rules: { "Gold per dent": "lots" } });
  expect(row("plate")).toMatchObject({ Save: 6, Repair: "?" });
  expect(visit([["plate", 1]])).toMatch(/^Refused: Rules!B18 \(Gold per dent\) is “lots”/);
  expect(go("blow", { typed: [6] })).toMatch(/holds/);
  rig.type("Rules", { Setting: "Save: hard metal" }, "Value", 8);
  rig.type("Rules", { Setting: "Save: hard metal" }, "Setting", "Save: hard mettle");
  expect(go("blow")).toMatch(/^Refused: Rules!A10 .*Did you mean “Save: hard metal”/);
});
