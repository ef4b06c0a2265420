import { expect, test } from "vitest";
import { Rig } from "../scripts/rig";
import { quickScript } from "../scripts/stress/sweep/sweep";
import { facts } from "./support/party";
import { deathsAtWrites, sampleOf } from "./support/sample";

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

test("a set-up that is killed at any write, whole or halfway, ends the same when it is run again", () => {
  const script = quickScript();
  const calm = Rig.blank({ script });
  const { writes } = calm.spreadsheet.menu("whetstoneSampleAdnd").counts;
  const wanted = layout(calm);
  for (const death of sampleOf(deathsAtWrites(writes), 20)) {
    const rig = Rig.blank({ script });
    expect(rig.spreadsheet.menu("whetstoneSampleAdnd", death).died).toBe(true);
    rig.spreadsheet.menu("whetstoneSampleAdnd");
    expect(layout(rig), JSON.stringify(death)).toEqual(wanted);
  }
});
