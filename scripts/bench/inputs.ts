import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { FIRST } from "../../src/rules/adnd/editions/first";
import { FIFTH } from "../../src/rules/tnt/editions/fifth";
import { KIT } from "../../src/rules/tnt/tables";
import type { RowValues } from "../rig";

export const USUAL_CHARACTERS = 10;
export const USUAL_FORMULA_ROWS = 100;
export const ITEMS_PER_CHARACTER = 10;

/** Set BENCH_SEED to draw other inputs, which shows whether the code is only fast on these. */
const generator = xoroshiro128plus(Number(process.env.BENCH_SEED ?? 1983));
export const between = (least: number, most: number) => uniformInt(generator, least, most);
export const oneOf = <T>(choices: readonly T[]) => choices[between(0, choices.length - 1)] as T;

/** An item's name in one of the ways that people write it, sometimes with a plus. */
function typedAsByHand(name: string): string {
  const plus = oneOf([0, 0, 1, 2, 3]);
  const words = oneOf([
    name,
    name,
    name.toUpperCase(),
    name.replace(/^./, (first) => first.toUpperCase()),
    `fine ${name}`,
  ]);
  return plus ? oneOf([`${words} +${plus}`, `+${plus} ${words}`]) : words;
}

const namesOfKind = (rows: readonly (readonly unknown[])[], ...kinds: string[]) =>
  rows.filter((row) => kinds.includes(String(row[1]))).map(([name]) => String(name));
export const randomSuit = () => typedAsByHand(oneOf(namesOfKind(FIRST.armor, "suit")));
export const randomBlade = () => typedAsByHand(oneOf(namesOfKind(FIRST.weapons, "edged")));
export const randomTntSuit = () => oneOf(namesOfKind(FIFTH.armor, "suit"));
export const randomTntPiece = () => oneOf(namesOfKind(FIFTH.armor, "piece"));

/** Rows for a random party. Each character has ten items, of which about three are damaged. */
export function roster(characters: number): { party: RowValues[]; gear: RowValues[] } {
  const party = Array.from({ length: characters }, (_, n) => ({
    Name: `Delver ${n + 1}`,
    Gold: between(500, 900),
    Dexterity: between(3, 18),
  }));
  const gear = party.flatMap(({ Name: Owner }): RowValues[] => [
    { Owner, Item: randomSuit(), Wear: 1 },
    { Owner, Item: typedAsByHand(oneOf(namesOfKind(FIRST.armor, "shield"))) },
    { Owner, Item: typedAsByHand(oneOf(namesOfKind(FIRST.armor, "helm"))) },
    ...[0, 1, 2].map((n) => ({ Owner, Item: randomBlade(), Wear: between(0, 2) || "", Place: n ? "carried" : "" })),
    ...[0, 1, 2, 3].map(() => ({
      Owner,
      Item: typedAsByHand(oneOf(namesOfKind(FIRST.weapons, "blunt", "pole arm", "strung", "hurled"))),
      Place: "carried",
    })),
  ]);
  return { party, gear };
}

/** A T&T party in which everybody has a repair skill and a kit, since that makes the Play tab's lists longest. */
export function tntRoster(characters: number): { party: RowValues[]; gear: RowValues[] } {
  const party = Array.from({ length: characters }, (_, n) => ({ Name: `Delver ${n + 1}`, CN: 40, "Repair skill": 12 }));
  const gear = party.flatMap(({ Name: Owner }): RowValues[] => [
    { Owner, Item: KIT.name },
    ...Array.from({ length: ITEMS_PER_CHARACTER - 1 }, (_, n) => ({
      Owner,
      Item: randomTntSuit(),
      Place: n ? "carried" : "in use",
      Wear: between(0, 2),
    })),
  ]);
  return { party, gear };
}

/** A made-up name, which is different for each number. */
export function heirloomName(number: number): string {
  const syllables = ["ka", "dur", "mo", "thi", "zel", "gra", "vo", "nith", "ur", "bel"];
  return `Or${[...String(number)].map((digit) => syllables[Number(digit)]).join("")}`;
}
