import { describe, expect, test } from "vitest";
import { withoutWear } from "../../src/rules/names/format";
import { parseItems } from "../../src/rules/names/read";
import { ADND, brief, TNT } from "./brief";

const first = (text, vocabulary = ADND) => parseItems(text, vocabulary)[0];

function reads(vocabulary, cases) {
  test.each(Object.entries(cases))("%s: %s", (text, want) => expect(brief(text, vocabulary)).toBe(want));
}

describe("bare words follow the rulings", () =>
  reads(ADND, {
    sword: "long sword",
    axe: "battle axe",
    "mace, flail, pick": "footman's mace; footman's flail; footman's pick",
    "bow, crossbow": "long bow; light crossbow",
    "lance, staff": "medium lance; quarterstaff",
    fists: "fist",
    "ring & shield": "ring mail; shield",
    mail: "unknown",
  }));

describe("names in any order or spelling", () =>
  reads(ADND, {
    "Lt. Crossbow & Longsword": "light crossbow; long sword",
    "hvy xbow": "heavy crossbow",
    "Chain mail, elven": "elfin chain",
    "Shield, small, wood": "wooden shield",
    "Sword, bastard": "bastard sword",
    "Pick, Military, footman’s": "footman's pick",
    "sword, short, bow, long": "short sword; long bow",
    "Leather, studded": "studded leather",
    "leather, sling": "leather armor; sling",
    "metal-cap": "helm",
    "Dwarfish Hand-axe": "hand axe",
    "scale\u00a0armour\u00a0＋１": "scale mail +1",
    "2-Hand Sword": "two-handed sword",
    "hand-and-a-half sword": "bastard sword",
    "Frostbite (long sword +1)": "long sword +1",
    "“Sting” short sword": "short sword",
    "sword with silver hilt": "long sword",
    "shield with crossed swords": "shield",
    "shield (painted wood)": "wooden shield",
    "chain, no shield": "chain mail",
  }));

describe("a plus belongs to the item that it touches", () =>
  reads(ADND, {
    "+1 Chain & shield": "chain mail +1; shield",
    "chain & shield +1": "chain mail; shield +1",
    "javelin of lightning + 2": "javelin +2",
    "plate + shield + 2 daggers": "plate mail; shield; 2 x dagger",
    "Sword +1, +2 vs. magic-using & enchanted creatures": "long sword +1",
    "Sword +1, +2 vs. lycanthropes, shield": "long sword +1; shield",
    "long sword (1d8+1)": "long sword",
    "long sword +1d6": "long sword",
    "shield (+1 AC)": "shield",
    "+1/+2 sword": "long sword +1",
    "shield +0": "magic shield",
    "Sword -2, Cursed": "cursed long sword -2",
    "chain +1 shield": "unknown",
    "long sword (+1 to hit)": "doubt",
    "sword +1.5": "doubt",
  }));

describe("counts and wear", () =>
  reads(ADND, {
    "two hand axes": "2 x hand axe",
    "pair of daggers": "2 x dagger",
    "dagger (2)": "2 x dagger",
    "chain mail (5)": "chain mail",
    "chain mail (2)": "doubt",
    "dagger #2": "dagger",
    "plate mail (450)": "plate mail",
    "spear (50)": "doubt",
    "sling 20 stones": "sling; other",
    "(2) daggers": "2 x dagger",
    "shield (2/3)": "doubt",
    "sundered shield": "shield [ruined]",
    "0 spears": "doubt",
    "shield, dented twice": "shield [2]",
    "long sword - 2 notches": "long sword [2]",
    "halberd, cracked": "halberd [cracked]",
    "broken shield": "shield [ruined]",
    "bow (broken string)": "long bow [unstrung]",
    "sword (not broken)": "long sword",
    "halberd (not snapped)": "halberd",
    "plate & shield (2 dents)": "plate mail [1]; shield [1]",
    "plate; shield +1 (2 dents)": "plate mail; shield +1 [2]",
    "dented shield": "doubt",
    "chain mail (1.5 dents)": "doubt",
    "chain mail (1 dent, 2 dents)": "doubt",
  }));

