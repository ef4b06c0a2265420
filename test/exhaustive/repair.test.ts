// Each builds the script again with one pass of the repair cut out.
import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { scriptWith } from "../../scripts/stress/sabotage";
import { PASSES } from "../support/repair-cases";

test.each(PASSES)("without the rule that $name, its case comes out wrong", async ({ cut, scenario }) => {
  const rig = Rig.start({ script: await scriptWith(cut) });
  expect(() => scenario(rig)).toThrow(/expected|has no/);
});
