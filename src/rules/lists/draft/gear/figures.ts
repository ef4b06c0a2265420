// Cuts the figures that are about a character out of a clause, and leaves the fragments of text between them.
import { singular } from "../../../names/english";
import { lastOf } from "../../../names/text";
import { isKind, type Token, tokenize } from "../../../names/tokens";
import { maskBrackets } from "../../common/brackets";
import { namesGear } from "../../common/dictionary";
import type { TextContext } from "./mentions";

/** Some text, and the figures that were cut out on each side of it. At either end of the clause there is none. */
export interface Fragment {
  text: string;
  before?: string;
  after?: string;
}

type Span = [start: number, end: number];

/** Few magic items have a larger plus, so on a sheet a larger number is most likely something else. */
export const LARGEST_PLUS = 5;

/** A bonus from strength or skill: "+1 to hit", "at +1", "+1 for 1d6", "+0", or "+1/+2" for melee and missiles. */
const WIELDERS_BONUS =
  /(?:\bat )?[+-] ?\d(?: ?\/ ?[+-]\d)? to[ -](?:hit|damage|dmg)\b|\bat \+\d\b| \+0\b|\+\d(?= for \d*d\d)|\+ ?\d ?\/ ?\+ ?\d(?![ ,]*(?:vs?|versus|against)\b)/gi;
/** A list that has lost its commas may go on after a bracket: "Mace (1d6) Sling". */
const GAP_AFTER_BRACKET = /(?<=[)\]]) (?!(?:of|and|or|with|in|on)\b)(?=\p{L})/gu;

export function fragmentsOf(context: TextContext, clause: string): Fragment[] {
  const fragments: Fragment[] = [];
  let position = 0;
  for (const [start, end] of spansToCut(context, clause).sort(([a], [b]) => a - b)) {
    if (start < position) continue;
    const [text, figure] = [clause.slice(position, start), clause.slice(start, end)];
    const previous = lastOf(fragments);
    // Figures with no word between them are one run.
    if (previous && !/\p{L}{2}|[,([]/u.test(text)) previous.after += text + figure;
    else fragments.push({ text, before: previous?.after, after: figure });
    position = end;
  }
  return [...fragments, { text: clause.slice(position), before: lastOf(fragments)?.after }];
}

/** Nothing in brackets is cut, since a bracket may be an item's own. */
function spansToCut(context: TextContext, clause: string): Span[] {
  const masked = maskBrackets(clause);
  const spansOf = (pattern: RegExp) =>
    Array.from(masked.matchAll(pattern), ({ 0: text, index }): Span => [index, index + text.length]);
  const figures = spansOf(context.patterns.figures).filter((span) => !isItemsOwnRating(context, clause, span));
  const wordsFrom = (start: number) => /^[\p{L}' ]*/u.exec(clause.slice(start))?.[0] ?? "";
  const gaps = spansOf(GAP_AFTER_BRACKET).filter(([, end]) => namesGear(context, wordsFrom(end)));
  return [...gaps, ...figures, ...strayNumbers(context, masked, figures)];
}

/** An attack less its wielder's bonus. One that the damage has too may be the weapon's own, and is left to be asked about. */
export function withoutWieldersBonus(clause: string): string {
  return clause.replace(WIELDERS_BONUS, (bonus, start) => {
    const after = clause.slice(start + bonus.length);
    const damageHasIt = RegExp(String.raw`^ (?:and|&) (?:to )?d|d\d+ ?\+ ?${/\d/.exec(bonus)}\b`, "i").test(after);
    if (damageHasIt && !/dam|dmg|\/|0/i.test(bonus)) return bonus;
    return /^ [a-z]{3}/i.test(after) ? "," : "";
  });
}

/** The "AC 4" of "bracers, AC 4" or "AC 4 bracers" is theirs. In a tidy list, so is that of "scale mail: AC 6". */
function isItemsOwnRating(context: TextContext, clause: string, [start, end]: Span): boolean {
  if (!context.patterns.opensWithAcOrAttack.test(clause.slice(start, end))) return false;
  const withNextWord = clause.slice(start, end) + (/^ \p{L}+/u.exec(clause.slice(end))?.[0] ?? "");
  if (context.itemsIn(withNextWord)[0]?.grade) return true;
  const itemStart = clause.lastIndexOf(",", start - ", ".length - 1) + 1;
  const item = start ? lastOf(context.itemsIn(clause.slice(itemStart, end))) : undefined;
  return Boolean(item?.name && (item.grade || (context.isBareList && end === clause.length)));
}

/** The numbers in the middle of some words that count no item. One that does count an item begins a new fragment. */
function strayNumbers(context: TextContext, masked: string, figures: Span[]): Span[] {
  if (!/\S -?\d/.test(masked)) return [];
  const tokens = tokenize(masked, context.vocabulary);
  const figureEdges = new Set(figures.flat());
  return tokens.flatMap((token, index): Span[] => {
    const [previous, next] = [tokens[index - 1], tokens[index + 1]];
    const whole: Span = [token.start, token.end];
    if (!/^[\d-]/.test(token.text)) return [];
    // Beside another number, "3/2" is a rate of attacks and "-5" is what something takes off the armor class.
    if (isKind(token, "minus", "vagueWear", "ignored")) return isNumeric(previous) || isNumeric(next) ? [whole] : [];
    if (token.kind !== "number" || !previous) return [];

    const words = wordsAfter(tokens, index);
    if (words.length && opensItem(previous)) return [];
    if (words.some(isPluralWord)) return [[token.start, token.start]];
    const endsItem = !next || isKind(next, "join", "open");
    const isAmongFigures = isNumeric(previous) || figureEdges.has(previous.end) || figureEdges.has(token.end);
    return endsItem && !isAmongFigures && mayBeItemsOwn(context, token, previous) ? [] : [whole];
  });
}

const isNumeric = (token?: Token) => token !== undefined && token.kind !== "plus" && /^[\d-]|\d$/.test(token.text);

const isPluralWord = ({ text }: Token) => singular(text) !== text;

const opensItem = (token: Token) => isKind(token, "join", "container") || /^(?:of|has|an?|the)$/.test(token.text);

/** The tokens straight after a number that could be an item's name. */
function wordsAfter(tokens: Token[], index: number): Token[] {
  const words: Token[] = [];
  for (let at = index + 1; tokens[at] && isKind(tokens[at] as Token, "word", "plus", "silver", "magic"); at++)
    words.push(tokens[at] as Token);
  return words;
}

/** A number that ends an item may be its count, its plus or its rating. The reader of names asks which. */
function mayBeItemsOwn({ isBareList, vocabulary }: TextContext, { value }: Token, previous: Token): boolean {
  const mayBePlus = value > 0 && value <= LARGEST_PLUS && previous.kind === "word";
  return isBareList || mayBePlus || isPluralWord(previous) || vocabulary.typedFigures.includes("rating");
}
