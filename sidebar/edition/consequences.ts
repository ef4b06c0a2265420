// Works out what a change of edition would do to a campaign, without making it.
import type { Cell } from "../../src/rules/basics/cells";
import { groupBy, unique } from "../../src/rules/basics/collections";
import { unlessRefused } from "../../src/rules/basics/refusal";
import { joinList, quote } from "../../src/rules/basics/words";
import type { Row } from "../../src/rules/campaign/campaign";
import { WEAR } from "../../src/rules/campaign/columns";
import { houseRulesOf } from "../../src/rules/campaign/editions";
import { type CampaignEditor, nameOf } from "../../src/rules/campaign/editor";
import { formatSetting } from "../../src/rules/campaign/settings";
import { joinNames } from "../../src/rules/campaign/sides";
import {
  type CharacterStatus,
  catalogProblems,
  characterStatus,
  type ItemReport,
} from "../../src/rules/campaign/status";
import { characterStatuses } from "../session/statuses";

/** A value for each setting that chooses the edition, by name. */
export type EditionValues = Record<string, string>;

/** A copy of the campaign in another edition. Refuses if the Rules tab has no row for it yet. */
export function tryEdition(editor: CampaignEditor, values: EditionValues): CampaignEditor {
  const trial = editor.copy();
  for (const setting of editor.game.editionSettings) {
    const value = values[setting.name];
    if (value && value !== editor.settings.get(setting)) trial.writeSetting(setting, value);
  }
  return trial;
}

/** Something that is true of all the characters in `who`. */
export interface SharedFact {
  who: string;
  text: string;
}

/** What would newly be wrong with an item. */
function itemTrouble(trial: CampaignEditor, before: ItemReport, { row, status, problems }: ItemReport): string[] {
  if (!before.status) return [];
  const name = quote(nameOf(row));
  if (status) {
    const isNewlyLost = status.grade === "gone" && before.status.grade !== "gone";
    return isNewlyLost ? [`${name} would be ${status.condition}`] : [];
  }
  const [item] = trial.catalog.read(nameOf(row));
  if (!item || item.doubt?.unknown) return [`${name} would be unknown`];
  const readsWhenNew = !item.doubt && unlessRefused(() => trial.game.initialCells(item));
  const wear = row.cells[WEAR.header];
  return readsWhenNew && wear ? [`${name} has wear ${wear}, which is more than it could take`] : problems;
}

/** The problems that are about the character's own cells, or about how their gear goes together. */
const ownProblems = ({ problems, gear }: CharacterStatus) =>
  problems.filter((problem) => !gear.some((item) => item.problems.includes(problem)));

const newProblems = (before: CharacterStatus, after: CharacterStatus) =>
  ownProblems(after).filter((problem) => !before.problems.includes(problem));

const newReminders = (before: CharacterStatus, after: CharacterStatus) =>
  after.reminders.flatMap(({ item, text }) => (before.reminders.some((old) => old.item === item) ? [] : text));

/** Its spaces do not break. */
const fromTo = (from: Cell = "?", to: Cell = "?") => `${from}\u00a0→\u00a0${to}`;

function protectionMove({ protection: from }: CharacterStatus, { protection: to }: CharacterStatus): string[] {
  return from === to ? [] : [fromTo(from, to)];
}

/** A sentence each for the settings that would follow the edition, the house rules that would stay, and the coins. */
function describeRules(editor: CampaignEditor, trial: CampaignEditor): string[] {
  const [following, kept]: [string[], string[]] = [[], []];
  for (const setting of houseRulesOf(editor.game)) {
    const [from, to] = [editor, trial].map(({ settings }) => formatSetting(setting, settings.defaultOf(setting)));
    if (from === to) continue;
    const typed =
      editor.settings.isFilledIn(setting) && unlessRefused(() => formatSetting(setting, editor.settings.get(setting)));
    if (!typed) following.push(`${setting.name} ${fromTo(from, to)}`);
    else if (typed !== to) kept.push(`${setting.name} ${typed} (the edition has ${to})`);
  }
  const coins = trial.game.coins.filter(({ perGold }, n) => perGold !== editor.game.coins[n]?.perGold);
  const rates = joinList(
    coins.map(({ name, perGold }) => `${perGold} ${name}`),
    "or",
  );
  return [
    following.length > 0 && `These follow the edition: ${joinList(following)}.`,
    kept.length > 0 && `Your house rules stay: ${joinList(kept)}.`,
    coins.length > 0 && `A gold piece would be ${rates}. Purses keep their worth in gold.`,
  ].filter((sentence) => sentence !== false);
}

export function consequencesOf(editor: CampaignEditor, values: EditionValues) {
  const trial = tryEdition(editor, values);
  const others = trial.characters();
  const pairs = characterStatuses(editor).map((before, n) => ({
    before,
    after: characterStatus(trial, others[n] as Row),
  }));
  function shared(factsOf: (before: CharacterStatus, after: CharacterStatus) => string[]): SharedFact[] {
    const facts = pairs.flatMap(({ before, after }) =>
      unique(factsOf(before, after)).map((text) => ({ text, name: nameOf(before.character) })),
    );
    return [...groupBy(facts, ({ text }) => text)].map(([text, alike]) => ({
      text,
      who: joinNames(alike.map(({ name }) => name)),
    }));
  }
  const known = catalogProblems(editor);
  const onCatalog = catalogProblems(trial).filter((problem) => !known.includes(problem));
  return {
    moves: shared(protectionMove),
    // The worst come first, since a long list is cut short.
    troubles: [
      ...shared((before, { gear }) =>
        gear.flatMap((item, n) => itemTrouble(trial, before.gear[n] as ItemReport, item)),
      ),
      ...shared(newProblems),
      ...onCatalog.map((text) => ({ who: editor.title("catalog"), text })),
      ...shared(newReminders),
    ],
    rules: describeRules(editor, trial),
  };
}
