import { expect, test } from "vitest";
import { batteredParty } from "../../../scripts/bench/refit-party";
import { linesInView } from "../../../scripts/bench/town";
import { Rig } from "../../../scripts/rig";
import { facts } from "../../support/party";
import { openSidebar } from "../../support/sidebar";

const tick = (side, name) => side.frame.getByRole("checkbox", { name });
const choice = (side, item) => side.field(new RegExp(`^What to do with ${item}`));

test.each(["Adnd", "Tnt"])("%s: a battered party of twelve is refitted as one entry with one undo", async (game) => {
  const side = await openSidebar(batteredParty(game));
  const before = facts(side.rig);
  await side.view("Town");
  await expect.poll(() => side.frame.locator(".plan-line").count()).toBe(23);
  expect(await linesInView(side)).toBeGreaterThanOrEqual(8);
  expect((await side.text()).match(/Whetstone's own/g) ?? []).toHaveLength(game === "Adnd" ? 1 : 0);
  await side.audit();

  await side.press("Pay and mend");
  expect(await side.text()).toContain("Nothing needs a smith");
  expect((await side.rows("Log")).filter(({ What }) => What === "Town visit")).toHaveLength(1);
  await side.press("Undo");
  await side.saved();
  expect(facts(side.rig).map((rows) => new Set(rows))).toEqual(before.map((rows) => new Set(rows)));
});

test("choices and payers survive a change of view, and end with the visit", async () => {
  const side = await openSidebar();
  await side.view("Town");
  await choice(side, "Brunhild's chain").selectOption("leave");
  await choice(side, "Odo's plate").selectOption("mend 2");
  await side.field("Who pays Odo's 50 gp").selectOption("Sable");
  await side.view("Odds");
  await side.view("Town");
  expect(await side.press("Pay and mend")).toMatch(/2 items for 51 gp 12 sp.*Sable pays 51 gp 12 sp/s);
  expect(await side.button("Pay and mend").count()).toBe(0);
  expect(await side.text()).toMatch(/At the smith's.*short sword\s+until day 2.*plate mail -2\s+until day 8/s);
  expect(await side.press("Wait until ready")).toContain("It is day 8");
  const payer = side.field("Who pays Odo's 50 gp");
  expect([await payer.inputValue(), await choice(side, "Brunhild's chain").inputValue()]).toEqual(["Odo", "mend"]);

  await side.field("Who pays for everybody").selectOption("Sable");
  expect(await payer.inputValue()).toBe("Sable");
  await side.view("Fight");
  await side.roll("Hit by a natural 20", "20");
  await side.view("Town");
  expect(await payer.inputValue()).toBe("Odo");
});

test("the magic smith is asked about, and a yes to destroying magic is for one item and one payment", async () => {
  const gear = [
    { Owner: "Wat", Item: "chain mail +1", Wear: 1 },
    { Owner: "Sable", Item: "chain mail +3", Wear: 3 },
  ];
  const side = await openSidebar(Rig.start({ party: [{ Name: "Wat" }, { Name: "Sable" }], gear }));
  await side.view("Town");
  await side.pick("No");
  expect(await side.button("Pay and mend").count()).toBe(0);
  expect(await side.row("Rules", { Setting: "Magic smith in town" })).toMatchObject({ Value: "no" });
  await choice(side, "Wat").selectOption("mend without magic");
  await tick(side, "Yes, destroy the magic of Wat's chain mail +1").check();
  await choice(side, "Sable").selectOption("mend without magic");
  await side.audit();
  expect(await side.press("Pay and mend")).toContain("destroys the magic of Sable's chain mail +3");
  await choice(side, "Sable").selectOption("leave");
  expect(await side.press("Pay and mend")).toContain("its magic gone");
  await side.press("Undo");
  expect(await tick(side, /Yes, destroy/).isChecked()).toBe(false);
});

test("short purses are put right in one press, by a richer one or by leaving the dearest work", async () => {
  const party = [
    { Name: "Wat", Gold: 5 },
    { Name: "Hob", Gold: 0 },
    { Name: "Fund", Gold: 60, Side: "away" },
  ];
  const gear = [
    { Owner: "Wat", Item: "plate", Wear: 1 },
    { Owner: "Wat", Item: "sword", Wear: 1 },
    { Owner: "Hob", Item: "shield", Wear: 1 },
  ];
  const side = await openSidebar(Rig.start({ party, gear }));
  await side.view("Town");
  expect(await side.text()).toContain("2 purses are short");
  expect(await side.text()).not.toContain("magic smith");
  await side.audit();
  await side.press("Fund pays");
  expect(await side.press("Pay and mend")).toContain("Fund pays 36 gp 10 sp");
  await side.press("Undo");
  await side.press("Leave the dearest");
  expect(await side.press("Pay and mend")).toMatch(/1 item for 1 gp 10 sp.*Wat pays/s);
});

test("seven looted shields are sold on one line, at a price in coins, and the one in use is kept", async () => {
  const loot = [...Array(7).fill("shield"), "scimitar", "dagger +1"].map((Item) => ({
    Owner: "Wat",
    Item,
    Place: "carried",
  }));
  const party = [{ Name: "Odo" }, { Name: "Wat", Gold: 0 }];
  const side = await openSidebar(Rig.start({ party, gear: [{ Owner: "Wat", Item: "shield" }, ...loot] }));
  await side.view("Town");
  await side.unfold("Sell");
  await tick(side, "Shield ×7").check();
  await side.field("Price for each").fill("5 sp");
  await tick(side, "Dagger +1").check();
  await side.audit();
  expect(await side.press("Sell 8 items")).toContain("The price of dagger +1");
  await side.field("Price").fill("100");
  expect(await side.press("Sell 8 items for 101 gp 15 sp")).toContain("Sold shield ×7 and dagger +1 for 101 gp 15 sp");
  expect((await side.rows("Gear")).map(({ Item, Place }) => [Item, Place])).toEqual([
    ["shield", ""],
    ["scimitar", "carried"],
  ]);
});

test("after a marsh, one reminder cleans the whole party's gear, and Clean for a day follows the marsh ticks", async () => {
  const side = await openSidebar(batteredParty("Adnd"));
  await side.view("Time");
  await tick(side, "Everybody").check();
  await side.field("Days").fill("14");
  expect(await side.press("Pass the days")).toContain("Due for care: everybody (-2)");
  await side.view("Fight");
  const reminders = side.frame.locator(".reminder", { hasText: "Due for care" });
  expect(await reminders.allInnerTexts()).toEqual([expect.stringMatching(/^12 characters · Due for care: up to -2/)]);
  await side.audit();
  expect(await side.press("Clean for a day")).toContain("Nobody is due for care");

  await side.view("Time");
  await tick(side, "Odo").uncheck();
  await side.unfold("Whose gear");
  for (const name of ["Odo", "Wat"]) await tick(side, name).last().uncheck();
  await side.audit();
  await side.press("Clean for a day");
  const harshDays = async (Item) => (await side.row("Gear", { Item }))["Harsh days"];
  expect([await harshDays("plate mail"), await harshDays("ring mail")]).toEqual(["", 1]);
});
