import { expect, test } from "vitest";
import { column, f } from "../support/formulas";

test("what is said to be carried or stored gives no protection in a formula", () => {
  expect(f.ARMOR_CLASS("leather, shield (not worn)")).toBe(8);
  expect(f.ARMOR_CLASS(column("leather", "plate mail (at the inn)", "spare shield"))).toBe(8);
  expect(f.TNT_RATING("leather, target shield (carried)")).toBe(6);
  expect(f.TNT_ARMOR_SAVE("leather, target shield (carried)", 10)).toBe(f.TNT_ARMOR_SAVE("leather", 10));
});
