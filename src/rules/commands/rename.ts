import * as v from "valibot";
import { isBlank, normalize } from "../basics/cells";
import { unique } from "../basics/collections";
import { refuse, unlessRefused } from "../basics/refusal";
import { flagSchema, textSchema } from "../basics/schemas";
import { joinCounted, pluralize } from "../basics/words";
import type { Cells, Change, Row } from "../campaign/campaign";
import { NAME, OWNER } from "../campaign/columns";
import { defineCommand } from "../campaign/command";
import { type CampaignEditor, nameOf, renamingIn } from "../campaign/editor";
import type { Reminder } from "../campaign/game";
import type { LogEntry } from "../campaign/log";
import { charactersOn } from "../campaign/sides";
import { closestPartyName, describeStrays, type Strays } from "../campaign/strays";
import { carryIfInTheWay } from "./add-gear";
import { displayName, watchProtection } from "./describe";

/** Writes a new name on all the gear that has the old one. Returns how many rows that is. */
export function renameOwner(editor: CampaignEditor, from: string, to: string): number {
  const gear = editor.rows("gear").filter(({ cells }) => normalize(cells[OWNER.header] ?? "") === normalize(from));
  for (const item of gear) editor.write(item, OWNER, to);
  return gear.length;
}

/** With `isTyped`, somebody has typed the new name on the Party tab already. */
export const rename = defineCommand(
  { who: textSchema, to: textSchema, isTyped: flagSchema },
  (context, { who, isTyped, ...input }) => {
    const { editor } = context;
    const to = input.to.trim();
    if (isBlank(to)) refuse("bad input", "Type the character's name.");
    const character = editor.character(isTyped ? to : who);
    if (isTyped && editor.find("party", normalize(who))) refuse("out of date", `${who} is still in the party.`);
    const from = isTyped ? who : nameOf(character);
    if (from === to) refuse("not allowed", `That changes nothing for ${from}.`);

    if (isTyped) editor.recordTyped(character, NAME, from);
    else editor.write(character, NAME, to);
    const count = renameOwner(editor, from, to);
    if (count) context.say(`${pluralize(count, "item")} went with the name.`);
    context.say(
      `Where one of your own formulas has “${from}” written in it, change that yourself: it does not follow.`,
    );
    context.tell(from, `is now called ${to}`);
    return { who: to, what: "Rename", headline: `${from} is now ${to}`, tone: "plain" };
  },
);

/** The entries, oldest first, with each character called what the later ones have renamed them. */
export function inPresentNames(entries: LogEntry[]): LogEntry[] {
  const present = new Map<string, string>();
  const renameIn = (cells: Cells | null) =>
    cells &&
    Object.fromEntries(
      Object.entries(cells).map(([header, cell]) => {
        const isName = header === NAME.header || header === OWNER.header;
        return [header, (isName && present.get(normalize(cell))) || cell];
      }),
    );
  function rewrite(change: Change): Change {
    const id = change.tab === "party" ? normalize(present.get(change.id) ?? change.id) : change.id;
    return { ...change, id, before: renameIn(change.before), after: renameIn(change.after) };
  }
  const newestFirst = [...entries].reverse().map((entry) => {
    const changes = present.size ? (entry.changes?.map(rewrite) ?? null) : entry.changes;
    const [from, to] = changes?.map(renamingIn).find(Boolean) ?? [];
    if (from && to) present.set(normalize(from), to);
    return { ...entry, changes };
  });
  return newestFirst.reverse();
}

/** Gives stray gear to its owner. Unlike gear that is handed over, it stays in use. */
export const claimGear = defineCommand({ items: v.array(textSchema), to: textSchema }, (context, { items, to }) => {
  const { editor } = context;
  const owner = editor.character(to);
  const protection = watchProtection(editor, owner);
  const rows = items.map((id) => editor.item(id));
  for (const row of rows) {
    const owner = editor.find("party", normalize(row.cells[OWNER.header] ?? ""));
    if (owner && OWNER.header in row.cells) refuse("out of date", `${nameOf(row)} is now with ${nameOf(owner)}.`);
  }
  for (const row of rows) {
    editor.write(row, OWNER, nameOf(owner));
    unlessRefused(() => carryIfInTheWay(editor, row));
    context.touches(row);
  }
  context.say(...protection());
  const names = joinCounted(rows.map((row) => displayName(editor, row)));
  return { who: nameOf(owner), what: "Claim gear", headline: `${nameOf(owner)} has ${names}`, tone: "plain" };
});

const MOST_OWNERS_OFFERED = 8;

/** Says which gear has no known owner, and offers each likely owner: one with a like name, then those who have no gear. */
export function straysReminder(editor: CampaignEditor, strays: Strays): Reminder {
  const { owner, items } = strays;
  const party = charactersOn(editor, "party").filter((each) => editor.isOnPartyTab(each) && nameOf(each));
  const hasNoGear = (character: Row) => editor.gearOf(character).length === 0;
  const likeName = owner && closestPartyName(editor, owner);
  const names = unique([...(likeName ? [likeName] : []), ...[...party.filter(hasNoGear), ...party].map(nameOf)]);
  const claims = names.slice(0, MOST_OWNERS_OFFERED).map((to) => ({
    label: `It is ${to}'s`,
    command: { type: "claimGear", items: items.map(({ id }) => id), to },
  }));
  const text = `${describeStrays(editor, strays)} Whose is ${items.length > 1 ? `that gear (${items.length} items)` : "it"}?`;
  if (!owner) return { text, remedies: claims };
  const command = { type: "addCharacter", name: nameOf(owner), stats: {} };
  return { text, remedies: [...claims, { label: `Add ${nameOf(owner)}`, command }] };
}
