import { expect, test } from "vitest";
import { bigFight } from "../../../scripts/bench/big-fight";
import { fightTargets } from "../../../scripts/bench/fight";
import { areInView } from "../../../scripts/browser/in-view";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

const tick = (side, name) => side.frame.getByRole("checkbox", { name, exact: true });
const gearOf = async (side, owner) =>
  (await side.rows("Gear")).filter(({ Owner }) => Owner === owner).map(({ Item }) => Item);
const foe = (name, ...gear) => ({ name, stats: {}, gear: gear.map((text) => ({ text })) });

test("a big fight is in view, and each task after it takes no more presses than its target", async () => {
  const targets = await fightTargets(openSidebar);
  expect(targets.map(({ measured }) => measured)).toEqual(["all in view", "3", "1", "2"]);
});

test("twelve who each have a name are in view too, and an open group stays open", async () => {
  const names = "Ada Bran Cole Dara Edda Finn Gwen Hob Ida Jon Kit Lora".split(" ");
  const rig = Rig.start({
    party: names.map((Name) => ({ Name })),
    gear: names.map((Owner) => ({ Owner, Item: "chain mail" })),
  });
  const orcs = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => foe(`orc ${n}`, "shield"));
  rig.send({ type: "addFoes", foes: [...orcs, foe("Grishnak"), foe("ogre")] });
  const side = await openSidebar(rig);
  await side.press("orc");
  await side.pick(/^Lora/);
  await side.roll("Hit by a natural 20", "1");
  await side.pick(/^orc 8/);
  expect(await side.roll("Hit by a natural 20", "1")).toMatch(/^orc 8.*Shield is ruined/s);
  expect(await areInView(side.frame.locator(".member, .rolls .roll, .card p"))).toBe(true);
  await side.audit();
});

