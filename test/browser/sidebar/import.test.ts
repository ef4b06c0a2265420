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
  expect(await side.text()).toMatch(/Dexterity is “30”.*Gold is “1.200”/s);
  await side.field("Gold of Hob").fill("1200");
  await side.press("Import 1 new item");
  expect(await side.row("Party", { Name: "Hob" })).toMatchObject({ Gold: 1200, Dexterity: "" });
});

test("gear with no owner, a doubtful owner and gear in a sentence each wait for an answer", async () => {
  const side = await pasted("mace\n\nHob\nStr 9, hp 4\nspear\nHe once borrowed a sling.\n\nTrophies\nclub");
  await side.button("Import 1 new item and 1 character").waitFor();
  await side.audit();
  await side.field("Whose is this gear?").fill("Wat");
  await side.press("Bring in sling");
  await side.press("No, this is Hob's");
  await side.press("Import 4 new items and 1 character");
  expect((await gearOf(side, "Hob")).sort()).toEqual(["club", "sling", "spear"]);
  expect(await gearOf(side, "Wat")).toContain("mace");
});

test("a stat block that turns out to be the same person's adds none of their gear twice", async () => {
  const side = await pasted("Hob: AC 7 (ring mail), hp 4, spear\nHob: AC 7 (ring mail), hp 2, spear, sling");
  expect(await side.text()).toContain("A stat block above is called “Hob” too.");
  await side.press("No, this is Hob's");
  expect(await side.text()).toMatch(/spear · listed twice/);
  await side.press("Import 3 new items and 1 character");
  expect((await gearOf(side, "Hob")).sort()).toEqual(["ring mail", "sling", "spear"]);
});

test("a title above a name is asked about, and one press gives the gear to the other", async () => {
  const side = await pasted("Marsh Wardens\nHob Tanner\nStr 9, Dex 15\nspear");
  await side.press("No, this is Hob Tanner's");
  await side.press("Import 1 new item and 1 character");
  expect(await side.row("Party", { Name: "Hob Tanner" })).toMatchObject({ Dexterity: 15 });
  expect(await gearOf(side, "Hob Tanner")).toEqual(["spear"]);
});

test("a question shows the sentence that it is about, and people who share a stat block are each named", async () => {
  const side = await pasted(
    "Name: Hob\nGear: spear\nIn the well he found a mace.\n\nIda and Tam: AC 9; hp 3; MV 12; club",
  );
  expect(await side.text()).toMatch(/Row 3: In the well he found a mace\..*Ida and Tam\nnew/s);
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
