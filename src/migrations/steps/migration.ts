import type { Answer } from "../../protocol";
import { refuse } from "../../rules/basics/refusal";
import { writeCells } from "../../workbook/save/apply";
import { finish } from "../../workbook/save/commit";
import type { Inspection } from "../../workbook/setup/inspect";
import type { Plan } from "../../workbook/tabs/plan";
import type { Tabs } from "../../workbook/tabs/tabs";

/** The steps from the layout before to the version `to`. Each must be safe to run again after a death. */
export interface Migration {
  to: number;
  /** What would be lost by running it on this spreadsheet, besides what any Mend would lose. */
  losses?(site: Inspection): string[];
  /** It runs under the lock, and returns what to tell people. The new version is recorded afterwards. */
  run(site: Inspection): string[];
}

/** The answer that puts an upgrade in the Log. Its fixed `id` lets a second try see that it is there. */
export function upgradeAnswer({ journal }: Tabs, id: string, result: string): Answer {
  const { number, recent } = journal.read();
  const day = recent[recent.length - 1]?.day ?? "";
  const blank = { who: "", dice: "", about: [], story: [], changes: [] };
  return { id, entry: { ...blank, id, number: number + 1, when: Date.now(), day, what: "Upgrade", result } };
}

/** Saves a plan as a command's is saved, so that it is safe from sorts and deaths. */
export function saveOrRefuse(tabs: Tabs, start: Plan): void {
  const { plan, obstacles } = writeCells(tabs, start);
  finish(tabs, plan);
  const [obstacle] = obstacles;
  if (!obstacle) return;
  const where = `${tabs.title(obstacle.tab)}${obstacle.row ? ` row ${obstacle.row}` : ""}`;
  refuse("not allowed", `Whetstone must upgrade this spreadsheet, but a cell on ${where} ${obstacle.cause}`);
}
