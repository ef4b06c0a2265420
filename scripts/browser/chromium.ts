import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** The headless shell comes first, since it opens a page with a quarter of the work. */
const EXECUTABLE_NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
/** These keep Chromium from contacting Google's servers on its own account. */
const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

const candidatesOnPath = (name: string) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));

function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  return chosen || [...EXECUTABLE_NAMES.flatMap(candidatesOnPath), chromium.executablePath()].find(existsSync);
}

function installChromium(): void {
  const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: "inherit" });
  if (process.getuid?.() === 0 && candidatesOnPath("apt-get").some(existsSync)) {
    console.log("No browser in CHROME_PATH or on PATH: installing Debian's headless Chromium with apt.");
    run("apt-get", "update");
    const options = ["--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300"];
    run("apt-get", "install", ...options, "chromium-headless-shell");
  } else {
    console.log("No browser in CHROME_PATH or on PATH: installing Playwright's Chromium.");
    const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
    run(process.execPath, join(playwright, "cli.js"), "install", "--no-shell", "chromium");
  }
}

/** The path of a browser, installing one if there is none. */
export function ensureChromium(): string {
  if (!findChromium()) installChromium();
  const path = findChromium();
  if (!path) throw new Error("No browser could be installed. Set CHROME_PATH to a Chrome or Chromium.");
  return path;
}

export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: ensureChromium(), args: OFFLINE_FLAGS });
