import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { formatItem, withoutWear } from "../../src/rules/names/format";
import { expandAlias } from "../../src/rules/names/lexicon";
import { parseItems } from "../../src/rules/names/read";
import { seededRuns } from "../support/sample";
import { ADND, brief, TNT } from "./brief";

const RUNS = seededRuns(3000, 3);
const BITS = `chain mail|Sword|plate|shield|leather|bow|long|scale|buckler|dagger|daggers|katana|chian|rope|ring|of|with|or|&|,|;|(|)|-
|+1|-1|+2 vs. undead|2|x3|cursed|magic|silver|ruined|cracked|dented|2 dents|4 hits|1 hit lost|50 gp|metal|1d8|AC 5|"Fang"|none`;
const gearLike = fc.array(fc.constantFrom(...BITS.split(/\n?\|/)), { maxLength: 7 }).map((bits) => bits.join(" "));
const anyText = fc.oneof(gearLike, gearLike, fc.string(), fc.string({ unit: "binary" }));

const itemIn = ({ name, plus, magical, cursed, silvered, rating, price, metal, other }) => [
  ...[name, other, plus, magical, cursed, silvered],
  ...[rating, price, metal],
];

describe.each([
  ["AD&D", ADND],
  ["T&T", TNT],
])("%s", (_, vocabulary) => {
  test("any text gives sound readings, or doubts whose choices settle them", () => {
    const isSound = (text) => {
      for (const { name, other, doubt, count, plus, cursed, rating, wear = 0 } of parseItems(text, vocabulary)) {
        expect(name ?? other ?? doubt ?? rating).toBeTruthy();
        expect([count, plus, wear].every(Number.isInteger) && count > 0 && wear >= 0).toBe(true);
        expect(plus >= 0 || cursed).toBe(true);
        for (const choice of doubt?.choices ?? []) expect(brief(choice, vocabulary)).not.toMatch(/doubt|unknown/);
      }
    };
    fc.assert(fc.property(anyText, isSound), RUNS);
  });

  test("a named item's spelling, and its words without wear, read back as that item", () => {
    const readsBack = (text) => {
      for (const reading of parseItems(text, vocabulary).filter(({ name, doubt }) => name && !doubt)) {
        for (const written of [formatItem(reading), withoutWear(reading)]) {
          const back = parseItems(written, vocabulary);
          expect(back.map(itemIn)).toEqual([itemIn(reading)]);
          expect(back.map(({ doubt, count, wear }) => [doubt, count, wear])).toEqual([[undefined, 1, undefined]]);
        }
      }
    };
    fc.assert(fc.property(gearLike, readsBack), RUNS);
  });

  test("all that the add-on writes reads back", () => {
    const stats = vocabulary === TNT ? ["# (3 hits, 45 gp, metal)", "# (1 hit, 0.5 gp, non-metal)"] : [];
    for (const name of vocabulary.names) {
      const grades = vocabulary.gradesOf(name);
      if (grades) {
        const text = `${name} ${grades.by === "plus" ? "+" : `${vocabulary.ratingLabels[0]} `}2`;
        expect(brief(`${text}; ${text} (ruined)`, vocabulary)).toBe(`${text}; ${text} [ruined]`);
        continue;
      }
      for (const form of ["#", "# +2", "cursed # -1", "silver #", "magic #", "magic silver #", ...stats]) {
        const text = form.replace("#", name);
        expect(brief(`${text}; ${text}`, vocabulary)).toBe(`${text}; ${text}`);
      }
      expect(brief(`${name} (ruined); ${name} (cracked)`, vocabulary)).toBe(`${name} [ruined]; ${name} [cracked]`);
    }
  });

  test("every way to say an alias reads as its item, whatever stands around it", () => {
    for (const [name, aliases] of Object.entries(vocabulary.aliases)) {
      for (const words of aliases.split("|").flatMap(expandAlias)) {
        const text = `+1 ${words.join(" ")}; ${words.join(" ")}`;
        expect(brief(text, vocabulary)).toBe(`${name} +1; ${name}`);
        expect(brief(`${text}.`, vocabulary)).toBe(`${name} +1; ${name}`);
      }
    }
  });
});
