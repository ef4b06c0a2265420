// Stray gear has no owner, or one who is not on the Party tab. Most often its owner has been renamed.
import { isBlank } from "../basics/cells";
import { refuse } from "../basics/refusal";
import { closestName, quote } from "../basics/words";
import type { Row } from "./campaign";
import { ITEM, OWNER } from "./columns";
import type { CommandContext } from "./command";
import { type CampaignEditor, nameOf } from "./editor";
import { isOnSide } from "./sides";

export interface Strays {
  /** Absent for a row whose Owner is blank. */
  owner?: Row;
  items: Row[];
}

/** All of one unknown owner's gear together, and then each row that has no owner. */
export function strayGear(editor: CampaignEditor): Strays[] {
  return editor.untilChanged("stray gear", () => {
    const unknown = editor.characters().filter((character) => !editor.isOnPartyTab(character));
    const ownerless = editor.rows("gear").filter(({ cells }) => isBlank(cells[OWNER.header]) && ITEM.header in cells);
    return [
      ...unknown.map((owner) => ({ owner, items: editor.gearOf(owner) })),
      ...ownerless.map((item) => ({ items: [item] })),
    ];
  });
}

export function describeStrays(editor: CampaignEditor, { owner, items }: Strays): string {
  const item = items[0] as Row;
  const cell = editor.describeCell(item, OWNER);
  return owner
    ? `${cell} is ${quote(nameOf(owner))}, who is not on the ${editor.title("party")} tab.`
    : `${cell} is blank, so nobody has ${quote(nameOf(item))}.`;
}

/** The name on the Party tab that an unknown owner's is most likely a misspelling of. */
export function closestPartyName(editor: CampaignEditor, owner: Row): string | undefined {
  return editor.untilChanged(`closest to ${owner.id}`, () =>
    closestName(nameOf(owner), editor.rows("party").map(nameOf)),
  );
}

/** For one of the party who has no gear at all while some has no known owner. It may well be theirs. */
export function lostGearWarning(editor: CampaignEditor, character: Row): string | undefined {
  if (editor.gearOf(character).length || !isOnSide(editor, character, "party")) return undefined;
  const [strays] = strayGear(editor);
  return strays && `${nameOf(character)} has no gear, and ${describeStrays(editor, strays)} Say whose that gear is.`;
}

/** Call this before playing a blow on somebody who seems to wear no armor. */
export function checkUnarmored(context: CommandContext, character: Row): void {
  const { editor } = context;
  const warning = lostGearWarning(editor, character);
  if (warning) refuse("bad input", warning);
  const strays = strayGear(editor).find(({ owner }) => owner !== character);
  const line = strays && `Not counted: ${describeStrays(editor, strays)}`;
  if (line && !context.lines.includes(line)) context.say(line);
}
