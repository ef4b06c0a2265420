import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

test("two players both see a result before the server answers, and the slower is corrected", async () => {
  const first = await openSidebar();
  const second = await openSidebar(first.rig);
  for (const side of [first, second]) {
    side.network.holdCalls();
    await side.roll("Hit by a natural 20", "3");
    expect(await side.text()).toMatch(/Saving 1….*Shield is ruined/s);
    await side.press("Next round");
  }
  for (const side of [first, second]) {
    side.network.restore();
    await side.saved();
  }

  expect(await first.text()).not.toMatch(/Corrected|Not saved/);
  expect(await second.text()).toMatch(
    /Corrected: Brunhild, Hit by a natural 20.*You were shown: Shield is ruined.*now chain mail \+0.*d20 3 \(typed\)/s,
  );
  expect(await second.text()).toMatch(/Not saved: Next round.*Somebody got there first: it is now round 2/s);
  await second.audit();
  expect([
    (await first.row("Gear", { Item: "shield" })).Wear,
    (await first.row("Gear", { Item: "chain mail +2" })).Wear,
    (await first.row("Rules", { Setting: "Round" })).Value,
  ]).toEqual([1, 2, 2]);

  await first.pick("Wat");
  await first.roll("Hit by a natural 20", "1");
  await second.frame.getByText(/Elsewhere.*Wat, Hit by a natural 20/).waitFor({ timeout: 10_000 });
});

test("opening needs no call", async () => {
  const side = await openSidebar();
  side.network.failCalls();
  await side.reopen();
  await side.shows("Brunhild's gear");
});

test("ten quick presses, 1.5 s from the server, take two calls", async () => {
  const side = await openSidebar(Rig.start(), { latency: 1500 });
  await side.button("Hit by a natural 20").evaluate(async (button) => {
    for (let n = 0; n < 10; n++) {
      button.click();
      await new Promise((done) => setTimeout(done, 40));
    }
  });
  expect(await side.rows("Log")).toHaveLength(11);
  expect(side.network.callsTo("whetstoneSave").length).toBeLessThanOrEqual(2);
});

test("a lost reply is retried with the same roll, and saved once", async () => {
  const side = await openSidebar();
  side.network.loseReplies();
  await side.pick("Wat");
  await side.roll("Hit by a natural 20", "1");
  await side.shows(/Google cannot be reached.*keeps trying to save 1 change/);
  expect(side.rig.row("Gear", { Item: "ring mail" }).Wear).toBe(1);
  await side.audit();
  side.network.restore();
  expect((await side.row("Gear", { Item: "ring mail" })).Wear).toBe(1);
  expect(side.network.callsTo("whetstoneSave").length).toBeGreaterThan(1);
  expect(await side.rows("Log")).toHaveLength(2);
  expect(await side.text()).not.toMatch(/Corrected|Not saved|cannot be reached/);
});

test("an unsaved roll survives closing the sidebar, and never reaches another spreadsheet", async () => {
  const original = Rig.start();
  const copy = new Rig(original.spreadsheet.copy());
  const side = await openSidebar(original);
  side.network.failCalls("PERMISSION_DENIED");
  await side.roll("Hit by a natural 20", "1");
  await side.shows(/private window/);
  async function logAfterReopening(rig) {
    side.rig = rig;
    await side.reopen();
    side.network.restore();
    return side.rows("Log");
  }
  expect(await logAfterReopening(copy)).toHaveLength(1);
  expect(original.rows("Log")).toHaveLength(1);
  expect(await logAfterReopening(original)).toHaveLength(2);
});

test("a hidden sidebar does not poll, and looks as soon as it is seen", async () => {
  const side = await openSidebar(Rig.start(), { prepare: (page) => page.clock.install() });
  const setHidden = (hidden) =>
    side.frame.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  const polls = () => side.network.callsTo("whetstonePoll").length;
  await side.page.clock.runFor(10_000);
  await expect.poll(polls).toBeGreaterThan(0);

  await setHidden(true);
  const pollsWhileSeen = polls();
  side.rig.type("Rules", { Setting: "Gold per dent" }, "Value", "lots");
  await side.page.clock.runFor(30_000);
  expect(await side.text()).not.toContain("lots");
  expect(polls()).toBe(pollsWhileSeen);
  await setHidden(false);
  await side.shows("Rules!B18 (Gold per dent) is “lots”");
});

test("a phone's roll shows in the Log, which undoes it", async () => {
  const side = await openSidebar();
  side.rig.pick("Brunhild", "Hit by a natural 20", { Dice: 2 });
  expect((await side.row("Gear", { Item: "shield" })).Wear).toBe(1);
  await side.poll();
  expect(await side.text()).toMatch(/Elsewhere.*Brunhild, Hit by a natural 20/s);
  await side.view("Log");
  await side.press("Undo #2");
  await side.audit();
  expect((await side.row("Gear", { Item: "shield" })).Wear).toBe("");
});

test("a sidebar from which a tab of formulas is protected says so, and asks for their rerun only once", async () => {
  const rig = Rig.start();
  rig.spreadsheet.tab("Brunhild").protect("A1:H30");
  rig.type("Rules", { Setting: "Gold per dent" }, "Value", 50, {});
  const side = await openSidebar(rig, { prepare: (page) => page.clock.install() });
  await side.shows("could not rerun its formulas on Brunhild");
  const count = (name) => side.network.callsTo(name).length;
  await expect
    .poll(async () => {
      await side.page.clock.runFor(4000);
      return count("whetstonePoll");
    })
    .toBeGreaterThan(3);
  expect(count("whetstoneSave")).toBe(1);
});
