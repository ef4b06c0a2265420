// The shape of a table, or of lines of "Name: gear", says what each part is. No guess about words may overrule it.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TNT } from "../names/brief";
import { block } from "../support/formulas";
import { seededRuns } from "../support/sample";
import { entriesOf, listOf, namesOf, reads } from "./rows";

describe("under an Owner header, any text is an owner", () => {
  reads([
    ["Owner,Item\nOdo,spear\nHenchman 1,shield", "Odo: spear / Henchman 1: shield"],
    ["Owner,Item\nTotal Ruin,club\nTotal,\nDirk,sling", "Total Ruin: club / Dirk: sling"],
    ["Item,Owner\nclub,Odo\n# two old blades went to the smith\ndagger,Wat", "Odo: club / Wat: dagger"],
    ["Owner,Item\nOdo,club\n// a note\n,dagger", "Odo: club, dagger"],
    ["Owner\tItem\nHarbin, Mayor of Luthien\tclub", "Harbin, Mayor of Luthien: club"],
  ]);
});

describe("a row's count is shared among those whom it names", () => {
  const table = (owner, count) => `Owner\tItem\tQty\n${owner}\tring mail\t${count}`;
  reads([
    [table("Odo, Wat", 2), "Odo: ring mail / Wat: ring mail"],
    [table("odo and wat", 4), "odo: ring mail, ring mail / wat: ring mail, ring mail"],
    [table("2 guards", 1), "guard 1: ring mail / guard 2: ring mail"],
  ]);

  test.each([
    ["Odo, Wat", 1, /counts 1 for 2 people/],
    ["Odo, Wat", 3, /counts 3 for 2 people/],
    ["2 guards", 2, /how many each has/],
  ])("and %s with %i is asked about", (owner, count, question) => {
    expect(listOf(table(owner, count)).items[0].parsed.doubt.message).toMatch(question);
  });
});

describe("a column's role", () => {
  const table = "Wer\tZeug\tDellen\nOdo\tchain mail\t2";

  test("is shown, and a heading that is not known costs one pick", () => {
    const { columns } = listOf(table);
    expect(columns.map(({ readAs }) => readAs)).toEqual(["Not used", "Gear", "Not used"]);
    const { items, isDraft } = listOf(table, undefined, { [columns[0].key]: "Owner", [columns[2].key]: "Wear" });
    expect([isDraft, items]).toMatchObject([false, [{ owner: "Odo", parsed: { name: "chain mail", wear: 2 } }]]);
  });

  test("that is picked wins over a heading", () => {
    const players = "Character,Player,Item\nOdo,Ann,spear";
    const [, player] = listOf(players).columns;
    expect(listOf(players, undefined, { [player.key]: "Owner" }).characters).toMatchObject([{ name: "Ann" }]);
  });
});

test.each([
  ["Owner,Item,Notes\nOdo,spear,from his father", "from his father"],
  ["Owner,Item,Place\nOdo,spear,up a tree", "up a tree"],
  ["Owner,Item,Dents\nOdo,,2", "2"],
  ["Owner,Item,Gold\nOdo,spear,5\nOdo,club,7", "7"],
  ["Owner,Item\nOdo,spear\n\nAsk Ann about the horse", "Ask Ann about the horse"],
])("what %j does not use is listed", (table, text) => {
  expect(listOf(table)).toMatchObject({ isDraft: false, unused: [{ text }] });
});

test("for any owners, order of columns and comments, every row is imported, asked about or set aside", () => {
  const lookalikes =
    "Henchman 1|Total Ruin|Total|Owner|Name|Item|Armor|Shield|PC|Dirk|Str 16|Odo:|7|3 guards|Odo, Wat|#2|-";
  const owner = fc.oneof(fc.constantFrom(...lookalikes.split("|")), fc.string({ minLength: 1 }), fc.constant(""));
  const item = fc.constantFrom("shield", "helm", "club", "backpack", "chian mail", "gizmo", "Total");
  const gearRow = fc.record({
    Owner: owner,
    Item: item,
    Qty: fc.constantFrom("", "1", "2"),
    Place: fc.constantFrom("", "carried"),
  });
  const comment = fc.string().map((text) => `# note ${text}`);
  const order = fc.shuffledSubarray(["Owner", "Item", "Qty", "Place"], { minLength: 4 });

  const isAccountedFor = (headers, rows) => {
    const cells = [headers, ...rows.map((row) => (typeof row === "string" ? [row] : headers.map((name) => row[name])))];
    const { items, unused, isDraft } = listOf(cells);
    const seen = new Set([...items, ...unused].map(({ row }) => row));
    expect([isDraft, rows.filter((_, index) => !seen.has(index + 2))]).toEqual([false, []]);
    // A plain row goes to the very owner that it names.
    for (const [index, { Owner = "", Item }] of rows.entries()) {
      if (!/^[A-Z][\w ]*\w$/.test(Owner) || / {2}| x\d/i.test(Owner) || Item !== "club") continue;
      expect(items.find(({ row }) => row === index + 2).owner.toLowerCase()).toBe(Owner.toLowerCase());
    }
  };
  const rows = fc.array(fc.oneof(gearRow, gearRow, comment), { minLength: 1, maxLength: 6 });
  fc.assert(fc.property(order, rows, isAccountedFor), { ...seededRuns(1500, 4), includeErrorInReport: true });
});

describe("lines of “Name: gear”", () => {
  test("give any name its gear and plain figures, under a title and among comments", () => {
    const lines = "Our party\nTotal Ruin: club, Dex 16, 40 gp\n# new\nHenchman: shield (+1)\nOdo and Wat: sling";
    expect(entriesOf(lines)).toEqual(["Total Ruin: club", "Henchman: shield +1", "Odo: sling", "Wat: sling"]);
    expect(listOf(lines)).toMatchObject({ isDraft: false, unused: [{ row: 1 }, { row: 3 }] });
    expect(listOf(lines).characters[0].stats).toEqual({ Dexterity: 16, Gold: 40 });
  });

  test("take a T&T monster's MR for its CN", () => {
    expect(listOf("troll: MR 120, natural armor 5", TNT).characters[0].stats).toEqual({ CN: 120, "Natural armor": 5 });
    expect(namesOf("Mr Odo: spear")).toEqual(["Mr Odo"]);
  });
});

test.each([
  ["Odo: ring mail, spear", false],
  ["Odo: ring mail, AC 7", false],
  ["Odo: ring mail; hp 4", true],
  ["Name: Odo", true],
  ["Odo wears ring mail.", true],
])("READ_GEAR says whether %j is a draft", (line, isDraft) => {
  expect(/draft/.test(block("READ_GEAR", line).at(-1)[3])).toBe(isDraft);
});
