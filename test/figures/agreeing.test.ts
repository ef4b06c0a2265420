// Plays random commands, and then compares every figure that is shown in more than one place.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { memoize } from "../../src/rules/basics/collections";
import { Refusal } from "../../src/rules/basics/refusal";
import { openEditor } from "../../src/rules/games";
import { play, toLogEntry } from "../../src/rules/play";
import { seededRuns } from "../support/sample";
import { figuresIn } from "./figures";
import { movesOf } from "./moves";

const ASCENDING = { "Armor class": "ascending" };

/** Each starts from the sample of the edition that `key` sets up, under these settings. */
const TABLES = [
  { title: "AD&D 1st", game: "Adnd", rules: {} },
  { title: "AD&D 1st, ascending", game: "Adnd", rules: ASCENDING },
  { title: "AD&D 2nd", game: "Adnd", key: "Adnd2nd", rules: {} },
  { title: "AD&D 2nd, ascending", game: "Adnd", key: "Adnd2nd", rules: ASCENDING },
  { title: "B/X", game: "Adnd", key: "AdndBX", rules: {} },
  { title: "B/X, ascending", game: "Adnd", key: "AdndBX", rules: ASCENDING },
  { title: "T&T 5th", game: "Tnt", rules: {} },
  { title: "Deluxe T&T", game: "Tnt", key: "TntDeluxe", rules: {} },
];

const EVENINGS = 2;
const COMMANDS_BETWEEN_LOOKS = 12;
const LOOKS = 4;

const step = fc.record({ move: fc.nat(), pick: fc.nat(999), n: fc.nat(11) }, { noNullPrototype: true });
const exactly = (length, each) => fc.array(each, { minLength: length, maxLength: length });
const evening = fc.noBias(exactly(LOOKS, exactly(COMMANDS_BETWEEN_LOOKS, step)));

/** Sums that are taken in another order differ in their last bits. */
const rounded = (value) => JSON.stringify(value, (_, each) => (typeof each === "number" ? +each.toFixed(4) : each));

/** What each game's tables have played and shown between them. Each has evenings of its own. */
const seenIn = memoize(() => ({ played: new Set(), valuesSeen: new Map() }));

test.each(TABLES)("$title: every figure is the same wherever it is shown", (table) => {
  const { game, key = game, rules } = table;
  const start = Rig.start({ game: key, rules });
  const moves = Object.entries(movesOf(game));
  const { played, valuesSeen } = seenIn(game);

  function playEvening(stretches) {
    const rig = start.copy();
    const log = [];
    for (const steps of stretches) {
      // As in a sidebar, the commands are played at once on its own copy, and saved later.
      let { campaign, position } = rig.snapshot();
      const requests = [];
      for (const { move, pick, n } of steps) {
        const [name, commandFor] = moves[move % moves.length];
        const editor = openEditor(campaign);
        const item = editor.rows("gear")[pick % editor.rows("gear").length];
        const command = commandFor({ editor, who: item.cells.Owner, item: item.id, n, log });
        const request = { id: `roll${pick}x${log.length}`.padEnd(12, "z"), command, after: position };
        const outcome = play(campaign, request, () => log);
        if (outcome instanceof Refusal) continue;
        campaign = outcome.campaign;
        log.push(toLogEntry(outcome, log.length, 0));
        requests.push(request);
        played.add(name);
      }
      expect(rig.save(requests).result.answers.flatMap(({ refusal }) => refusal ?? [])).toEqual([]);
      rig.spreadsheet.compute();

      const figures = figuresIn(game, rig, openEditor(campaign));
      const disagreeing = figures.filter(({ shown }) => new Set(Object.values(shown).map(rounded)).size > 1);
      expect(disagreeing.map(rounded)).toEqual([]);
      for (const { figure, shown } of figures)
        valuesSeen.set(figure, (valuesSeen.get(figure) ?? new Set()).add(rounded(Object.values(shown)[0])));
    }
  }
  fc.assert(fc.property(evening, playEvening), {
    // AD&D has many more tables than T&T, so `npm test` plays fewer evenings at each.
    ...seededRuns(EVENINGS, game === "Adnd" ? 2 : 1),
    seed: 73 + TABLES.indexOf(table),
    endOnFailure: true,
  });
});

// A move that is always refused, or a figure that never changes, would prove nothing.
test.each(["Adnd", "Tnt"])("those evenings of %s played every move, and changed every figure", (game) => {
  const { played, valuesSeen } = seenIn(game);
  expect(Object.keys(movesOf(game)).filter((name) => !played.has(name))).toEqual([]);
  expect([...valuesSeen].filter(([, values]) => values.size < 3).map(([figure]) => figure)).toEqual([]);
  expect(valuesSeen.size).toBeGreaterThanOrEqual(10);
});
