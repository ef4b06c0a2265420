import { expect, test } from "vitest";
import { block } from "../support/formulas";
import { odo } from "../support/party";

const LIST = {
  characters: [
    { name: "odo", stats: { Gold: 500, Dexterity: 16 } },
    { name: "Zoë", stats: { Gold: 7 } },
  ],
  items: [
    { owner: "odo", text: "Chainmail +1", wear: 2 },
    { owner: "Zoë", text: "dagger" },
    { owner: "Zoë", text: "dagger" },
    { owner: "Zoë", text: "halberd", condition: "cracked" },
  ],
};

test("an import adds only what is new, and keeps the wear and gold that play has made", () => {
  const { go, rig, row, member } = odo([{ Item: "+1 chain mail", Wear: 3 }], { stats: { Gold: 20 } });
  expect(go("importList", LIST)).toMatch(/^Added 3 items and 1 character\. 1 item the sheet had already/);
  expect([member(), member("Zoë"), row("+1 chain mail"), row("halberd")]).toMatchObject([
    { Gold: 20, Dexterity: 16 },
    { Gold: 7 },
    { Wear: 3 },
    { Wear: 1 },
  ]);

  rig.send({ type: "give", who: "Zoë", item: rig.idOf("Zoë", "halberd"), to: "Odo" });
  expect(go("importList", LIST)).toBe("Refused: The sheet has all of this already.");
  expect(go("importList", { ...LIST, items: [...LIST.items, { owner: "ZOË", text: "Dagger" }] })).toMatch(
    /^Added 1 item and 0 characters/,
  );
});

test("an item that was typed on the sheet stands for only one of the like items on a list", () => {
  const { go, rig } = odo(["dagger"]);
  const dagger = { owner: "Odo", text: "dagger" };
  expect(go("importList", { characters: [], items: [dagger, dagger, dagger] })).toMatch(/^Added 2 items/);
  expect(rig.rows("Gear")).toHaveLength(3);
});

test("the selection is read as far as it is filled, and never written", () => {
  const { rig } = odo([]);
  rig.spreadsheet.tab("Sheet1").paste("B2", [
    ["Who", "Item"],
    ["Odo", "1-4"],
  ]);
  rig.spreadsheet.tab("Sheet1").select("B2:Z1000");
  const { result, counts } = rig.call("whetstoneSelection", []);
  expect([result, counts.writes]).toEqual([
    {
      name: "Sheet1!B2:Z1000",
      top: 2,
      cells: [
        ["Who", "Item"],
        ["Odo", expect.stringMatching(/^a date/)],
      ],
    },
    0,
  ]);
});

test("READ_GEAR shows gear that was left out, but not a title", () => {
  const list = [
    ["Our gear", "", ""],
    ["Owner", "Item", ""],
    ["Odo", "shield", "long sword"],
  ];
  expect(block("READ_GEAR", list).slice(1)).toEqual([
    ["Odo", "shield", 0, ""],
    ["", "long sword", 0, expect.stringMatching(/^⚠ Left out, in row 3 .*Column 3 has no heading/)],
  ]);
});

test("READ_GEAR is the same reader", () => {
  const list = [
    ["Our gear", "", ""],
    ["item", "PC", "Dents"],
    ["Platemail + 1", "Odo", 2],
    ["2 hand axes", "", ""],
    ["lantern", "", ""],
    ["scroll", "", ""],
    ["shield", "Zoë", 4],
    ["sheild", "", ""],
  ];
  const flagged = (pattern) => expect.stringMatching(new RegExp(`^⚠.*${pattern}`));
  expect(block("READ_GEAR", list).slice(1)).toEqual([
    ["Odo", "plate mail +1", 2, ""],
    ["Odo", "hand axe", 0, ""],
    ["Odo", "hand axe", 0, ""],
    ["Odo", "lantern", 0, flagged("aside")],
    ["Odo", "scroll", 0, ""],
    ["Zoë", "shield", 4, flagged("too much wear")],
    ["Zoë", "sheild", 0, flagged("shield")],
  ]);
  expect(block("READ_GEAR", "Saki: lamellar", "T&T")[1]).toEqual(["Saki", "lamellar", 0, ""]);
});

test("somebody who was renamed after an import is not added again, and gets what is new on the list", () => {
  const { go, rig } = odo([], { others: [{ Name: "Wat" }] });
  const list = { characters: [{ name: "Zoë", stats: { Gold: 7 } }], items: [{ owner: "Zoë", text: "spear" }] };
  go("importList", list);
  rig.spreadsheet.tab("Party").type("A4", "Zed");
  rig.spreadsheet.tab("Gear").type("A2", "Zed");
  expect(go("importList", list)).toBe("Refused: The sheet has all of this already.");
  go("importList", { ...list, items: [...list.items, { owner: "Zoë", text: "club" }] });
  expect(rig.rows("Party").map(({ Name }) => Name)).toEqual(["Odo", "Wat", "Zed"]);
  expect(rig.rows("Gear").map(({ Owner, Item }) => `${Owner}: ${Item}`)).toEqual(["Zed: spear", "Zed: club"]);
});
