import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import vm from "node:vm";
import { FakeSpreadsheet } from "../../playground/google/fake-spreadsheet";
import { BUNDLE, builtScript } from "../rig";
import { editionTargets } from "./editions";
import {
  between,
  ITEMS_PER_CHARACTER,
  oneOf,
  randomBlade,
  randomSuit,
  randomTntPiece,
  randomTntSuit,
  roster,
} from "./inputs";
import { checkAnswers, formatMs, medianTime, quantile, type Target } from "./measure";

type CustomFunction = (...args: unknown[]) => unknown;
const columnOf = (rows: number, make: () => unknown) => Array.from({ length: rows }, () => [make()]);

/** Runs `work` as a formula in an empty spreadsheet, and hands it the services that a formula has there. */
function asFormula(work: (services: object) => Target[]): Target[] {
  let targets: Target[] = [];
  const spreadsheet = new FakeSpreadsheet({
    functionNames: new Set(["MEASURE"]),
    load: (services) => ({
      ...builtScript().load(services),
      findGlobal: () => () => {
        targets = work(services);
      },
    }),
  });
  spreadsheet.formula("MEASURE", []);
  return targets;
}

const loadFormula = (name: string, services: object) =>
  builtScript()
    .load({ ...services })
    .findGlobal(name) as CustomFunction;

/** The median of the times that a script prints. Each run is a new process, so nothing is compiled beforehand. */
function timeInNewProcess(script: string): number {
  const run = () => Number(execFileSync(process.execPath, ["--input-type=module", "-e", script], { encoding: "utf8" }));
  return quantile(Array.from({ length: 9 }, run), 0.5);
}

function loadTargets(services: object): Target[] {
  const code = readFileSync(BUNDLE, "utf8");
  const peer = timeInNewProcess(
    'const t = performance.now(); await import("@dice-roller/rpg-dice-roller"); console.log(performance.now() - t)',
  );
  let copies = 0;
  const load = (item: string) =>
    medianTime(41, () => {
      // The numbered comment makes each source differ. V8 would otherwise reuse its compiled code.
      const source = `${code}//${copies++}\nARMOR_SAVE(${JSON.stringify(item)}, 4)`;
      const newContext = () => Object.assign(vm.createContext(vm.constants.DONT_CONTEXTIFY), services);
      return () => checkAnswers("ARMOR_SAVE", vm.runInContext(source, newContext()));
    });
  const coldCall = (measure: string, time: number) => ({
    measure,
    target: "10 times sooner than the peer loads",
    measured: `${formatMs(time)}, ${(peer / time).toFixed(0)} times`,
    holds: peer >= 10 * time,
    beside: `rpg-dice-roller loads in ${formatMs(peer)}`,
  });
  const bytes = Buffer.byteLength(code);
  return [
    {
      measure: "`dist/Code.js`",
      target: "None",
      measured: `${Math.round(bytes / 1000)} kB`,
      holds: true,
      beside: "Google documents no limit",
    },
    coldCall("Compile it, load it in a fresh context, answer one formula", load("chain mail +2")),
    coldCall("The same, for a wordy item name", load("Fine dwarven chainmail (+1, 2 dents)")),
  ];
}

function rangeTargets(services: object): Target[] {
  const rows = 50_000;
  const item = () => (between(1, 50) > 2 ? randomSuit() : oneOf(["", "chian mail"]));
  const args = [
    columnOf(rows, item),
    columnOf(rows, () => between(1, 20)),
    columnOf(rows, () => oneOf(["", 0, 1])),
    columnOf(rows, () => between(-2, 2)),
  ];
  const loaded = loadFormula("ARMOR_SAVE", services);
  checkAnswers("ARMOR_SAVE", loaded(...args));
  const warm = medianTime(15, () => () => loaded(...args));

  // rpg-dice-roller adds up its dice only when asked for the total. Only the last pass is timed.
  const peerTime = (passes: number) =>
    timeInNewProcess(`import { DiceRoll } from "@dice-roller/rpg-dice-roller";
      const die = new DiceRoll("1d20+2");
      let start, total = 0;
      for (let pass = 0; pass < ${passes}; pass++) {
        start = performance.now();
        for (let n = 0; n < ${rows}; n++) total += die.roll() && die.total;
      }
      console.log(performance.now() - start);`);
  const rate = (time: number) => `${(Math.round(rows / time) * 1000).toLocaleString("en")} a second`;
  const comparison = (when: string, ours: number, peer: number) => ({
    measure: `\`ARMOR_SAVE\` over 50,000 mixed rows, ${when}`,
    target: "4 times the peer",
    measured: `${rate(ours)}, ${(peer / ours).toFixed(1)} times`,
    holds: peer >= 4 * ours,
    beside: `rpg-dice-roller rerolls \`1d20+2\` ${rate(peer)}`,
  });
  return [comparison("both warmed up", warm, peerTime(3))];
}

function forecastTargets(services: object): Target[] {
  const args = ["plate mail +2 & shield +1", 200];
  const loaded = loadFormula("WEAR_FORECAST", services);
  checkAnswers("WEAR_FORECAST", loaded(...args));
  const warm = medianTime(41, () => () => loaded(...args));
  return [
    {
      measure: "Exact forecast: plate mail +2 and shield +1, 200 attacks",
      target: "1 ms",
      measured: formatMs(warm),
      holds: warm <= 1,
      beside: "icepool: 18 ms (quoted)",
    },
  ];
}

export const formulaTargets = () =>
  [loadTargets, rangeTargets, forecastTargets].flatMap(asFormula).concat(editionTargets());

/** The arguments for each custom function, as ranges of so many rows. */
export function formulaInputs(rows: number): Record<string, unknown[]> {
  const [suits, blades, tnt] = [randomSuit, randomBlade, randomTntSuit].map((make) => columnOf(rows, make));
  const [dice, wear] = [columnOf(rows, () => between(3, 20)), columnOf(rows, () => between(0, 1))];
  const list = [
    ["Owner", "Item", "Wear"],
    ...roster(rows / ITEMS_PER_CHARACTER).gear.map(({ Owner, Item, Wear }) => [Owner, Item, Wear ?? ""]),
  ];
  const sameFor = (names: string, args: unknown[]) => Object.fromEntries(names.split(" ").map((name) => [name, args]));
  return {
    ARMOR_SAVE: [suits, dice, wear],
    NOTCH_WEAPON: [blades, wear, dice],
    ITEM_SAVE: [suits, "fireball", dice],
    ...sameFor("REPAIR_COST REPAIR_DAYS SAVE_TARGET SAVE_CHANCE BLOWS_LEFT GEAR_NAME", [suits, wear]),
    ...sameFor("WEAPON_BONUS ARMOR_CLASS", [blades, wear]),
    FUMBLE: [blades, dice],
    NEGLECT_PENALTY: [dice, dice],
    WEAR_FORECAST: ["plate mail +2 & shield +1", 10 * rows],
    TNT_ARMOR_SAVE: [tnt, dice],
    ...sameFor("TNT_SAVE_TARGET TNT_SAVE_CHANCE TNT_REPAIR_COST TNT_REPAIR_HOURS TNT_SPELL_COST TNT_PATCH_LEVEL", [
      tnt,
      wear,
    ]),
    // Its range is all that one character wears, and only small pieces can be worn in any number.
    TNT_RATING: [columnOf(rows, randomTntPiece), wear],
    TNT_WEAR_FORECAST: ["plate and tower shield", 10 * rows],
    READ_GEAR: [list],
    GEAR_CATALOG: ["AD&D"],
  };
}
