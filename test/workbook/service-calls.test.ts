// A refused command costs next to nothing, so each test here shows that the work was done before it counts the calls.
import { expect, test, vi } from "vitest";
import { Rig } from "../../scripts/rig";
import { facts } from "../support/party";

const KIT = ["plate", "shield", "sword", "halberd", "dagger"];
const ROLL_BUDGET = { reads: 9, flushes: 3, calls: 45 };
const POLL_BUDGET = { reads: 5, calls: 17, locks: 0, writes: 0 };

/** Saves the requests in one call, and returns its counts. Each request must have been played and logged. */
function costOfSaving(rig, requests) {
  const loggedBefore = rig.rows("Log").length;
  const { counts, result } = rig.save(requests);
  expect(result.answers).toEqual(requests.map(({ id }) => ({ id, entry: expect.objectContaining({ id }) })));
  expect(rig.rows("Log").length).toBeGreaterThanOrEqual(loggedBefore + requests.length);
  return counts;
}

const costOf = (rig, command, extras?) => costOfSaving(rig, [rig.request(command, extras)]);

function expectWithin(counts, budget, what = "") {
  for (const [kind, most] of Object.entries(budget)) expect(counts[kind], `${what} ${kind}`).toBeLessThanOrEqual(most);
}

/** A grid that is too short costs one call to lengthen, however many rows it lacks. This takes that call away. */
function withTallGrids(rig) {
  for (const name of ["Party", "Gear", "Play"]) {
    const tab = rig.spreadsheet.tab(name);
    tab.insertRows(tab.data.maxRows + 1, 200);
  }
  return rig;
}

/** Imports so many characters, each with the whole kit and two dents in their plate. */
function army(size) {
  const rig = withTallGrids(Rig.start({ party: [] }));
  const characters = Array.from({ length: size }, (_, n) => ({ name: `N${n}`, stats: { Gold: 1000, Dexterity: 3 } }));
  const items = characters.flatMap(({ name }) =>
    KIT.map((text) => ({ owner: name, text, wear: text === "plate" ? 2 : undefined })),
  );
  const importCost = costOf(rig, { type: "importList", characters, items });
  expect(rig.rows("Gear")).toHaveLength(size * KIT.length);
  return { rig, importCost };
}

test.each([2, 400])("with %i characters, a roll takes at most 9 reads, 3 flushes and 45 calls", (size) => {
  const { rig } = army(size);
  rig.add("Gear", [{ Owner: "N1", Item: "scimitar (1 notch)" }]);
  rig.add(
    "Log",
    Array.from({ length: size * 10 }, () => ({ What: "old news" })),
  );
  const who = "N1";
  for (const [command, typed] of [
    [{ type: "blow", who }, [1]],
    [{ type: "fumble", who, item: rig.idOf(who, "scimitar (1 notch)") }],
    [{ type: "fumble", who, item: rig.idOf(who, "halberd") }],
    [{ type: "fumble", who }, [20, 2]],
    [{ type: "nextRound", day: 1, round: 1 }, [1]],
    [{ type: "areaAttack", victims: [who], attack: "disintegrate" }, [1, 20, 1, 20, 1, 1]],
  ]) {
    const before = facts(rig);
    const counts = costOf(rig, command, { typed });
    expect(facts(rig), JSON.stringify(command)).not.toEqual(before);
    expectWithin(counts, ROLL_BUDGET, JSON.stringify(command));
  }
});

test("a T&T blow that costs CN and a Hit keeps within a roll's budget", () => {
  const rig = Rig.start({ game: "Tnt" });
  const counts = costOf(rig, { type: "strike", who: "Saki", damage: 16 }, { typed: [3] });
  expect(rig.row("Party", { Name: "Saki" }).CN).toBe(8);
  expect(rig.row("Gear", { Owner: "Saki", Item: "lamellar" }).Wear).toBe(1);
  expectWithin(counts, ROLL_BUDGET);
});

test("nine presses saved together read no more than one", () => {
  const { rig } = army(10);
  const { position } = rig.snapshot();
  const requests = Array.from({ length: 9 }, (_, n) =>
    rig.request({ type: n % 2 ? "blow" : "fumble", who: `N${n}` }, { typed: n % 2 ? [1] : [20, 1] }, position),
  );
  expect(costOfSaving(rig, requests).reads).toBeLessThanOrEqual(ROLL_BUDGET.reads);
});

