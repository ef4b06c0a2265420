import type { CustomFunctionArgument } from "../../playground/google/compute";
import type { ExecutionReport } from "../../playground/google/execute";
import type { FakeSpreadsheet } from "../../playground/google/fake-spreadsheet";
import { referencesIn, writeReference } from "../../playground/google/model/formula-text";
import { isFailure } from "../../src/protocol";
import { LAYOUT } from "../../src/rules/campaign/settings";
import type { Command } from "../../src/rules/games";
import type { CommandRequest } from "../../src/rules/play";
import type { Rig } from "../rig";
import { adndCampaign, OWN_TAB, saveOrThrow, tntParty, version1Party, version2Party } from "./campaigns";
import { formulaInputs } from "./formulas";
import { heirloomName, randomBlade, randomSuit, roster, USUAL_CHARACTERS, USUAL_FORMULA_ROWS } from "./inputs";
import { checkAnswers, checkThat } from "./measure";

/**
 * Prepares one execution on a rig of its own, and returns the function to time. That function throws if the work was
 * not done, since a refusal would be quick. `scale` is the campaign's size, as a multiple of the usual one.
 */
export type Workload = (rig: Rig, scale: number) => () => ExecutionReport;

function saving(rig: Rig, command: Command, extras?: Partial<CommandRequest>) {
  const request = rig.request(command, extras);
  return () => saveOrThrow(rig, [request]);
}

/** Runs a tab's status formula on the ranges that the formula in the sheet refers to. */
function statusFormula(name: string, tabName: string): Workload {
  return ({ spreadsheet }) => {
    const formulas = spreadsheet.tab(tabName).formulas().flat();
    const formula = formulas.find((text) => text.startsWith(`=${name}(`)) ?? "";
    const args = referencesIn(formula).map(({ tab = tabName, corners }) =>
      spreadsheet.tab(tab).values(writeReference({ corners })),
    );
    return () => {
      const report = spreadsheet.formula(name, args);
      checkThat((report.result?.length ?? 0) >= USUAL_CHARACTERS, `${name} fills its rows`);
      return report;
    };
  };
}

const characterNames = (rig: Rig) => rig.rows("Party").map(({ Name }) => String(Name));

/** Picks an action on a character's row of the Play tab, as on a phone. */
function picking(rig: Rig, action: string, result: RegExp) {
  const play = rig.spreadsheet.tab("Play");
  const cell = (header: string) => rig.address("Play", { Name: "Delver 2" }, header);
  const [actionCell, resultCell] = [cell("Action"), cell("Result")];
  return () => {
    const report = play.type(actionCell, action);
    checkThat(report && result.test(String(play.value(resultCell))), `“${action}” is played`);
    return report;
  };
}

const USUAL_FOES = 8;

function addFoes(scale: number): Command {
  const gear = () => [{ text: randomSuit() }, { text: randomBlade() }];
  return {
    type: "addFoes",
    foes: Array.from({ length: USUAL_FOES * scale }, () => ({ name: "orc", stats: {}, gear: gear() })),
  };
}

/** Checks that a run which changes a house rule or the Catalog also reruns the group's own formulas. */
function refreshing(run: () => ExecutionReport | undefined) {
  return () => {
    const report = run();
    checkThat(report, "the script runs");
    checkThat(report.trace.includes("TextFinder.replaceAllWith"), `the formulas on ${OWN_TAB} are rerun`);
    return report;
  };
}

