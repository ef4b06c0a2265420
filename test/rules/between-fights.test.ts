import fc from "fast-check";
import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { protectiveRow } from "../../src/rules/adnd/tables";
import { inCoins } from "../../src/rules/campaign/coins";
import { parseItemsCached } from "../../src/rules/campaign/name-words";
import { withoutMagicWords } from "../../src/rules/campaign/without-magic";
import { suggestedSalePrice } from "../../src/rules/commands/part-with-gear";
import { gameNamed, openEditor } from "../../src/rules/games";
import { play } from "../../src/rules/play";
import { SPELLINGS } from "../names/spellings";
import { f } from "../support/formulas";
import { facts, odo } from "../support/party";

test.each([
  ["AD&D", 1.6, "1 gp 12 sp"],
  ["AD&D", 0.025, "5 cp"],
  ["AD&D", 0, "0 gp"],
  ["T&T", 54.55, "54 gp 5 sp 5 cp"],
  ["T&T", 0.999, "1 gp"],
])("in %s, %s gold is %s", (game, gold, coins) => expect(inCoins(gameNamed(game), gold)).toBe(coins));

test("buying takes the price from the chosen purse, and a stash can pay", () => {
  const { go, member, row } = odo([], { stats: { Gold: 5 }, others: [{ Name: "Fund", Side: "away", Gold: 100 }] });
  expect(go("addItem", { text: "chain mail", bought: { price: 75 } })).toMatch(/^Refused: Odo has 5 gp of the 75 gp/);
  expect(go("addItem", { text: "chain mail", bought: { price: "75", payer: "Fund" } })).toMatch(
    /^Bought chain mail for 75 gp/,
  );
  expect([member().Gold, member("Fund").Gold, row("chain mail").Place]).toEqual([5, 25, "in use"]);
});

test.each([
  ["Adnd", "plate", 2, 150],
  ["Adnd", "shield", 1, 0],
  ["Adnd", "long sword +1", "", undefined],
  ["Adnd", "club", "", undefined],
  ["Tnt", "scale", 3, 20],
  ["Tnt", "scale", 4, 0],
])("%s: %s with wear %s is suggested at %s gold", (game, Item, Wear, price) => {
  const editor = openEditor(odo([{ Item, Wear }], { game }).rig.snapshot().campaign);
  expect(suggestedSalePrice(editor, editor.rows("gear")[0])).toBe(price);
});

test("selling and discarding remove the row, and undo brings it back", () => {
  const { send, go, rig, member } = odo([{ Item: "plate", Wear: 2 }, "chian mail"], { stats: { Gold: 1 } });
  const before = facts(rig);
  const entries = [send("discard", { item: "chian mail" }).entry, send("sell", { item: "plate", price: 150.5 }).entry];
  expect(entries[1].result).toBe(
    "Sold plate mail -2 for 150 gp 10 sp. Odo: AC 5 → 10. Odo gets 150 gp 10 sp and now has 151 gp 10 sp.",
  );
  expect([facts(rig)[1], member().Gold]).toEqual([[], 151.5]);
  for (const { id } of entries.reverse()) expect(go("undo", { entry: id })).toMatch(/^Undone/);
  expect(facts(rig)).toEqual(before);
});

test("one step hands on gear and gold, and marks the character as away", () => {
  const { go, id, member, row } = odo(["plate", "mace", "helm"], {
    stats: { Gold: 90 },
    others: [
      { Name: "Wat", Gold: 1 },
      { Name: "Ida", Gold: 0 },
    ],
  });
  const gear = [
    { item: id("plate"), to: "Wat" },
    { item: id("mace"), to: "Ida" },
  ];
  expect(go("retire", { gear, gold: [{ to: "Wat", amount: 100 }] })).toMatch(/^Refused: Odo has 90 gp of the 100 gp/);
  expect(
    go("retire", {
      gear,
      gold: [
        { to: "Wat", amount: 50 },
        { to: "Ida", amount: 30 },
      ],
    }),
  ).toMatch(/^Odo is away\..*Odo keeps 1 item\.$/);
  expect(["Odo", "Wat", "Ida"].map(member)).toMatchObject([{ Side: "away", Gold: 10 }, { Gold: 51 }, { Gold: 30 }]);
  expect(["plate", "mace", "helm"].map((item) => row(item).Owner)).toEqual(["Wat", "Ida", "Odo"]);
});

test("a town's prices hold until they are changed, and the Gear tab follows them", () => {
  const { go, row } = odo([{ Item: "plate", Wear: 2 }]);
  expect(go("setSettings", { values: { "Gold per dent": "40", "Notch price share": "20%" } })).toBe(
    "Gold per dent is 40 and Notch price share is 20%.",
  );
  expect(row("plate").Repair).toBe(80);
  expect(go("setSettings", { values: { Smiths: "many" } })).toMatch(/^Refused: Smiths is “many”/);
});

