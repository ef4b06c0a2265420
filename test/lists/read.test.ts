import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { TNT } from "../names/brief";
import { seededRuns } from "../support/sample";
import { entriesOf, listOf, namesOf } from "./rows";

describe("a row for each item", () => {
  const cells = [
    ["Party gear, autumn", "", ""],
    ["", "", ""],
    ["ITEM ", "character", "Dents"],
    ["Chainmail +1", "Odo", 2],
    ["shield", "", ""],
    ["Item", "Character", "Dents"],
    ["2 daggers", "Zoë", ""],
    ["20 arrows", " zoë", ""],
    ["chian mail", "Zoë", 3],
    ["Total", "", 5],
  ];

  test("is read under a title, with the owner written once and counts expanded", () => {
    const odo = ["Odo: chain mail +1 [2]", "Odo: shield"];
    expect(entriesOf(cells)).toEqual([...odo, "Zoë: dagger", "Zoë: dagger", "Zoë: other", "Zoë: unknown"]);
    expect(namesOf(cells)).toEqual(["Odo", "Zoë"]);
  });

  test("says where each entry came from, and which lines were left out", () => {
    const { items, unused, rowTexts } = listOf(cells);
    expect([items[2], rowTexts[6]]).toMatchObject([
      { row: 7, parsed: { count: 1, text: "dagger" } },
      "2 daggers | Zoë",
    ]);
    expect(unused.map(({ row }) => row)).toEqual([1, 10]);
  });

  test("keeps a column's wear in the choices for a doubtful name", () => {
    expect(listOf(cells).items[5].parsed.doubt.choices).toEqual(["chain mail (3 dents)"]);
  });

  test("takes quantity, plus, condition and place from their columns, but not a row number", () => {
    const list = "#,Owner,Item,Qty,Plus,Condition,Where\n1,Odo,dagger,2,1,1,pack\n2,,halberd,1,,cracked,in hand";
    expect(entriesOf(list)).toEqual(["Odo: dagger +1 [1]", "Odo: dagger +1 [1]", "Odo: halberd [cracked]"]);
    expect(listOf(list).items.map(({ parsed }) => parsed.place)).toEqual(["carried", "carried", "in use"]);
  });

  test.each([
    ["chain mail (1 dent)", "Dents", "2"],
    ["shield", "Condition", "battered"],
    ["shield", "Dents", "1.5"],
    ["shield", "Notes", "dented by an ogre"],
    ["sword, dagger", "Notches", "1"],
    ["2 daggers", "Qty", "3"],
    ["sword +1", "Plus", "2"],
  ])("doubts %s when %s says %s", (item, heading, value) => {
    const { items: entries } = listOf([
      ["Item", heading],
      [item, value],
    ]);
    expect(entries[0].parsed.doubt.message).toContain(value);
  });

  test("reads what a personal name stands for, and a plus among the notes", () => {
    const list = 'Item,Type,Notes\nFang,long sword +1,\naxe,weapon,"+2, from the crypt"';
    expect(entriesOf(list)).toEqual([": long sword +1", ": battle axe +2"]);
  });

  test("takes a name alone in its row for the owner of what follows", () => {
    const list = "Owner,Item\nHenchmen,\nBo,\n,spear";
    expect(entriesOf(list)).toEqual(["Bo: spear"]);
    expect(listOf(list).unused.map(({ text }) => text)).toEqual(["Henchmen"]);
  });

  test("needs no header, but then guesses no figures", () => {
    const list = "Odo,chain mail,2\n,shield,\nDirk,dagger,\nZoë,sling,";
    expect(entriesOf(list)).toEqual(["Odo: doubt", "Odo: shield", "Dirk: dagger", "Zoë: sling"]);
    expect(listOf(list).items[0].parsed.doubt.message).toContain("bare 2");
  });

  test("gives T&T items their Hits, and delvers their figures", () => {
    const list = "Delver,Type,CN,POW,Item,Hits,Cost,Hits lost\nVanger,Warrior,14,10,Haubergeon,4,240,1";
    expect(entriesOf(list, TNT)).toEqual(["Vanger: Haubergeon (4 hits, 240 gp) [1]"]);
    expect(listOf(list, TNT).characters[0].stats).toEqual({ Warrior: "yes", CN: 14, POW: 10 });
  });
});

describe("a column that may hold wear", () => {
  const list = "Item,Damage\nchain mail,2\nsword,1\nmace,1d6\nhalberd,cracked\nshield,0";

  test("is read where it says so, and asked about for armor", () => {
    expect(entriesOf(list)).toEqual([": doubt", ": long sword", ": footman's mace", ": halberd [cracked]", ": shield"]);
    expect(listOf(list).items[0].parsed.doubt.choices).toEqual(["chain mail (2 dents)", "chain mail"]);
  });

  test("is reported for a weapon, unless it holds dice", () => {
    expect(listOf(list).unused).toMatchObject([{ row: 3, why: expect.stringContaining("“Wear”") }]);
  });

  test.each(["Durability", "Broken?"])("is asked about under %s", (heading) => {
    expect(entriesOf(`Item,${heading}\nshield,1`)).toEqual([": doubt"]);
  });
});

