// Decides which of the things in a clause are its owner's gear. Any arms that it passes over are leftovers.

import { choicesFor, doubtOf } from "../../../names/doubts";
import { singular } from "../../../names/english";
import type { ParsedItem } from "../../../names/parsed-item";
import { maskBrackets } from "../../common/brackets";
import { isArms, isKnownGear, nounOf } from "../../common/dictionary";
import { DICE, isEverydayWord } from "../lines/gear-words";
import { MOST_WORDS_IN_ITEM, SENTENCE_WORD, wordCount } from "../lines/sentences";
import { LARGEST_PLUS } from "./figures";
import { type DraftFinding, from, mentionOf, type TextContext } from "./mentions";

/** Some words of a clause, read as an item. */
export interface Find {
  kind: "find";
  parsed: ParsedItem;
  context: TextContext;
  /** No comma parts it from a score, dice or another figure. */
  isBesideFigure: boolean;
}

/** Each find becomes a mention or is dropped. What is a finding already stays as it is. */
export function mentionsAmong(all: (Find | DraftFinding)[], clause: string): DraftFinding[] {
  const kept = all.filter((each) => each.kind !== "find" || !isNoItem(each));
  const listed = kept.filter((each): each is Find => each.kind === "find" && each.context.source !== "figure");
  const known = listed.filter((find) => isKnownGear(find.parsed) || isShortArms(find));
  // A shorter word is taken for an abbreviation in a stat block.
  const strange = listed.filter((find) => !known.includes(find) && /\p{L}{4}/u.test(find.parsed.text));
  const arms = known.filter(({ parsed }) => !parsed.other);
  const hasDice = DICE.test(clause);
  const isList = known.length > strange.length || hasDice || Boolean(listed[0]?.parsed.name && !listed[0].parsed.doubt);
  const isOneAttack = hasDice && arms.length === 1 && listed.length <= 2;

  return kept.flatMap((find): DraftFinding[] => {
    if (find.kind !== "find") return [find];
    const { parsed, context, isBesideFigure } = find;
    const { source, expectsGear, unsure, isBareList } = context;
    const isWanted = isShortArms(find) && (expectsGear || !isEverydayWord(parsed.text));
    // A sheet may name one weapon beside several figures, as it is thrown or swung. Only its inventory counts them.
    const isInInventory = (isBareList && !hasDice) || source === "inventory" || source === "magic";
    const explainsFigure = source === "figure" || (isWanted && !isInInventory && (isBesideFigure || isOneAttack));
    const item = withPlusWeighed(
      expectsGear && !explainsFigure && !WEIGHT.test(parsed.text) ? parsed : oneOf(parsed),
      context,
      explainsFigure,
    );
    if (explainsFigure) return isWanted || parsed.tracked ? [mentionOf(item, from(context, "figure"))] : [];
    // Anything else is shown only where it stands among gear.
    const isAmongGear = isShort(parsed) && !unsure && (expectsGear || parsed.other || arms.length > 0);
    return (expectsGear || isList) && (isWanted || isAmongGear) ? [mentionOf(item, context)] : [];
  });
}

/** A word that fills a gap, or the key to a table: "varies", "leather = 7". */
const MEANS_NO_ITEM = /^(?:each|varies|by weapon|see \w+|\W*)$|^\w+ = /i;
/** Words and then a number, with perhaps a remark on it: "Bend Bars 5 (+1)". */
const ENDS_IN_NUMBER = /[a-z.:] -?\d[\d/.,%'"-]*(?: ?\(.*)?$/i;

/** Any strange words with a number after them are a statistic. */
function isNoItem(find: Find): boolean {
  const { parsed, context, isBesideFigure } = find;
  if (MEANS_NO_ITEM.test(parsed.text) || SENTENCE_WORD.test(maskBrackets(parsed.text))) return true;
  if (context.vocabulary.spell?.test(parsed.text.toLowerCase())) return true;
  const hasNumber = (isBesideFigure && !parsed.plus) || ENDS_IN_NUMBER.test(parsed.text);
  return hasNumber && !isKnownGear(parsed) && !isShortArms(find);
}

/** Older games give weights in coins, and those are round numbers: "dagger (10)". */
const WEIGHT = /\(\d+0\)$/;

/** Beside a name that is no plural, a number may count attacks or give a weight: "2 × spear", "dagger (10)". */
function oneOf(item: ParsedItem): ParsedItem {
  const noun = nounOf(item.text);
  const isInDoubt = item.count > 1 && (/^\d/.test(item.text) || WEIGHT.test(item.text));
  return isInDoubt && singular(noun) === noun ? { ...item, count: 1, text: item.piece ?? item.text } : item;
}

/** "Plate (+6)" may be what plain plate gives, and "bow (+1, 1d6)" a bonus to hit. */
const PLUS_IN_BRACKET = /^[^(+]*\((?:\+\d\)$|[^)+]*\+\d ?[,/] ?\d*d\d)/i;
/** A weapon's own plus adds to its damage too, unlike that of "club +1 (1d4)". */
const PLUS_TO_HIT = /\+\d \((?:\d*d|\d+-)\d+(?! ?[+\d])/i;

/** The item, with a question if its plus may be no magic. */
function withPlusWeighed(item: ParsedItem, { vocabulary }: TextContext, isAttack: boolean): ParsedItem {
  const { name = "", text, plus, doubt } = item;
  const plain = { plus: 0, magical: false, piece: undefined };
  if (doubt || plus <= 0) return item;
  if (plus > LARGEST_PLUS) return { ...item, ...plain };
  const isBracketed = PLUS_IN_BRACKET.test(text) && (vocabulary.isArmor(name) || DICE.test(text));
  if (!isBracketed && !(isAttack && PLUS_TO_HIT.test(text))) return item;
  const trouble = "may be magical, or that may be the bonus of a plain one. Say which.";
  return { ...item, doubt: doubtOf(item, trouble, choicesFor(item, [plain, {}], vocabulary)) };
}

const isShort = ({ text }: ParsedItem) => wordCount(text) <= MOST_WORDS_IN_ITEM && /\p{L}{2}/u.test(text);

const isShortArms = ({ parsed, context }: Find) =>
  Boolean(parsed.name || parsed.rating) || (isShort(parsed) && isArms(parsed, context.vocabulary));
