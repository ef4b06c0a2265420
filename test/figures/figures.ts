// Each figure that Whetstone shows in more than one place, as each of those places shows it.
// No rule is repeated here, and the formulas get no `rules` argument, so this holds under any settings.
import { recap } from "../../sidebar/log/recap";
import { characterStatuses } from "../../sidebar/session/statuses";
import { commandFor, drawUpPlan } from "../../sidebar/town/plan";
import { cached } from "../../src/rules/basics/collections";
import { sum } from "../../src/rules/basics/numbers";
import { inCoins } from "../../src/rules/campaign/coins";
import { nameOf } from "../../src/rules/campaign/editor";
import { expectedCost } from "../../src/rules/campaign/forecast";
import { openEditor } from "../../src/rules/games";
import { play } from "../../src/rules/play";
import { playStatuses } from "../support/party";

/** `figure` is its kind, `of` its owner or item, and `shown` its value in each place. Places that lack it are left out. */
const figure = (name, of, places) => ({
  figure: name,
  of,
  shown: Object.fromEntries(Object.entries(places).filter(([, value]) => value !== null)),
});

const column = (rows, header) => rows.map((row) => [row[header]]);
/** Town offers no more work on such an item until it is back. */
const isAtSmith = (row) => /smith/.test(row.Condition);
const isInUse = (row) => row.Place === "in use" && !row.State && !isAtSmith(row);
const isArmor = (report) => report.status.protects;
const meanCost = ([, ...endings]) => sum(endings.map(([, chance, , gold]) => chance * gold));
const forecastRows = ({ endings }) => endings.map(({ chance, remaining, cost }) => [chance, remaining, cost]);
const rustIn = (row) => Number(/rust (-\d+)/.exec(row.Condition)?.[1] ?? 0);

/** What each game's formulas say, given the cells of the Party and Gear tabs. Null is for what no formula can be asked. */
const FORMULAS = {
  Adnd: (call) => ({
    protection: (member, inUse) =>
      call("ARMOR_CLASS", column(inUse, "Item"), column(inUse, "Wear"), member.Dexterity)[0][0],
    repair: (row) => (row.State === "destroyed" ? null : call("REPAIR_COST", row.Item, row.Wear)[0][0]),
    time: (row) => call("REPAIR_DAYS", row.Item, row.Wear)[0][0],
    itemColumn: (row) =>
      row.Save === "" || /potion/.test(row.Item) ? null : call("SAVE_TARGET", row.Item, row.Wear, rustIn(row))[0][0],
    name: (row) =>
      row.State === "destroyed" || /potion/.test(row.Item) ? null : call("GEAR_NAME", row.Item, row.Wear)[0][0],
    oddsInputs: [200],
    forecast(member, inUse, armor) {
      // The formula has one modifier for all the pieces.
      const [rust, other] = new Set(armor.map(rustIn));
      if (rust === undefined || other !== undefined) return null;
      return call("WEAR_FORECAST", column(inUse, "Item"), 200, column(inUse, "Wear"), rust, "", member.Dexterity);
    },
    /** What the wear of an expedition adds for the weapons in hand. The formula forecasts one blade, and no haft. */
    weaponCost(member, inUse) {
      const weapons = inUse.filter(({ Item }) => /sword|khopesh|axe|dagger|mace|bow|halberd|pole arm|spear/.test(Item));
      if (!weapons.length) return 0;
      const [blade] = weapons;
      if (weapons.length > 1 || !/sword|khopesh|axe|dagger/.test(blade.Item)) return null;
      const table = call("WEAR_FORECAST", blade.Item, 200, blade.Wear, rustIn(blade), "", "", member.THAC0);
      return meanCost(table) - (blade.Repair || 0);
    },
  }),
  Tnt: (call) => ({
    protection: (_, inUse) => call("TNT_RATING", column(inUse, "Item"), column(inUse, "Wear"))[0][0],
    repair: (row) => (/package/.test(row.Item) ? null : call("TNT_REPAIR_COST", row.Item, row.Wear)[0][0]),
    time: (row) => call("TNT_REPAIR_HOURS", row.Item, row.Wear)[0][0],
    itemColumn: (row) => (/package/.test(row.Item) ? null : call("TNT_RATING", row.Item, row.Wear)[0][0]),
    name: () => null,
    oddsInputs: [10, 5],
    forecast: (member, _, armor) =>
      armor.length ? call("TNT_WEAR_FORECAST", column(armor, "Now"), 10, 5, "", member.Warrior) : null,
    weaponCost: () => 0,
  }),
};

/** Play lists only what is damaged and at hand. Namesakes may have a line each, so this looks for the one that fits. */
function conditionOnPlay(onPlay, row, { grade, condition }) {
  if (grade === "sound" || row.Place === "stored" || !onPlay.has(row.Owner)) return null;
  const lines = onPlay
    .get(row.Owner)
    .split("\n")
    .filter((line) => line.includes(row.Item));
  return lines.map((line) => line.slice(line.indexOf(": ") + 2)).find((words) => words === condition) ?? lines.join();
}

function itemFigures({ onPlay, editor, formulas, gearTab, townLines }, report) {
  const row = gearTab.get(report.row.id);
  const of = `${row.Owner}'s ${row.Item}, wear ${row.Wear}`;
  const mend = townLines.get(report.row.id)?.offers.find(({ action }) => action === "mend");
  return [
    figure("name", of, { sidebar: report.status.name, Gear: row.Now, formula: formulas.name(row) }),
    figure("condition", of, {
      sidebar: report.status.condition,
      Gear: row.Condition.replace(/^[■□✕ ]+|!$/g, ""),
      Play: conditionOnPlay(onPlay, row, report.status),
    }),
    figure("save or Hits", of, {
      sidebar: report.columnValue,
      Gear: row[editor.game.itemColumn.header],
      formula: formulas.itemColumn(row),
    }),
    figure("price of repair", of, {
      sidebar: report.repairPrice,
      Gear: row.Repair || 0,
      Town: mend?.gold ?? null,
      formula: formulas.repair(row),
    }),
    ...(mend ? [figure("time for repair", of, { Town: mend.time, formula: formulas.time(row) })] : []),
  ];
}

