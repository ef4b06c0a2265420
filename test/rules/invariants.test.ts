import fc from "fast-check";
import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { FIRST } from "../../src/rules/adnd/editions/first";
import { ATTACKS } from "../../src/rules/adnd/tables";
import { Refusal } from "../../src/rules/basics/refusal";
import { characterStatus } from "../../src/rules/campaign/status";
import { openEditor } from "../../src/rules/games";
import { play, toLogEntry } from "../../src/rules/play";
import { FIFTH } from "../../src/rules/tnt/editions/fifth";
import { f } from "../support/formulas";
import { seededRuns } from "../support/sample";

const int = (min, max) => fc.integer({ min, max });

/** Each takes a character, one of their items, a number and the book. */
const MOVES = {
  Adnd: [
    (who) => ({ type: "blow", who }),
    (who, item) => ({ type: "blow", who, item }),
    (who, item, n) => ({ type: "fumble", who, item, thrown: n === 1 }),
    (who, item) => ({ type: "fumble", who, item }),
    (who, item, n) => ({ type: "itemSave", who, item, attack: ATTACKS[n] }),
    (who, _, n) => ({ type: "areaAttack", victims: [who, "Wat"], attack: ATTACKS[n] }),
    (who) => ({ type: "rustMonster", who }),
    (who, item) => ({ type: "pickUp", who, item }),
    (_, __, n) => ({ type: "soak", wet: n > 3 }),
    (who, _, n, book) => ({
      type: "passDays",
      day: book.find("rules", "day").cells.Value,
      days: n * 9 + 1,
      harsh: [who],
      cleanEvery: n,
    }),
    (_, __, ___, book) => ({
      type: "nextRound",
      day: book.find("rules", "day").cells.Value,
      round: book.find("rules", "round").cells.Value,
    }),
  ],
  Tnt: [
    (who, _, n) => ({ type: "strike", who, damage: 10 + 3 * n }),
    (who, item, n) => ({ type: "strike", who, item, damage: 10 + 3 * n }),
    (who, item) => ({ type: "choose", who, item }),
    (_, item) => ({ type: "patch", mender: "Vanger", item }),
    (_, item, n) => ({ type: "cast", caster: "Ilse", item, wear: 0, hits: 1 + (n % 2), agreed: 99 }),
    (who) => ({ type: "addItem", who, text: "armor care package", bought: { price: 100 } }),
    (_, __, n, book) => ({
      type: "meleeRound",
      ourTotal: 20,
      theirTotal: 10 * n,
      ourSpite: n % 2,
      theirSpite: n % 3,
      fighters: book.characters().map(({ cells }) => ({ who: cells.Name })),
    }),
    (who) => ({ type: "restore", who, attribute: "CN" }),
  ],
};
const COMMON = [
  (who, item, n) => ({ type: "declareWear", who, item, change: ["more", "less", "more", "destroy"][n % 4] }),
  (who, item, n) =>
    n < 3 ? { type: "sell", who, item, price: n } : { type: "setStats", who, stats: { Side: "party" } },
  (who, item, n, book) => ({
    type: "retire",
    who,
    gear: [{ item, to: book.characters()[n % 4].cells.Name }],
    gold: [],
  }),
  (_, __, n) => ({
    type: "addFoes",
    foes: [{ name: "orc 1", stats: {}, gear: [{ text: n % 2 ? "leather" : "buckler" }] }],
  }),
  (_, __, ___, book) => ({
    type: "endFight",
    loot: [],
    dismiss: book
      .characters()
      .slice(4)
      .map(({ cells }) => cells.Name),
  }),
  (who, item, n) => ({ type: "place", who, item, place: ["in use", "carried", "stored"][n % 3] }),
  (who, item, n, book) => ({ type: "give", who, item, to: book.characters()[n % 4].cells.Name }),
  (who, item, n) => ({
    type: "town",
    jobs: [{ item, wear: 0, mend: n % 3, smithKind: n > 5 ? "ordinary smith" : "magic smith", acceptsLoss: true }],
    agreed: [[who, 999]],
  }),
];

const facts = ({ party, gear, rules }) =>
  [party, gear, rules].map(({ rows }) =>
    Object.fromEntries(rows.map(({ id, cells: { Id, ...cells } }) => [id, cells])),
  );

test.each(["Adnd", "Tnt"])(
  "%s: whatever is played leaves a sound party, plays the same again, and can all be undone",
  (game) => {
    const start = Rig.start({ game }).snapshot().campaign;
    const moves = [...MOVES[game], ...COMMON];
    const played = new Set();
    fc.assert(
      fc.property(
        fc.array(fc.tuple(int(0, moves.length - 1), fc.nat(99), int(0, 10)), { minLength: 20, maxLength: 60 }),
        fc.nat(),
        (steps, seed) => {
          let campaign = start;
          const log = [];
          for (const [turn, [move, pick, n]] of steps.entries()) {
            const book = openEditor(campaign);
            const row = book.rows("gear")[pick % book.rows("gear").length];
            const order = { id: `${seed} ${turn}`, command: moves[move](row.cells.Owner, row.id, n, book) };
            const before = JSON.stringify(campaign);
            const outcome = play(campaign, order);
            expect(JSON.stringify(campaign)).toBe(before);
            if (outcome instanceof Refusal) continue;
            expect(play(campaign, order).changes).toEqual(outcome.changes);
            played.add(order.command.type);
            campaign = outcome.campaign;
            log.push(toLogEntry(outcome, turn, 0));
            // Wear within its limits, one suit worn, no purse or POW below 0: any of these would be a problem.
            const after = openEditor(campaign);
            expect(after.characters().flatMap((character) => characterStatus(after, character).problems)).toEqual([]);
          }
          for (const { id } of log.filter(({ changes }) => changes.length).reverse()) {
            const outcome = play(campaign, { id: `undo ${id}`, command: { type: "undo", entry: id } }, () => log);
            expect(outcome.message).toBeUndefined();
            campaign = outcome.campaign;
            log.push(toLogEntry(outcome, 0, 0));
          }
          expect(facts(campaign)).toEqual(facts(start));
        },
      ),
      seededRuns(60),
    );
    expect(played.size).toBeGreaterThanOrEqual(9);
  },
);

