import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

test("a natural 20 breaks a shield, and the tabs follow", async () => {
  const side = await openSidebar();
  await side.pick("Brunhild");
  expect(await side.button("Hit by a natural 20").innerText()).toContain("75% to avoid a dent");
  expect(await side.roll("Hit by a natural 20", "3")).toMatch(
    /Shield is ruined.*3.*needs 6, failed.*Hard metal saves on 6 · your dice.*AC 2 → 3/s,
  );
  expect(await side.row("Gear", { Item: "shield" })).toMatchObject({ Wear: 1, Now: "shield (ruined)" });
  expect(await side.row("Party", { Name: "Brunhild" })).toMatchObject({ AC: 3, "Repair bill": 50 });
  expect(await side.row("Log", { "No.": 2 })).toMatchObject({
    Who: "Brunhild",
    Dice: expect.stringContaining("3 (typed)"),
  });
  await side.audit();

  expect(await side.field("Your dice").inputValue()).toBe("");
  await side.field("Modifier, this roll").fill("-2");
  expect(await side.press("Hit by a natural 20")).toMatch(
    /Chain mail \+1 \(\+2 when new\): needs 7.*\+1 magic, -2 modifier/s,
  );

  expect((await side.rows("Log")).length).toBe(3);
});

test("reminders stay up until they are dealt with", async () => {
  const side = await openSidebar();
  await side.pick("Wat");
  expect(await side.press("Rolled a natural 1")).toContain("Halberd cracks");
  await side.pick("Odo");
  await side.press("Rolled a natural 1");
  await side.press("More");
  await side.press("Wet strings");
  await side.pick("Sable");
  expect(await side.press("Rolled a natural 2")).toContain("string snaps");
  await side.field("The weapon").selectOption("dagger, thrown");
  expect(await side.roll("Rolled a natural 1", "19")).toContain("This takes another die");
  await side.field("d4 for segments lost").fill("3");
  expect(await side.press("Go on")).toMatch(/Off balance.*AC 5 → 8/s);
  expect(await side.text()).toMatch(
    /Odo · Footman's mace is dropped.*Sable · Off balance.*Sable · Short bow is unstrung.*Wat · Halberd is cracked/s,
  );
  await side.audit();

  expect(await side.roll("Next round", "9")).toContain("Round 2: Wat's halberd snaps");
  await side.press("Pick up");
  await side.press("Restring");
  expect(await side.frame.locator(".reminder").allInnerTexts()).toEqual([
    "Sable · Loses 3 segments of initiative this round",
  ]);
  await side.press("Next round");
  expect(await side.frame.locator(".reminder").count()).toBe(0);
  expect(await side.row("Gear", { Item: "halberd" })).toMatchObject({ Now: "halberd (snapped)" });
  expect(await side.row("Rules", { Setting: "Round" })).toMatchObject({ Value: 3 });
});

test("an empty spreadsheet is set up, peopled and played from the keyboard, and names show literally", async () => {
  const side = await openSidebar(Rig.blank());
  const { keyboard } = side.page;
  await side.audit();
  await side.button("Empty, AD&D").press("Enter");
  await side.shows("Nobody is in the party yet");
  await side.audit();
  await side.field("Name").focus();
  await keyboard.type("<b>x</b>\n");
  await side.field("New gear").focus();
  await keyboard.type("chian mail\n");
  expect(await side.result()).toMatch(/Did you mean/);
  await side.button("chain mail").press("Space");
  await side.field("Your dice").focus();
  await keyboard.type("2");
  for (const key of ["Tab", "Tab", "Space"]) await keyboard.press(key);
  expect(await side.result()).toMatch(/^<b>x<\/b> · Hit by a natural 20.*chain mail -1/s);
  expect(await side.row("Gear", { Owner: "<b>x</b>" })).toMatchObject({ Item: "chain mail", Wear: 1 });

  side.rig.add("Gear", [{ Owner: "<b>x</b>", Item: "shield" }]);
  await side.frame.getByRole("radio", { name: /AC 5/ }).waitFor({ timeout: 10_000 });
});

test("an item is saved against fire, handed over and shows its history; a fireball rolls for everything", async () => {
  const side = await openSidebar();
  await side.pick("Sable");
  await side.field("Your dice").fill("1");
  await side.press("Item saving throws");
  await side.frame.getByRole("checkbox", { name: "Sable" }).check();
  await side.press("Roll against fireball");
  expect(await side.press("Roll it for me")).toMatch(/Sable loses leather armor/);
  await side.press("Show all");
  expect(await side.frame.locator(".rolled").count()).toBe(4);
  await side.press("Undo");
  await side.unfold("Short sword -2");
  await side.field("Hand over to").selectOption("Wat");
  await side.press("Hand over");
  await side.pick("Wat");
  await side.press("Equip");
  await side.unfold("History");
  expect(await side.row("Gear", { Item: "short sword" })).toMatchObject({ Owner: "Wat", Wear: 2, Place: "in use" });
  expect(await side.frame.locator(".gear .entry small").allInnerTexts()).toEqual(
    expect.arrayContaining([expect.stringContaining("Hand over"), expect.stringContaining("Save against fireball")]),
  );
  await side.audit();
});

test("a damaged layout says what to do, and is mended from the sidebar", async () => {
  const rig = Rig.start();
  rig.spreadsheet.tab("Gear").type("D1", "");
  const side = await openSidebar(rig);
  await side.shows("no “Wear” header");
  await side.audit();
  await side.button("Mend the layout").click();
  await side.button("Go on").click();
  await side.shows("Brunhild's gear");
  expect(rig.spreadsheet.tab("Gear").value("D1")).toBe("Wear");
});
