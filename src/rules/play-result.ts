// A result for a phone: the action, what came of it, and the die. The Log has the rest.
import { unlessRefused } from "./basics/refusal";
import type { Roll } from "./basics/roll";
import { truncate } from "./basics/words";
import type { Campaign } from "./campaign/campaign";
import { type CampaignEditor, nameOf } from "./campaign/editor";
import { labelOf } from "./campaign/game";
import { parsedItemOn, plainName } from "./campaign/item-names";
import { playFigures } from "./campaign/play-status";
import { openEditor } from "./games";
import type { Outcome } from "./play";

const LONGEST_RESULT = 90;
/** A long name of an item must not push out what came of the action. */
const LONGEST_ACTION = 40;

/** An item's status, the words in its cell, and the names that a headline may call it by, the longest first. */
function itemIn(editor: CampaignEditor, id: string) {
  const row = editor.find("gear", id);
  const status = row && unlessRefused(() => editor.game.itemStatus(editor, row));
  if (!row || !status) return undefined;
  const names = [labelOf(status), status.name, plainName(parsedItemOn(editor, row))].map((name) => name.toLowerCase());
  return { ...status, ownName: nameOf(row), names };
}

/** The headline, with its item called what the player's list calls it: by the words in its cell, whatever its wear. */
function whatCameOf(
  action: string,
  { headline, about, changes }: Outcome,
  before: CampaignEditor,
  after: CampaignEditor,
): string {
  const text = headline.toLowerCase();
  const startsWithPerson = before.characters().some((character) => headline.startsWith(nameOf(character)));
  const clause = startsWithPerson ? headline : text.charAt(0) + headline.slice(1);
  for (const id of [...about, ...changes.map((change) => change.id)]) {
    const [was, is] = [itemIn(before, id), itemIn(after, id)];
    if (!was || !is) continue;
    const isInAction = action.includes(was.ownName);
    // The name that wear has just given it would be taken for another item.
    const hasNewName = is.name !== was.name && text.includes(`now ${is.name.toLowerCase()}`);
    if (hasNewName) return isInAction ? is.condition : `${was.ownName}: ${is.condition}`;
    const name = was.names.find((each) => text.includes(each));
    if (!name) continue;
    const [lead, rest] = [clause.slice(0, text.indexOf(name)), clause.slice(text.indexOf(name) + name.length)];
    return lead + (isInAction && !lead && rest.startsWith(" ") ? "it" : was.ownName) + rest;
  }
  return clause;
}

const describeDie = ({ total, test }: Roll) => (test ? `${total}, needed ${test.needs}` : String(total));

/** `character` is the id of the one whose player picked `action`, and `typed` are the dice that they typed. */
export function playResult(
  action: string,
  character: string,
  start: Campaign,
  outcome: Outcome,
  typed: number[] = [],
): string {
  const [before, after] = [openEditor(start), openEditor(outcome.campaign)];
  const figuresIn = (editor: CampaignEditor) => {
    const row = editor.findCharacter(character);
    return row ? playFigures(editor, row) : new Map<string, string>();
  };
  const old = figuresIn(before);
  const changes = [...figuresIn(after)].flatMap(([label, value]) =>
    old.get(label) === value ? [] : `${label} ${old.get(label)} → ${value}`,
  );
  const unused = typed.length > outcome.dice.filter((die) => die.typed).length ? ["a die not used"] : [];
  const dice = [...outcome.rolls.slice(0, 1).map(describeDie), ...unused].join("; ");

  const [opening, closing] = [`${truncate(action, LONGEST_ACTION)} — `, dice && ` (${dice})`];
  const room = LONGEST_RESULT - opening.length - closing.length - 1;
  const essentials = opening + truncate(whatCameOf(action, outcome, before, after), room) + closing;
  // The row's first line has the new figures anyway, so a change that does not fit is left out.
  return changes.reduceRight(
    (text, change) => (`${text}. ${change}`.length > LONGEST_RESULT ? text : `${text}. ${change}`),
    essentials,
  );
}
