import { expect, test } from "vitest";
import { usePlayground } from "../../support/playground";

const open = usePlayground();

test("a phone opens on the Play tab with no sidebar, and a pick and its undo show in Status", async () => {
  const visit = await open("", { viewport: { width: 390, height: 800 } });
  const odo = async () => (await visit.rows("Play"))[1];
  expect(await visit.page.locator("iframe").count()).toBe(0);
  expect(await visit.page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  const { Status: before } = await odo();
  expect(before).toMatch(/^ODO · AC 5\n! plate mail: 4 dents$/);

  await visit.pickFromList("Play", "D3", "Natural 1: footman's mace");
  expect(await odo()).toMatchObject({
    Action: "",
    Status: expect.stringMatching(/\n• footman's mace: dropped\n▸ Natural 1: footman's mace — it is dropped$/),
    Result: expect.stringMatching(/— it is dropped$/),
  });
  await visit.pickFromList("Play", "D3", "Undo my last action");
  expect((await odo()).Status).toMatch(`${before}\n▸ Undo my last action — `);
});

test("in T&T, Status has the rating and CN, and a blow is the damage and one pick", async () => {
  const visit = await open("?start=tnt", { viewport: { width: 360, height: 740 } });
  await visit.type("Play", "C3", "12");
  await visit.pickFromList("Play", "E3", "Struck");
  expect((await visit.rows("Play"))[1]).toMatchObject({
    Name: "Saki",
    Dmg: "",
    Status: expect.stringMatching(/^SAKI · Rating \d+ · CN 12\n/),
  });
});
