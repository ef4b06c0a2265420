// What a phrase is, and the small judgements that are shared by the steps that build one.
import type { Clause } from "./clauses";
import { isDescriptionOrSize, materialKindOf } from "./english";
import type { Lexicon } from "./lexicon";
import { type Match, matchWords } from "./match";
import { isOneOf } from "./text";
import { hasKind, isKind, type Token, WEAR_KINDS } from "./tokens";

/** The clauses that speak of one item, taken together. */
export interface Phrase extends Clause {
  match: Match;
  /** Its name suggests magic: "dagger of venom", "Flame Tongue". */
  soundsMagical?: boolean;
  /** It may only say what kind the thing before it is: "arrows, long bow". */
  mayDescribePrevious?: boolean;
}

/** Gives a phrase new words, and the match that they make. */
export function rematch(phrase: Phrase, words: string[], lexicon: Lexicon): void {
  phrase.words = words;
  phrase.match = matchWords(words, lexicon);
}

/** A title of two words is listed without its space. */
const suggestsMagic = isOneOf(`
  flametongue frostbrand luckblade sunblade defender holyavenger ninelives dwarventhrower berserking
  missileattractor intelligent vorpal flaming dancing glowing glows blessed unidentified
`);

/** Whether the words are the title of a magic item: "Flame Tongue", "Giant Slayer", "Dragonbane". */
export function isMagicTitle(words: string[]): boolean {
  const [first = "", second = ""] = words;
  return (
    suggestsMagic(first) ||
    suggestsMagic(first + second) ||
    /(?:slay(?:er|ing)|bane|stealer|thrower|biter|drinker)$/.test(words.join())
  );
}

/** Whether the words could all be part of some item's name, as the "short" of "sword, short" is. */
export function couldQualify(words: string[], lexicon: Lexicon): boolean {
  return words.every((word) => lexicon.nameWords.has(word) || isDescriptionOrSize(word));
}

/** Whether a clause gives an item's material: "dagger, bone", "helm (leather)". A sling's stones are its ammunition. */
export function givesMaterial({ words, modifiers, join }: Clause, item: Phrase): boolean {
  if (join === "with" || hasKind(modifiers, "number", "count") || item.match.name === "sling") return false;
  return words.some(materialKindOf) && words.every((word) => materialKindOf(word) || isDescriptionOrSize(word));
}

/**
 * The modifiers that hold for an item, out of a remark about it such as "painted red" or "with a silver hilt".
 * A plus in a remark may come from strength or skill, so it counts only as a bonus.
 */
export function modifiersInRemark({ modifiers, wordTokens, join, preposition }: Clause): Token[] {
  const opensRemark = ({ start }: Token) => join !== "with" && !preposition && start < (wordTokens[0]?.start ?? 0);
  return modifiers.flatMap((modifier): Token[] => {
    if (isKind(modifier, "magic", "silver") && opensRemark(modifier)) return [modifier];
    if (isKind(modifier, "plus", "minus", "magic")) return [{ ...modifier, kind: "bonus" }];
    return isKind(
      modifier,
      ...WEAR_KINDS,
      "cursed",
      "bonus",
      "rating",
      "totalRating",
      "labelledRating",
      "charges",
      "price",
      "place",
    )
      ? [modifier]
      : [];
  });
}