describe("a name above its gear", () => {
  test.each([
    "Odo\nchain mail\nZoë\nsling",
    "## Odo (Fighter 3)\n- chain mail\n\n## Zoë\n- sling",
    "Odo, Lawful Fighter 3\nStr 17, Dex 7; AC 5\nChainmail\nPersonality: rude\n\nZoë\nWeapons: sling",
  ])("owns it in %j", (text) => expect(entriesOf(text)).toEqual(["Odo: chain mail", "Zoë: sling"]));

  test("is not any strange item", () => {
    expect(entriesOf("Mace\nGizmo\nShield")).toEqual([": footman's mace", ": unknown", ": shield"]);
    expect(namesOf("Odo\nMace\nGizmo\nShield\n\nZoë\nSling")).toEqual(["Odo", "Zoë"]);
  });

  test("heads a T&T sheet", () => {
    const sheet = "Dax\nST 9 IQ 17 CON 13 DEX: 7\nArmor: Leather (6 Hits taken, 200u)";
    expect(entriesOf(sheet, TNT)).toEqual(["Dax: leather (6 hits)"]);
    expect(listOf(sheet, TNT).characters).toEqual([{ name: "Dax", stats: { CN: 13 } }]);
  });
});

describe("a row for each character", () => {
  const list = `Name;Dex;Gold;Armor;Dents;Shield;Weapon 1;Notches;Weapon 2
Odo;16;1 234,50;ring;2;yes;sword;1;bow
Zoë;high;1.234;none;;no;dagger, sling;;`;

  test("gives each wear column to the gear beside it", () => {
    const odo = ["Odo: ring mail [2]", "Odo: shield", "Odo: long sword [1]", "Odo: long bow"];
    expect(entriesOf(list)).toEqual([...odo, "Zoë: dagger", "Zoë: sling"]);
  });

  test("reports a figure that it cannot read, and never guesses it", () => {
    const { characters, owners } = listOf(list);
    expect(characters.map(({ stats }) => stats)).toEqual([{ Dexterity: 16, Gold: 1234.5 }, {}]);
    expect(owners[1].unreadStats).toEqual({ Dexterity: "high", Gold: "1.234" });
  });

  test("lets one figure of dents fall as blows do", () => {
    const entries = entriesOf("Name,Armor,Weapon,Dents\nOdo,plate & shield,mace,2");
    expect(entries).toEqual(["Odo: plate mail [1]", "Odo: shield [1]", "Odo: footman's mace"]);
  });

  test("counts people in a number column", () => {
    expect(namesOf("Name,Number,Armor,Weapon\nguards,2,chain,spear")).toEqual(["guard 1", "guard 2"]);
  });

  test("may run across instead of down", () => {
    const across = "\tOdo\tZoë\nArmor\tchain\tleather\nWeapons\tspear\tsling";
    expect(entriesOf(across)).toEqual(["Odo: chain mail", "Odo: spear", "Zoë: leather armor", "Zoë: sling"]);
    expect(listOf(across).items[1]).toMatchObject({ row: 3 });
  });
});

describe("lines", () => {
  test.each([
    ["Odo: splint & shield, spear", ["splint mail", "shield", "spear"]],
    ["Odo (Fighter 3): Dex 16, Sword, bastard, 1,200 gp", ["bastard sword"]],
    ["Odo: hp 4, SA 1 spear each (D 1-6), SD spells", ["spear"]],
    ["Odo - leather, sling", ["leather armor", "sling"]],
    ["Odo, F2, AC 5 (chain), hp 9, spear", ["chain mail", "spear"]],
    ["Odo (AC 1; hp 44; plate mail +1, club)", ["plate mail +1", "club"]],
    [
      'Odo: AC 5; MV 9"; hp 7, 6; #AT 1; D by weapon: each has longsword (D 1-8), dagger; XP 25',
      ["long sword", "dagger"],
    ],
    [
      "Name: Odo\nShield: large\nSpells: shield, sleep\nWeapons:\n- club\nBackpack: dagger",
      ["large shield", "club", "dagger"],
    ],
    ["The Keep\nOdo: elf chain", ["elfin chain"]],
  ])("%j", (text, items) => {
    expect(entriesOf(text)).toEqual(items.map((item) => `Odo: ${item}`));
  });

  test.each(["Odo,Dex 16,spear", "Odo\nDex 16,AC 10,spear", "Odo: club,hp 4\nDex 16,spear"])(
    "take no score for a name in %j",
    (text) => expect(listOf(text).characters).toEqual([{ name: "Odo", stats: { Dexterity: 16 } }]),
  );

  test.each(["Veterans (F1s), spear", "Veterans (F1s)\nhp 5, spear", "Veterans: 3 men (F1s); hp 5; spear"])(
    "take no band for an item in %j",
    (text) => expect(entriesOf(text)).toEqual(["Veterans: spear"]),
  );

  test("give their figures", () => {
    const [odo] = listOf("Odo: Dex 16, THAC0 18, spear, 1,200 gp").characters;
    expect(odo.stats).toEqual({ Dexterity: 16, THAC0: 18, Gold: 1200 });
  });

  test("may belong to somebody with an item's name", () => {
    expect(namesOf("Flint: chain, axe\nDirk - leather, sling")).toEqual(["Flint", "Dirk"]);
  });

  test("make a band into people who each have their own gear", () => {
    const text = "2 men-at-arms: AC 4 (chain & shield), hp 5\nMen-at-arms (2): spear\nDwarves (2): axe";
    const men = ["man-at-arms 1", "man-at-arms 2", "Man-at-arms 3", "Man-at-arms 4"];
    expect(namesOf(text)).toEqual([...men, "Dwarf 1", "Dwarf 2"]);
    const { items: entries } = listOf(text);
    expect(entries.slice(0, 4).map(({ owner }) => owner)).toEqual([men[0], men[0], men[1], men[1]]);
  });

  test("may be bare items, which nobody owns", () => {
    const entries = entriesOf("Party gear\nSword, bastard\nrope, 50 ft\nScale mail: AC 6\nkatana");
    expect(entries).toEqual([": bastard sword", ": other", ": scale mail", ": unknown"]);
  });
});

