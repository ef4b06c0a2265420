// An item's name as words, for telling whether two names mean the same thing.
import { normalize } from "../basics/cells";
import { memoize } from "../basics/collections";
import { singular } from "../names/english";
import { lexiconOf, standardWords, wordsOfName } from "../names/lexicon";
import type { ParsedItem } from "../names/parsed-item";
import { parseItems } from "../names/read";
import type { Vocabulary } from "../names/vocabulary";

const parserFor = memoize((vocabulary: Vocabulary) => memoize((text: string) => parseItems(text, vocabulary)));

/** Cached, because a party or a formula's range names the same few items over and over. */
export function parseItemsCached(text: string, vocabulary: Vocabulary): ParsedItem[] {
  return parserFor(vocabulary)(text);
}

/** A plus or minus, unless it is part of a sum or of a note on AC. */
const PLUS =
  /(?<!\d|(?<! \d+ )\bAC:? ?\[?)(?:\+|(?<!\p{L})[-−–]) ?\d+(?:\/\+\d+)*|\bplus (?:\d|one|two|three|four|five)\b/giu;
const MAGIC_WORD = /\b(?:(?:ac)?cursed|magic(?:al|k)?|enchanted)\b/gi;

/** Closes the gaps that taking words out has left, without touching any bracket that still holds something. */
const closeGaps = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/([([])[ ,;]+/g, "$1")
    .replace(/[ ,;]+(?=[,;)\]]|$)/g, "")
    .replace(/ ?(?:\(\)|\[\])/g, "")
    .replace(/^[ ,;]+/, "");

/** The text without words such as "magic", and with `filler` in the place of any plus. */
export const withoutPlus = (text: string, filler = " ") =>
  closeGaps(text.replace(MAGIC_WORD, " ").replace(PLUS, filler));

/** The same for names that differ only in their plus, case, punctuation or plurals. */
export const nameKey = memoize((name: string) => {
  const words = normalize(withoutPlus(name))
    .replace(/['’]/g, "")
    .split(/[\s,;:.()[\]"“”&/–—-]+/);
  return words
    .filter((word) => word && word !== "and")
    .map(singular)
    .join(" ");
});

/** The tables' name for an item that is named with no words of its own: "longsword +1", but not "Frostbite (long sword)". */
export function bareTableName(name: string, vocabulary: Vocabulary): string | undefined {
  return tableNameFinder(vocabulary)(name);
}

const tableNameFinder = memoize((vocabulary: Vocabulary) => {
  const lexicon = lexiconOf(vocabulary);
  const wordsOf = (name: string) => wordsOfName(withoutPlus(name)).flatMap((word) => standardWords(word, lexicon));
  return memoize((name: string) => lexicon.lookUp(wordsOf(name)).name);
});

/** An item's words without its count or wear. */
export const ownWords = ({ piece, text }: ParsedItem) => piece ?? text;

/** The same for two texts that name one sort of item, whatever its plus or wear. */
export function sortOfItem(text: string, vocabulary: Vocabulary): string {
  const [parsed] = parseItemsCached(text, vocabulary);
  return parsed ? (parsed.name ?? nameKey(parsed.label ?? ownWords(parsed))) : "";
}
