import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

const names = Array.from({ length: 40 }, (_, n) => `Delver ${n + 1}`);
const largeParty = () =>
  Rig.start({
    party: names.map((Name) => ({ Name, Gold: 100 })),
    gear: [{ Owner: "Delver 1", Item: "chain mail", Wear: 1 }],
  });

test("a long party is listed a part at a time, and whoever is chosen stays in the list", async () => {
  const side = await openSidebar(largeParty());
  const radios = side.frame.getByRole("radio");
  expect(await radios.count()).toBe(24);
  await side.press("Show more (16 left)");
  await side.pick(/^Delver 40\b/);
  await side.view("Town");
  await side.view("Fight");
  expect(await radios.count()).toBe(25);
  expect(await radios.last().isChecked()).toBe(true);
});

test("a long dropdown has all its choices by the time that a key is pressed in it", async () => {
  const side = await openSidebar(largeParty());
  await side.view("Town");
  await side.field(/^Who pays Delver 1's/).press("End");
  expect(await side.press("Pay and mend")).toContain("Delver 40 pays");
});

test("a bill that is taller than the sidebar is drawn whole, on opening and after an undo", async () => {
  const owners = names.slice(0, 10);
  const gear = owners.flatMap((Owner) =>
    ["chain mail", "large shield", "long sword"].map((Item) => ({ Owner, Item, Wear: 1 })),
  );
  const side = await openSidebar(Rig.start({ party: owners.map((Name) => ({ Name, Gold: 500 })), gear }));
  const lines = () => side.frame.locator(".plan-line").count();
  await side.view("Town");
  await expect.poll(lines).toBe(30);
  expect(await side.press("Pay and mend")).toContain("30 items");
  await expect.poll(lines).toBe(0);
  await side.frame.locator(".card").getByRole("button", { name: "Undo" }).click();
  await expect.poll(lines).toBe(30);
});
