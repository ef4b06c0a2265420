import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

test("an unknown name is settled with one press, and is not asked about again", async () => {
  const side = await openSidebar();
  async function add(text) {
    await side.field("New gear").fill(text);
    await side.press("Add gear");
  }
  await add("katana");
  await side.audit();
  await side.press("Count katana as bastard sword");
  await add("katana +1 (1 notch)");
  expect(await side.row("Gear", { Item: "katana +1" })).toMatchObject({ Wear: 1, Problems: "" });
  expect(side.rig.rows("Catalog")).toMatchObject([{ "Item name": "katana", "Counts as": "bastard sword" }]);
  expect(side.rig.row("Gear", { Item: "katana" }).Owner).toBe("Brunhild");
});

test("an unknown name that was typed on Gear is settled beside its row, with figures of its own", async () => {
  const rig = Rig.start({ game: "Tnt" });
  rig.add("Gear", [{ Owner: "Vanger", Item: "wyrmhide" }]);
  const side = await openSidebar(rig);
  await side.field("Counts as").selectOption("piece");
  await side.field("Hits").fill("2");
  await side.press("Add to the Catalog: wyrmhide");
  expect((await side.row("Party", { Name: "Vanger" })).Rating).toBe(14);
});

test("a renamed character keeps their gear, and stays chosen", async () => {
  const side = await openSidebar();
  await side.pick("Odo");
  await side.unfold(/Change Odo/);
  await side.field("Odo's name").fill("Sir Odo");
  await side.press("Rename");
  await side.shows("Sir Odo's gear");
  expect((await side.row("Gear", { Item: "plate mail" })).Owner).toBe("Sir Odo");
});

test("gear with an unknown owner or none is pointed out, and one press cures each", async () => {
  const rig = Rig.start();
  rig.type("Party", { Name: "Wat" }, "Name", "Walter");
  rig.add("Gear", [{ Item: "sling" }]);
  const side = await openSidebar(rig);
  await side.shows(/“Wat”, who is not on the Party tab\. Whose is that gear \(2 items\)/);
  await side.audit();
  await side.press("It is Walter's");
  await side.shows(/nobody has “sling”/);
  await side.press("It is Sable's");
  expect((await side.row("Party", { Name: "Walter" })).AC).toBe(7);
  expect(rig.row("Gear", { Item: "sling" }).Owner).toBe("Sable");
});

test("any item in the gear list can be given a Catalog row, which can then be changed", async () => {
  const rig = Rig.start({ game: "Tnt", party: [{ Name: "Odo" }], gear: [{ Owner: "Odo", Item: "wizard's cloak" }] });
  const side = await openSidebar(rig);
  await side.unfold(/Wizard's cloak/);
  await side.unfold("What it counts as");
  await side.field("Counts as").selectOption("piece");
  await side.field("Hits").fill("2");
  await side.audit();
  await side.press("Add to the Catalog: wizard's cloak");
  expect((await side.row("Party", { Name: "Odo" })).Rating).toBe(2);
  await side.field("Hits").fill("3");
  await side.press("Change the Catalog: wizard's cloak");
  expect((await side.row("Party", { Name: "Odo" })).Rating).toBe(3);
  expect(rig.rows("Catalog")).toMatchObject([{ "Counts as": "piece", Hits: 3 }]);
});

test("a T&T garment with a plus is asked about, and its Catalog row gives Hits for that plus", async () => {
  const gear = [{ Owner: "Odo", Item: "dragonscale vest +2" }];
  const side = await openSidebar(Rig.start({ game: "Tnt", party: [{ Name: "Odo" }], gear }));
  await side.unfold("Something else");
  await side.field("Hits").fill("6");
  await side.press("Add to the Catalog: dragonscale vest +2");
  expect((await side.row("Party", { Name: "Odo" })).Rating).toBe(6);
});
