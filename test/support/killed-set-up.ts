import { expect } from "vitest";
import { Rig } from "../../scripts/rig";
import { quickScript } from "../../scripts/stress/sweep/sweep";
import { facts } from "./party";

function layout(rig) {
  rig.spreadsheet.compute();
  const tabs = rig.spreadsheet.file.tabs.map(
    ({ name, hidden, frozenRows, widths, hiddenColumns, colorRules, protections, names }) => ({
      name,
      names: names.map((named) => named.name).sort(),
      looks: [hidden, frozenRows, widths, hiddenColumns, colorRules.length, protections.length],
    }),
  );
  const ownerList = rig.spreadsheet.tab("Gear").format(rig.address("Gear", {}, "Owner")).validation?.kind;
  const sample = rig.spreadsheet.tab("Brunhild");
  const shown = [
    ...["Rules", "Party", "Play"].map((tab) => rig.rows(tab).map(({ Memo, ...row }) => row)),
    sample.values(),
    sample.format("A1").note,
  ];
  return [tabs, facts(rig), shown, rig.rows("Log").length, ownerList];
}

/** Kills a set-up at one in so many of its writes, whole and halfway, and expects a second set-up to end as a calm one does. */
export function expectKilledSetUpsToEndAlike(oneIn) {
  const script = quickScript();
  const calm = Rig.blank({ script });
  const { writes } = calm.spreadsheet.menu("whetstoneSampleAdnd").counts;
  const wanted = layout(calm);
  for (let dieAtWrite = writes; dieAtWrite > 0; dieAtWrite -= oneIn) {
    for (const halfway of [false, true]) {
      const rig = Rig.blank({ script });
      expect(rig.spreadsheet.menu("whetstoneSampleAdnd", { dieAtWrite, halfway }).died).toBe(true);
      rig.spreadsheet.menu("whetstoneSampleAdnd");
      expect(layout(rig), `write ${dieAtWrite}, halfway: ${halfway}`).toEqual(wanted);
    }
  }
}
