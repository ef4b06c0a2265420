// In layout 1 a player picked an action on an item's Gear row. The upgrade plays those that are still waiting.
import type { SaveRequest } from "../../protocol";
import { DICE_FACES, MODIFIER, toKey } from "../../rules/basics/cell-types";
import { normalize } from "../../rules/basics/cells";
import { idFromText } from "../../rules/basics/hash";
import { attempt, Refusal, refuse } from "../../rules/basics/refusal";
import { quote } from "../../rules/basics/words";
import type { Campaign, Row } from "../../rules/campaign/campaign";
import { OWNER } from "../../rules/campaign/columns";
import type { AnyCommand } from "../../rules/campaign/command";
import { type CampaignEditor, nameOf } from "../../rules/campaign/editor";
import { MARKS, warning } from "../../rules/campaign/status-columns";
import { likeliestHeader } from "../../rules/campaign/tabs";
import { openEditor } from "../../rules/games";
import { save } from "../../workbook/save/save";
import type { JournalState } from "../../workbook/tabs/journal-state";
import { literal, type Range } from "../../workbook/tabs/sheets";
import type { Tabs } from "../../workbook/tabs/tabs";

/** The command for each action that a phone could pick on this row, in either game. `attack` follows a colon in it. */
function commandsOn(
  editor: CampaignEditor,
  row: Row,
  attack: string,
): Record<string, AnyCommand & Record<string, unknown>> {
  const [who, item, damage = ""] = [nameOf(editor.ownerOf(row)), row.id, row.cells.Damage];
  const [day, round] = editor.game.clock.map((counter) => editor.settings.get(counter));
  return {
    Equip: { type: "place", who, item, place: "in use" },
    Carry: { type: "place", who, item, place: "carried" },
    Store: { type: "place", who, item, place: "stored" },
    "Hit by a natural 20": { type: "blow", who },
    "Natural 20 on this piece": { type: "blow", who, item },
    "Natural 1": { type: "fumble", who, item },
    "Natural 1, thrown": { type: "fumble", who, item, thrown: true },
    "Natural 1 with a fist": { type: "fumble", who },
    "Natural 2, wet string": { type: "fumble", who, item, two: true },
    "Next round": { type: "nextRound", day, round },
    "Pick up": { type: "pickUp", who, item },
    Restring: { type: "restring", who, item },
    "Wet the string": { type: "soak", item, wet: true },
    "Dry the string": { type: "soak", item, wet: false },
    "All carried": { type: "areaAttack", attack, victims: [who] },
    "This item": { type: "itemSave", attack, who, item },
    Struck: { type: "strike", who, damage },
    "Struck, wear on this piece": { type: "strike", who, damage, item },
    "Choose this piece": { type: "choose", who, item },
    "Patch it myself": { type: "patch", mender: who, item },
  };
}

function requestOn(editor: CampaignEditor, row: Row, { id: journal, answered }: JournalState): SaveRequest {
  const picked = String(row.cells.Action);
  const [action = "", attack = ""] = picked.split(":");
  const [, command] =
    Object.entries(commandsOn(editor, row, normalize(attack))).find(([label]) => toKey(label) === toKey(action)) ??
    refuse("bad input", `${quote(picked)} is no action. Pick one here.`);
  return {
    // The same id each time, so that it is played once however often the upgrade is tried.
    id: idFromText(`${journal} ${row.id} ${picked}`),
    command,
    typed: editor.read(row, { header: "Dice", cellType: DICE_FACES }),
    modifier: editor.read(row, { header: "Mod", cellType: MODIFIER }),
    after: { journal, answered },
  };
}

/** `gear` has the cells of the retired columns too. Returns each action's result, by the id of the item's owner. */
export function playOldPicks(tabs: Tabs, campaign: Campaign, gear: Row[]): Map<string, string> {
  const rows = gear.filter(({ cells }) => "Action" in cells && !String(cells.Action).startsWith(MARKS.problem));
  const requests = rows.map((row) => attempt(() => requestOn(openEditor(campaign), row, tabs.journal.read())));
  const answers = save(tabs, { requests: requests.flatMap((request) => (request instanceof Refusal ? [] : request)) });
  const results = new Map<string, string>();
  for (const [n, request] of requests.entries()) {
    const answer = request instanceof Refusal ? { refusal: request.message, entry: undefined } : answers.shift();
    const owner = normalize(rows[n]?.cells[OWNER.header] ?? "");
    results.set(owner, `${results.get(owner) ?? ""} ${answer?.entry?.result ?? warning(answer?.refusal ?? "")}`.trim());
  }
  return results;
}

/** A phone may show no toast. So if the edit was a pick on Gear, this says in the Result beside it why it waits. */
export function tellOldPhone(tabs: Tabs, edited: Range, reason: string): void {
  if (edited.getSheet().getSheetId() !== tabs.journal.read().tabs.gear) return;
  const { sheet, values } = tabs.reading("gear");
  const {
    row,
    columns: [action = -1, result = -1],
  } = likeliestHeader(values, ["Action", "Result"]);
  const isPick =
    edited.getColumn() === action + 1 && edited.getRow() > row + 1 && values[edited.getRow() - 1]?.[action];
  if (isPick && result >= 0) sheet.getRange(edited.getRow(), result + 1).setValue(literal(warning(reason)));
}