test("loot is chosen by the line, a foe gets away and comes back, and a reload loses no Undo or Redo", async () => {
  const side = await openSidebar(bigFight("Adnd"));
  await side.roll("Hit by a natural 20", "1");
  await side.press("End fight");
  expect((await side.frame.locator(".lot .tick").allInnerTexts()).slice(0, 3)).toEqual([
    "Chain mail +1",
    "Potion of speed",
    "Studded leather",
  ]);
  await side.field("Coins").fill("1,200");
  expect(await side.press("End the fight")).toContain("The amount is “1,200”");
  await side.field("Coins").fill("60 gp");
  await side.field("Taken by").selectOption("Mule");
  await tick(side, "Take scimitar").check();
  await side.field("How many of scimitar").selectOption("2");
  await side.unfold("Nobody got away");
  await tick(side, "Grishnak").check();
  await side.audit();
  await side.view("Log");
  await side.view("Fight");
  // An Enter that came too soon costs nothing that was typed or ticked.
  await side.field("Coins").press("Enter");
  await side.press("Undo");
  await side.saved();
  await side.press("End fight");
  expect(await side.press("End the fight")).toMatch(/Brunhild now uses shield.*Kept Grishnak for another day/s);
  expect(await gearOf(side, "Mule")).toEqual(["scimitar", "scimitar"]);
  expect(await gearOf(side, "Grishnak")).toContain("chain mail +1");
  expect(await side.row("Party", { Name: "Brunhild" })).toMatchObject({ Gold: 230, AC: 1 });

  await side.press("Item saving throws");
  expect(await tick(side, "All foes").count()).toBe(0);
  await side.press("Back to the fight");
  expect(await side.press("Bring back Grishnak")).toContain("Facing Grishnak again");
  await side.press("Undo");
  await side.saved();

  await side.reopen();
  await side.view("Log");
  const foesLeft = async () => (await side.rows("Party")).filter(({ Side }) => Side === "foe").length;
  await side.press(/^Undo #\d+, End fight/);
  expect(await foesLeft()).toBe(16);
  expect(await side.button(/^Redo #/).count()).toBe(3);
  await side.frame.locator(".card").getByRole("button", { name: "Redo" }).click();
  expect(await foesLeft()).toBe(0);
  expect(await side.result()).toContain("Redone: End fight");
  expect(await side.frame.locator(".notice").count()).toBe(0);
});

test("the order of the dice is in view while they are typed, and an heir inherits no ashes", async () => {
  const side = await openSidebar(bigFight("Adnd"));
  await side.press("Item saving throws");
  await side.shows(/^Who failed their save/);
  await tick(side, "The party").check();
  await side.field("Your dice").fill(`1 ${"20 ".repeat(31)}`);
  const next = side.frame.locator(".dice-order .next");
  expect(await next.innerText()).toContain("ring mail");
  expect(await areInView(next, side.field("Your dice"))).toBe(true);
  await side.audit();
  await tick(side, "The party").uncheck();
  await tick(side, "Brunhild").check();
  await side.roll("Roll against fireball", "20 1 1 20");

  // Nobody has been picked, so Brunhild is shown only for being first.
  await side.unfold("Brunhild dies or leaves");
  await side.pick(/^Wat$/);
  await side.field("Gold to hand over").press("Enter");
  await side.page.waitForTimeout(450);
  await side.page.keyboard.press("Enter");
  expect(await gearOf(side, "Wat")).toEqual(["chain mail +2", "long sword +1", "ring mail", "halberd"]);
  const away = (await side.rows("Party")).filter(({ Side }) => Side === "away");
  expect(away.map(({ Name }) => Name)).toEqual(["Brunhild", "Mule"]);
  expect(await side.field("Gold to hand over").count()).toBe(0);
});

test("gold is added to one purse, and one less wear on a ruined magical shield asks first", async () => {
  const rig = bigFight("Adnd");
  rig.type("Gear", { Item: "shield +1" }, "Wear", 2);
  const side = await openSidebar(rig);
  await side.pick(/^Odo/);
  await side.press("Coins");
  await side.field("Amount, in any coins").fill("3 gp 10 sp");
  await side.audit();
  expect(await side.press("Give it all to Odo")).toContain("now has 43 gp 10 sp");

  await side.unfold("Shield (ruined");
  await side.unfold("Wear, saves and selling");
  await side.press("One less wear");
  await side.shows("would come back without its +1");
  expect(await side.row("Gear", { Item: "shield +1" })).toMatchObject({ Wear: 2 });
  expect(await side.press("Mend it, and lose the magic")).toContain("The shield is mended, but has lost its +1");
});

test("in T&T each who rolls has a box, a lost Hit can be moved, and unticks end with the fight", async () => {
  const rig = Rig.start({ game: "Tnt" });
  const goblins = { type: "addFoes", foes: [foe("goblin 1"), foe("goblin 2")] } as const;
  rig.send(goblins);
  const side = await openSidebar(rig);
  await side.press("In the melee");
  await tick(side, "goblin 1").uncheck();
  await side.field("Our total").fill("10+20");
  await side.field("Their total").fill("84");
  await side.press("Shares and dice (3)");
  expect(await side.field("Grimma's dice").count()).toBe(0);
  for (const [name, dice] of Object.entries({ Vanger: "1 2", Saki: "3 3 4 2", Ilse: "20" }))
    await side.field(`${name}'s dice`).fill(dice);
  await side.audit();
  expect(await side.press("Play the round")).toMatch(
    /Round: 30 against 84.*Vanger\s+14\s+18 → 16\s+target shield 3\/4/s,
  );
  const lineCounts = (spans) => spans.map((span) => span.getClientRects().length);
  expect(new Set(await side.frame.locator(".card .unbroken").evaluateAll(lineCounts))).toEqual(new Set([1]));
  await side.press("Take it from another piece");
  await side.audit();
  expect(await side.press("scale, 8 of 8")).toContain("Scale loses a Hit: 7 of 8 left");
  expect(await side.row("Gear", { Item: "target shield" })).toMatchObject({ Wear: "" });

  // Another referee ends the fight, and the next has a goblin 1 too.
  await side.saved();
  rig.send({ type: "endFight", loot: [], dismiss: ["goblin 1", "goblin 2"] });
  rig.send(goblins);
  await side.poll();
  await side.press("In the melee");
  expect(await tick(side, "goblin 1").isChecked()).toBe(true);
});
