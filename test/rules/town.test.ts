import { describe, expect, test } from "vitest";
import { commandFor, drawUpPlan } from "../../sidebar/town/plan";
import { shortagesIn, whoCanCover } from "../../sidebar/town/purses";
import { expectedCost } from "../../src/rules/campaign/forecast";
import { characterStatus } from "../../src/rules/campaign/status";
import { suggestedSalePrice } from "../../src/rules/commands/part-with-gear";
import { openEditor } from "../../src/rules/games";
import { facts, odo } from "../support/party";

const editorOf = (rig) => openEditor(rig.snapshot().campaign);
const planOf = (rig) => drawUpPlan(editorOf(rig));
const destroyed = (Item) => ({ Item, State: "destroyed", Place: "carried" });
const worn = (Item, Wear, Place = "in use") => ({ Item, Wear, Place });

function expectDefaults(cases, start) {
  const party = cases.map((_, n) => ({ Name: `Owner ${n}` }));
  const gear = cases.flatMap(([, ...rows], n) => rows.map((row) => ({ ...row, Owner: `Owner ${n}` })));
  const { owners, problems } = planOf(odo(gear, { others: party, ...start }).rig);
  const chosen = owners.map(({ lines: [{ item, chosen }] }) => `${chosen.key}: ${item.cells.Item}`);
  expect([problems, chosen]).toEqual([[], cases.map(([key, { Item }]) => `${key}: ${Item}`)]);
}

describe("the default", () => {
  test("is the cheaper of mending and replacing, and a new one at the same price", () =>
    expectDefaults([
      ["replace", worn("wooden shield", 1)],
      ["replace", worn("Steel Shield", 1)],
      ["mend", worn("chain mail", 2)],
      ["replace", worn("chainmail (AC 5)", 3)],
      ["mend", worn("elfin chain", 4)],
      ["mend", worn("halberd", 2)],
      ["replace", destroyed("longsword")],
      ["discard", destroyed("club")],
      ["discard", destroyed("potion of healing")],
    ]));

  test("never replaces magic, or an item with a name of its own", () =>
    expectDefaults(
      [
        ["mend", worn("shield +1", 1)],
        ["leave", worn("shield +1", 2)],
        ["leave", destroyed("long sword +1")],
        ["leave", destroyed("cloak of displacement")],
        ["mend", worn("Old Faithful (wooden shield)", 1)],
        ["leave", destroyed("grandfather's sword")],
        ["leave", destroyed("silver dagger")],
        ["leave", destroyed("Skullsplitter")],
        ["replace", destroyed("katana")],
      ],
      { catalog: ["Skullsplitter", "katana"].map((name) => ({ "Item name": name, "Counts as": "bastard sword" })) },
    ));

  test("leaves magical armor for a town that has a magic smith", () =>
    expectDefaults(
      [
        ["leave", worn("plate +1", 1)],
        ["mend", worn("long sword +1", 1)],
      ],
      { rules: { "Magic smith in town": "no" } },
    ));

  test("spends nothing on a spare, or on what is stored", () =>
    expectDefaults([
      ["discard", worn("shield", 1), { Item: "large shield" }],
      ["leave", worn("studded leather", 1, "carried"), { Item: "plate" }],
      ["leave", worn("plate", 1, "stored")],
      ["mend", worn("short sword", 1, "carried"), { Item: "long sword" }],
    ]));

  test("in T&T replaces what is beyond repair", () =>
    expectDefaults(
      [
        ["mend", worn("scale", 3)],
        ["replace", worn("lamellar", 5)],
        ["replace", worn("steel cap", 1)],
        ["replace", worn("mail (12 hits, 360 gp)", 6)],
        ["leave", worn("magic mail (14 hits)", 7)],
        ["discard", worn("buckler", 3), { Item: "tower shield" }],
      ],
      { game: "Tnt" },
    ));
});

