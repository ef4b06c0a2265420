import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

test("AD&D: a fight, 28 days of marsh, cleaning, and a town bill with magic armor", async () => {
  const side = await openSidebar();
  await side.roll("Hit by a natural 20", "2");
  await side.roll("Hit by a natural 20", "2");
  const mail = () => side.row("Gear", { Owner: "Brunhild", Item: "chain mail +2" });
  expect(await mail()).toMatchObject({ Wear: 2, Save: 6 });

  await side.view("Time");
  await side.field("Days").fill("28");
  await side.field("Everybody").first().check();
  await side.field("Wat").first().uncheck();
  expect(await side.press("Pass the days")).toMatch(/It is day 29.*Due for care: Brunhild, Odo and Sable \(-4\)/s);
  await side.audit();
  expect(await mail()).toMatchObject({ "Harsh days": 28, Save: 10 });
  expect((await side.row("Party", { Name: "Odo" })).Warnings).toContain("Due for care");
  await side.view("Fight");
  expect(await side.roll("Hit by a natural 20", "10")).toMatch(/holds.*needs 10.*-4 rust from 28 harsh days/s);
  await side.view("Time");
  await side.press("Clean for a day");
  expect(await mail()).toMatchObject({ "Last care": 30, "Harsh days": "", Save: 6 });

  await side.view("Town");
  expect(await side.text()).toMatch(/Shield \(ruined\)\s+10 gp for a new one/);
  await side.unfold("This town's prices");
  await side.field("Magic smith price factor").fill("2");
  await side.field("Smiths").fill("2");
  await side.press("Use these from now on");
  side.rig.type("Party", { Name: "Odo" }, "Gold", 90);
  await side.saved();
  await side.poll();
  expect(await side.text()).toMatch(/AC 4 → 1.*Odo is 10 gp short.*211 gp 12 sp.*Ready on day 43/s);
  expect(await side.press("Pay and mend")).toContain("10 gp short");
  await side.field(/^Who pays Odo's 100 gp/).selectOption("Sable");
  await side.field(/^What to do with Brunhild's chain/).selectOption("mend without magic");
  expect(await side.press("Pay and mend")).toContain("destroys the magic");
  await side.audit();
  await side.field(/Yes, destroy the magic/).check();
  await side.field("What to do with Odo's plate mail -4").selectOption("mend 3");
  expect(await side.press("Pay and mend")).toContain("4 items for 136 gp 12 sp, all ready on day 40");

  expect(await side.row("Gear", { Owner: "Brunhild", Item: "chain mail" })).toMatchObject({ Wear: "", "Back on": 36 });
  expect(await side.row("Gear", { Item: "plate mail" })).toMatchObject({ Wear: 1, "Back on": 40 });
  expect(await side.row("Party", { Name: "Brunhild" })).toMatchObject({ Gold: 160, AC: 8 });
  expect([(await side.row("Party", { Name: "Odo" })).Gold, (await side.row("Party", { Name: "Sable" })).Gold]).toEqual([
    90, 233.4,
  ]);
  await side.view("Time");
  await side.field("Days").fill("10");
  await side.press("Pass the days");
  expect((await side.row("Party", { Name: "Brunhild" })).AC).toBe(3);
});

async function strike(side, damage, dice = "") {
  await side.pick("One blow");
  await side.field(/^Damage/).fill(String(damage));
  return side.roll("Struck", dice);
}

test("T&T: Vanger fights Saki", async () => {
  const side = await openSidebar(Rig.start({ game: "Tnt" }));
  await side.pick("Vanger");
  expect(await strike(side, 10)).toMatch(/Nothing gets through.*Armor stops 12/s);
  await side.field(/^Damage/).fill("15");
  expect(await side.button("Struck").innerText()).toContain("49% to lose no Hit");
  expect(await strike(side, 15, "9")).toMatch(/The armor holds.*needs 8.*20 - 12.*3 hits through\. CN 18 → 15/s);
  await side.pick("Saki");
  expect(await strike(side, 16, "1 1")).toContain("This takes another die");
  await side.field(/for the roll after doubles/).fill("4 3");
  expect(await side.press("Go on")).toMatch(/Lamellar loses a Hit.*needs 10.*1\+1, 4\+3 = 9.*CN 14 → 8/s);
  await side.audit();
  expect(await side.row("Party", { Name: "Saki" })).toMatchObject({ CN: 8, Rating: 9 });
  expect(await side.row("Party", { Name: "Vanger" })).toMatchObject({ CN: 15, Rating: 12 });
  await side.view("Camp");
  await side.press("Restore Saki's CN");
  await side.audit();
  expect((await side.row("Party", { Name: "Saki" })).CN).toBe(14);
});

test("T&T: a suit is worn down, patched until the kit is empty, mended by spell and by shop, and refused at half", async () => {
  const side = await openSidebar(Rig.start({ game: "Tnt" }));
  const suit = async () => (await side.row("Gear", { Item: "scale" })).Wear;
  const scale = side.frame.locator(".entry, .plan-line", { hasText: /scale/i });
  async function wearDown(hits, view) {
    await side.view("Fight");
    for (let n = 0; n < hits; n++) await strike(side, 13, "3");
    await side.view(view);
  }
  await side.press("More");
  await side.field("Which of Vanger's pieces wears first").selectOption("scale, 8 of 8");
  await wearDown(3, "Town");
  expect(await suit()).toBe(3);
  expect(await scale.innerText()).toContain("20 gp, 1 hour");
  await side.view("Camp");
  expect(await scale.innerText()).toMatch(/Patch.*to mend 1 Hit.*Cast Forge-ery.*20 POW/s);
  await side.audit();

  for (const dice of ["3", "4", "5", "6", "16"]) {
    await scale.getByLabel("Your dice").fill(dice);
    await scale.getByRole("button", { name: "Patch" }).click();
  }
  expect(await side.result()).toMatch(/back to 6 of 8.*Level 3.*The kit is empty/s);
  expect(await scale.innerText()).toContain("No armor care package");
  expect(await side.row("Gear", { Item: "armor care package" })).toMatchObject({ Wear: 5, Condition: "✕ empty" });

  await scale.getByRole("button", { name: "Cast" }).click();
  expect([await suit(), (await side.row("Party", { Name: "Ilse" })).POW]).toEqual([1, 22]);

  await wearDown(2, "Town");
  for (const item of [/Grimma's mail/, /Grimma's buckler/, /Ilse's leather/])
    await side.field(item).selectOption("leave");
  expect(await side.press("Pay and mend")).toContain("1 item for 20 gp, all ready in 1 hour");
  expect([await suit(), (await side.row("Party", { Name: "Vanger" })).Gold]).toEqual([1, 160]);

  await wearDown(3, "Town");
  expect(await scale.innerText()).toMatch(/4 of 8.*Beyond repair: 80 gp new/s);
  await side.view("Camp");
  expect(await scale.count()).toBe(0);
  expect(await side.row("Gear", { Item: "scale" })).toMatchObject({ Wear: 4, Repair: "beyond repair" });
});
