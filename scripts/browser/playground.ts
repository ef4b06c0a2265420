// The whole playground in Chromium, with its Univer grid. It takes seconds to load: where the grid plays no part, use
// sidebar-window.ts instead.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { BrowserContextOptions, Frame, Page } from "playwright-core";
import { buildSite } from "../../playground/build-site";
import type { Host } from "../../playground/host/host";
import { serveSite } from "../../playground/serve-site";
import { launchChromium } from "./chromium";
import { SidebarControls } from "./sidebar-controls";

/** The page's own global, for functions that Playwright runs there. */
declare const playground: Host;

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const ARROW_INSET_PX = 10;
const RESTING_MS = 500;
const TIMEOUT_MS = 30_000;

/** The folder of the built site. It is cached under a hash of its sources, since a build takes seconds. */
async function cachedSite() {
  const sources = readdirSync(join(ROOT, "playground"), { recursive: true, encoding: "utf8" })
    .filter((path) => !path.startsWith("site") && path.includes("."))
    .map((path) => join("playground", path));
  const hash = createHash("sha256");
  for (const path of [...sources, "package-lock.json"]) hash.update(readFileSync(join(ROOT, path)));
  const cache = join(ROOT, "node_modules/.cache/whetstone");
  const site = join(cache, hash.digest("hex").slice(0, 16));
  if (existsSync(site)) return site;

  // Test files run side by side. Building elsewhere and then renaming keeps them from seeing half a site.
  mkdirSync(cache, { recursive: true });
  const draft = mkdtempSync(join(cache, "draft-"));
  await buildSite(draft);
  if (existsSync(site)) rmSync(draft, { recursive: true });
  else renameSync(draft, site);
  return site;
}

/** The playground in one browser tab, as a person uses it. Every action waits until the page has settled. */
export class PlaygroundPage {
  /** The address of everything that the page has asked for. */
  readonly requests: string[] = [];

  constructor(
    readonly page: Page,
    /** Uncaught errors of the page and its sidebars. Tabs of one profile share the list. */
    readonly errors: string[] = [],
  ) {
    page.setDefaultTimeout(TIMEOUT_MS);
    page.on("pageerror", (error) => this.errors.push(error.stack || error.message));
    page.on("request", (request) => this.requests.push(request.url()));
  }

  /** Waits until the sidebars' calls are answered, the formulas are computed and the workbook is stored. */
  async settled() {
    await this.page.waitForFunction("'playground' in window");
    for (const frame of this.page.mainFrame().childFrames()) {
      // A sidebar sends its calls after a paint. The wait fails if the frame is replaced, which is as good.
      await frame.evaluate("new Promise((sent) => requestAnimationFrame(() => setTimeout(sent)))").catch(() => {});
    }
    await this.page.evaluate("playground.settled()");
  }

  /** A player's sidebar, once it has loaded. Players count from 0. */
  async sidebar(player = 0): Promise<SidebarControls> {
    const element = await this.page.waitForSelector(`iframe[name="sidebar-${player}"]`);
    const frame = (await element.contentFrame()) as Frame;
    await frame.waitForFunction("'google' in window && document.readyState === 'complete'");
    return new SidebarControls(frame);
  }

  async chooseMenuItem(menu: string, item: string | RegExp) {
    await this.page.getByRole("navigation").getByRole("button", { name: menu, exact: true }).click();
    await this.page.getByRole("menuitem", { name: item }).click();
    await this.settled();
  }

  /** Clicks the tab, and goes to a cell or range through the name box. */
  async select(tab: string, a1: string) {
    await this.page.getByRole("tab", { name: tab, exact: true }).click();
    const nameBox = this.page.locator('[data-u-comp="defined-name"] input');
    await nameBox.fill(a1);
    await nameBox.press("Enter");
  }

  /** Types with the keyboard and presses Enter. Empty text clears the cell. */
  async type(tab: string, a1: string, text: string) {
    await this.select(tab, a1);
    await this.page.keyboard.type(text);
    await this.page.keyboard.press(text ? "Enter" : "Delete");
    await this.settled();
  }

  /** Opens a cell's dropdown with the pointer, as a finger would, and returns its entries. The tab must be in view, and not scrolled. */
  async openList(tab: string, a1: string): Promise<string[]> {
    const { endX, startY } = await this.restingPlaceOf(tab, a1);
    const canvas = await this.page.locator("#grid canvas[id^=univer-sheet-main]").boundingBox();
    await this.page.mouse.click((canvas?.x ?? 0) + endX - ARROW_INSET_PX, (canvas?.y ?? 0) + startY + ARROW_INSET_PX);
    await this.listEntries().first().waitFor();
    return this.listEntries().allInnerTexts();
  }

  async pickFromList(tab: string, a1: string, entry: string) {
    await this.openList(tab, a1);
    await this.listEntries().getByText(entry, { exact: true }).click();
    await this.settled();
  }

  /** Where a cell is drawn. Rows grow to fit their formulas a moment after a calculation, so this waits until it stays put. */
  async restingPlaceOf(tab: string, a1: string) {
    const measure = () =>
      this.page.evaluate(([tab = "", a1 = ""]) => playground.grid.sheet(tab).getRange(a1).getCell(), [tab, a1]);
    for (let before = await measure(); ; ) {
      await this.page.waitForTimeout(RESTING_MS);
      const now = await measure();
      if (now.startY === before.startY) return now;
      before = now;
    }
  }

  private listEntries() {
    return this.page.locator('[data-u-comp="sheets-dropdown-list"] .univer-cursor-pointer');
  }

  /** The values that the grid shows in a tab's data range, computed ones included. */
  async values(tab: string) {
    await this.settled();
    return this.page.evaluate((tab) => playground.grid.values(tab), tab);
  }

  /** The rows below the first, each keyed by the headers. */
  async rows(tab: string) {
    const [headers = [], ...rows] = await this.values(tab);
    return rows.map((row) => Object.fromEntries(headers.map((header, x) => [header, row[x]])));
  }

  async reload() {
    await this.settled();
    await this.page.reload();
    await this.settled();
  }

  /** Opens the playground again in the same browser profile, as a second tab. */
  async openAnotherTab(): Promise<PlaygroundPage> {
    const other = new PlaygroundPage(await this.page.context().newPage(), this.errors);
    await other.page.goto(this.page.url());
    await other.settled();
    return other;
  }

  /** Closes this browser tab and any other in its profile. */
  close() {
    return this.page.context().close();
  }
}

/** Serves the playground with the script at this path, and starts a browser for it. */
export async function startPlayground(script = join(ROOT, "dist/Code.js")) {
  const server = await serveSite(await cachedSite(), script, 0);
  const browser = await launchChromium();
  return {
    url: server.url,
    /** A first visit, in a browser profile with nothing stored. `query` is such as "?players=2". */
    async open(query = "", options: BrowserContextOptions = {}) {
      const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
      const visit = new PlaygroundPage(await context.newPage());
      await visit.page.goto(server.url + query);
      await visit.settled();
      return visit;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
