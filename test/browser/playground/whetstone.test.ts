// Whetstone itself in the whole playground. What needs no grid is tested in ../sidebar.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { usePlayground } from "../../support/playground";

const open = usePlayground();
let visit: Awaited<ReturnType<typeof open>>;
beforeAll(async () => {
  visit = await open();
});

const row = async (tab, header, value) => (await visit.rows(tab)).find((cells) => cells[header] === value);

test("a roll in the sidebar and a roll from a phone's dropdown show in the grid, and outlast a reload", async () => {
  const side = await visit.sidebar();
  await side.pick("Brunhild");
  await side.roll("Hit by a natural 20", "3");
  await side.saved();
  expect(await row("Gear", "Item", "shield")).toMatchObject({ Wear: 1, Now: "shield (ruined)" });
  expect(await row("Party", "Name", "Brunhild")).toMatchObject({ AC: 3, "Repair bill": 50 });
  await side.press("Undo");
  await side.saved();

  await visit.type("Play", "C2", "2");
  await visit.type("Play", "D2", "Hit by a natural 20");
  expect((await row("Gear", "Item", "shield")).Wear).toBe(1);
  expect(await row("Play", "Name", "Brunhild")).toMatchObject({
    Dice: "",
    Action: "",
    Result: "Hit by a natural 20 — shield is ruined (2, needed 6). AC 2 → 3",
  });
  await side.shows(/Elsewhere.*Brunhild, Hit by a natural 20/);
  await visit.reload();
  expect(await visit.rows("Log")).toHaveLength(4);
});

test("typed formulas answer, and the sidebar imports the cells that are selected in the grid", async () => {
  await visit.type("Sheet1", "A1", '=REPAIR_COST("chain mail +2", 3)');
  expect(await visit.values("Sheet1")).toEqual([[75]]);

  await visit.type("Sheet1", "B3", "Fang: chain mail, spear");
  await visit.select("Sheet1", "B2:C9");
  const side = await visit.sidebar();
  await side.view("Import");
  await side.press("Read the selected cells");
  await side.button("Import 2 new items").waitFor();
});

test("a character's block shows the tabs' figures, and follows its name cell and the rolls", async () => {
  await visit.select("Sheet1", "E1");
  await visit.chooseMenuItem("Whetstone", "Insert a character's block");
  await visit.type("Sheet1", "E1", "Wat");
  const side = await visit.sidebar();
  await side.view("Fight");
  await side.pick("Wat");
  await side.roll("Hit by a natural 20", "1");
  await side.saved();
  const block = (await visit.values("Sheet1")).map((cells) => cells.slice(4, 8));
  const wat = await row("Party", "Name", "Wat");
  const gear = (await visit.rows("Gear")).filter(({ Owner }) => Owner === "Wat");
  expect(wat).toMatchObject({ AC: 8, "Repair bill": 25 });
  expect(block.slice(0, 8)).toEqual([
    ["Wat", "", "", ""],
    ["AC", wat.AC, "", ""],
    ["Gold", wat.Gold, "", ""],
    ["Repair bill", wat["Repair bill"], "", ""],
    ["Warnings", wat.Warnings, "", ""],
    ["Item", "Place", "Save", "Condition"],
    ...gear.map(({ Now, Place, Save, Condition }) => [Now, Place, String(Save), Condition]),
  ]);
});

test("the manual's one-line lookups give the same figures", async () => {
  const lookups = readFileSync("docs/character-tabs.md", "utf8").match(/(?<=`)=XLOOKUP[^`]+/g);
  for (const [n, lookup] of lookups.entries()) await visit.type("Sheet1", `I${n + 1}`, lookup);
  const odo = await row("Party", "Name", "Odo");
  const answers = (await visit.values("Sheet1")).slice(0, lookups.length).map((cells) => cells[8]);
  expect(answers).toEqual([odo.AC, odo["Repair bill"], odo.Warnings, (await row("Gear", "Item", "plate mail")).Save]);
});

test("a house rule that is typed on Rules reaches the formulas on the group's own tabs", async () => {
  const rules = await visit.rows("Rules");
  await visit.type("Rules", `B${rules.findIndex(({ Setting }) => Setting === "Gold per dent") + 2}`, "50");
  await expect.poll(async () => (await visit.values("Sheet1"))[0][0]).toBe(150);
});

test("a formula that is left with its second name still answers", async () => {
  await visit.type("Sheet1", "K1", '=REPAIR_COST_WHETSTONE_WAITING("plate mail",1)');
  expect((await visit.values("Sheet1"))[0][10]).toBe(50);
});

test("the installation check holds when the grid computes the formulas, and its report can be copied whole", async () => {
  await visit.chooseMenuItem("Whetstone", "Check this installation");
  const dialog = visit.page.getByRole("dialog").frameLocator("iframe");
  const verdict = await dialog.locator("b").innerText();
  const report = await dialog.getByLabel("The report").inputValue();
  expect(verdict).toMatch(/^All \d+ points hold/);
  expect(report.split("\n").slice(0, 2)).toEqual([verdict, expect.stringMatching(/^Whetstone \d+\.\d+\.\d+/)]);
  await dialog.getByRole("button", { name: "Copy the report" }).click();
  await dialog.getByRole("button", { name: "Copied" }).waitFor();
});
