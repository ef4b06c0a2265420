import { expect, test } from "vitest";
import { areInView } from "../../../scripts/browser/in-view";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

const NAMES = [
  "Brunhild",
  "Odo",
  "Sable",
  "Wat",
  "Theobald the Magnificent",
  "Ysolde",
  "Fenn",
  "Marrek",
  "Pip",
  "Gundrada",
];

const bigParty = (items, start = {}, stats = {}) =>
  Rig.start({
    party: NAMES.map((Name) => ({ Name, ...stats })),
    gear: NAMES.flatMap((Owner) => items.map((Item) => ({ Owner, Item }))),
    ...start,
  });

const tick = (side, name) => side.frame.getByRole("checkbox", { name, exact: true });

test("ten characters, a group of foes, the roll buttons, the result and its remedy are in view together", async () => {
  const rig = bigParty(["chain mail +2", "mace"]);
  rig.send({ type: "addFoes", foes: [1, 2, 3].map((n) => ({ name: `orc ${n}`, stats: {}, gear: [] })) });
  const side = await openSidebar(rig);
  const controls = [side.frame.locator(".member"), side.frame.locator(".rolls .roll")];
  await side.roll("Hit by a natural 20", "1");
  expect(await areInView(...controls, side.frame.locator(".card p"))).toBe(true);
  await side.press("Rolled a natural 1");
  const remedy = side.frame.locator(".card").getByRole("button", { name: "Pick up" });
  expect(await areInView(...controls, remedy)).toBe(true);
  await side.audit();
  await remedy.press("Enter");
  expect(await side.result()).toContain("back in hand");
  expect(await side.frame.evaluate("document.activeElement !== document.body")).toBe(true);
  expect(await side.press("Close this result")).toBe("");
});

test("foes are faced with a line each, seen by all, looted and dismissed, and one Undo brings them back", async () => {
  const side = await openSidebar();
  await side.press("Add foes");
  await side.page.keyboard.type("8 orcs: studded leather, spear\nGrishnak: chain mail +1, scimitar, Dex 16\n");
  expect(await side.result()).toContain("Facing Grishnak");
  await side.press("Done");
  expect(await side.frame.locator(".member.foe").allInnerTexts()).toEqual([
    expect.stringMatching(/orc\s*×8/),
    expect.stringMatching(/Grishnak\s+AC 2/),
  ]);
  await side.press("orc");
  await side.pick(/^orc 3/);
  expect(await side.roll("Hit by a natural 20", "1")).toContain("studded leather -1");
  await side.saved();
  expect(await (await openSidebar(side.rig)).text()).toMatch(/orc\s*×8/);
  await side.view("Town");
  expect(await side.text()).not.toContain("orc");

  await side.view("Fight");
  await side.press("End fight");
  await tick(side, "Take chain mail +1").uncheck();
  await tick(side, "Take studded leather -1").check();
  await tick(side, "Take scimitar").check();
  await side.field("Who takes scimitar").selectOption("Wat");
  await side.audit();
  expect(await side.press("End the fight")).toMatch(
    /Brunhild takes studded leather -1.*Wat takes scimitar.*Dismissed orc ×8 and Grishnak/s,
  );
  expect([
    (await side.rows("Party")).filter(({ Name }) => Name).length,
    (await side.rows("Gear")).filter(({ Item }) => Item).length,
  ]).toEqual([4, 16]);
  side.network.holdCalls();
  await side.press("Undo");
  expect(await side.text()).toMatch(/orc\s*×8/);
  side.network.restore();
  expect(await side.row("Gear", { Owner: "orc 3", Item: "studded leather" })).toMatchObject({ Wear: 1 });
});

test.each([
  ["Troll", ["Troll"]],
  ["chain & shield", ["Foe"]],
  ["2 bandits", ["bandit 1", "bandit 2"]],
  ["Guards (2): ring mail", ["Guard 1", "Guard 2"]],
  ["Ogre: chian mail", []],
])("the line “%s” adds %j", async (line, names) => {
  const side = await openSidebar();
  await side.press("Add foes");
  await side.page.keyboard.type(`${line}\n`);
  expect(await side.result()).toMatch(names.length ? /Facing/ : /Did you mean “chain mail”/);
  expect((await side.rows("Party")).slice(4).map(({ Name }) => Name)).toEqual(names);
});

test("a T&T round is two totals and Enter, and the party list shows CN and what a warrior stops", async () => {
  const side = await openSidebar(Rig.start({ game: "Tnt" }));
  expect(await side.text()).toMatch(/Grimma\s+CN 21\s+Stops 24/);
  await side.field("Our total").focus();
  for (const key of ["3", "0", "Tab", "8", "6", "Enter"]) await side.page.keyboard.press(key);
  expect(await side.frame.locator(".card tbody tr").allInnerTexts()).toEqual(
    expect.arrayContaining(
      [/Vanger\s+14\s+18 → 16/, /Saki\s+14\s+14 → 10/, /Ilse\s+14\s+10 → 0/].map((row) => expect.stringMatching(row)),
    ),
  );
  await side.audit();
  expect(await side.press("Show all")).toMatch(/Ilse is down; we take 56 hits.*Grimma\s+14\s+unhurt\s+no roll/s);
  await side.press("In the melee");
  expect(await tick(side, "Ilse").count()).toBe(0);
  await tick(side, "Saki").uncheck();
  await side.press("Shares and dice");
  await side.field("Our total").fill("0");
  await side.field("Their total").fill("30");
  await side.field("Grimma's share of the hits").fill("24");
  expect(await side.field("Vanger's share of the hits").getAttribute("placeholder")).toBe("6");
  await side.audit();
  expect(await side.press("Play the round")).toMatch(/Vanger\s+6\s+unhurt.*Grimma\s+24\s+unhurt/s);
  expect(await side.rows("Log")).toHaveLength(3);
});

