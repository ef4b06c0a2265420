import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openSidebar } from "../../support/sidebar";

const NOT_STARTED = /Whetstone could not start/;

const encode = (text) => Buffer.from(text).toString("base64url");
const pack = (text) => gzipSync(text).toString("base64url");
const firstHalf = (base64) => base64.slice(0, 4 * Math.floor(base64.length / 8));

test("the loader's message is gone once the sidebar has started", async () => {
  const side = await openSidebar();
  await side.shows("Brunhild's gear");
  expect(await side.text()).not.toMatch(NOT_STARTED);
});

test.each([
  ["script", "is not base64", () => "%"],
  ["script", "is cut short", firstHalf],
  ["script", "throws", () => pack("throw new Error('Out of rivets.')")],
  ["state", "is not base64", () => "%"],
  ["state", "is cut short", firstHalf],
  ["state", "is empty", () => ""],
  ["state", "is null", () => encode("null")],
  ["state", "is of another shape", () => encode("{}")],
])("if the %s %s, the panel says that it could not start, and what the browser said", async (part, _, damage) => {
  const side = await openDamaged(part, damage);
  expect(await side.frame.getByRole("alert").innerText()).toMatch(/Whetstone could not start.*The browser says: \w/s);
  // The error may be reported twice, and the second report can come late.
  await side.close();
  expect(side.errors.splice(0)).not.toEqual([]);
});

test("if the script does nothing, the panel says that it could not start", async () => {
  const side = await openDamaged("script", () => pack(""));
  expect(await side.frame.getByRole("alert").innerText()).toMatch(NOT_STARTED);
});

/** Opens the page that the bundle serves, with its script or its opening state changed by `damage`. */
async function openDamaged(part, damage) {
  const side = await openSidebar();
  const { html } = side.rig.spreadsheet.menu("whetstoneOpen").sidebar;
  const damaged = html.replace(new RegExp(`(?<=data-${part}=")[^"]+`), damage);
  expect(damaged).not.toBe(html);
  await side.load(damaged);
  return side;
}
