import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

async function pasted(text, rig = Rig.start()) {
  const side = await openSidebar(rig);
  await side.view("Import");
  await side.field(/Or paste/).fill(text);
  return side;
}

const gearOf = async (side, owner) =>
  (await side.rows("Gear")).filter(({ Owner }) => Owner === owner).map(({ Item }) => Item);

const HIRELINGS =
  "Hirelings\n\nName;Dex;Gold;Armor;Weapons\nHob;16;40;chain mail -1 & shield;spear, lantern\n3 men-at-arms;;;ring mail;halbred\nIda;;;Wyrmhide +1;";

async function answerHirelings(side) {
  await side.press("chain mail (1 dent)");
  await side.press("halberd");
  await side.frame.getByText("Something else, or other figures").click();
  await side.field("Counts as").focus();
  await side.field("Counts as").selectOption("leather armor");
  await side.press("Add to the Catalog: Wyrmhide");
}

test("a pasted list is previewed, settled, imported once, and undone", async () => {
  const side = await pasted(HIRELINGS);
  expect(await side.text()).toMatch(
    /Hob\nnew, Gold 40, Dexterity 16.*chain mail -1.*shield\s+Row 4.*man-at-arms ×3.*ring mail.*halbred.*Set aside.*lantern/s,
  );
  await side.audit();
  await answerHirelings(side);
  expect(await side.press("Import 10 new items and 5 characters")).toContain("Added 10 items and 5 characters");
  expect(await side.row("Party", { Name: "Hob" })).toMatchObject({ Gold: 40, AC: 3 });
  expect(await side.row("Party", { Name: "Ida" })).toMatchObject({ AC: 7 });
  expect(await side.button("Import 0 new items").count()).toBe(1);
  await side.press("Undo");
  const filled = async (tab, header) => (await side.rows(tab)).filter((record) => record[header]).length;
  expect([await filled("Gear", "Item"), await filled("Party", "Name")]).toEqual([14, 4]);
});

test("a second import asks nothing again, and adds no renamed character back", async () => {
  const side = await pasted(HIRELINGS);
  await answerHirelings(side);
  await side.press("Import 10");
  await side.saved();
  for (const [title, header] of [
    ["Party", "Name"],
    ["Gear", "Owner"],
  ]) {
    const tab = side.rig.spreadsheet.tab(title);
    const [headers, ...rows] = tab.values();
    const column = "ABCD"[headers.indexOf(header)];
    for (const [index, row] of rows.entries()) if (row.includes("Hob")) tab.type(`${column}${index + 2}`, "Robert");
  }
  await side.reopen();
  await side.view("Import");
  await side.field(/Or paste/).fill(HIRELINGS);
  expect(await side.text()).toMatch(/Robert\nlisted as Hob/);
  expect(await side.text()).not.toMatch(/question/);
  expect(await side.press("Import 0 new items")).toContain("The sheet has all of this already");
});

test("each line has its own answer, which can be changed, and all survives a change of view", async () => {
  const side = await pasted("Ana: shield\nBo: shield\nCy: shield", Rig.start({ game: "Tnt" }));
  await side.press("tower shield");
  await side.view("Town");
  await side.view("Import");
  expect(await side.text()).toMatch(/Show only the 2 open questions/);
  await side.press("The same for 2 more");
  await side.button("Change tower shield").last().click();
  await side.field("Retype shield").fill("buckler");
  await side.press("Read shield as retyped");
  await side.audit();
  await side.press("Import 3 new items");
  expect([await gearOf(side, "Ana"), await gearOf(side, "Cy")]).toEqual([["tower shield"], ["buckler"]]);
});

test("an item is unticked, given to another or brought in, and a band is marked as foes", async () => {
  const side = await pasted("'Ard: spear, club, sling, lantern\n2 orcs: leather");
  await side.field("Import club").uncheck();
  await side.press("Change sling");
  await side.field("Owner of sling").selectOption("Wat");
  await side.press("Bring in lantern");
  await side.field("orc ×2: foes").check();
  await side.press("Import 5 new items and 3 characters");
  expect(await gearOf(side, "'Ard")).toEqual(["spear", "lantern"]);
  expect(await gearOf(side, "Wat")).toContain("sling");
  expect(await side.row("Party", { Name: "orc 2" })).toMatchObject({ Side: "foe", AC: 8 });
});

test("a figure that cannot be taken is asked about, and stops nothing else", async () => {
  const side = await pasted("Name,Dex,Gold,Item\nHob,30,1.200,spear");
  expect(await side.text()).toMatch(/Gold is “1.200”.*Dexterity is “30”/s);
  await side.frame.getByRole("textbox", { name: "Gold" }).fill("1200");
  await side.press("Import 1 new item");
  expect(await side.row("Party", { Name: "Hob" })).toMatchObject({ Gold: 1200, Dexterity: "" });
});

test("a heading that is not known costs one pick", async () => {
  const side = await pasted("Wer\tItem\tDents\nHob\tchain mail\t2\nHenchman 1\tiron boots");
  await side.field("Wer").selectOption("Owner");
  await side.audit();
  await side.press("Count iron boots as no protection");
  await side.press("Import 2 new items and 2 characters");
  expect(await side.row("Party", { Name: "Hob" })).toMatchObject({ AC: 7 });
  expect(await gearOf(side, "Henchman 1")).toEqual(["iron boots"]);
});

