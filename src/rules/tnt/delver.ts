import { refuse } from "../basics/refusal";
import type { Row } from "../campaign/campaign";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import type { Vital } from "../campaign/game";
import { requirePresent } from "../campaign/sides";
import { CN, NATURAL_ARMOR, WARRIOR } from "./columns";
import { wornBy } from "./gear";
import { ratingOf } from "./item";
import { ATTRIBUTES } from "./rest";

export function isDown(editor: CampaignEditor, character: Row): boolean {
  const cn = editor.read(character, CN);
  return cn !== undefined && cn <= 0;
}

/** Refuses somebody who is down or away. `deed` completes "cannot ...". */
export function ableCharacter(editor: CampaignEditor, name: string, deed: string): Row {
  const character = requirePresent(editor, editor.character(name), deed);
  if (isDown(editor, character)) refuse("not allowed", `${nameOf(character)} is down, and cannot ${deed}.`);
  return character;
}

function defensesOf(editor: CampaignEditor, character: Row) {
  return {
    rating: ratingOf(wornBy(editor, character)),
    isWarrior: editor.read(character, WARRIOR) ?? false,
    natural: editor.read(character, NATURAL_ARMOR) ?? 0,
  };
}

/** The rulebook: a warrior's armor stops twice its Hits. Ruling: natural armor adds to that, and is never doubled. */
export function hitsStopped(editor: CampaignEditor, character: Row): number {
  const { rating, isWarrior, natural } = defensesOf(editor, character);
  return rating * (isWarrior ? 2 : 1) + natural;
}

/** "Armor stops 17 (6, doubled for a warrior, and 5 natural)". */
export function describeHitsStopped(editor: CampaignEditor, character: Row): string {
  const { rating, isWarrior, natural } = defensesOf(editor, character);
  const stopped = hitsStopped(editor, character);
  if (stopped === rating) return `Armor stops ${stopped}`;
  if (!rating) return `Natural armor stops ${stopped}`;
  const worn = isWarrior ? `${rating}, doubled for a warrior` : `${rating} worn`;
  return `Armor stops ${stopped} (${worn}${natural ? `, and ${natural} natural` : ""})`;
}

export function vitals(editor: CampaignEditor, character: Row): Vital[] {
  const cn = editor.read(character, CN);
  const stops = { label: "Stops", value: hitsStopped(editor, character) };
  return cn === undefined ? [stops] : [{ label: "CN", value: cn }, stops];
}

/** CN or POW above its full value. */
export function impossibleCells(editor: CampaignEditor, row: Row): string[] {
  return Object.values(ATTRIBUTES).flatMap(([present, whenFull]) => {
    const [now, full] = [editor.read(row, present), editor.read(row, whenFull)];
    if (now === undefined || full === undefined || now <= full) return [];
    return `${nameOf(row)} would have ${present.header} ${now} of ${full}.`;
  });
}
