// Counts the presses that refit a battered party, and the lines that a laptop shows of the plan.
import { type SidebarWindow, startSidebarBrowser } from "../browser/sidebar-window";
import { checkThat, type Target } from "./measure";
import { batteredParty } from "./refit-party";

const MOST_PRESSES = 2;
const FEWEST_LINES = 8;
/** Enough to show that a plan is not getting anywhere. */
const GIVE_UP_AFTER = 20;

/** The lines of the plan that are wholly in view, between the top of the view and the total. */
export function linesInView(side: SidebarWindow): Promise<number> {
  return side.frame.locator("main").evaluate((view) => {
    const { top } = view.getBoundingClientRect();
    const bottom = view.querySelector(".total")?.getBoundingClientRect().top ?? top;
    const lines = Array.from(view.querySelectorAll(".plan-line"), (line) => line.getBoundingClientRect());
    return lines.filter((line) => line.top >= top && line.bottom <= bottom).length;
  });
}

/** Presses whichever main button Town offers, until it offers none. */
async function pressesToRefit(side: SidebarWindow): Promise<number> {
  const next = side.button(/^(Pay and mend|Wait until ready)/);
  let presses = 0;
  for (; presses < GIVE_UP_AFTER && (await next.count()); presses++) await next.first().click();
  const conditions = (await side.rows("Gear")).map(({ Condition }) => String(Condition));
  // No repair in T&T gives back the last Hit, and a new kit is no repair.
  const unfit = conditions.filter((condition) => !/sound|\b1 Hit lost|empty/.test(condition));
  checkThat(unfit.length === 0, "all the gear is fit to use again");
  return presses;
}

export async function townTargets(): Promise<Target[]> {
  const browser = await startSidebarBrowser();
  const targets: Target[] = [];
  for (const [key, game] of Object.entries({ Adnd: "AD&D", Tnt: "T&T" })) {
    const side = await browser.open(batteredParty(key));
    await side.view("Town");
    const lines = await linesInView(side);
    const presses = await pressesToRefit(side);
    targets.push(
      {
        measure: `${game}: presses in Town to refit twelve characters, with 15 items damaged and 8 lost`,
        target: `${MOST_PRESSES} or fewer`,
        measured: String(presses),
        holds: presses <= MOST_PRESSES,
      },
      {
        measure: `${game}: lines of that plan in view at 560 px`,
        target: `${FEWEST_LINES} or more`,
        measured: String(lines),
        holds: lines >= FEWEST_LINES,
      },
    );
  }
  await browser.close();
  return targets;
}
