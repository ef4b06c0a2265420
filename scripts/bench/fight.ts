// The tasks of a big fight and its aftermath, as counts of presses in a real browser.
import { areInView } from "../browser/in-view";
import { type SidebarWindow, startSidebarBrowser } from "../browser/sidebar-window";
import type { Rig } from "../rig";
import { bigFight } from "./big-fight";
import { checkThat, type Target } from "./measure";

type Open = (rig: Rig) => Promise<SidebarWindow>;

/** The clicks and the presses of Enter that the page gets during a task. Typing an amount is not counted. */
async function countPresses({ page }: SidebarWindow, task: () => Promise<unknown>): Promise<number> {
  await page.evaluate(`window.presses = 0;
    addEventListener("pointerdown", () => presses++, true);
    addEventListener("keydown", ({ key }) => key === "Enter" && presses++, true);`);
  await task();
  return page.evaluate<number>("presses");
}

const pressTarget = (measure: string, most: number, presses: number): Target => ({
  measure,
  target: most === 1 ? "1 press" : `${most} presses`,
  measured: String(presses),
  holds: presses <= most,
});

const goldOf = async (side: SidebarWindow) =>
  (await side.rows("Party")).reduce((total, { Gold }) => total + Number(Gold), 0);

async function crowdInView(open: Open, game: "Adnd" | "Tnt"): Promise<boolean> {
  const side = await open(bigFight(game));
  if (game === "Adnd") await side.roll("Hit by a natural 20", "1");
  else {
    await side.field("Our total").fill("60");
    await side.field("Their total").fill("190");
    await side.press("Play the round");
  }
  const { frame } = side;
  checkThat((await frame.locator(".member.foe").count()) === 3, "three kinds of foe are listed");
  return areInView(frame.locator(".member"), frame.locator(".rolls .roll"), frame.locator(".card .headline"));
}

async function loot(open: Open): Promise<number> {
  const side = await open(bigFight("Adnd"));
  const [gold, items] = [await goldOf(side), (await side.rows("Gear")).length];
  const presses = await countPresses(side, async () => {
    await side.press("End fight");
    await side.page.keyboard.type("250 gp 40 sp");
    await side.frame.getByRole("checkbox", { name: "Take all" }).click();
    await side.press("End the fight");
  });
  checkThat(Math.round((await goldOf(side)) - gold) === 252, "the coins are split");
  checkThat(!(await side.rows("Party")).some(({ Side }) => Side === "foe"), "the foes are gone");
  checkThat((await side.rows("Gear")).filter(({ Item }) => Item).length === items, "all their gear is taken");
  return presses;
}

async function discardAshes(open: Open): Promise<number> {
  const side = await open(bigFight("Adnd"));
  await side.press("Item saving throws");
  for (const name of ["Odo", "Theobald"]) await side.frame.getByRole("checkbox", { name }).check();
  const result = await side.roll("Roll against fireball", "1 1 1 1 1 1 1 1");
  checkThat(result.includes("8 items are destroyed"), "eight items burn");
  const presses = await countPresses(side, () => side.press("Discard the 8"));
  checkThat(!(await side.rows("Gear")).some(({ State }) => State === "destroyed"), "the ashes are gone");
  return presses;
}

async function splitGold(open: Open): Promise<number> {
  const side = await open(bigFight("Adnd"));
  const gold = await goldOf(side);
  const presses = await countPresses(side, async () => {
    await side.press("Coins");
    await side.page.keyboard.type("250 gp\n");
  });
  checkThat(Math.round((await goldOf(side)) - gold) === 250, "the party has the gold");
  return presses;
}

/** Counts do not depend on the machine, so a test holds these too. */
export async function fightTargets(open: Open): Promise<Target[]> {
  const isInView = (await crowdInView(open, "Adnd")) && (await crowdInView(open, "Tnt"));
  return [
    {
      measure: "Twelve in the party, three kinds of foe, the buttons and a result, at 560 px in each game",
      target: "all in view",
      measured: isInView ? "all in view" : "some hidden",
      holds: isInView,
    },
    pressTarget("Looting 16 foes and splitting their coins", 4, await loot(open)),
    pressTarget("Being rid of eight burnt items", 1, await discardAshes(open)),
    pressTarget("Giving the party 250 gp", 2, await splitGold(open)),
  ];
}

export async function benchFight(): Promise<Target[]> {
  const browser = await startSidebarBrowser();
  try {
    return await fightTargets(browser.open);
  } finally {
    await browser.close();
  }
}