function characterFigures({ rig, onPlay, editor, formulas, gearTab, townLines, recapLines }, status) {
  const { game } = editor;
  const name = nameOf(status.character);
  const member = rig.row("Party", { Name: name });
  const rowsOf = (reports) => reports.map(({ row }) => gearTab.get(row.id));
  const gear = rowsOf(status.gear);
  const inUse = gear.filter(isInUse);
  const figures = [
    figure("protection", name, {
      sidebar: status.protection,
      Party: member[game.protectionColumn.header],
      Play: status.side === "party" ? Number(/ · \w+ (-?\d+)/.exec(onPlay.get(name))[1]) : null,
      formula: inUse.length ? formulas.protection(member, inUse) : null,
    }),
    figure("warnings", name, {
      sidebar: status.reminders.map(({ text }) => `${text}.`).join(" "),
      Party: member.Warnings,
    }),
  ];
  if (status.side !== "party") return figures;

  const repairsOn = (rows) => sum(rows.map(({ Repair }) => Number(Repair) || 0));
  const townPrices = status.gear.map(({ row }) =>
    townLines.get(row.id)?.offers.find(({ action }) => action === "mend"),
  );
  const outlook = game.forecaster.run(editor, status.character, formulas.oddsInputs);
  const armor = rowsOf(status.gear.filter(isArmor));
  const table = formulas.forecast(member, inUse, armor);
  const weaponCost = formulas.weaponCost(member, inUse);
  const coins = (gold) => inCoins(game, gold);
  const recapLine = recapLines.find((line) => line.startsWith(`- **${name}**`));
  figures.push(
    figure("repair bill", name, {
      sidebar: coins(status.bill),
      Party: coins(member["Repair bill"]),
      Gear: coins(repairsOn(gear)),
      Town: coins(sum(townPrices.map((offer) => offer?.gold ?? 0)) + repairsOn(gear.filter(isAtSmith))),
      recap: /Repairs: ([^.]+)/.exec(recapLine)?.[1] ?? "0 gp",
    }),
    figure("protection before an expedition", name, {
      Odds: outlook.armor.endings[0].remaining,
      Party: member[game.protectionColumn.header],
    }),
  );
  if (!table) return figures;
  figures.push(
    figure("forecast", `${name} in ${armor.map(({ Now }) => Now)}`, {
      Odds: forecastRows(outlook.armor),
      formula: table.slice(1).map(([, ...rest]) => rest),
    }),
  );
  if (weaponCost === null) return figures;
  const others = repairsOn(gear.filter((row) => !armor.includes(row)));
  return [
    ...figures,
    figure("cost of an expedition", name, {
      Odds: expectedCost(outlook, status.bill),
      formula: meanCost(table) + weaponCost + others,
    }),
  ];
}

/** What Town promises, beside what comes of pressing its button and then waiting. Every purse is given enough. */
function promisedFigures(editor) {
  const rich = editor.copy();
  for (const row of rich.rows("party")) rich.write(row, { header: "Gold" }, 10_000);
  const { quote, after, owners } = drawUpPlan(rich);
  if (!quote.lines.length) return [];
  const paid = play(rich.toCampaign(), { id: "pay", command: commandFor(quote) });
  const day = editor.find("rules", "day")?.cells.Value;
  // Waiting is refused where nothing is at the smith's, or the game keeps no calendar.
  const waited = play(paid.campaign, { id: "wait", command: { type: "waitForSmith", day } });
  const then = openEditor(waited.campaign ?? paid.campaign);
  const protectionIn = (each, owner) => each.game.protection(each, each.character(nameOf(owner)));
  return [
    figure("gold for the plan", "the party", {
      Town: quote.gold,
      purses: sum(then.rows("party").map(({ cells }) => 10_000 - cells.Gold)),
    }),
    ...owners.map(({ owner }) =>
      figure("protection after the plan", nameOf(owner), {
        Town: protectionIn(after, owner),
        sidebar: protectionIn(then, owner),
      }),
    ),
  ];
}

const answers = new Map();

/** Each call loads the whole script, so an answer is kept for as long as the house rules are the same. */
function formulaCaller(rig, { game, settings }) {
  const houseRules = game.settings.map((setting) => settings.get(setting));
  return (name, ...args) =>
    cached(answers, JSON.stringify([houseRules, name, args]), () => rig.spreadsheet.formula(name, args).result);
}

/** `editor` holds the campaign as a sidebar has played it, and `rig` the spreadsheet in which that was saved. */
export function figuresIn(game, rig, editor) {
  const rows = rig.rows("Gear");
  const plan = drawUpPlan(editor);
  const places = {
    rig,
    onPlay: new Map(playStatuses(rig)),
    editor,
    formulas: FORMULAS[game](formulaCaller(rig, editor)),
    gearTab: new Map(rig.snapshot().campaign.gear.rows.map(({ id, sheetRow }) => [id, rows[sheetRow - 2]])),
    townLines: new Map(plan.owners.flatMap(({ lines }) => lines.map((line) => [line.item.id, line]))),
    recapLines: recap(editor, [], new Set()).split("\n"),
  };
  return [
    ...characterStatuses(editor).flatMap((status) => [
      ...characterFigures(places, status),
      ...status.gear.flatMap((report) => itemFigures(places, report)),
    ]),
    ...promisedFigures(editor),
  ];
}
