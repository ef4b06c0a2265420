import { groupBy, unique } from "../basics/collections";
import { catchRefusal, mapSkippingRefusals } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { charactersOn, joinNames } from "../campaign/sides";
import { BACK_ON } from "./columns";
import { isLost, pieceOn, rustOn } from "./gear";
import { totalBonus } from "./neglect";
import { DAY } from "./settings";

export interface CareStatus {
  /** The worst rust penalty on anything that the character has with them: 0 or less. */
  penalty: number;
  /** Why some of their gear could not be counted. */
  problems: string[];
}

export function careStatus(editor: CampaignEditor, character: Row): CareStatus {
  const status: CareStatus = { penalty: 0, problems: [] };
  for (const row of editor.gearOf(character)) {
    catchRefusal(
      () => {
        const piece = pieceOn(editor, row);
        const canRust = piece.material && !isLost(piece) && piece.place !== "stored";
        if (canRust) status.penalty = Math.min(status.penalty, totalBonus(rustOn(editor, row)));
      },
      ({ message }) => status.problems.push(message),
    );
  }
  return status;
}

/** Some characters' names for a sentence, or "everybody" where that is quicker to read. */
export function nameInParty(editor: CampaignEditor, characters: Row[]): string {
  const party = charactersOn(editor, "party");
  const isEverybody =
    party.length > 2 && party.length === characters.length && party.every((each) => characters.includes(each));
  return isEverybody ? "everybody" : joinNames(characters.map(nameOf));
}

/** Which of these characters are due for care, in words and the worst first: "Odo and Wat (-4); Sable (-1)". */
export function careDue(editor: CampaignEditor, characters: Row[]): { due: string; problems: string[] } {
  const statuses = characters.map((character) => ({ character, ...careStatus(editor, character) }));
  const rusty = statuses.filter(({ penalty }) => penalty < 0).sort((a, b) => a.penalty - b.penalty);
  const phrases = [...groupBy(rusty, ({ penalty }) => penalty)].map(([penalty, alike]) => {
    const names = nameInParty(
      editor,
      alike.map(({ character }) => character),
    );
    return `${names} (${penalty})`;
  });
  return { due: phrases.join("; "), problems: unique(statuses.flatMap(({ problems }) => problems)) };
}

/** Each item that is at the smith's, and the day that it is ready. The soonest comes first. */
export function itemsAtSmith(editor: CampaignEditor): { row: Row; day: number }[] {
  const today = editor.settings.get(DAY);
  return mapSkippingRefusals(editor.rows("gear"), (row) => ({ row, day: editor.read(row, BACK_ON) ?? today }))
    .filter(({ day }) => day > today)
    .sort((a, b) => a.day - b.day);
}
