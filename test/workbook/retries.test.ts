import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { facts, odo } from "../support/party";

function playOn(rig, count) {
  for (let n = 0; n < count; n += 20) {
    const { position } = rig.snapshot();
    const blow = () => rig.request({ type: "blow", who: "Sable" }, { typed: [20] }, position);
    const { answers } = rig.save(Array.from({ length: 20 }, blow)).result;
    expect(answers.filter(({ entry }) => entry)).toHaveLength(20);
  }
}

test("a retry gets its first answer, even 600 commands later", () => {
  const rig = Rig.start();
  const order = rig.request({ type: "blow", who: "Wat" }, { typed: [1] });
  const [first, twin] = rig.save([order, order]).result.answers;
  playOn(rig, 600);
  expect([twin, rig.save([order]).result.answers[0]]).toEqual([first, first]);
  expect(rig.row("Gear", { Item: "ring mail" }).Wear).toBe(1);
});

test("one too old to tell is refused, not rolled again", () => {
  const rig = Rig.start();
  const order = rig.request({ type: "blow", who: "Wat" }, { typed: [1] });
  rig.save([order]);
  playOn(rig, 1000);
  expect(rig.save([order]).result.answers[0].refusal).toMatch(/waited too long/);
  expect(rig.row("Gear", { Item: "ring mail" }).Wear).toBe(1);
});

test("a retry from before the Journal was made anew is refused, not rolled again", () => {
  const rig = Rig.start();
  const order = rig.request({ type: "blow", who: "Wat" }, { typed: [1] });
  rig.save([order]);
  rig.spreadsheet.tab("Whetstone Journal").remove();
  rig.call("whetstoneSetUp", ["", false, true]);
  expect(rig.save([order]).result.answers[0].refusal).toMatch(/waited too long/);
  expect(rig.row("Gear", { Item: "ring mail" }).Wear).toBe(1);
});

test("a refusal stands for a late duplicate that would now go through", () => {
  const { rig, id, go } = odo(["mace"]);
  const order = rig.request({ type: "pickUp", who: "Odo", item: id("mace") });
  const [refused] = rig.save([order]).result.answers;
  go("fumble", { item: "mace" });
  expect(rig.save([order]).result.answers).toEqual([refused]);
  expect(rig.rows("Gear")[0].State).toBe("dropped");
});

test("a busy lock changes nothing", () => {
  const rig = Rig.start();
  const { result, counts } = rig.save([rig.request({ type: "blow", who: "Wat" })], { busyLock: true });
  expect([result.reason, counts.writes]).toEqual(["busy", 0]);
});

test("when the shield is broken already, the same die falls on the suit", () => {
  const { rig } = odo(["shield", "plate"]);
  const order = rig.request({ type: "blow", who: "Odo" });
  const alone = new Rig(rig.spreadsheet.copy()).save([order]).result.answers[0].entry.dice;
  rig.send({ type: "blow", who: "Odo" }, { typed: [1] });
  expect(rig.save([order]).result.answers[0].entry.dice).toBe(alone.replace("shield", "plate mail"));
});

test.each([
  [{ type: "strike", who: "Wat", damage: 3 }, /AD&D has no “strike”/],
  [{ type: "constructor" }, /has no “constructor”/],
  [{ type: "blow" }, /who/],
  [{ type: "passDays", day: 1, days: -3, harsh: [] }, /0 or more/],
  [{ type: "blow", who: "Nobody" }, /Nobody called/],
  [{ type: "pickUp", who: "Wat", item: "gone" }, /no longer on the Gear tab/],
])("%j is refused with the reason", (command, reason) => {
  const rig = Rig.start();
  const before = facts(rig);
  expect(rig.send(command).refusal).toMatch(reason);
  expect(facts(rig)).toEqual(before);
});
