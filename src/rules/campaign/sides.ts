import { groupBy } from "../basics/collections";
import { refuse, unlessRefused } from "../basics/refusal";
import { joinList } from "../basics/words";
import type { Row } from "./campaign";
import type { Side } from "./columns";
import { SIDE } from "./columns";
import type { CampaignEditor } from "./editor";
import { nameOf } from "./editor";

export const sideOf = (editor: CampaignEditor, character: Row): Side => editor.read(character, SIDE) ?? "party";

/** A character whose Side cannot be read counts as one of the party, where the problem is sure to be seen. */
export const isOnSide = (editor: CampaignEditor, character: Row, side: Side) =>
  (unlessRefused(() => sideOf(editor, character)) ?? "party") === side;

export const charactersOn = (editor: CampaignEditor, ...sides: Side[]) =>
  editor.characters().filter((character) => sides.some((side) => isOnSide(editor, character, side)));

/** Whether those on a side take part in what happens. The others only keep their gear and gold. */
export const isPresent = (side: Side) => side === "party" || side === "foe";

export const isFoe = (side: Side) => side === "foe" || side === "absent foe";

/** Refuses somebody who is away, or a foe who is absent. `deed` completes "cannot ...". */
export function requirePresent(editor: CampaignEditor, character: Row, deed: string): Row {
  const side = sideOf(editor, character);
  if (isPresent(side)) return character;
  const [state, cure] = isFoe(side) ? ["absent", "Bring them back"] : ["away", "Change their Side to party"];
  return refuse("not allowed", `${nameOf(character)} is ${state}, and so cannot ${deed}. ${cure} first.`);
}

export const fighterNamed = (editor: CampaignEditor, name: string) =>
  requirePresent(editor, editor.character(name), "fight");

/** The name that the members of a group share: "orc" for "orc 3". */
export const groupNameOf = (name: string): string | undefined => /^(.+) \d+$/.exec(name)?.[1];

/** Names for a sentence, with each group as one: "orc ×8 and Grishnak". */
export function joinNames(names: string[]): string {
  const groups = groupBy(names, (name) => groupNameOf(name) ?? name);
  return joinList(
    [...groups].flatMap(([group, members]) => (members.length > 2 ? `${group} ×${members.length}` : members)),
  );
}