test("a poll takes at most 5 reads and 17 calls and no lock, and sends nothing until something has changed", () => {
  const { rig } = army(10);
  const { stamp } = rig.snapshot();
  const quiet = rig.call("whetstonePoll", [stamp]);
  rig.type("Party", { Name: "N0" }, "Gold", 7);
  const news = rig.call("whetstonePoll", [stamp]);
  expect(quiet.result).toBeNull();
  expect(news.result.campaign.party.rows[0].cells.Gold).toBe(7);
  for (const { counts } of [quiet, news]) expectWithin(counts, POLL_BUDGET);
});

test("imports, passing days and repairs cost no more calls for 150 items than for 15", () => {
  const [small, large] = [3, 30].map((size) => {
    const { rig, importCost } = army(size);
    const names = rig.rows("Party").map(({ Name }) => Name);
    const harsh = names.filter((_, n) => n % 2 === 0);
    const daysCost = costOf(rig, { type: "passDays", day: 1, days: 30, harsh, cleanEvery: 20 });
    const rusting = rig.rows("Gear").filter((row) => row["Harsh days"]);
    expect([...new Set(rusting.map(({ Owner }) => Owner))]).toEqual(harsh);

    const dented = () => rig.snapshot().campaign.gear.rows.filter(({ cells }) => cells.Wear);
    const jobs = dented().map(({ id }) => ({ item: id, wear: 2, mend: 2 }));
    const agreed = names.map((name) => [name, 50]);
    rig.send({ type: "setSettings", values: { Smiths: 99 } });
    const repairCost = costOf(rig, { type: "town", jobs, agreed });
    expect([jobs.length, dented().length]).toEqual([size, 0]);
    return [importCost.calls, daysCost.calls, repairCost.calls];
  });
  expect(large).toEqual(small);
});

test("a phone's roll reads only the Play tab more than the same roll from the sidebar", () => {
  const rig = Rig.start();
  const fromSidebar = costOf(rig.copy(), { type: "blow", who: "Brunhild" }, { typed: [2] });
  const { counts } = rig.pick("Brunhild", "Hit by a natural 20", { Dice: 2 });
  expect([rig.row("Gear", { Item: "shield" }).Wear, rig.row("Play", { Name: "Brunhild" }).Action]).toEqual([1, ""]);
  // Its values, its formulas, and its values again after the write.
  expectWithin(counts, { reads: fromSidebar.reads + 3, flushes: ROLL_BUDGET.flushes });
});

test("facing, wearing down, dismissing and bringing back a group cost the same calls for 12 as for 3", () => {
  const [few, many] = [3, 12].map((size) => {
    const rig = withTallGrids(Rig.start());
    const rows = () => [rig.rows("Party").length, rig.rows("Gear").length];
    const [party, gear] = rows();
    const names = Array.from({ length: size }, (_, n) => `Orc ${n + 1}`);
    const foes = names.map((name) => ({ name, stats: {}, gear: [{ text: "ring mail" }, { text: "spear" }] }));
    const faced = costOf(rig, { type: "addFoes", foes });
    expect(rows()).toEqual([party + size, gear + 2 * size]);
    const attack = { type: "areaAttack", victims: names, attack: "disintegrate" };
    const burnt = costOf(rig, attack, { typed: Array(2 * size).fill(1) });
    expect(rig.rows("Gear").filter(({ State }) => State === "destroyed")).toHaveLength(2 * size);
    const dismissal = rig.request({ type: "endFight", loot: [], dismiss: names });
    const dismissed = costOfSaving(rig, [dismissal]);
    expect(rows()).toEqual([party, gear]);
    const restored = costOf(rig, { type: "undo", entry: dismissal.id });
    expect(rows()).toEqual([party + size, gear + 2 * size]);
    return [faced, burnt, dismissed, restored].map(({ calls }) => calls);
  });
  expect(many).toEqual(few);
});

test("setting up the AD&D sample takes at most 1,200 calls and 10 flushes", () => {
  const rig = Rig.blank();
  const { counts } = rig.spreadsheet.menu("whetstoneSampleAdnd");
  expect(rig.rows("Gear")).toHaveLength(14);
  expectWithin(counts, { calls: 1200, flushes: 10 });
});

test("the status formulas are handed at most 8,000 cells for the sample party", () => {
  const rig = Rig.start();
  const formula = vi.spyOn(rig.spreadsheet, "formula");
  rig.spreadsheet.compute();
  const calls = formula.mock.calls.filter(([name]) => name.endsWith("_STATUS"));
  expect([calls.length, rig.row("Party", { Name: "Odo" }).AC]).toEqual([3, 5]);
  expect(calls.flatMap(([, args]) => args.flat(2)).length).toBeLessThanOrEqual(8000);
});
