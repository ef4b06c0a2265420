import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

const tick = (side, name) => side.frame.getByRole("checkbox", { name });

async function copyRecap(side) {
  await side.saved();
  await side.view("Log");
  await side.frame.evaluate(
    () =>
      Object.defineProperty(navigator, "clipboard", {
        value: { writeText: async (copied) => Object.assign(window, { copied }) },
        configurable: true,
      }).appName,
  );
  await side.press("Copy recap");
  await side.shows("Copied, as Markdown.");
  return (await side.frame.evaluate("copied")).replaceAll("\u200b", "");
}

test.each(["Adnd", "Tnt"])(
  "the %s sample opens the town on a bill that it can pay, and the result is a list",
  async (game) => {
    const side = await openSidebar(Rig.start({ game }));
    await side.view("Town");
    expect(await side.press("Pay and mend")).toMatch(/items for \d+ gp \d+ sp/);
    expect(await side.frame.locator(".card li").count()).toBeGreaterThan(1);
    await side.audit();
  },
);

test("gear is bought at its list price, sold at the suggested one, and discarded", async () => {
  const side = await openSidebar();
  await side.view("Town");
  await side.unfold("Buy");
  await side.field("What to buy").fill("2 daggers");
  await side.field("Who gets it").selectOption("Wat");
  await side.field("Who pays").selectOption("Sable");
  expect(await side.press("Buy it")).toMatch(/Bought dagger ×2 for 4 gp.*Sable pays 4 gp/s);
  await side.unfold("Sell");
  await side.field("Who sells").selectOption("Odo");
  await tick(side, "Plate mail -4").check();
  await side.audit();
  expect(await side.press("Sell 1 item")).toContain("Sold plate mail -4 for 100 gp");
  await side.view("Fight");
  await side.unfold("Helm");
  await side.unfold("Wear, saves and selling");
  await side.press("Destroy");
  await side.view("Town");
  await side.field(/^What to do with Brunhild's helm/).selectOption("discard");
  expect(await side.press("Pay and mend")).toContain("Brunhild: discarded helm (destroyed)");
  expect(await side.row("Party", { Name: "Odo" })).toMatchObject({ Gold: 240, AC: 8 });
});

test("a dead character's gear and gold go to an heir in four presses, and figures change from the sidebar", async () => {
  const side = await openSidebar();
  await side.pick(/^Sable/);
  await side.unfold("Sable dies or leaves");
  await side.pick(/^Wat$/);
  await side.audit();
  expect(await side.press("Hand over, and")).toContain("Sable is away");
  expect((await side.rows("Gear")).filter(({ Owner }) => Owner === "Wat")).toHaveLength(6);
  expect(await side.row("Party", { Name: "Sable" })).toMatchObject({ Side: "away", Gold: 0 });

  await side.pick(/^Wat AC/);
  await side.unfold("Change Wat's figures");
  await side.field("Dexterity").fill("16");
  expect(await side.press("Save the figures")).toContain("Dexterity is 16");
  expect(await side.row("Party", { Name: "Wat" })).toMatchObject({ Gold: 322, AC: 5 });
});

test("a view says what it could not count, and recovers when the cell is put right", async () => {
  const rig = Rig.start({ party: [{ Name: "Odo" }], gear: [{ Owner: "Odo", Item: "plate mial", Wear: 2 }] });
  const side = await openSidebar(rig);
  for (const view of ["Town", "Time", "Odds"]) {
    await side.view(view);
    expect(await side.text()).toContain("“plate mial”");
    expect(await side.text()).not.toMatch(/Nothing needs|Nobody is due/);
  }
  rig.type("Gear", { Owner: "Odo" }, "Item", "plate");
  rig.type("Rules", { Setting: "Day" }, "Value", "tomorrow");
  await side.poll();
  for (const view of ["Fight", "Time", "Town"]) {
    await side.view(view);
    expect(await side.frame.locator("main").innerText()).toContain("“tomorrow”");
  }
  rig.type("Rules", { Setting: "Day" }, "Value", 2);
  await side.poll();
  expect(await side.press("Pay and mend")).toContain("ready on day 8");
});

test("a Terrain cleared on the sheet wins over a stale tick", async () => {
  const side = await openSidebar();
  await side.view("Time");
  await tick(side, "Odo").first().check();
  await side.press("Pass the days");
  await side.saved();
  side.rig.type("Party", { Name: "Odo" }, "Terrain", "");
  await side.poll();
  await side.press("Pass the days");
  expect(await side.row("Gear", { Item: "plate mail" })).toMatchObject({ "Harsh days": 7 });
});

test("Odds counts the whole bill, and says what it leaves out", async () => {
  const side = await openSidebar();
  await side.view("Odds");
  await side.field("For").selectOption("Sable");
  expect(await side.text()).toContain("includes the 1 gp 12 sp of repairs that are needed now");
  await side.view("Town");
  await side.press("Pay and mend");
  await side.view("Odds");
  await side.field("For").selectOption("Odo");
  expect(await side.text()).toContain("Left out, being at the smith's: plate mail.");
});

test("the recap is net of undos, and says how each character really stands", async () => {
  const rig = Rig.start({
    game: "Tnt",
    party: [{ Name: "Zed", CN: 10 }],
    gear: [
      { Owner: "Zed", Item: "leather" },
      { Owner: "Zed", Item: "plate", Place: "stored" },
    ],
  });
  const [first] = [12, 8, 9].map((damage) => rig.send({ type: "strike", who: "Zed", damage }, { typed: [20] }).entry);
  rig.send({ type: "undo", entry: first.id });
  expect(await copyRecap(await openSidebar(rig))).toBe(
    "**What happened**\n- **Zed**: lost 5 CN.\n\n**The party now**\n- **Zed**: CN 5, Stops 6. Stored: plate.",
  );
});

test("an evening of 130 entries is told from its start, in one chat message", async () => {
  const rig = Rig.start();
  const names = ["Brunhild", "Odo", "Sable", "Wat"];
  rig.send({ type: "addItem", who: "Wat", text: "great helm" });
  for (const fight of [0, 1, 2, 3]) {
    rig.send({
      type: "addFoes",
      foes: [1, 2, 3].map((n) => ({ name: `orc ${n}`, stats: {}, gear: [{ text: "leather" }] })),
    });
    for (let round = 1; round <= 10; round++) {
      rig.send({ type: "blow", who: names[(fight + round) % 4] });
      rig.send({ type: "blow", who: `orc ${1 + (round % 3)}` });
      rig.send({ type: "nextRound", day: 1, round });
    }
    rig.send({ type: "endFight", loot: [], dismiss: ["orc 1", "orc 2", "orc 3"] });
  }
  const side = await openSidebar(rig);
  const text = await copyRecap(side);
  expect(text).toMatch(/^\*\*What happened\*\*\n- \*\*Wat\*\*: got great helm\.\n- The party met 3 orcs\./);
  expect(text).not.toMatch(/Round|holds|It can take/);
  expect(text.length).toBeLessThan(2000);
  expect(await side.frame.locator(".entry").count()).toBe(130);
});

test("when an earlier version is restored, the vanished rolls leave the Log and the player is told", async () => {
  const rig = Rig.start();
  const earlier = structuredClone(rig.spreadsheet.file);
  const side = await openSidebar(rig);
  await side.roll("Hit by a natural 20", "1");
  await side.saved();
  await side.view("Log");
  Object.assign(rig.spreadsheet.file, earlier);
  await side.poll();
  expect(await side.text()).toMatch(/gone back to an earlier version.*1 Log entry.*Brunhild: Hit by a natural 20/s);
  expect(await side.frame.locator(".entry").count()).toBe(1);
  expect(await copyRecap(side)).not.toContain("ruined");
});

test.each([
  ["Save them now", 1],
  ["Forget them", ""],
])("a roll left unsaved a month ago waits for “%s”", async (button, wear) => {
  const side = await openSidebar(Rig.start(), { prepare: (page) => page.clock.install() });
  side.network.failCalls();
  await side.roll("Hit by a natural 20", "1");
  await side.shows("1 not saved");
  await side.page.clock.setSystemTime(Date.now() + 30 * 24 * 3600_000);
  await side.reopen();
  side.network.restore();
  await side.poll();
  expect(await side.text()).toContain("may never have been saved: Brunhild: Hit by a natural 20");
  expect(side.rig.rows("Log")).toHaveLength(1);
  await side.press(button);
  expect((await side.row("Gear", { Item: "shield" })).Wear).toBe(wear);
});
