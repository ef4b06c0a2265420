// Turns Log entries into the lines of a story, in plain text.
import { groupBy, unique } from "../../src/rules/basics/collections";
import { sum } from "../../src/rules/basics/numbers";
import { joinCounted, joinList, pluralize } from "../../src/rules/basics/words";
import { inCoins } from "../../src/rules/campaign/coins";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { nameOf } from "../../src/rules/campaign/editor";
import type { Game } from "../../src/rules/campaign/game";
import type { LogEntry, StoryEvent } from "../../src/rules/campaign/log";
import { GOLD_UNIT } from "../../src/rules/campaign/log";
import { groupNameOf, joinNames } from "../../src/rules/campaign/sides";
import { singular } from "../../src/rules/names/english";

/** `who` is blank for what befell the whole party. */
export interface StoryLine {
  who: string;
  text: string;
}

/** The first that fits is used. */
const PLURAL_ENDINGS: [singular: RegExp, plural: string][] = [
  [/(?<!hu|sha|cai)man$/i, "men"],
  [/(?<=ar|l|ie)f$/i, "ves"],
  [/(?<![aeiou])y$/i, "ies"],
  [/(?<=ss|us|x|ch|sh)$/i, "es"],
  [/(?<!s|folk)$/i, "s"],
];

/** The plural of a group's name. Only its noun changes: "men-at-arms", "priests of Set". */
function pluralOf(group: string): string {
  const [, noun = group, rest = ""] = /^(.+?)([ -](?:at|of|with)[ -].*)$/.exec(group) ?? [];
  const [ending, plural = ""] = PLURAL_ENDINGS.find(([pattern]) => pattern.test(noun)) ?? [];
  return (ending ? noun.replace(ending, plural) : noun) + rest;
}

/** "8 orcs, Grishnak and an ogre". A name in lower case is a kind of creature, and not somebody's own. */
function describeCharacters(names: string[]): string {
  const groups = groupBy(names, (name) => groupNameOf(name) ?? name);
  const phrases = [...groups].map(([group, { length }]) => {
    if (length > 1) return `${length} ${pluralOf(group)}`;
    if (/^(?!\p{Ll})|^(?:an?|the) /u.test(group)) return group;
    return `${/^[aeiou]/.test(group) ? "an" : "a"} ${group}`;
  });
  return joinList(phrases);
}

/** Like events as one phrase: their things listed, their amounts added up, or else the events counted. */
function describeAlike(game: Game, alike: StoryEvent[]): string {
  const { text, unit, things, areCharacters } = alike[0] as StoryEvent;
  if (things) {
    const all = alike.flatMap((event) => event.things ?? []);
    return `${text} ${areCharacters ? describeCharacters(all) : joinCounted(all)}`;
  }
  if (!unit) return alike.length > 1 ? `${text} ×${alike.length}` : text;
  const amount = sum(alike.map((event) => event.amount ?? 0));
  return `${text} ${unit === GOLD_UNIT ? inCoins(game, amount) : pluralize(amount, singular(unit), unit)}`;
}

/** What befell one character is a list of clauses. What befell the party is told in sentences. */
function describeEvents(game: Game, events: StoryEvent[]): string {
  const alike = groupBy(events, ({ text, unit }) => `${text}\n${unit}`).values();
  return [...alike].map((same) => describeAlike(game, same)).join(events[0]?.who ? "; " : ". ");
}

/** A line for each character. Members of a group share one only if just the same befell each of them. */
function linesOf(game: Game, events: StoryEvent[]): StoryLine[] {
  const lines = [...groupBy(events, ({ who }) => who)].map(([who, own]) => ({ who, text: describeEvents(game, own) }));
  return [...groupBy(lines, ({ who, text }) => `${groupNameOf(who) ?? who}\n${text}`).values()].map((same) => {
    const line = same[0] as StoryLine;
    return same.length > 1 ? { ...line, who: `${joinNames(same.map(({ who }) => who))}, each` } : line;
  });
}

/** Splits the story wherever it turns from the whole party to single characters, or back. */
function scenesOf(events: StoryEvent[]): StoryEvent[][] {
  const scenes: StoryEvent[][] = [];
  for (const event of events) {
    const scene = scenes.at(-1);
    if (scene && Boolean(scene[0]?.who) === Boolean(event.who)) scene.push(event);
    else scenes.push([event]);
  }
  return scenes;
}

const headlineOf = ({ result }: LogEntry) => result.split(/\.(?: |$)/)[0] ?? "";

/** An undo has the story of what it took back. Where it has none, its headline and its items' names stand in. */
function eventsOfUndo(editor: CampaignEditor, entry: LogEntry): StoryEvent[] {
  const { who, what, story = [], about } = entry;
  const lead = what === "Redo" ? "(from earlier, redone)" : "(from earlier, undone)";
  if (story.length) return linesOf(editor.game, story).map((line) => ({ ...line, text: `${lead} ${line.text}` }));
  const items = unique(about.flatMap((id) => editor.find("gear", id) ?? []).map(nameOf));
  return [{ who, text: `(from earlier) ${headlineOf(entry)}${items.length ? ` (${joinList(items)})` : ""}` }];
}

/** The story of these entries, which are oldest first. An undo is told only if what it took back was before them. */
export function storyOf(editor: CampaignEditor, entries: LogEntry[], undone: Set<string>): StoryLine[] {
  const ids = new Set(entries.map(({ id }) => id));
  function eventsOf(entry: LogEntry): StoryEvent[] {
    const { who, story, undoes, changes } = entry;
    if (undoes) return ids.has(undoes) ? [] : eventsOfUndo(editor, entry);
    return story ?? (changes?.length === 0 ? [] : [{ who, text: headlineOf(entry) }]);
  }
  const events = entries.filter(({ id }) => !undone.has(id)).flatMap(eventsOf);
  return scenesOf(events).flatMap((scene) => linesOf(editor.game, scene));
}