test.each(["Þóra", "=1+1", "007", "'Ard", "<b>x</b>", "№ 5 👩‍🔬"])("the name %s is kept as it is", (name) => {
  expect(namesOf(`Owner\tItem\n${name}\tspear`)).toEqual([name]);
});

test.each([
  ["no gear", [["Owner", "Item"]]],
  ["100000", Array(50_001).fill(["", ""])],
  ["5000 items", [["400 guards: 20 darts"]]],
  ["500 characters", [["999999999 guards: spear"]]],
  ["200 columns", [Array(201).fill("spear")]],
])("a list is refused whole, naming %s", (cause, cells) => {
  expect(listOf(cells)).toMatchObject({ items: [], characters: [], problem: expect.stringContaining(cause) });
});

test("any cells give single items with known owners", () => {
  const words =
    "Owner|Name|Item|Armor|Shield|Dents|Qty|Dex|Odo|Odo: spear|2 guards|2 daggers|chain -1|rope|yes|Total|||";
  const cell = fc.oneof(fc.constantFrom(...words.split("|")), fc.nat(9), fc.boolean(), fc.string());
  const isSound = (cells) => {
    const { items: entries, characters, unused } = listOf(cells);
    const names = ["", ...characters.map(({ name }) => name)];
    expect(new Set(names).size).toBe(names.length);
    for (const { owner, parsed, row } of entries) {
      expect(names).toContain(owner);
      expect(parsed.count).toBe(1);
      expect(cells[row - 1]).toBeDefined();
    }
    for (const { row } of unused) expect(cells[row - 1]).toBeDefined();
  };
  fc.assert(fc.property(fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 6 }), isSound), seededRuns(3000, 6));
});

test("a price that cannot be read is reported", () => {
  const { unused } = listOf("Delver,Item,Cost\nSaki,buckler,dear\nSaki,mail,-\nSaki,scale,90 gp", TNT);
  expect(unused).toMatchObject([{ row: 2, text: "dear", why: expect.stringContaining("price") }]);
});

test("full-width letters and figures read as plain ones", () => {
  const { characters } = listOf("Owner,Item,Gold\nOdo,shield,\nＯｄｏ,spear,１２．５");
  expect(characters).toEqual([{ name: "Odo", stats: { Gold: 12.5 } }]);
});

describe("a character's statistics", () => {
  const statsOf = (text, vocabulary) => listOf(text, vocabulary).characters.map(({ stats }) => stats);
  const list = "Name,POW,THAC0,Con,Dex,Warrior,Gold\nOdo,9,18,14,16,yes,30\nZoë,,,,,no,";

  test("are only those that the game has a column for", () => {
    expect(statsOf(list)).toEqual([{ Gold: 30, Dexterity: 16, THAC0: 18 }, {}]);
    expect(statsOf(list, TNT)).toEqual([{ Gold: 30, Warrior: "yes", CN: 14, POW: 9 }, {}]);
  });

  test("are not questioned where the game has no column for them", () => {
    expect(listOf("Name,Dex,Armor\nDax,high,mail", TNT)).toMatchObject({ items: [{ owner: "Dax" }], unused: [] });
  });

  test("may be given by their initials", () => {
    expect(statsOf("Odo: S 12, I 9, W 10, D 15, spear (D 1-6)")).toEqual([{ Dexterity: 15 }]);
  });
});
