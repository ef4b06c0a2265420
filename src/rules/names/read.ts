import { LIMITS } from "../basics/limits";
import { splitClauses } from "./clauses";
import { doubtOf, unknownNameDoubt } from "./doubts";
import { formatItem } from "./format";
import { itemOf } from "./item";
import { lexiconOf } from "./lexicon";
import { blankItem, type ParsedItem } from "./parsed-item";
import type { Phrase } from "./phrase";
import { groupPhrases } from "./phrases";
import { tidy } from "./text";
import { tokenize } from "./tokens";
import { shareTotals } from "./totals";
import type { Vocabulary } from "./vocabulary";

/** A text that is all one quotation. The group is what it quotes. */
const QUOTATION = /^["“]([^"“”]*)["”]$/;
/** Dashes and dots alone are how people write "nothing here". */
const PLACEHOLDER = /^[\s.\u2010-\u2015−-]*$/;

/** The items that somebody's text names, in order. It never throws: what is unclear carries a doubt. */
export function parseItems(text: string, vocabulary: Vocabulary): ParsedItem[] {
  if (text.length > LIMITS.letters) return overlongItems(text.trim());
  const items = parseUnchecked(text, vocabulary);
  for (const item of items) {
    if (item.doubt) item.doubt.choices = soundChoices(item.doubt.choices, vocabulary);
    // Unsettled words are kept as they are, so that the doubt is not lost with them.
    const isUnsettled = item.doubt && !item.doubt.unknown;
    if (!isUnsettled && item.piece !== text && !pieceReadsBack(item, vocabulary)) delete item.piece;
  }
  return items;
}

/** The choices that read without any doubt of their own. */
export function soundChoices(choices: string[], vocabulary: Vocabulary): string[] {
  return [...new Set(choices)].filter((text) => parseUnchecked(text, vocabulary).every((item) => !item.doubt));
}

function overlongItems(text: string): ParsedItem[] {
  if (!text) return [];
  const item = blankItem(text);
  const trouble = `has more than ${LIMITS.letters} letters. Shorten it, or give each item its own cell.`;
  return [{ ...item, doubt: doubtOf(item, trouble) }];
}

/** The items, before their `piece` and their doubts' choices have been checked by reading those in turn. */
function parseUnchecked(text: string, vocabulary: Vocabulary): ParsedItem[] {
  const source = tidy(text).replace(QUOTATION, "$1");
  const tokens = tokenize(source, vocabulary);
  if (!tokens.length && !PLACEHOLDER.test(source)) {
    const item = blankItem(source);
    return [{ ...item, doubt: unknownNameDoubt(item, [], vocabulary) }];
  }
  const lexicon = lexiconOf(vocabulary);
  const phrases = groupPhrases(splitClauses(tokens, lexicon), lexicon);
  const items = phrases.map((phrase) => itemOf(phrase, source, vocabulary));
  shareTotals(items, phrases, vocabulary);
  mergeAlternatives(items, phrases);
  return items;
}

/** "Spear or sword" is one item, and nobody has said which. */
function mergeAlternatives(items: ParsedItem[], phrases: Phrase[]): void {
  for (let index = items.length - 1; index > 0; index--) {
    const [first, second] = items.slice(index - 1, index + 1) as [ParsedItem, ParsedItem];
    if (phrases[index]?.join !== "or" || ![first, second].some(({ name, doubt }) => name || doubt?.choices.length))
      continue;
    const either = blankItem(`${first.text} or ${second.text}`);
    const choices = [first.text, ...(second.doubt?.choices ?? [second.text])];
    items.splice(index - 1, 2, { ...either, doubt: doubtOf(either, "offers a choice. Keep one of them.", choices) });
  }
}

/** Whether the item's `piece` reads as a single new one of the same item. */
function pieceReadsBack(item: ParsedItem, vocabulary: Vocabulary): boolean {
  const [piece, extra] = parseUnchecked(item.piece ?? "", vocabulary);
  if (!piece || extra) return false;
  const isOneAndNew = piece.count === 1 && piece.wear === undefined && !piece.condition;
  const isAsCertain = Boolean(piece.doubt) === Boolean(item.doubt);
  return isOneAndNew && isAsCertain && piece.other === item.other && formatItem(piece) === formatItem(item);
}