describe("things that only sound like arms or armor", () => {
  test.each([
    "ring of protection from fire",
    "Bracers of archery",
    "sword belt",
    "bowstring",
    "shield spell",
    "scroll: shield",
    "leather boots",
    "boots, leather",
    "chain, 10 ft",
    "10' chain",
    "gold chain",
    "silver plate",
    "scales",
    "crossbow bolts",
    "bolts, light crossbow",
    "sling stones",
    "lock picks",
  ])("%s is set aside", (text) => expect(brief(text)).toBe("other"));

  test.each([
    "staff sling",
    "helm of telepathy",
    "mail shirt",
    "pick axe",
    "wooden sword",
    "leather shield",
    "sword cane",
    "axe, great",
    "khopesh sword",
    "half plate",
    "dragon scale",
    "weighted chain",
    "lost long sword",
    "spear or sword",
  ])("%s is asked about", (text) => expect(parseItems(text, ADND).map(({ doubt }) => Boolean(doubt))).toEqual([true]));
});

describe("materials", () => {
  test.each([
    ["bone shield +1", "shield +1"],
    ["leather shield", "shield"],
    ["stone axe", "battle axe"],
    ["wooden sword", "long sword"],
    ["helm (leather)", "helm"],
    ["Dagger, bone", "dagger"],
    ["shield made of hide", "shield"],
    ["dragonbone dagger", "dagger"],
    ["iron staff", "quarterstaff"],
  ])("%s is not the table's %s", (text, choice) => {
    const [{ name, doubt }, ...more] = parseItems(text, ADND);
    expect([name, doubt.unknown, doubt.choices, more]).toEqual([undefined, true, [choice], []]);
    expect(doubt.message).toContain("Catalog with its Material");
  });

  reads(ADND, {
    "spear, wooden": "spear",
    "bronze mace": "footman's mace",
    "stone-tipped spear": "spear",
    "leather-covered shield": "shield",
    "fine ivory-handled dagger": "dagger",
    "dagger with bone handle": "dagger",
    "sling, stones": "sling; other",
    "shield, leather": "shield; leather armor",
  });

  test("decide which spell mends a T&T piece", () => {
    expect(first("wooden buckler", TNT).doubt.choices).toEqual(["buckler (non-metal)", "buckler"]);
    expect(brief("wooden buckler (non-metal)", TNT)).toBe("buckler (non-metal)");
  });
});

test.each([
  "corroded chain mail",
  "shield (2 damage)",
  "shield (10/12)",
  "sword (lost)",
  "worn out leather armor",
  "glowing sword",
  "mace (unidentified)",
  "practice sword",
])("%s may hide wear or magic, and is asked about", (text) => expect(brief(text)).toMatch(/^(?:doubt|unknown)$/));

describe("doubts", () => {
  test.each(["", " ", "none", "N/A", "-", "—", "no armor"])("%j is no item", (text) => {
    expect(parseItems(text, ADND)).toEqual([]);
  });

  test.each([
    ["chian mail +1", "chain mail +1"],
    ["longswrod", "long sword"],
    ["studed leather", "studded leather"],
    ["sword (shrot)", "short sword"],
    ["2 dagers (1 notch)", "2 x dagger (1 notch)"],
  ])("%s suggests %s", (text, choice) => {
    const { name, doubt } = first(text);
    expect([name, doubt.unknown, doubt.choices[0]]).toEqual([undefined, true, choice]);
  });

  test("a bare minus asks whether it is a curse or wear", () => {
    const { doubt } = first("chain mail -1");
    expect(doubt.message).toMatch(/“chain mail -1”.*“cursed”.*wear/);
    expect(doubt).toMatchObject({ choices: ["cursed chain mail -1", "chain mail (1 dent)"] });
    expect(doubt.unknown).toBeUndefined();
  });

  test("a curse needs its figure", () => {
    expect(first("cursed shield").doubt.choices).toContain("cursed shield -1");
  });

  test("an unknown name keeps its figures", () => {
    expect(first("katana +2 (1 notch, 60 gp)")).toMatchObject({
      plus: 2,
      wear: 1,
      price: 60,
      doubt: { unknown: true },
    });
  });

  test("overlong text gets one doubt that gives the limit", () => {
    const readings = parseItems("dagger, ".repeat(100), ADND);
    expect(readings.map(({ doubt }) => doubt.message)).toEqual([expect.stringContaining("500 letters")]);
  });
});

