import { expect, test } from "vitest";
import { column, f } from "../support/formulas";
import { odo } from "../support/party";

test("what is said to be carried or stored gives no protection in a formula", () => {
  expect(f.ARMOR_CLASS("leather, shield (not worn)")).toBe(8);
  expect(f.ARMOR_CLASS(column("leather", "plate mail (at the inn)", "spare shield"))).toBe(8);
  expect(f.TNT_RATING("leather, target shield (carried)")).toBe(6);
  expect(f.TNT_ARMOR_SAVE("leather, target shield (carried)", 10)).toBe(f.TNT_ARMOR_SAVE("leather", 10));
  expect(f.SAVE_TARGET("leather, shield (not worn)")).toBe(f.SAVE_TARGET("leather"));
});

test("new gear goes to the place that its words give", () => {
  const { go, row, member } = odo(["leather"]);
  go("addItem", { text: "shield (not worn)" });
  expect([row("shield").Place, member().AC]).toEqual(["carried", 8]);
});

test("an amulet of protection is asked about, until the Catalog says what it is", () => {
  const { go, member } = odo(["leather", "amulet of protection +1"]);
  expect(member().AC).toBe("?");
  go("addToCatalog", { name: "amulet of protection", figures: { "Counts as": "ring of protection" } });
  expect(member().AC).toBe(7);
});