/** The sidebar's result, the server's, the sheet's derived cells and the Rules range, for one command. */
function everywhere(rig, command, typed) {
  rig.spreadsheet.compute();
  const [row] = rig.rows("Gear");
  const [member] = rig.rows("Party");
  const order = rig.request(command, { typed });
  const shown = play(rig.snapshot().campaign, order);
  expect(rig.save([order]).result.answers[0].entry).toMatchObject({
    dice: toLogEntry(shown, 0, 0).dice,
    result: toLogEntry(shown, 0, 0).result,
  });
  return {
    row,
    member,
    shown,
    rules: rig.spreadsheet.tab("Rules").values("A:B"),
    wearAfter: rig.rows("Gear")[0].Wear || 0,
  };
}

test("AD&D: formulas, sheet, sidebar and server agree under any house rules", () => {
  const house = fc.record({
    "Save: hard metal": int(2, 15),
    "Save: leather": int(2, 15),
    "Save: cloth": int(2, 15),
    "Save: thick wood": int(2, 15),
    "Extra save bonus for magic": int(0, 2),
    "Natural 1 fails a save": fc.boolean(),
    "Gold per dent": int(0, 90),
    "Magic smith price factor": int(1, 5),
    "Notch price share": fc.constantFrom(0.05, 0.25),
    "Notch limit AC": int(0, 10),
    "Days between services": int(0, 120),
    "Neglect accumulates": fc.boolean(),
    "Harsh days per penalty": int(0, 10),
    Day: int(1, 400),
  });
  const names = [...FIRST.armor, ...FIRST.weapons.filter((weapon) => weapon[1] === "edged")].map(([name]) => name);
  fc.assert(
    fc.property(
      house,
      fc.constantFrom(...names),
      int(0, 4),
      int(0, 2),
      int(0, 20),
      int(1, 20),
      (settings, name, plus, worn, harsh, die) => {
        const [Item, Wear] = [plus ? `${name} +${plus}` : name, Math.min(worn, plus)];
        const rig = Rig.start({
          party: [{ Name: "Odo", THAC0: 18 }],
          gear: [{ Owner: "Odo", Item, Wear, "Last care": 1, "Harsh days": harsh }],
          rules: settings,
        });
        const isArmor = FIRST.armor.some(([each]) => each === name);
        const { row, member, shown, rules, wearAfter } = everywhere(
          rig,
          { type: isArmor ? "blow" : "fumble", who: "Odo", item: rig.idOf("Odo", Item) },
          [die],
        );
        const rust = f.NEGLECT_PENALTY(settings.Day - 1, harsh, rules);
        expect([row.Now, row.Save, member["Repair bill"], member.AC]).toEqual([
          f.GEAR_NAME(Item, Wear),
          f.SAVE_TARGET(Item, Wear, rust, rules),
          f.REPAIR_COST(Item, Wear, rules),
          f.ARMOR_CLASS(Item, Wear),
        ]);
        expect(wearAfter).toBe(
          isArmor
            ? Wear + Number(!f.ARMOR_SAVE(Item, die, Wear, rust, rules))
            : f.NOTCH_WEAPON(Item, Wear, die, rust, 18, rules),
        );
        if (isArmor) expect(shown.rolls[0].test.chance).toBe(f.SAVE_CHANCE(Item, Wear, rust, rules));
      },
    ),
    seededRuns(30, 2),
  );
});

test("T&T: likewise", () => {
  const house = fc.record({
    "Lowest saving roll": int(4, 9),
    "Higher impact": fc.constantFrom("off", "from L1", "from L0"),
    "Shop price factor": int(1, 3),
  });
  fc.assert(
    fc.property(
      house,
      fc.constantFrom(...FIFTH.armor),
      int(0, 4),
      int(1, 14),
      int(3, 20),
      (settings, [Item, , hits], worn, through, total) => {
        const Wear = Math.min(worn, hits - 1);
        const rig = Rig.start({
          game: "Tnt",
          party: [{ Name: "Odo" }],
          gear: [{ Owner: "Odo", Item, Wear }],
          rules: settings,
        });
        const { row, member, shown, rules, wearAfter } = everywhere(
          rig,
          { type: "strike", who: "Odo", damage: hits - Wear + through },
          [total],
        );
        expect([member.Rating, row.Repair || 0]).toEqual([
          f.TNT_RATING(Item, Wear),
          f.TNT_REPAIR_COST(Item, Wear, rules),
        ]);
        expect(shown.rolls[0].test.chance).toBe(f.TNT_SAVE_CHANCE(member.Rating, through, rules));
        expect(wearAfter).toBe(Wear + Number(!f.TNT_ARMOR_SAVE(member.Rating, total, through, rules)));
      },
    ),
    seededRuns(20, 2),
  );
});
