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

/** Changes the spreadsheet as a person on another device would, whose edit sets off no trigger. */
async function elsewhere(visit, change) {
  await visit.page.evaluate(`playground.grid.mirror.runSynced(() => (${change})(playground.spreadsheet))`);
  await visit.settled();
}

const statuses = async (visit) => (await visit.rows("Play")).map(({ Status }) => Status);

/** Whether Play's last column, down to this row, is within the screen and above the bar of tabs. */
async function fitsOnScreen(visit, a1) {
  const { endX, endY } = await visit.restingPlaceOf("Play", a1);
  const canvas = await visit.page.locator("#grid canvas[id^=univer-sheet-main]").boundingBox();
  return endX <= canvas.width && endY <= canvas.height;
}

test("in T&T at 360×640, a blow is the damage and one pick, and five characters fit with two results", async () => {
  const visit = await open("?start=tnt", { viewport: { width: 360, height: 640 } });
  await elsewhere(visit, (spreadsheet) => spreadsheet.tab("Party").type("A6", "Mother Ysolde"));
  for (const row of [3, 4]) {
    await visit.type("Play", `C${row}`, "12");
    await visit.pickFromList("Play", `E${row}`, "Struck");
  }
  const rows = await visit.rows("Play");
  expect(rows[1]).toMatchObject({ Dmg: "", Status: expect.stringMatching(/^SAKI · Rating \d+ · CN 12\n.*▸ Struck/s) });
  expect([rows[4].Status, await fitsOnScreen(visit, "E6")]).toEqual(["MOTHER YSOLDE · Rating 0", true]);
});

test("with no script running, a row says that its pick waits, and names any trouble with the tabs or the formulas", async () => {
  const visit = await open("", { viewport: { width: 360, height: 640 } });
  await elsewhere(visit, (spreadsheet) =>
    spreadsheet.tab("Play").type("D5", "Hit by a natural 20", { busyLock: true }),
  );
  expect((await statuses(visit))[3]).toMatch(/^WAT · AC 7\n… Waiting to be played/);

  await elsewhere(visit, (spreadsheet) => spreadsheet.tab("Gear").type("D1", "", { onEdit: false }));
  expect((await statuses(visit))[3]).toMatch(/^WAT\n⚠ The “Wear” column of Gear is missing.*\n… Waiting/);

  await elsewhere(visit, (spreadsheet) => spreadsheet.tab("Whetstone Journal").type("S1", "=NA()", { onEdit: false }));
  expect((await statuses(visit))[0]).toBe("BRUNHILD\nWorking…");
  await elsewhere(visit, (spreadsheet) => spreadsheet.tab("Whetstone Journal").type("S1", "=1/0", { onEdit: false }));
  expect((await statuses(visit))[0]).toMatch(/^BRUNHILD\n⚠ The status formulas have failed/);
});