test("in a town with no magic smith, magic armor is mended only at the cost of its magic", () => {
  const { go, id } = odo([{ Item: "plate +1", Wear: 2 }], { rules: { "Magic smith in town": "no" } });
  const visit = (job) =>
    go("town", { jobs: [{ item: id("plate +1"), wear: 2, mend: 2, ...job }], agreed: [["Odo", 50]] });
  expect(visit({ smithKind: "magic smith" })).toMatch(/^Refused: This town has no magic smith/);
  expect(visit({})).toMatch(/^Refused: .*magic of Odo's plate mail \+1\. Say yes to that, or leave it/);
  expect(visit({ acceptsLoss: true })).toMatch(/its magic gone/);
});

test("waiting for the smith passes those days with no marsh rust", () => {
  const { go, id, row, member } = odo([{ Item: "plate", Wear: 4 }, "helm"], { stats: { Terrain: "harsh" } });
  go("town", { jobs: [{ item: id("plate"), wear: 4, mend: 4 }], agreed: [["Odo", 100]] });
  expect(go("waitForSmith", { day: 1 })).toMatch(/^It is day 13\. Back from the smith: plate mail\./);
  expect([row("helm")["Harsh days"], member().AC]).toEqual(["", 3]);
  expect(go("waitForSmith", { day: 13 })).toBe("Refused: Nothing is at the smith's.");
});

test("those who are ticked clean on the same one day", () => {
  const rusty = (Owner) => ({ Owner, Item: `helm (${Owner})`, "Harsh days": 14 });
  const { go, rig } = odo(["Odo", "Wat", "Ida"].map(rusty), { others: [{ Name: "Wat" }, { Name: "Ida" }] });
  expect(go("cleanGear", { day: 1, cleaners: ["Odo", "Wat"] })).toMatch(/^It is day 2\..*Due for care: Ida \(-2\)/);
  expect(rig.rows("Gear").map((row) => row["Harsh days"])).toEqual(["", "", 14]);
});

test("a bad setting is never reported as nobody being due for care", () => {
  const { go } = odo(["helm"], { rules: { "Days between services": "often" } });
  expect(go("passDays", { day: 1, days: 100, harsh: [] })).toMatch(
    /^It is day 101\. Some rust could not be counted\..*“often”[^.]*\. Use [^.]*\.$/,
  );
});

test("any split of the same days gives the same result", () => {
  const starts = ["no", "yes"].map((armorer) => {
    const rig = Rig.start({ rules: { "Service needs an armorer": armorer } });
    rig.send({
      type: "town",
      jobs: [{ item: rig.idOf("Odo", "plate mail"), wear: 4, mend: 4 }],
      agreed: [["Odo", 100]],
    });
    return rig.snapshot().campaign;
  });
  function gearAfter(start, stretches, cleanEvery) {
    let [campaign, day] = [start, 1];
    for (const days of stretches) {
      ({ campaign } = play(campaign, {
        id: "pass",
        command: { type: "passDays", day, days, harsh: ["Odo", "Wat"], cleanEvery },
      }));
      day += days;
    }
    return campaign.gear.rows.map(({ cells }) => cells);
  }
  const stretches = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 8 });
  fc.assert(
    fc.property(fc.constantFrom(...starts), stretches, fc.nat(10), (start, parts, every) => {
      expect(gearAfter(start, parts, every)).toEqual(gearAfter(start, [parts.reduce((a, b) => a + b)], every));
    }),
    { seed: 73, numRuns: 150 },
  );
  expect(gearAfter(starts[0], [4, 4], 7).at(-1)).toMatchObject({ "Last care": 8, "Harsh days": 1 });
});

const stripped = (text) => withoutMagicWords(text, gameNamed("AD&D").vocabulary);

test.each([
  ["Frostbite (long sword +2)", "Frostbite (long sword)"],
  ["Aegis of Thor (shield +1)", "Aegis of Thor (shield) (non-magical)"],
  ["+1 Chainmail", "Chainmail"],
  ["cursed shield -1", "shield"],
  ["plate mail (+2, dwarven)", "plate mail (dwarven)"],
])("%s without its magic is %s", (text, plain) => expect(stripped(text)).toBe(plain));

test("over all known spellings, taking out the magic keeps the item, its brackets and every other word", () => {
  const spellings = SPELLINGS.map(({ text }) => text);
  const magical = spellings
    .flatMap((text) => [text, `${text} +2`, `Oathkeeper (${text} +1)`])
    .filter((text) => {
      const [item, ...more] = parseItemsCached(text, gameNamed("AD&D").vocabulary);
      // No smith strips or replaces a ring or a cloak.
      return item?.name && !protectiveRow(item.name) && item.magical && !item.doubt && !more.length;
    });
  expect(magical.length).toBeGreaterThan(500);
  const words = (text) =>
    text
      .toLowerCase()
      .match(/\p{L}+/gu)
      .filter((word) => !/^(plus|one|two|three|four|five|(ac)?cursed|magic(al|k)?|enchanted|non)$/.test(word));
  const unclosed = (text) => text.split("(").length - text.split(")").length;
  const wrong = magical.filter((text) => {
    const [before, after] = [text, stripped(text)].map(
      (each) => parseItemsCached(each, gameNamed("AD&D").vocabulary)[0],
    );
    return (
      after.magical ||
      after.name !== before.name ||
      unclosed(stripped(text)) !== unclosed(text) ||
      `${words(stripped(text))}` !== `${words(text)}`
    );
  });
  expect(wrong.map((text) => `${text} => ${stripped(text)}`)).toEqual([]);
});

test("the forecasts take dexterity and a warrior after the rules, as the Odds view does", () => {
  const { spreadsheet } = Rig.blank();
  const column = (name, args, index) =>
    spreadsheet
      .formula(name, args)
      .result.slice(1)
      .map((row) => row[index]);
  expect(column("WEAR_FORECAST", ["leather", 200, "", "", "", 17], 2)).toEqual([5, 6, 7]);
  const doubled = [["Warriors roll on doubled armor", "yes"]];
  expect(column("TNT_WEAR_FORECAST", ["leather", 1, 1, doubled, true], 1)[0]).toBeCloseTo(f.TNT_SAVE_CHANCE(12));
  expect(column("TNT_WEAR_FORECAST", ["leather", 1, 1, doubled], 1)[0]).toBeCloseTo(f.TNT_SAVE_CHANCE(6));
});
