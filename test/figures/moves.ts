// The commands of a random evening. Each is made from an item, its owner and a number from 0 to 11.
import { commandFor, drawUpPlan } from "../../sidebar/town/plan";
import { nameOf } from "../../src/rules/campaign/editor";
import { charactersOn } from "../../src/rules/campaign/sides";

const nth = (list, n) => list[n % list.length];
const setting = (editor, id) => editor.find("rules", id).cells.Value;
const namesOn = (editor, ...sides) => charactersOn(editor, ...sides).map(nameOf);
const addOneOf =
  (texts) =>
  ({ who, n }) => ({ type: "addItem", who, text: nth(texts, n) });
const changeOneOf =
  (houseRules) =>
  ({ n }) => ({ type: "setSettings", values: nth(houseRules, n) });

const COMMON = {
  wear: ({ who, item }) => ({ type: "declareWear", who, item, change: "more" }),
  declare: ({ who, item, n }) => ({ type: "declareWear", who, item, change: nth(["more", "less", "destroy"], n) }),
  place: ({ who, item, n }) => ({ type: "place", who, item, place: nth(["in use", "carried", "stored"], n) }),
  give: ({ editor, who, item, n }) => ({ type: "give", who, item, to: nth(namesOn(editor, "party", "away"), n) }),
  sell: ({ who, item }) => ({ type: "sell", who, item, price: "5 sp" }),
  side: ({ who, n }) => ({ type: "setStats", who, stats: { Side: nth(["away", "party", "party"], n), Gold: 900 } }),
  rename: ({ who, n }) => ({ type: "rename", who, to: `${who}${nth([..."aeiou"], n)}` }),
  town: ({ editor }) => commandFor(drawUpPlan(editor).quote),
  undo: ({ log }) => ({ type: "undo", entry: log.at(-1)?.id ?? "" }),
};

const OWN = {
  Adnd: {
    blow: ({ who }) => ({ type: "blow", who }),
    fumble: ({ who, item }) => ({ type: "fumble", who, item }),
    fireball: ({ who, item }) => ({ type: "itemSave", who, item, attack: "fireball" }),
    find: addOneOf([
      "banded mail +1 (2 dents)",
      "wooden shield",
      "ring of protection +1",
      "potion of healing",
      "shield +2 (1 dent)",
      "Grudge (battle axe)",
      "spear (cracked)",
    ]),
    travel: ({ editor, n }) => ({
      type: "passDays",
      day: setting(editor, "day"),
      days: 9 * n + 1,
      harsh: n % 2 ? namesOn(editor, "party") : [],
    }),
    clean: ({ editor, who }) => ({ type: "cleanGear", day: setting(editor, "day"), cleaners: [who] }),
    wait: ({ editor }) => ({ type: "waitForSmith", day: setting(editor, "day") }),
    houseRule: changeOneOf([
      { "Magic smith in town": "no", "Magic smith price factor": 4 },
      { "Magic smith in town": "yes", "Magic smith price factor": 3, Smiths: 2 },
      { "Gold per dent": 7, "Days per dent": 2, "Notch price share": "25%" },
      { "Save: hard metal": 9, "Extra save bonus for magic": 1, "Neglect accumulates": "yes", "Notch limit AC": 2 },
    ]),
  },
  Tnt: {
    strike: ({ who, n }) => ({ type: "strike", who, damage: 12 + 2 * n }),
    find: addOneOf(["gauntlets", "tower shield", "armor care package", "greaves (1 hit lost)", "plate (5 hits lost)"]),
    patch: ({ editor, item }) => ({ type: "patch", mender: nameOf(editor.characters()[0]), item }),
    houseRule: changeOneOf([
      { "Shop price factor": 3, "Hours per hit": 2 },
      { "Higher impact": "from L1", "Lowest saving roll": 7 },
      { "Warriors roll on doubled armor": "yes", Smiths: 2 },
    ]),
  },
};

export const movesOf = (game) => ({ ...COMMON, ...OWN[game] });
