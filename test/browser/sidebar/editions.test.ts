import { expect, test } from "vitest";
import { Rig } from "../../../scripts/rig";
import { openSidebar } from "../../support/sidebar";

test("a group sets up B/X, imports a list that fits the 2nd edition, and sees what changing back would break", async () => {
  const rig = Rig.blank();
  const side = await openSidebar(rig);
  await side.field("Edition").first().selectOption("B/X");
  await side.field("Armor class").selectOption("ascending");
  await side.audit();
  await side.button("Empty, AD&D").click();
  await side.button("B/X").waitFor();

  await side.view("Import");
  const box = side.frame.getByLabel("Or paste");
  await box.fill("Pip: AC 6 [13], Dex 14, leather, sword\nBo: AC 17, plate, shield");
  await side.shows("new, Dexterity 14, AC 13");
  expect(await side.text()).not.toMatch(/Do you play|The list says/);

  await box.fill("Pip: AC 8, Dex 14, leather, khopesh\nBo: AC 6, brigandine\nCy: AC 10, plate (7 dents)");
  await side.shows("Do you play AD&D 2nd?");
  expect(await side.text()).toMatch(/for 3 of 3 characters/);
  await side.audit();
  await side.press("Change to AD&D 2nd");
  expect(await side.press("Import 4 new items")).toMatch(/Added 4 items and 3 characters/);
  await side.saved();

  await side.press("AD&D 2nd");
  await side.field("Edition").selectOption("B/X");
  await side.field("Armor class").selectOption("descending");
  const preview = await side.text();
  expect(preview).toMatch(/Pip: “khopesh” would be unknown/);
  expect(preview).toMatch(/Cy: “plate” has wear 7, which is more than it could take/);
  expect(preview).toMatch(/Bo\s+14\s→\s\?/);
  expect(preview).toMatch(/Save: hard metal 7\s→\s6/);
  await side.audit();
  await side.press("Change to B/X and descending armor class");
  await side.button(/^B\/X$/).waitFor();
  await side.press("Undo");
  await side.saved();
  rig.spreadsheet.compute();
  expect(rig.rows("Party").map(({ AC }) => AC)).toEqual([12, 14, 10]);
});
