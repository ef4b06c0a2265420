import { beforeAll, beforeEach, expect, test } from "vitest";
import { callFrom, FIXTURE_SCRIPT } from "../../playground/fixture";
import { usePlayground } from "../../support/playground";

const open = usePlayground(FIXTURE_SCRIPT);
let visit: Awaited<ReturnType<typeof open>>;
beforeAll(async () => {
  visit = await open();
});
beforeEach(async () => {
  await visit.page.evaluate(`playground.runMenuItem("startAgain")`);
  await visit.settled();
});

const column = async (header) => (await visit.rows("Gear")).map((row) => row[header]);
const onSheet = async (act) => {
  await visit.page.evaluate(`(${act})(playground.grid.sheet("Gear")), undefined`);
  await visit.settled();
};

test("typing is parsed as in Sheets, fires onEdit, reaches the script and can be undone", async () => {
  await visit.type("Gear", "B2", "04");
  await visit.type("Gear", "A3", "'1-4");
  await visit.type("Gear", "B4", "");
  expect(await column("Status")).toEqual(["shield: 4", "1-4: 3", "007: "]);
  expect(await visit.values("Edits")).toEqual([
    ["B2", "4", "1"],
    ["A3", "1-4", "helm"],
    ["B4", "undefined", "0"],
  ]);
  await visit.chooseMenuItem("Edit", "Undo");
  expect((await callFrom(visit, "read")).values).toEqual(await visit.values("Gear"));
  expect(await column("Dents")).toEqual([4, 3, 0]);
});

test("custom functions get what Sheets gives them, and a throw shows its message and stops no other", async () => {
  await visit.type("Gear", "G2", '=TIMES("x")');
  await visit.type("Gear", "G3", "=TIMES(B3; 25)");
  await visit.type("Gear", "G4", '=ECHO("1-4", "4", A4, C4, E3, TRUE, B4:C4)');
  const [, ...results] = (await visit.values("Gear")).map((row) => row[6]);
  expect(results).toEqual(["#ERROR!", 75, JSON.stringify(["1-4", "4", "007", "", true, true, [[0, ""]]])]);
  await visit.select("Gear", "G2");
  await visit.page.getByText('"x" is not a number.').waitFor();
  await visit.select("Gear", "G6");
  await visit.page.keyboard.type("=TIMES(");
  await visit.page.getByText("The number to multiply.").waitFor();
  await visit.page.keyboard.press("Escape");
});

test("a dropdown's choice is an edit, and a value that it rejects is none", async () => {
  await visit.type("Gear", "C4", "lost");
  await visit.page.getByRole("button", { name: "OK" }).click();
  await visit.select("Gear", "C4");
  await visit.page.keyboard.press("F2");
  await visit.page.locator('[data-u-comp="sheets-dropdown-list"]').getByText("carried").click();
  expect(await column("Place")).toEqual(["worn", "carried", "carried"]);
  expect(await visit.values("Edits")).toEqual([["C4", "carried", "undefined"]]);
});

test("sorting and filtering keep the derived columns right, and hide nothing from the script", async () => {
  await visit.select("Gear", "B2");
  await visit.chooseMenuItem("Data", "Z to A");
  expect(await column("Status")).toEqual(["helm: 3", "shield: 1", "007: 0"]);
  await visit.chooseMenuItem("Data", "filter");
  await onSheet((sheet) => sheet.getFilter().setColumnFilterCriteria(0, { colId: 0, filters: { filters: ["helm"] } }));
  expect(await visit.page.evaluate(`playground.spreadsheet.tab("Gear").data.filteredOut.slice(0, 4)`)).toEqual([
    false,
    false,
    true,
    true,
  ]);
  expect((await callFrom(visit, "read")).values).toHaveLength(4);
  expect(await visit.values("Edits")).toEqual([[""]]);
});

test("inserted, moved and deleted lines and a new name reach the script, and outlast a reload", async () => {
  await onSheet((sheet) => sheet.insertColumnsBefore(0, 1));
  await onSheet((sheet) => sheet.moveColumns(sheet.getRange("C:C"), 0));
  await onSheet((sheet) => sheet.moveRows(sheet.getRange("2:2"), 4));
  await onSheet((sheet) => sheet.deleteRows(2, 1));
  await onSheet((sheet) => sheet.setName("Arms"));
  const values = [
    ["Dents", "", "Item", "Place", "Status", "Worn"],
    [3, "", "helm", "carried", "helm: 3", true],
    [1, "", "shield", "worn", "shield: 1", false],
  ];
  const seen = await callFrom(visit, "read");
  expect(seen).toMatchObject({ name: "Arms", values });
  expect(seen.formulas[0][4]).toBe("=STATUS(C:C, A:A)");
  await visit.reload();
  expect(await visit.values("Arms")).toEqual(values);
  expect(await visit.page.evaluate(`playground.grid.sheet("Arms").getRange("A1").getNote().note`)).toBe("Blows taken.");
  expect(await visit.values("Edits")).toEqual([[""]]);
});

test("the script's writes show without firing onEdit or taking the focus, past the first 1,000 rows too", async () => {
  await visit.select("Gear", "A2");
  await (await visit.sidebar()).frame.getByRole("heading").click();
  await callFrom(visit, "write", ["A2:B5001", Array.from({ length: 5000 }, (_, n) => [`spear ${n}`, n])]);
  expect((await column("Status")).at(-1)).toBe("spear 4999: 4999");
  expect(await visit.values("Edits")).toEqual([[""]]);
  expect(await visit.page.evaluate("document.activeElement.name")).toBe("sidebar-0");
});

test("colour rules colour spilled cells, wherever the grid is scrolled to", async () => {
  await callFrom(visit, "write", [
    "A600:B601",
    [
      ["axe", 1],
      ["mace", 3],
    ],
  ]);
  for (const [worn, sound] of [
    ["D3", "D2"],
    ["D601", "D600"],
  ]) {
    await visit.select("Gear", worn);
    const color = (a1) =>
      visit.page.evaluate((a1) => {
        const sheet = playground.grid.sheet("Gear");
        const cell = sheet.getRange(a1);
        return sheet.getSheet().getCell(cell.getRow(), cell.getColumn())?.s?.bg?.rgb;
      }, a1);
    await expect.poll(() => color(worn), { timeout: 20_000 }).toBe("rgb(244,199,195)");
    expect(await color(sound)).toBeUndefined();
  }
});

test("a number that is too long for its cell loses decimals, and a yes stays TRUE", async () => {
  await callFrom(visit, "write", ["H2:I2", [[0.017588123456789, true]]]);
  await visit.select("Gear", "H2");
  const drawn = (column) =>
    visit.page.evaluate((x) => playground.grid.sheet("Gear").getSkeleton().getFont(1, x)?.displayText, column);
  await expect.poll(() => drawn(7)).toMatch(/^0\.0175\d*$/);
  expect(await drawn(8)).not.toBe("1");
});
