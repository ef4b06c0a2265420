import * as v from "valibot";
import { parseOrRefuse } from "../basics/cell-types";
import type { Cell } from "../basics/cells";
import { isBlank, normalize } from "../basics/cells";
import { Refusal, refuse } from "../basics/refusal";
import { cellSchema, textSchema } from "../basics/schemas";
import { joinList, pluralize, quote } from "../basics/words";
import type { Cells, Row } from "../campaign/campaign";
import { sameCell } from "../campaign/campaign";
import { amountInCoins } from "../campaign/coins";
import type { Column } from "../campaign/columns";
import { GOLD, ITEM, NAME, OWNER } from "../campaign/columns";
import { type CommandContext, defineCommand } from "../campaign/command";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { itemId } from "../campaign/ids";
import { sideOf } from "../campaign/sides";
import { receive, withdraw } from "./purse";

/** A character's stats, keyed by their Party columns' headers. */
export const statsSchema = v.record(v.string(), cellSchema);

/** Checks stats against the game's Party columns, and gives them as they should stand in cells. */
export function parseStats(editor: CampaignEditor, stats: Cells): Cells {
  const { game } = editor;
  const parse = (header: string, cell: Cell): Cell => {
    const column =
      game.partyColumns.find((each) => each.header === header && each !== NAME) ??
      refuse("bad input", `${game.name} has no ${quote(header)}.`);
    if (isBlank(cell)) return "";
    const value = parseOrRefuse(column === GOLD ? amountInCoins(game) : column.cellType, cell, header);
    return typeof value === "number" ? value : cell;
  };
  return Object.fromEntries(Object.entries(stats).map(([header, cell]) => [header, parse(header, cell)]));
}

export function addCharacterRow(editor: CampaignEditor, name: string, stats: Cells = {}): Row {
  if (isBlank(name)) refuse("bad input", "Type the character's name.");
  if (editor.find("party", normalize(name))) {
    refuse("not allowed", `${quote(name)} is already on the ${editor.title("party")} tab. Use another name.`);
  }
  return editor.add("party", normalize(name), { [NAME.header]: name.trim(), ...parseStats(editor, stats) });
}

export const addCharacter = defineCommand({ name: textSchema, stats: statsSchema }, (context, { name, stats }) => {
  const character = addCharacterRow(context.editor, name, stats);
  const who = nameOf(character);
  const joins = sideOf(context.editor, character) === "party";
  if (joins) context.tell(who, "joined the party");
  return { who, what: "New character", headline: joins ? `${who} joins the party` : `Added ${who}`, tone: "plain" };
});

/** Plays Gold that is typed with a sign, such as "+250" or "-5 sp". Gives false for any other. */
function adjustPurse(context: CommandContext, character: Row, typed: Cell | undefined): boolean {
  const [, sign, amount = ""] = (typeof typed === "string" && /^([+−–-])(.*)$/.exec(typed.trim())) || [];
  if (!sign) return false;
  const { editor } = context;
  const gold = parseOrRefuse(amountInCoins(editor.game), amount, GOLD.header);
  // Typing in a blank purse starts to track it.
  const isUntracked = isBlank(character.cells[GOLD.header]) && !character.computed?.includes(GOLD.header);
  if (isUntracked) editor.write(character, GOLD, 0);
  (sign === "+" ? receive : withdraw)(context, character, gold);
  return true;
}

/** A blank value clears its cell. Gold with a sign is added to the purse, or taken from it. */
export const setStats = defineCommand({ who: textSchema, stats: statsSchema }, (context, { who, stats }) => {
  const { editor } = context;
  const character = editor.character(who);
  const { [GOLD.header]: gold, ...others } = stats;
  const isAdjusted = adjustPurse(context, character, gold);
  const changed = Object.entries(parseStats(editor, isAdjusted ? others : stats)).filter(
    ([header, value]) => !sameCell(character.cells[header], value),
  );
  for (const [header, value] of changed) editor.write(character, { header }, value);
  if (isAdjusted) changed.unshift([GOLD.header, character.cells[GOLD.header] ?? ""]);
  if (!changed.length) refuse("not allowed", `That changes nothing for ${nameOf(character)}.`);
  return {
    who: nameOf(character),
    what: `Set ${joinList(changed.map(([header]) => header))}`,
    headline: joinList(changed.map(([header, value]) => `${header} is ${value === "" ? "blank" : value}`)),
    tone: "plain",
  };
});

/** Refuses for want of a stat. The sidebar asks for it, and then plays the command again. */
export function askForStat(character: Row, { header }: Column, message: string): never {
  throw new Refusal("needs an answer", message, {
    label: header,
    commandFor: (answer) => ({ type: "setStats", who: nameOf(character), stats: { [header]: answer } }),
  });
}

export const addSample = defineCommand({}, ({ editor, id }) => {
  if (editor.rows("party").length || editor.rows("gear").length) {
    refuse("not allowed", "The sample party goes only into empty tabs.");
  }
  const { party, gear } = editor.game.sample();
  for (const { [NAME.header]: name, ...stats } of party) addCharacterRow(editor, String(name), stats);
  for (const [index, cells] of gear.entries()) {
    editor.add("gear", itemId(`${id} ${index}`, cells[OWNER.header], cells[ITEM.header]), cells);
  }
  const headline = `${pluralize(party.length, "character")} to try things on`;
  return { who: "", what: "Sample party", headline, tone: "plain" };
});