describe("Tunnels & Trolls", () => {
  reads(TNT, {
    "Complete leather armor": "leather",
    "Back & breast": "back and breast",
    "Greek (open face) helm": "greek helm",
    "Viking spiked shield": "viking spike shield",
    "mail, plate": "mail; plate",
    "pair of gauntlets": "gauntlets",
    "broadsword (3+4) & buckler": "other; buckler",
    "Mail (12 hits, 360 gp)": "mail (12 hits, 360 gp)",
    "Haubergeon (4 hits, 240 gp)": "Haubergeon (4 hits, 240 gp)",
    "leather boots (1 hit, non-metal)": "leather boots (1 hit, non-metal)",
    "potion (heals 10 hits)": "other",
    "lamelar (9 hits)": "unknown",
    shield: "unknown",
    "scale and target shield (12 Hits)": "scale; target shield",
    "scale and haubergeon (12 hits)": "scale; haubergeon (4 hits)",
    "scale and target shield (13 hits)": "scale; doubt",
    "scale; target shield (5 hits)": "scale; target shield (5 hits)",
    "scale & buckler; total 11 hits": "scale; buckler",
    "mail (9/11 hits)": "mail (11 hits) [2]",
    "scale (2 hits lost)": "scale [2]",
    "repair kit (3 uses left)": "armor care package [2]",
  });

  test("an item's weight and strength are not its figures", () => {
    const { rating, price, doubt } = first("Haubergeon (4 hits, STR4, 240 wu)", TNT);
    expect([rating.value, price, doubt]).toEqual([4, undefined, undefined]);
  });
});

test.each([
  ["Sword +1, Flame Tongue (2 notches)", "Sword +1, Flame Tongue"],
  ["3x silver daggers", "silver dagger"],
  ["2 quarterstaves, cracked", "quarterstaff"],
  ["bandolier of 6 darts", "dart"],
  ["Odo's shield (ruined, painted red)", "Odo's shield (painted red)"],
  ["2 katanas +1 (1 notch)", "katana +1"],
  ["20 arrows", "20 arrows"],
  ["ring & shield", "ring mail"],
])("one new piece of %s is %s", (text, piece) => {
  expect(withoutWear(first(text))).toBe(piece);
});

describe("a word or figure that changes the item", () => {
  test.each([
    ["Great Scimitar", ADND, "unknown"],
    ["light chain mail", ADND, "unknown"],
    ["heavy plate armor", TNT, "unknown"],
    ["beetle scale armor", ADND, "unknown"],
    ["scale mail (AC 3)", ADND, "doubt"],
    ["spear (12 charges)", ADND, "doubt"],
    ["No-Dachi", ADND, "unknown"],
    ["Sword, khopesh", ADND, "unknown"],
    ["Staves 15", ADND, "doubt"],
    ["greaves (2 hits), gauntlets (2 hits), total 5 hits", TNT, "greaves (2 hits); doubt"],
  ])("is asked about in %s", (text, vocabulary, want) => expect(brief(text, vocabulary)).toBe(want));

  test.each([
    ["Elf-sized chain mail +2", ADND, "chain mail +2"],
    ["leather armor (AC 7)", ADND, "leather armor"],
    ["chain mail +2 (AC 3)", ADND, "chain mail +2"],
    ["plate mail (AC 16)", ADND, "plate mail"],
    ["Sword +2, Nine Lives Stealer", ADND, "long sword +2"],
    ["Hammer +3, Dwarven Thrower", ADND, "hammer +3"],
    ["Hand/Throwing Axe", ADND, "hand axe"],
    ["Axe, hand/throwing", ADND, "hand axe"],
    ["spear/sling", ADND, "spear; sling"],
    ["Crossbow of Accuracy, +3 (Heavy Crossbow)", ADND, "heavy crossbow +3"],
    ["greaves (2 hits), gauntlets (2 hits) [Total 4 hits]", TNT, "greaves (2 hits); gauntlets (2 hits)"],
    ["leather, buckler, total 9 hits", TNT, "leather; buckler"],
  ])("is not seen in %s", (text, vocabulary, want) => expect(brief(text, vocabulary)).toBe(want));
});

test.each(["giant two-handed sword", "Lance, jousting", "parrying sword", "L. Mace"])(
  "%s may be another kind, so it is asked about",
  (text) => expect(brief(text)).toBe("unknown"),
);
