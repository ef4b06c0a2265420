import fc from "fast-check";
import { expect, test } from "vitest";
import { Rig } from "../../scripts/rig";
import { characterStatuses } from "../../sidebar/session/statuses";
import { normalize } from "../../src/rules/basics/cells";
import { characterStatus } from "../../src/rules/campaign/status";
import { openEditor } from "../../src/rules/games";
import { seededRuns } from "../support/sample";

/** What may be typed in each tab's columns. Some of it is wrong on purpose, since a problem's message can go stale too. */
const TYPED = {
  party: { Name: ["Odo", "Oddo", "Saki", ""], Side: ["foe", "away", ""], Dexterity: [18, "x"], CN: [0, 9] },
  gear: {
    Owner: ["Odo", "Oddo", "Saki", ""],
    Item: ["leather", "buckler", "ring of protection +1", "chian mail", ""],
    Wear: [1, 2, 99, ""],
    Place: ["in use", "stored"],
    "Last care": [1],
    "Back on": [5, 200],
  },
  rules: { Value: [2, 150, "x"] },
  catalog: { "Item name": ["leather", "buckler"], Price: [7, 700], Material: ["cloth", "metal"] },
};

const pick = (choices, n) => choices[n % choices.length];

/** The cell that the numbers choose, and what to type in it. */
function chooseEdit(editor, [tabNumber, rowNumber, columnNumber, valueNumber]) {
  const tab = pick(Object.keys(TYPED), tabNumber);
  const row = pick(editor.rows(tab), rowNumber);
  const [header, values] = pick(Object.entries(TYPED[tab]), columnNumber);
  // An edition that does not exist stops all play, so there would be nothing to compare.
  const editions = editor.game.editionSettings.find(({ name }) => name === row?.cells.Setting)?.cellType.choices;
  return { tab, row, header, value: pick(editions ?? values, valueNumber) };
}

/** Each changes a campaign as a person can change the sheet between two polls. */
const EDITS = [
  ...Array(6).fill((campaign, numbers) => {
    const { tab, row, header, value } = chooseEdit(openEditor(campaign), numbers);
    const edited = campaign[tab].rows.find(({ sheetRow }) => sheetRow === row?.sheetRow);
    if (!edited) return;
    edited.cells[header] = value;
    if (tab === "party") edited.id = normalize(edited.cells.Name);
  }),
  (campaign, [tab, row]) => pick([campaign.party, campaign.gear], tab).rows.splice(row % 4, 1),
  (campaign, [tab]) => {
    for (const row of campaign[pick(Object.keys(TYPED), tab)].rows) row.sheetRow++;
  },
  (campaign, [tab]) => Object.assign(campaign[pick(Object.keys(TYPED), tab)], { title: `Tab ${tab}` }),
  (campaign, [, , column]) => Object.assign(campaign.gear.columnLetters, { Wear: pick(["X", "Y"], column) }),
];

const fresh = (editor) => editor.characters().map((character) => characterStatus(editor, character));
const withoutFunctions = (statuses) => JSON.stringify(statuses);
const numbers = fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99), fc.nat(99));

function sample(game) {
  const rig = Rig.start({ game });
  rig.add("Catalog", [{ "Item name": "leather", Price: 9 }]);
  return rig.snapshot().campaign;
}

test.each(["Adnd", "Tnt"])("%s: the sidebar's remembered statuses equal fresh ones after any edits", (game) => {
  const start = sample(game);
  let reused = 0;
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(99), numbers), { minLength: 10, maxLength: 20 }), (steps) => {
      let [campaign, previous] = [start, []];
      for (const [edit, choices] of steps) {
        campaign = structuredClone(campaign);
        pick(EDITS, edit)(campaign, choices);
        const statuses = characterStatuses(openEditor(campaign));
        expect(withoutFunctions(statuses)).toBe(withoutFunctions(fresh(openEditor(campaign))));
        reused += statuses.filter((status) => previous.includes(status)).length;
        previous = statuses;
      }
    }),
    seededRuns(100, 3),
  );
  expect(reused).toBeGreaterThan(100);
});

test.each(["Adnd", "Tnt"])("%s: an editor that has been written to reads as a new one does", (game) => {
  const start = sample(game);
  fc.assert(
    fc.property(fc.array(numbers, { minLength: 10, maxLength: 20 }), (steps) => {
      const editor = openEditor(start);
      for (const choices of steps) {
        const { row, header, value } = chooseEdit(editor, choices);
        // The editor refuses a name that is taken, and no command clears an Item cell.
        if (header === "Name" || (header === "Item" && !value)) continue;
        editor.write(row, { header }, value);
        expect(withoutFunctions(fresh(editor))).toBe(withoutFunctions(fresh(editor.copy())));
      }
    }),
    seededRuns(100, 3),
  );
});
