import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { recap } from "../../sidebar/log/recap";
import { storyOf } from "../../sidebar/log/story";
import { commandFor, drawUpPlan } from "../../sidebar/town/plan";
import { undoneIds } from "../../src/rules/campaign/log";
import { openEditor } from "../../src/rules/games";

/** Plays on a rig, and tells the story from a given entry on. */
function table(options) {
  const rig = Rig.start(options);
  const log = [];
  const editor = () => openEditor(rig.snapshot().campaign);
  return {
    rig,
    editor,
    send(command, typed) {
      const { entry, refusal } = rig.send(command, { typed });
      expect(refusal).toBeUndefined();
      log.push(entry);
      return entry;
    },
    story: (from = 0) =>
      storyOf(editor(), log.slice(from), undoneIds(log)).map(({ who, text }) => (who ? `${who}: ${text}` : text)),
  };
}

const foes = (...names) => ({
  type: "addFoes",
  foes: names.map((name) => ({ name, stats: {}, gear: [{ text: "ring mail" }] })),
});

test("each orc's losses are its own, and only orcs that fared alike share a line", () => {
  const { send, story } = table();
  send(foes("orc 1", "orc 2", "orc 3", "orc 4"));
  for (const who of ["orc 1", "orc 2", "orc 3", "orc 4", "orc 4"]) send({ type: "blow", who }, [1]);
  expect(story(1)).toEqual(["orc ×3, each: ring mail took 1 dent", "orc 4: ring mail took 2 dents"]);
});

test("an undo of something before the recap's start names its item, and so does a redo", () => {
  const { send, story } = table();
  const blow = send({ type: "blow", who: "Wat" }, [1]);
  const undo = send({ type: "undo", entry: blow.id });
  expect(story(1)).toEqual(["Wat: (from earlier, undone) ring mail took 1 dent"]);
  expect(story()).toEqual([]);
  send({ type: "undo", entry: undo.id });
  expect(story(2)).toEqual(["Wat: (from earlier, redone) ring mail took 1 dent"]);
});

test("an earlier undo with no story of its own, as the last release wrote them, names its item too", () => {
  const { rig, send, editor } = table();
  const undo = send({ type: "undo", entry: send({ type: "blow", who: "Wat" }, [1]).id });
  expect(undo.about).toEqual([rig.idOf("Wat", "ring mail")]);
  expect(storyOf(editor(), [{ ...undo, story: [] }], new Set())).toEqual([
    { who: "Wat", text: "(from earlier) Undone: Hit by a natural 20 (ring mail)" },
  ]);
});

test("a visit to town is a few clauses for each character", () => {
  const gear = ["plate", "long sword", "shield", "helm"].map((Item) => ({ Owner: "Odo", Item, Wear: 1 }));
  const { send, story, editor } = table({ party: [{ Name: "Odo" }], gear });
  send(commandFor(drawUpPlan(editor()).quote));
  expect(story()).toEqual([
    "Odo: had the smith mend plate mail and long sword; replaced shield and helm; spent 46 gp 10 sp",
  ]);
});

test("a reminder that many have is told once, at its worst", () => {
  const { send, editor } = table();
  send({ type: "passDays", day: 1, days: 7, harsh: ["Brunhild", "Odo", "Sable", "Wat"] });
  send({ type: "passDays", day: 8, days: 7, harsh: ["Wat"] });
  expect(recap(editor(), [], new Set()).match(/.*Due for care.*/g)).toEqual([
    "- **4 characters**: Due for care: up to -2 on saves.",
  ]);
});

test("a death is told as a death, and an inheritance is no spending", () => {
  const party = [
    { Name: "Hob", Gold: 12 },
    { Name: "Thrain", Gold: 0 },
  ];
  const { rig, send, story } = table({ party, gear: [{ Owner: "Hob", Item: "spear" }] });
  const gear = [{ item: rig.idOf("Hob", "spear"), to: "Thrain" }];
  send({ type: "retire", who: "Hob", dies: true, gear, gold: [{ to: "Thrain", amount: 12 }] });
  expect(story()).toEqual(["Hob died. Thrain inherited Hob's gear and 12 gp"]);
});

test("foes who are met one after another are one sentence", () => {
  const { send, story } = table();
  send(foes(...[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `orc ${n}`)));
  send(foes("Grishnak"));
  send(foes("ogre"));
  expect(story()).toEqual(["The party met 8 orcs, Grishnak and an ogre"]);
});

test.each([
  ["man-at-arms", "men-at-arms"],
  ["shaman", "shamans"],
  ["wolf", "wolves"],
  ["harpy", "harpies"],
  ["witch", "witches"],
  ["priest of Set", "priests of Set"],
])("two of %s are 2 %s", (name, plural) => {
  const { send, story } = table();
  send(foes(`${name} 1`, `${name} 2`));
  expect(story()).toEqual([`The party met 2 ${plural}`]);
});
