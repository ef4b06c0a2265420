import { describe, expect, test } from "vitest";
import { changeEdition, editionChoices } from "../../src/rules/campaign/editions";
import { GAMES } from "../../src/rules/games";
import { listOf } from "../lists/rows";
import { brief } from "../names/brief";
import { f, rules } from "../support/formulas";

const [ADND, TNT] = GAMES;
const under = (Edition, more = {}) => rules({ Edition, ...more });
const ASCENDING = { "Armor class": "ascending" };

describe("armor class", () => {
  test.each([
    // Gear, dexterity, and then the AC in the 1st edition, the 2nd and B/X
    ["dagger", 10, 10, 10, 9],
    ["leather", 13, 8, 8, 6],
    ["plate", 5, 5, 5, 5],
    ["plate & shield", 18, -2, -2, -1],
    ["banded mail", 8, 4, 4, 5],
    ["plate +1, ring of protection +2", 10, 2, 2, 0],
    ["leather, cloak of protection +1", 10, 7, 7, 6],
    ["studded leather, cloak of protection +1", 10, 7, 7, 7],
    ["bracers of defense AC 6", 10, 6, 6, 6],
    ["bracers of defense AC 15", 10, 5, 5, 4],
  ])("%s with dexterity %d", (gear, dexterity, first, second, basic) => {
    const each = (more) => ["1st", "2nd", "B/X"].map((name) => f.ARMOR_CLASS(gear, 0, dexterity, under(name, more)));
    expect(each()).toEqual([first, second, basic]);
    expect(each(ASCENDING)).toEqual([20 - first, 20 - second, 19 - basic]);
  });

  test("each edition takes the dexterities that its table has", () => {
    expect([1, 20, 21, 25].map((score) => f.ARMOR_CLASS("hide", 0, score, under("2e")))).toEqual([11, 2, 1, 0]);
    expect(() => f.ARMOR_CLASS("plate", 0, 20)).toThrow(/from 3 to 19/);
    expect(() => f.ARMOR_CLASS("plate", 0, 19, under("OSE"))).toThrow(/from 3 to 18/);
  });

  test("a suit has one dent less in B/X, where it starts from 9", () => {
    expect(f.ARMOR_CLASS("plate", 6, 10, under("B/X"))).toBe(9);
    expect(() => f.ARMOR_CLASS("plate", 7, 10, under("B/X"))).toThrow(/can take 6 dents/);
  });
});

test("a setting follows the edition until it is given, be it only the 1st edition's number", () => {
  const target = (more) => f.SAVE_TARGET("plate", 0, 0, under("2nd", more));
  expect([target(), target({ "Save: hard metal": "" }), target({ "Save: hard metal": 6 })]).toEqual([7, 7, 6]);
  expect(["5th", "Deluxe"].map((name) => f.TNT_SAVE_TARGET(30, 1, under(name)))).toEqual([5, 4]);
});

test("Notch limit AC may be counted either way", () => {
  const notchesAfter = (worn, limit) =>
    f.NOTCH_WEAPON("sword", worn, "", 0, "", under("B/X", { "Notch limit AC": limit }));
  // THAC0 19 needs a 17 against AC 2, which is 17 ascending.
  for (const limit of [2, 17]) expect([notchesAfter(2, limit), notchesAfter(3, limit)]).toEqual([3, 3]);
});

test("an edition that Whetstone does not play is an error that lists those it does", () => {
  expect(() => f.ARMOR_CLASS("plate", 0, 10, under("3rd"))).toThrow(/\(Edition\) is “3rd”. Use 1st, 2nd or B\/X/);
  expect(() => f.TNT_SAVE_TARGET("mail", 1, under("B/X"))).toThrow(/Use 5th or Deluxe/);
});

describe("names", () => {
  const editions = GAMES.flatMap((game) => editionChoices(game).map(({ values }) => changeEdition(game, values)));
  const vocabularyOf = (Edition) => changeEdition(Edition === "Deluxe" ? TNT : ADND, { Edition }).vocabulary;

  test.each(editions)("$edition.title reads all that it sells, and knows all that it suggests", (game) => {
    const { vocabulary, likeItems } = game;
    const forSale = game.itemsForSale();
    expect(forSale.map((name) => brief(name, vocabulary))).toEqual(forSale);
    const suggested = [...likeItems.map(([, name]) => name), ...Object.values(vocabulary.ambiguous).flat()];
    expect(suggested.filter((name) => brief(name, vocabulary) === "unknown")).toEqual([]);
  });

  test.each([
    ["2nd", "Sword, khopesh", "khopesh"],
    ["2nd", "Hide armour +1", "hide armor +1"],
    ["2nd", "Polearm, hook fauchard", "hook fauchard"],
    ["2nd", "wolf hide", "unknown"],
    ["2nd", "bo stick", "bo stick"],
    ["B/X", "longsword +1", "sword +1"],
    ["B/X", "footman's mace", "mace"],
    ["B/X", "brigandine", "unknown"],
    ["Deluxe", "Cuirass (breast)", "cuirass breast"],
    ["Deluxe", "Heavy leather", "hardened leather"],
    ["Deluxe", "skullcap", "unknown"],
    ["Deluxe", "cloth sack", "other"],
    ["Deluxe", "leather", "unknown"],
    ["Deluxe", "madu", "unknown"],
  ])("in %s, %s is %s", (edition, text, want) => expect(brief(text, vocabularyOf(edition))).toBe(want));

  test.each([
    ["Pip: AC 6 [13], leather", 6],
    ["Pip: AC 13, leather", 13],
    ["Pip: AC [13], leather", 13],
    ["Pip: AAC 13, leather", 13],
    ["Name\tAAC\tGear\nPip\t13\tleather", 13],
    ["Pip, Thief 1\nArmour Class 6 [13]\nHit Points 4\nItems: leather", 6],
  ])("%j states AC %d", (list, stated) => {
    expect(listOf(list, vocabularyOf("B/X")).owners[0].stats["Stated protection"]).toBe(stated);
  });
});
