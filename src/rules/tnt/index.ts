import { wholeNumber } from "../basics/cell-types";
import type { Cell } from "../basics/cells";
import { sum } from "../basics/numbers";
import type { KnownItem } from "../campaign/catalog";
import { COUNTS_AS, WEAR } from "../campaign/columns";
import { withEditions } from "../campaign/editions";
import { expectedFurtherCost, TRIALS } from "../campaign/forecast";
import type { Forecaster } from "../campaign/game";
import { defineGame } from "../commands/define-game";
import { CATALOG, CN, DAMAGE, GEAR, HITS, PARTY, TAKES_WEAR } from "./columns";
import { COMMANDS } from "./commands";
import { impossibleCells, vitals } from "./delver";
import { EDITIONS } from "./editions";
import { armorForecast } from "./forecast";
import { conflictingGear, rollFactor, wornBy } from "./gear";
import { identify, ratingOf, withWrittenWear } from "./item";
import { playActions } from "./play-actions";
import { BEYOND_REPAIR, isBeyondRepair } from "./repair";
import { sample } from "./sample";
import { EDITION, editionIn, SETTINGS } from "./settings";
import { SMITH } from "./smith";
import { cellsForStatedArmor } from "./stated-armor";
import { itemStatus, reminders } from "./status";
import { type Edition, KINDS } from "./tables";
import { vocabularyOf } from "./vocabulary";

const FORECASTER: Forecaster = {
  inputs: [
    { label: "Blows that get through", cellType: TRIALS, usual: 10 },
    { label: "Hits through each", cellType: wholeNumber(1, 100_000), usual: 5 },
  ],
  help: "Enter how many blows you expect to get through this character's armor, and by how many hits.",
  lostWords: BEYOND_REPAIR,
  run(editor, character, [breaches = 0, hitsThrough = 0]) {
    const blows = { breaches, hitsThrough, factor: rollFactor(editor, character) };
    const worn = wornBy(editor, character);
    const armor = armorForecast(worn, blows, editor.settings);
    const replacements = sum(worn.filter(isBeyondRepair).map(({ price = 0 }) => price));
    const notes = [
      "Armor that is not worn takes no more wear.",
      "A piece that is or goes beyond repair is counted at the price of a new one.",
    ];
    return { armor, furtherCost: expectedFurtherCost(armor), replacements, notes };
  },
};

function itemTable(items: KnownItem[], edition: Edition): Cell[][] {
  const rows = items
    .map((item) => identify(item, edition))
    .map(({ name, kind, hits = "", price = "", weight = "", metal }) => [
      name,
      kind,
      hits,
      price,
      weight,
      metal ? "yes" : "",
    ]);
  return [["Item", "Kind", "Hits or uses", "Price", "Weight", "Metal"], ...rows];
}

const gameFor = (edition: Edition) =>
  defineGame({
    name: "T&T",
    key: "Tnt",
    aliases: ["TnT", "Tunnels & Trolls", "Tunnels and Trolls"],
    vocabulary: vocabularyOf(edition),
    partyColumns: PARTY,
    gearColumns: GEAR,
    catalogColumns: CATALOG,
    definingColumns: [COUNTS_AS, HITS],
    playInputs: [DAMAGE],
    playVitals: [CN],
    playActions,
    settings: SETTINGS,
    commands: COMMANDS,
    smith: SMITH,
    forecaster: FORECASTER,
    protectionColumn: { header: "Rating", note: "The Hits of all worn armor. A warrior's stops twice this." },
    itemColumn: { header: "Hits now", note: "What it stops as it is." },
    protection: (editor, character) => ratingOf(wornBy(editor, character)),
    cellsForProtection: cellsForStatedArmor,
    vitals,
    itemStatus,
    reminders,
    conflictingGear,
    releaseItem: (editor, item) => editor.write(item, TAKES_WEAR, ""),
    impossibleCells,
    initialCells: (parsed) => ({
      [WEAR.header]: withWrittenWear(identify(parsed, edition), parsed).wear || "",
    }),
    countsAsChoices: () => [...KINDS, ...vocabularyOf(edition).names, "other"],
    likeItems: edition.likeItems,
    itemTable: (items) => itemTable(items, edition),
    sample: () => sample(edition),
  });

/** Tunnels & Trolls, by the house rules "Armor Wear & Repair" (1999). */
export const TNT = withEditions(EDITIONS, [EDITION], (settings) => gameFor(editionIn(settings)));