const STAT_BLOCKS = [
  "Ellis (MU3): AC 6; hp 8; Dmg 1-4 (dagger); I 17, D 16; 120 gp",
  "Rolf (F2): AC 5 (chain mail); hp 15; Dmg 1-8 (long sword). He once borrowed a sling. His spear is kept at the inn.",
  "Tam: AC 10; hp 3; club",
].join("\n");

test("a draft is shown beside its text, put right, and imported only as far as it is confirmed", async () => {
  const side = await pasted(STAT_BLOCKS);
  const card = (name) => side.frame.getByRole("group", { name: `Draft of ${name}` });
  expect(await card("Ellis").locator("mark").allInnerTexts()).toEqual(["Ellis", "AC 6", "dagger", "D 16", "120 gp"]);
  expect(await side.button("Import 0 new items").getAttribute("aria-disabled")).toBe("true");
  await side.shows("The list says AC 6, but the gear and figures give 8.");
  await side.audit();

  await side.field("Keep AC 6, with Other AC bonus 2").check();
  await card("Ellis").getByLabel("THAC0").fill("19");
  await side.press("Confirm Ellis");
  await card("Rolf").getByLabel("Name", { exact: true }).fill("Sir Rolf");
  await side.field("Import sling").check();
  await side.field("Owner of sling").selectOption("Ellis");
  await side.field("Place of long sword").selectOption("carried");
  await card("Rolf").getByLabel("Gear that was missed").fill("helm");
  await side.press("Add gear for Sir Rolf");
  await side.view("Town");
  await side.view("Import");
  await side.press("Confirm Sir Rolf");
  await side.shows("1 not confirmed");
  await side.audit();

  await side.press("Import 6 new items and 2 characters");
  expect((await side.rows("Party")).slice(4)).toMatchObject([
    { Name: "Ellis", AC: 6, Gold: 120, Dexterity: 16, THAC0: 19 },
    { Name: "Sir Rolf", AC: 5, "Other AC bonus": "" },
  ]);
  expect(await gearOf(side, "Ellis")).toEqual(["dagger", "sling"]);
  const places = side.rig
    .rows("Gear")
    .flatMap(({ Owner, Item, Place }) => (Owner === "Sir Rolf" ? `${Item}: ${Place}` : []));
  expect(places).toEqual(["chain mail: in use", "long sword: carried", "spear: stored", "helm: in use"]);
});

test("a draft's nameless gear waits for an owner, and somebody who was missed can be added", async () => {
  const side = await pasted("Cash: 30\nmace\nsling");
  expect(await side.frame.locator("mark").allInnerTexts()).toEqual(["30", "mace", "sling"]);
  await side.field("Whose is this gear?").fill("Wat");
  await side.press("Add somebody who was missed");
  await side.field("Name").fill("Ida");
  await side.field("Owner of sling").selectOption("Ida");
  await side.press("Confirm Wat");
  await side.press("Import 2 new items and 1 character");
  expect(await gearOf(side, "Ida")).toEqual(["sling"]);
  expect(await gearOf(side, "Wat")).toContain("mace");
});

test("Add foes shows what it has understood as the line is typed, and what it will not use", async () => {
  const side = await openSidebar();
  await side.press("Add foes");
  await side.page.keyboard.type("4 hobgoblins: AC 5, hp 6, long sword and 2 wolves");
  expect(await side.frame.getByRole("status", { name: "Understood" }).innerText()).toMatch(
    /hobgoblin ×4: AC 5 \(Other AC bonus 5\), long sword\s+wolf ×2\s+Not used: “hp 6”/,
  );
  await side.audit();
  await side.page.keyboard.press("Enter");
  expect(await side.row("Party", { Name: "hobgoblin 4" })).toMatchObject({ AC: 5, Side: "foe" });
});

test("lines that are pasted into Add foes together are not run into one", async () => {
  const side = await openSidebar(Rig.start(), { permissions: ["clipboard-write"] });
  await side.press("Add foes");
  await side.page.evaluate(() => navigator.clipboard.writeText("2 orcs: spear, shield\r\n\r\nchief: chain mail\r\n"));
  await side.page.keyboard.press("ControlOrMeta+V");
  await side.page.keyboard.press("Enter");
  expect([(await side.row("Party", { Name: "orc 2" })).AC, (await side.row("Party", { Name: "chief" })).AC]).toEqual([
    9, 5,
  ]);
});

test("one unbroken line is refused, and never reaches the box", async () => {
  const side = await pasted("Hob: spear");
  await side.field(/Or paste/).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "x".repeat(1_000_000));
    const isPasted = box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    if (isPasted) throw new Error("The paste was let through.");
  });
  await side.shows("Line 1 has more than 10000 letters");
  await side.field(/Or paste/).fill("x".repeat(20_000));
  expect(await side.field(/Or paste/).inputValue()).toBe("Hob: spear");
});

test("a selected range is imported and left as it was", async () => {
  const side = await openSidebar(Rig.start({ game: "Tnt" }));
  const sheet = side.rig.spreadsheet.tab("Sheet1");
  sheet.type("B3", "Fang: leather (2 hits lost), steel cap, broadsword");
  const before = sheet.values();
  sheet.select("B2:C9");
  await side.view("Import");
  await side.press("Read the selected cells");
  await side.button("Import 2 new items").waitFor();
  expect(await side.text()).toMatch(/steel cap\s+Row 3:/);
  await side.press("Import 2 new items");
  expect((await side.row("Party", { Name: "Fang" })).Rating).toBe(5);
  expect(sheet.values()).toEqual(before);
});