export const ADND_WORKLOADS: Record<string, Workload> = {
  "A roll": (rig) => saving(rig, { type: "blow", who: "Delver 2" }, { typed: [1], modifier: -9 }),
  "A roll picked on the Play tab": (rig) => picking(rig, "Hit by a natural 20", /needed/),
  "A poll": (rig) => {
    const { stamp } = rig.snapshot();
    return () => {
      const report = rig.call("whetstonePoll", [stamp]);
      checkThat(report.result === null, "a poll finds no change");
      return report;
    };
  },
  "Opening the sidebar": (rig) => () => {
    const report = rig.spreadsheet.menu("whetstoneOpen");
    checkThat(report.sidebar, "the sidebar opens");
    return report;
  },
  GEAR_STATUS: statusFormula("GEAR_STATUS", "Gear"),
  PARTY_STATUS: statusFormula("PARTY_STATUS", "Party"),
  PLAY_STATUS: statusFormula("PLAY_STATUS", "Whetstone Journal"),
  "Importing as much again": (rig, scale) => {
    const items = roster(USUAL_CHARACTERS * scale).gear.map(({ Owner, Item, Wear }) => ({
      owner: `New ${Owner}`,
      text: String(Item),
      wear: Number(Wear ?? 0),
    }));
    return saving(rig, { type: "importList", characters: [], items });
  },
  "A town bill for all that is worn": (rig) => {
    const worn = rig.snapshot().campaign.gear.rows.filter(({ cells }) => cells.Wear);
    const jobs = worn.map(({ id, cells }) => ({ item: id, wear: Number(cells.Wear), mend: Number(cells.Wear) }));
    const agreed = characterNames(rig).map((name): [string, number] => [name, 500]);
    rig.send({ type: "setSettings", values: { Smiths: 99 } });
    return saving(rig, { type: "town", jobs, agreed });
  },
  "Passing 30 days": (rig) =>
    saving(rig, { type: "passDays", day: 2, days: 30, harsh: characterNames(rig), cleanEvery: 7 }),
  Undo: (rig) => saving(rig, { type: "undo", entry: rig.snapshot().recent.at(-1)?.id ?? "" }),
  "An item's history": (rig) => {
    const item = rig.snapshot().recent.at(-1)?.about[0];
    return () => {
      const report = rig.call("whetstoneLog", [{ item }]);
      checkThat(!isFailure(report.result) && report.result?.entries.length, "the item has a history");
      return report;
    };
  },
  "Facing a band of foes": (rig, scale) => saving(rig, addFoes(scale)),
  "Looting and dismissing them": (rig, scale) => {
    saveOrThrow(rig, [rig.request(addFoes(scale))]);
    const theirs = rig.snapshot().campaign.gear.rows.filter(({ cells }) => String(cells.Owner).startsWith("orc"));
    const loot = theirs.filter((_, n) => n % 2).map(({ id }) => ({ item: id, to: "Delver 2" }));
    return saving(rig, { type: "endFight", loot, dismiss: theirs.map(({ cells }) => String(cells.Owner)) });
  },
  "Renaming in the sidebar": (rig) => saving(rig, { type: "rename", who: "Delver 2", to: "Aldith" }),
  "Renaming on the Party tab": (rig) => {
    const [party, gear] = [rig.spreadsheet.tab("Party"), rig.spreadsheet.tab("Gear")];
    const name = rig.address("Party", { Name: "Delver 2" }, "Name");
    const owner = rig.address("Gear", { Owner: "Delver 2" }, "Owner");
    return () => {
      const report = party.type(name, "Aldith");
      checkThat(report && gear.value(owner) === "Aldith", "gear follows a new name");
      return report;
    };
  },
  "A new Catalog row, and rerunning the formulas": (rig) =>
    refreshing(saving(rig, { type: "addToCatalog", name: heirloomName(9999), figures: { "Counts as": "chain mail" } })),
  "A house rule typed, and rerunning the formulas": (rig) => {
    const cell = rig.address("Rules", { Setting: "Gold per dent" }, "Value");
    return refreshing(() => rig.spreadsheet.tab("Rules").type(cell, 40));
  },
};

const TNT_WORKLOADS: Record<string, Workload> = {
  "T&T: a round for the whole party": (rig) => {
    const fighters = characterNames(rig).map((who) => ({ who }));
    return saving(rig, { type: "meleeRound", ourTotal: 10, theirTotal: 30 * fighters.length, fighters });
  },
  "T&T: a blow picked on the Play tab": (rig) => {
    rig.type("Play", { Name: "Delver 2" }, "Dmg", 30);
    return picking(rig, "Struck", /^Struck — /);
  },
};

const upgrade: Workload = (rig) => () => {
  const report = rig.save([]);
  checkThat(rig.row("Rules", { Setting: LAYOUT.name }).Value === LAYOUT.defaultValue, "the upgrade is finished");
  return report;
};

/** Each kind of spreadsheet, with the workloads that run on it. */
export const SUITES: { build(scale: number): Rig; workloads: Record<string, Workload> }[] = [
  { build: adndCampaign, workloads: ADND_WORKLOADS },
  { build: tntParty, workloads: TNT_WORKLOADS },
  { build: version1Party, workloads: { "Upgrading from layout version 1": upgrade } },
  { build: version2Party, workloads: { "Upgrading from layout version 2": upgrade } },
];

/** For each custom function, its name and a function that runs it once over a range. */
export function formulaWorkloads(spreadsheet: FakeSpreadsheet, scale: number): [name: string, run: () => unknown][] {
  return Object.entries(formulaInputs(USUAL_FORMULA_ROWS * scale)).map(([name, args]) => [
    name,
    () => checkAnswers(name, spreadsheet.formula(name, args as CustomFunctionArgument[]).result),
  ]);
}
