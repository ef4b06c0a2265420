// Google kills onEdit after 30 seconds. These are the longest runs of it, by the stand-in's model of a slow Google.
import type { ExecutionOptions } from "../../playground/google/execution";
import type { Rig } from "../rig";
import { adndCampaign } from "./campaigns";
import { randomSuit } from "./inputs";
import { checkThat, formatSeconds, type Target } from "./measure";

const CHARACTER_TABS = 60;
const FORMULAS_ON_EACH = 13;
const LOCK_WAITS_MS = [0, 5000, 12_000, 30_000];

const EDITS = {
  "A pick": (rig: Rig, options: ExecutionOptions) => rig.pick("Delver 2", "Hit by a natural 20", {}, options),
  "A house rule": (rig: Rig, options: ExecutionOptions) =>
    rig.type("Rules", { Setting: "Gold per dent" }, "Value", 40, options),
  "A rename": (rig: Rig, options: ExecutionOptions) =>
    rig.type("Party", { Name: "Delver 2" }, "Name", "Aldith", options),
};

function withCharacterTabs(rig: Rig): Rig {
  const row = () => [`=REPAIR_COST("${randomSuit()}",1)`, "see REPAIR_COST(item, wear)"];
  for (let n = 0; n < CHARACTER_TABS; n++) {
    rig.spreadsheet.addTab(`Tab ${n}`).paste("A1", Array.from({ length: FORMULAS_ON_EACH }, row), { onEdit: false });
  }
  return rig;
}

export function triggerTarget(): Target {
  const start = withCharacterTabs(adndCampaign(10));
  const runs = Object.entries(EDITS).flatMap(([name, edit]) =>
    LOCK_WAITS_MS.map((busyLock) => {
      const report = edit(start.copy(), { speed: "slow", busyLock });
      checkThat(report, "the trigger runs");
      return { name, busyLock, died: report.died, time: report.modelledMs.slow };
    }),
  );
  const longest = runs.reduce((a, b) => (b.time > a.time ? b : a));
  return {
    measure: `The longest trigger on a slow Google, with ${CHARACTER_TABS} tabs of formulas (a model)`,
    target: "not killed at 30 s",
    measured: formatSeconds(longest.time),
    holds: !runs.some(({ died }) => died),
    beside: `${longest.name}, with the lock busy for ${longest.busyLock / 1000} s`,
  };
}