describe("a plan", () => {
  test("does the short jobs first", () => {
    const { rig, row } = odo([worn("plate", 5), worn("shield +1", 1), worn("long sword", 1)]);
    rig.send(commandFor(planOf(rig).quote));
    expect(["long sword", "shield +1", "plate"].map((item) => row(item)["Back on"])).toEqual([2, 5, 20]);
  });

  test.each(["away", "foe", "absent foe"])(
    "has nothing of somebody who is %s, and Town refuses to work for them",
    (Side) => {
      const { rig, go, id } = odo([worn("plate", 2)], { stats: { Side, Gold: 500 } });
      const before = facts(rig);
      expect(planOf(rig).owners).toEqual([]);
      for (const job of [{ mend: 2 }, { mend: 0 }, { mend: 0, discard: true }]) {
        const visit = { jobs: [{ item: id("plate"), wear: 2, ...job }], agreed: [["Odo", 500]] };
        expect(go("town", visit)).toMatch(/^Refused: Odo is not in the party now/);
      }
      expect(facts(rig)).toEqual(before);
    },
  );

  test("offers to cover a short purse only from gold that its owner's own bill leaves", () => {
    function payerFor(Gold) {
      const gear = [worn("plate", 2), { ...worn("plate", 4), Owner: "Wat" }];
      const { rig } = odo(gear, { stats: { Gold: 0 }, others: [{ Name: "Wat", Gold }] });
      const editor = editorOf(rig);
      const { owners } = drawUpPlan(editor);
      return whoCanCover(editor, owners, shortagesIn(editor, owners));
    }
    // Odo's bill is 50 gp, and Wat's is 100 gp.
    expect([payerFor(149), payerFor(150)]).toEqual([undefined, "Wat"]);
  });

  test("promises an AC that counts what is at the smith's already", () => {
    const { after } = planOf(odo([{ Item: "plate", "Back on": 9 }, worn("shield", 1)]).rig);
    expect(after.game.protection(after, after.character("Odo"))).toBe(2);
  });

  test("discards nothing that has been seen to since it was drawn up", () => {
    const { go, id } = odo([destroyed("dagger")]);
    const job = { item: id("dagger"), wear: 0, mend: 0 };
    go("town", { jobs: [job], agreed: [["Odo", 2]] });
    expect(go("town", { jobs: [{ ...job, discard: true }], agreed: [] })).toMatch(/^Refused: .*seen to already/);
  });

  test("gives a new item neither the old one's name nor its magic", () => {
    const { rig, go, id } = odo([destroyed("Frostbite (long sword +2)")]);
    go("town", { jobs: [{ item: id("Frostbite (long sword +2)"), wear: 0, mend: 0 }], agreed: [["Odo", 15]] });
    expect(rig.rows("Gear")).toMatchObject([{ Item: "long sword", State: "", Place: "in use" }]);
  });

  test("puts nothing new into hands that are full", () => {
    const { rig, member } = odo([worn("shield", 1), "two-handed sword", destroyed("short bow"), destroyed("helm")]);
    rig.send(commandFor(planOf(rig).quote));
    expect(rig.rows("Gear").map(({ Place }) => Place)).toEqual(["carried", "", "carried", "in use"]);
    expect(member().Warnings).toBe("");
  });
});

describe("trade", () => {
  test("a kit's price falls with its uses, and its name shows them", () => {
    const kits = [0, 3, 5].map((uses) => worn("armor care package", uses, "carried"));
    const { rig, go } = odo(kits, { game: "Tnt" });
    const editor = editorOf(rig);
    expect(editor.rows("gear").map((row) => suggestedSalePrice(editor, row))).toEqual([50, 20, 0]);
    expect(
      go("sellLots", {
        lots: [
          {
            items: editor
              .rows("gear")
              .slice(1)
              .map(({ id }) => id),
            price: 1,
          },
        ],
      }),
    ).toMatch(/^Sold armor care package \(2 uses left\) and armor care package \(empty\) for 2 gp/);
  });

  test("a price may be typed in coins, and an item is sold only once", () => {
    const { go, id, member } = odo(["helm"], { stats: { Gold: 1 } });
    expect(go("addItem", { text: "dart", bought: { price: "5 sp" } })).toMatch(/^Bought dart for 5 sp/);
    expect(go("sellLots", { lots: [{ items: [id("helm"), id("helm")], price: 5 }] })).toMatch(/^Refused: .*twice/);
    expect(go("sell", { item: "helm", price: "five" })).toMatch(/^Refused: The price of helm is “five”/);
    go("sell", { item: "helm", price: "2 gp 10 sp" });
    expect(member().Gold).toBe(3.25);
  });
});

describe("figures agree", () => {
  test("with no magic smith, the repair bill is the ordinary smith's", () => {
    const rules = { "Magic smith in town": "no", "Magic smith price factor": 4 };
    const { rig, member } = odo([worn("chain mail +2", 1)], { rules });
    const [offer] = planOf(rig).owners[0].lines[0].offers;
    const [[formula]] = rig.spreadsheet.formula("REPAIR_COST", ["chain mail +2", 1]).result;
    expect([member()["Repair bill"], offer.gold, formula]).toEqual([25, 25, 25]);
  });

  test("Odds counts a piece that is beyond repair already at the price of a new one", () => {
    const editor = editorOf(odo([worn("lamellar", 5)], { game: "Tnt" }).rig);
    const character = editor.character("Odo");
    const outlook = editor.game.forecaster.run(editor, character, [10, 5]);
    expect(expectedCost(outlook, characterStatus(editor, character).bill)).toBe(400);
  });

  test("an item that is typed over another keeps the Wear that is in view beside it, as the manual says", () => {
    const { rig, go, row } = odo([worn("plate", 3)]);
    go("passDays", { day: 1, days: 14, harsh: ["Odo"] });
    rig.type("Gear", { Item: "plate" }, "Item", "chain mail", {});
    expect(row("chain mail")).toMatchObject({ Wear: 3, Now: "chain mail -3", Save: 6 });
  });

  test("a rename says that a name inside a formula does not follow", () =>
    expect(odo([]).go("rename", { to: "Otto" })).toMatch(/own formulas has “Odo” written in it.*does not follow/));
});
