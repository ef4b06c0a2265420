import type { Locator } from "playwright-core";
import type { SidebarWindow } from "../browser/sidebar-window";
import type { Rig } from "../rig";
import { adndParty, tntParty } from "./campaigns";
import { roster, USUAL_CHARACTERS } from "./inputs";
import { quantile } from "./measure";
import { timeEvent } from "./time-event";

const REPEATS = 20;

type Time = (label: string, target: Locator, text?: string) => Promise<void>;

/** Goes once through a game's views, timing each press, and leaves the campaign as it found it. */
type Tour = (side: SidebarWindow, time: Time) => Promise<void>;

const viewButton = (side: SidebarWindow, name: string) =>
  side.frame.getByRole("navigation").getByRole("button", { name });
const undoButton = (side: SidebarWindow) => side.frame.locator(".card").getByRole("button", { name: "Undo" });

const adndTour: Tour = async (side, time) => {
  await time("Opening Fight", viewButton(side, "Fight"));
  await side.press("Item saving throws");
  for (let n = 1; n <= 5; n++)
    await time("Ticking a victim", side.frame.getByRole("checkbox", { name: `Delver ${n}`, exact: true }));
  await time("An attack on five", side.button("Roll against"));
  if (await undoButton(side).count()) await undoButton(side).click();
  await side.press("Add foes");
  await side.field(/A foe or a group/).fill("8 orcs: studded leather, spear");
  await time("Facing eight orcs", side.frame.locator(".drawer button"));
  await time("Opening End fight", side.button("End fight"));
  await time("Taking all the loot", side.frame.getByRole("checkbox", { name: "Take all" }));
  await time("Ending the fight", side.button("End the fight"));
  await undoButton(side).click();
  await side.press("End fight");
  await side.press("End the fight");
  await time("Next round", side.button("Next round"));
  await undoButton(side).click();
  await side.unfold(/^Change .* figures/);
  await side.field(/'s name$/).fill("Aldith");
  await time("Renaming a character", side.button("Rename"));
  await undoButton(side).click();
  await side.unfold(/^Change .* figures/);

  await time("Opening Town", viewButton(side, "Town"));
  const choice = side.field(/^What to do with/).first();
  await time("Changing a choice in Town", choice, (await choice.inputValue()) === "leave" ? "discard" : "leave");
  await time("Carrying out the plan", side.button("Pay and mend"));
  await time("Undoing that", undoButton(side));
  await time("Opening Time", viewButton(side, "Time"));
  await time("Passing days", side.button("Pass the days"));
  await time("Undoing those", undoButton(side));
  await time("Opening Odds", viewButton(side, "Odds"));
  await time("Opening Log", viewButton(side, "Log"));

  await side.view("Import");
  const pasted = ["Owner\tItem", ...roster(USUAL_CHARACTERS).gear.map(({ Owner, Item }) => `New ${Owner}\t${Item}`)];
  await time("Previewing 100 pasted items", side.frame.locator("textarea"), pasted.join("\n"));
  await time("Importing them", side.button(/new item/));
  await undoButton(side).click();
  await side.frame.locator("textarea").fill("");
};

const tntTour: Tour = async (side, time) => {
  await side.view("Fight");
  await side.field("Our total").fill("10");
  await time("T&T: typing a total", side.field("Their total"), String(30 * side.rig.rows("Party").length));
  await time("T&T: a round for the whole party", side.button("Play the round"));
  await undoButton(side).click();
  await time("T&T: opening Camp", viewButton(side, "Camp"));
};

/** Waits until all is saved. Nothing is timed meanwhile, so the server need not be far away. */
async function catchUp(side: SidebarWindow): Promise<void> {
  const { latency } = side.network;
  side.network.latency = 0;
  await side.saved();
  side.network.latency = latency;
}

/** The p95 of each press, by its label, at so many times the usual size. */
export async function timeViews(
  open: (rig: Rig) => Promise<SidebarWindow>,
  scale: number,
): Promise<Map<string, number>> {
  const times = new Map<string, number[]>();
  const time: Time = async (label, target, text) => {
    times.set(label, [...(times.get(label) ?? []), await timeEvent(target, text)]);
  };
  for (const [rig, tour] of [
    [adndParty(scale), adndTour],
    [tntParty(scale), tntTour],
  ] as const) {
    const side = await open(rig);
    await side.view("Import");
    for (let n = 0; n < REPEATS; n++) {
      await tour(side, time);
      await catchUp(side);
    }
    if (side.errors.length > 0) throw new Error(side.errors.join("\n"));
    await side.close();
  }
  return new Map([...times].map(([label, each]) => [label, quantile(each, 0.95)]));
}
