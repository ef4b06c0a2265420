// Every die is typed, so that the pictures come out the same each time.
import { readFileSync } from "node:fs";
import type { SidebarControls } from "../browser/sidebar-controls";
import { type SidebarWindow, startSidebarBrowser } from "../browser/sidebar-window";
import { Rig } from "../rig";

/** About as high as the sidebar is in the playground's picture. */
const SIZE = { height: 750 };
/** As high as it is on a small laptop. */
const LAPTOP_SIZE = { height: 560 };

export const pathOf = (name: string) => `docs/pictures/${name}.png`;

export async function playAdndFight(side: SidebarControls): Promise<void> {
  await side.pick("Wat");
  await side.press("Rolled a natural 1");
  await side.pick("Brunhild");
  await side.roll("Hit by a natural 20", "3");
  await side.saved();
}

async function picture(side: SidebarWindow, name: string): Promise<void> {
  await side.saved();
  // The pointer would leave a button highlighted.
  await side.page.mouse.move(-1, -1);
  await side.page.screenshot({ path: pathOf(name) });
}

async function pictureAdnd(side: SidebarWindow): Promise<void> {
  await playAdndFight(side);
  await picture(side, "fight");
  for (const view of ["Town", "Odds"]) {
    await side.view(view);
    await picture(side, view.toLowerCase());
  }
}

async function pictureTnt(side: SidebarWindow): Promise<void> {
  await side.field("Our total").fill("31");
  await side.field("Their total").fill("79");
  await side.press("Shares and dice");
  await side.field("Saki's dice").fill("8");
  await side.field("Ilse's dice").fill("14");
  await side.press("Shares and dice");
  await side.press("Play the round");
  await picture(side, "tnt-fight");
  await side.view("Town");
  await picture(side, "tnt-town");
}

/** Follows the manual's page, with the very list that it gives. */
async function pictureFirstEvening(side: SidebarWindow): Promise<void> {
  const [, list = ""] = readFileSync("docs/first-evening.md", "utf8").split("```");
  await side.view("Import");
  await side.field(/Or paste/).fill(list.trim());
  await side.button("halberd").scrollIntoViewIfNeeded();
  await picture(side, "evening-import");
  await side.press("halberd");
  await side.press(/^Import \d+ new items/);
  await side.view("Fight");
  await side.pick("Brunhild");
  await side.roll("Hit by a natural 20", "3");
  await picture(side, "evening-fight");
  await side.view("Town");
  await picture(side, "evening-town");
  await side.press("Pay and mend");
  await side.press("Wait until ready");
  await side.view("Log");
  await picture(side, "evening-log");
}

export async function pictureSidebars(): Promise<void> {
  const browser = await startSidebarBrowser();
  await pictureAdnd(await browser.open(Rig.start(), SIZE));
  await pictureTnt(await browser.open(Rig.start({ game: "Tnt" }), SIZE));
  await pictureFirstEvening(await browser.open(Rig.start({ party: [] }), LAPTOP_SIZE));
  await browser.close();
}
