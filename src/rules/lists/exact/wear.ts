// Reads the cells of a table that tell of an item's wear or condition.

import { joinList, quote } from "../../basics/words";
import { choicesFor, doubtOf, type Fix } from "../../names/doubts";
import type { ParsedItem } from "../../names/parsed-item";
import { wornAdjectives } from "../../names/patterns";
import { soundChoices } from "../../names/read";
import { anyOf } from "../../names/text";
import { isKind, tokenize } from "../../names/tokens";
import { shareWear } from "../../names/totals";
import { conditionsOf, type Vocabulary } from "../../names/vocabulary";
import { isNoOrNothing, wholeNumberIn } from "../common/values";

const UNHARMED = /^(?:ok(?:ay)?|good|fine|new|(?:as|like) new|mint|perfect|excellent|intact|sound|whole|undamaged)$/i;
/** Dice, a range such as "2-7", or the date that Sheets has made of such a range. */
const DAMAGE_ROLL = /d\d|\d(?:d|[-–+]\d)|date/i;
/** Wear takes few words to tell, so no more of a cell than this many letters is read. */
const LONGEST_WEAR = 100;

/** Whether a note has one of the game's words for wear in it. */
export function mentionsWear(text: string, vocabulary: Vocabulary): boolean {
  const words = anyOf([...vocabulary.wearNouns.flat(), ...conditionsOf(vocabulary), "destroyed", "broken"]);
  const ratingLost = `${anyOf(vocabulary.ratingUnit)} lost`;
  return RegExp(String.raw`\b(?:${words}|${wornAdjectives(vocabulary)}|${ratingLost})\b`, "i").test(text);
}

/** The item with a doubt, unless it has one already that is about more than its name. */
function asked(item: ParsedItem, trouble: string, fixes: Fix[], vocabulary: Vocabulary): ParsedItem {
  if (item.other || (item.doubt && !item.doubt.unknown)) return item;
  return { ...item, doubt: doubtOf(item, trouble, soundChoices(choicesFor(item, fixes, vocabulary), vocabulary)) };
}

/** A number under "Damage" may be what a weapon deals, or wear. Armor deals none, so it is asked about. */
export function withDamageAsked(items: ParsedItem[], text: string, heading: string, vocabulary: Vocabulary) {
  const [only, second] = items;
  if (!only || second || !vocabulary.isArmor(only.name ?? "") || isNoOrNothing(text) || DAMAGE_ROLL.test(text))
    return undefined;
  // Under a heading such as "Durability" the number may be what is left, so it is not offered as wear.
  const wear = /^(?:dam|dmg)/i.test(heading) ? wholeNumberIn(text) : undefined;
  const trouble = `has ${quote(text)} under ${quote(heading)}. If that is wear, read the column as “Wear”.`;
  return [asked(only, trouble, wear ? [{ wear }, {}] : [{}], vocabulary)];
}

/** What a wear cell says. */
interface WearCell {
  wear?: number;
  /** The words that count the wear, if it is not a bare number. */
  wording?: string;
  condition?: string;
}

/** A cell's wear and condition, or undefined if it gives neither or has other words as well. */
function parseWearCell(text: string, vocabulary: Vocabulary): WearCell | undefined {
  const number = wholeNumberIn(text);
  if (number !== undefined) return { wear: number };
  const tokens = tokenize(text.slice(0, LONGEST_WEAR), vocabulary).filter(
    // The name of the broken part adds nothing.
    (token) => !isKind(token, "join", "open", "close") && token.text !== "haft" && token.text !== "shaft",
  );
  const counted = tokens.find(({ kind, value, text }) => kind === "wear" && Number.isInteger(value) && text[0] !== "-");
  const state = tokens.find(({ kind }) => kind === "condition");
  if (!tokens.length || tokens.some((token) => token !== counted && token !== state)) return undefined;
  return { wear: counted?.value, wording: counted?.text, condition: state?.condition };
}

const disagree = <T>(own: T | undefined, given: T | undefined) =>
  own !== undefined && given !== undefined && own !== given;

/** The items with a cell's wear or condition on them. Its heading may say which kind of wear it counts. */
export function withWearCell(items: ParsedItem[], text: string, heading: string, vocabulary: Vocabulary): ParsedItem[] {
  if (isNoOrNothing(text) || UNHARMED.test(text)) return items;
  const cell = parseWearCell(text, vocabulary);
  if (!cell) {
    const examples = joinList(conditionsOf(vocabulary).slice(0, 2).map(quote), "or");
    const trouble = `has ${quote(text)} for its wear. Write a whole number, or a word such as ${examples}.`;
    return items.map((item) => asked(item, trouble, [{}], vocabulary));
  }

  // The wear is shared among copies, so that each share can be compared with what the item's own words say.
  const { wear, wording = heading.toLowerCase(), condition } = cell;
  const copies: ParsedItem[] = items.map((item) => ({ ...item, wear: undefined, doubt: undefined }));
  if (wear !== undefined) shareWear(copies, wear, wording, vocabulary);
  const areSeveral = items.filter(({ other }) => !other).length > 1;
  return items.map((item, index) => {
    const { wear: share, doubt } = copies[index] as ParsedItem;
    const given = { ...(share !== undefined && { wear: share }), ...(condition && { condition }) };
    if (doubt || (condition && areSeveral)) {
      const trouble = `shares ${quote(text)} with other items. Write each item's own wear beside it.`;
      return asked(item, trouble, [{}, { wear, condition }], vocabulary);
    }
    if (disagree(item.wear, share) || disagree(item.condition, condition))
      return asked(item, `disagrees with the ${quote(text)} beside it. Keep one of them.`, [given, {}], vocabulary);
    return item.other ? item : { ...item, ...given };
  });
}
