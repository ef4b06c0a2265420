// Times the formulas under each edition, in a spreadsheet that is set up for it. Each call loads the script afresh.
import type { Argument } from "../../src/formulas/formula";
import type { Cell } from "../../src/rules/basics/cells";
import { changeEdition, editionChoices } from "../../src/rules/campaign/editions";
import type { Game } from "../../src/rules/campaign/game";
import { GAMES } from "../../src/rules/games";
import { Rig } from "../rig";
import { between, oneOf, USUAL_FORMULA_ROWS } from "./inputs";
import { checkAnswers, formatMs, medianTime, type Target } from "./measure";

const MOST_READS = 2;
const GOAL_MS = 50;

/** For each game, a formula about one character and one that runs down a range. */
const FORMULAS: Record<string, [string, string]> = {
  Adnd: ["ARMOR_CLASS", "REPAIR_COST"],
  Tnt: ["TNT_RATING", "TNT_REPAIR_COST"],
};

/** Every edition, and each way of counting AC. */
function variantsOf(game: Game): Game[] {
  const direction = game.editionSettings[1];
  const ways = direction?.cellType.choices?.map((choice) => ({ [direction.name]: choice })) ?? [{}];
  return editionChoices(game).flatMap(({ values }) => ways.map((way) => changeEdition(game, { ...values, ...way })));
}

function timeEdition(game: Game): Target {
  const { spreadsheet } = Rig.start({ game: game.key, party: [], rules: game.edition.values });
  const [forOne, forRange] = FORMULAS[game.key] as [string, string];
  const armor = game.vocabulary.names.filter(game.vocabulary.isArmor);
  const column = (make: () => Cell) => Array.from({ length: 10 * USUAL_FORMULA_ROWS }, () => [make()]);
  const calls: [string, Argument[]][] = [
    [forOne, [`${armor[0]} and buckler`, 1]],
    [forRange, [column(() => oneOf(armor)), column(() => between(0, 1))]],
  ];
  const runs = calls.map(([name, args]) => {
    const { result, counts } = spreadsheet.formula(name, args);
    checkAnswers(name, result);
    return { name, reads: counts.reads, time: medianTime(15, () => () => spreadsheet.formula(name, args)) };
  });
  const reads = Math.max(...runs.map((run) => run.reads));
  return {
    measure: `${[game.edition.title, ...Object.values(game.edition.values).slice(1)].join(", ")}: one character's gear, and 1,000 repair costs`,
    target: `${GOAL_MS} ms, ${MOST_READS} reads`,
    measured: `${runs.map(({ time }) => formatMs(time)).join(" and ")}, ${reads} reads`,
    holds: reads <= MOST_READS && runs.every(({ time }) => time <= GOAL_MS),
  };
}

export const editionTargets = () => GAMES.flatMap(variantsOf).map(timeEdition);