test("acid on five characters takes eight presses, and shows the order of the dice first", async () => {
  const side = await openSidebar(bigParty(["leather", "dagger"]));
  await side.press("Item saving throws");
  await side.pick("acid");
  for (const name of NAMES.slice(0, 5)) await tick(side, name).check();
  await side.field("Your dice").focus();
  expect(await side.text()).toMatch(/Brunhild leather armor dagger\s+Odo leather armor/);
  await side.audit();
  expect(await side.press("Roll against acid")).toContain("Show all");
  await side.press("Show all");
  expect(await side.frame.locator(".rolled").count()).toBe(10);
});

test("an item with no material is asked about", async () => {
  const rig = Rig.start();
  rig.add("Gear", [{ Owner: "Brunhild", Item: "lantern" }]);
  const side = await openSidebar(rig);
  await side.unfold("Lantern");
  await side.unfold("Wear, saves and selling");
  expect(await side.press(/^Item saving throw press/)).toContain("what “lantern” is made of");
  await side.field("Material").selectOption("glass");
  expect(await side.press("Go on")).toMatch(/Glass saves on 11/);
});

/** Presses with times of their own, so that a slow machine cannot stretch the gaps between them. */
async function timedInput({ page }) {
  const devtools = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  async function repeat(times, gapSeconds, press) {
    timestamp += 1;
    for (let count = 1; count <= times; count++, timestamp += gapSeconds) await press(count);
  }
  return {
    async click(target, times, gapSeconds) {
      await target.scrollIntoViewIfNeeded();
      const box = await target.boundingBox();
      const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: "left" };
      await repeat(times, gapSeconds, async (clickCount) => {
        for (const type of ["mousePressed", "mouseReleased"])
          await devtools.send("Input.dispatchMouseEvent", { type, ...at, clickCount, timestamp });
      });
    },
    enter: (times, gapSeconds) =>
      repeat(times, gapSeconds, async () => {
        for (const type of ["keyDown", "keyUp"])
          await devtools.send("Input.dispatchKeyEvent", {
            type,
            key: "Enter",
            windowsVirtualKeyCode: 13,
            text: "\r",
            timestamp,
          });
      }),
  };
}

test("a double click is one act wherever it falls, and presses half a second apart all count", async () => {
  const side = await openSidebar();
  const input = await timedInput(side);
  const doubleClick = (target) => input.click(target, 2, 0.15);
  const logged = async () => (await side.rows("Log")).slice(1).map(({ What }) => What);
  await side.pick("Wat");
  await side.field("Your dice").fill("1");
  await doubleClick(side.button("Hit by a natural 20"));
  await doubleClick(side.button("Undo"));
  await side.view("Time");
  await doubleClick(side.button("Pass the days"));
  await side.field("Days").focus();
  await input.enter(2, 0.15);
  expect(await logged()).toEqual(["Hit by a natural 20", "Undo", "Pass 7 days", "Pass 7 days"]);

  await input.enter(2, 0.5);
  await input.click(side.button("Pass the days"), 3, 0.5);
  expect(await logged()).toHaveLength(9);
  await doubleClick(side.frame.locator("label", { hasText: "Sable" }).first().getByText("Sable"));
  expect(await tick(side, "Sable").first().isChecked()).toBe(true);
});

test("an aim lasts for one blow, even when the next die is mistyped", async () => {
  const side = await openSidebar();
  await side.field("The piece that is hit").selectOption("helm");
  expect(await side.roll("Hit by a natural 20", "20")).toContain("Helm holds");
  expect(await side.roll("Hit by a natural 20", "21")).toContain("“21”");
  expect(await side.roll("Hit by a natural 20", "2")).toContain("Shield is ruined");
});

test("each character's weapon is remembered, and one that is dropped stays chosen", async () => {
  const rig = Rig.start();
  rig.add("Gear", [{ Owner: "Odo", Item: "long sword" }]);
  const side = await openSidebar(rig);
  const weapon = () => side.field("The weapon").locator("option:checked").innerText();
  await side.field("The weapon").selectOption("hand axe, thrown");
  await side.pick("Odo");
  await side.press("Rolled a natural 1");
  expect([await weapon(), await side.press("Rolled a natural 1")]).toEqual([
    "footman's mace",
    expect.stringContaining("is dropped, so"),
  ]);
  await side.view("Town");
  await side.view("Fight");
  await side.pick("Brunhild");
  expect(await weapon()).toBe("hand axe, thrown");
});

test("a mistyped answer keeps the dice so far, a total will do, and then the damage is cleared", async () => {
  const side = await openSidebar(Rig.start({ game: "Tnt" }));
  await side.pick("One blow");
  await side.field("Damage").fill("15");
  await side.field("Your dice").fill("3 3");
  await side.field("Your dice").press("Enter");
  const answer = side.field(/for the roll after doubles/);
  for (const mistake of ["x", "9 1", "2"]) {
    await answer.fill(mistake);
    expect(await side.press("Go on")).toMatch(/This takes another die.*Use /s);
  }
  await answer.fill("7");
  await answer.press("Enter");
  expect(await side.result()).toContain("3+3, 7 = 13");
  expect(await side.field("Damage").inputValue()).toBe("");
  expect(await side.field("Your dice").evaluate((box) => box === document.activeElement)).toBe(true);
});
