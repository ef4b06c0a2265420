import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { customFunctions } from "../playground/google/custom-functions";
import { pageFaults, scriptFaults } from "../scripts/bundle-faults";
import { BUNDLE, Rig } from "../scripts/rig";
import { FORMULAS } from "../src/formulas";

const HEAD = "/** @OnlyCurrentDoc */\n";

test.each([
  "class A { #x }",
  "class A { static x = 1 }",
  "class A { x = 1 }",
  "a = 10n",
  "a = 1_000",
  "a = b?.c",
  'import "a"',
])("the build would stop at %s", (code) => {
  expect(scriptFaults(HEAD + code)).toEqual([expect.stringContaining("ES2019")]);
});

test("and at a lost @OnlyCurrentDoc", () => {
  expect(scriptFaults('a = "@OnlyCurrentDoc"')).toEqual([expect.stringContaining("@OnlyCurrentDoc")]);
});

test("and at a line of more than 5,000 characters, which the script does not have", () => {
  expect(scriptFaults(HEAD + ";".repeat(5001))).toEqual([expect.stringContaining("5001 characters")]);
  const lines = readFileSync(BUNDLE, "utf8").split("\n");
  expect(lines.filter(({ length }) => length > 5000)).toEqual([]);
});

test.each(["`a//b`", '"/*"', '"<!--"', '"</script>"', '"<?"'])("and at a page whose script holds %s", (code) => {
  expect(pageFaults(`<script>a = ${code}</script>`)).toHaveLength(1);
});

test("the manifest asks for two scopes", () => {
  const { oauthScopes } = JSON.parse(readFileSync(new URL("appsscript.json", BUNDLE), "utf8"));
  expect(oauthScopes.map((scope) => scope.split("/").pop())).toEqual([
    "spreadsheets.currentonly",
    "script.container.ui",
  ]);
});

test("every formula, and nothing else, has help for autocomplete", () => {
  expect(customFunctions(readFileSync(BUNDLE, "utf8")).map(({ name }) => name)).toEqual(Object.keys(FORMULAS));
});

test("the script is plain ASCII, so no clipboard or console can garble it", () => {
  expect(readFileSync(BUNDLE, "utf8").match(/[\u0080-\uffff]/g)).toBeNull();
});

test("the version heads the changelog, the script and the sidebar", () => {
  const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
  const { version } = JSON.parse(read("../package.json"));
  expect(/^## (.+)/m.exec(read("../CHANGELOG.md"))[1]).toBe(version);
  expect(readFileSync(BUNDLE, "utf8").split("\n")[1]).toContain(`Whetstone ${version}:`);
  expect(Rig.blank().spreadsheet.menu("whetstoneOpen").sidebar.title).toBe(`Whetstone ${version}`);
});
