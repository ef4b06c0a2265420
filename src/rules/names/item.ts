import { mayProtect } from "./clothing";
import { mayProtectDoubt, oddMaterialDoubt, unknownNameDoubt } from "./doubts";
import { isNeverArms, isPluralName, materialKindOf, singular } from "./english";
import { lexiconOf } from "./lexicon";
import { namesAmong } from "./match";
import { oddMaterial } from "./materials";
import { applyModifiers } from "./modifiers";
import { blankItem, isSetAside, type ParsedItem } from "./parsed-item";
import type { Phrase } from "./phrase";
import { isOneOf, lastOf } from "./text";
import { hasKind, isKind, type Token, WEAR_KINDS } from "./tokens";
import type { Vocabulary } from "./vocabulary";

/** Silver, copper, electrum or platinum pieces. */
const OTHER_COINS = /\d ?[scep]p/;

const holdsLiquid = isOneOf("flask vial bottle jug pint pints quart");

/** The item that one phrase of `source` speaks of. Its `piece` has yet to be checked. */
export function itemOf(phrase: Phrase, source: string, vocabulary: Vocabulary): ParsedItem {
  const { match, modifiers } = phrase;
  const item = blankItem(source.slice(phrase.start, phrase.end));
  const material = unexplainedMaterial(phrase, vocabulary);
  const isRated = isRatedArmor(phrase, vocabulary);
  const lexicon = lexiconOf(vocabulary);
  const seemsSundry = !match.name && !isRated && isSundry(phrase, item.text, vocabulary);
  const isSuspectClothing = seemsSundry && mayProtect(phrase, item.text, lexicon);
  if (match.name && !material) item.name = match.name;
  if (seemsSundry && !isSuspectClothing) {
    item.other = true;
    identifySundry(item, phrase, vocabulary);
  }
  const isUnknown = !item.name && !item.other;

  const noun = nounToMakeSingular(phrase, item);
  if (isUnknown) {
    const notInLabel = modifiers.filter(
      (modifier) => !isKind(modifier, "quoted", "ignored", "labelledRating", "charges", "bonus", "ordinary"),
    );
    item.label = textWithout(source, phrase, notInLabel, noun) || item.text;
    const materialKind = material ? materialKindOf(material) : phrase.words.map(materialKindOf).find(Boolean);
    if (materialKind) item.materialKind = materialKind;
  }
  applyModifiers(item, phrase, vocabulary);
  // A thing that is set aside keeps its count, as in "20 arrows".
  const isCount = (modifier: Token) => !isSetAside(item) && isKind(modifier, "count", "container");
  const notInPiece = modifiers.filter((modifier) => isKind(modifier, "place", ...WEAR_KINDS) || isCount(modifier));
  item.piece = textWithout(source, phrase, notInPiece, noun) || item.text;

  const isSettledByRating = isRated && !match.misspelt;
  if (isUnknown && !item.doubt && !isSettledByRating) {
    if (isSuspectClothing) item.doubt = mayProtectDoubt(item, namesAmong(phrase.words, lexicon), vocabulary);
    else if (material && match.name) item.doubt = oddMaterialDoubt(item, match.name, material, vocabulary);
    else item.doubt = unknownNameDoubt(item, match.candidates ?? [], vocabulary);
  }
  return item;
}

/** Notes whether the game tracks a sundry. English puts the thing itself last: a scroll case is no scroll. */
function identifySundry(item: ParsedItem, { words, preposition, tail }: Phrase, vocabulary: Vocabulary): void {
  const withContents = preposition === "of" && holdsLiquid(lastOf(words)) ? [...words, ...tail] : words;
  // A "scroll 3 spells" is a scroll, a "spell book" a book, and an "oil flask" oil.
  const nouns = withContents.filter(
    (word) => lexiconOf(vocabulary).isSundry(word) && word !== "spell" && !holdsLiquid(word),
  );
  const noun = nouns.join(" ").endsWith("holy water") ? "holy water" : lastOf(nouns);
  if (!noun || !vocabulary.trackedSundries.includes(noun)) return;
  item.tracked = noun;
  // Gold and copper are too soft for arms, but are just what small things are made of.
  const materialKind = words
    .filter((word) => word !== "gold" && word !== "copper")
    .map(materialKindOf)
    .find(Boolean);
  if (materialKind) item.materialKind = materialKind;
}

/** A material that the matched item is not made of, unless a typed "metal" or "non-metal" says what to make of it. */
function unexplainedMaterial({ match, words, modifiers }: Phrase, vocabulary: Vocabulary): string | undefined {
  const isExplained = vocabulary.typedFigures.includes("metal") && hasKind(modifiers, "metal");
  return match.name && !isExplained ? oddMaterial(words, match.name, vocabulary) : undefined;
}

/** A typed rating makes armor even of boots, but not of a potion or of what this game does not wear out. */
function isRatedArmor({ words, modifiers }: Phrase, vocabulary: Vocabulary): boolean {
  if (!vocabulary.typedFigures.includes("rating") || !hasKind(modifiers, "rating") || !words.length) return false;
  return !words.some((word) => isNeverArms(word) || vocabulary.sundries.includes(word));
}

function isSundry({ match, words, modifiers }: Phrase, text: string, { sundrySign }: Vocabulary): boolean {
  if (match.other) return true;
  if (words.length) return !match.candidates && Boolean(sundrySign?.test(text));
  const isMoney = (modifier: Token) => modifier.kind === "price" || OTHER_COINS.test(modifier.text);
  return modifiers.length > 0 && modifiers.every(isMoney);
}

/** The last plural among the words. An unknown word ending in "s" is one only when it is counted. */
function nounToMakeSingular({ wordTokens, modifiers, start }: Phrase, item: ParsedItem): Token | undefined {
  if (item.other) {
    const isCounted = hasKind(modifiers, "count", "number");
    const isItsNoun = ({ text }: Token) => singular(text) === item.tracked || holdsLiquid(singular(text));
    return isCounted && item.tracked ? wordTokens.find(isItsNoun) : undefined;
  }
  const opensWithNumber = modifiers.some((modifier) => modifier.kind === "number" && modifier.start === start);
  const mayBePlural = item.name ? !isPluralName(item.name) : opensWithNumber || hasKind(modifiers, "count");
  return mayBePlural ? lastOf(wordTokens.filter(({ text }) => text !== singular(text))) : undefined;
}

/** Joins with nothing after them before a comma, a closing bracket or the end. */
const DANGLING_JOINS = /(?: ?(?:[,;:/&–—-]|\b(?:with|and)\b))* ?(?=[,)\]]|$)/g;
/** Commas with nothing before them in the text or in a bracket. */
const LEADING_COMMAS = /(?<=^|[([])[ ,;]+/g;
const EMPTY_BRACKETS = / ?[([][)\]]/g;

/** A phrase's own text, less some tokens and the punctuation that they leave behind, and with its noun singular. */
function textWithout(source: string, phrase: Phrase, removed: Token[], noun: Token | undefined): string {
  const edits = removed.map(({ start, end }) => ({ start, end, replacement: "" }));
  if (noun) {
    const written = source.slice(noun.start, noun.end);
    if (singular(written) !== written) edits.push({ start: noun.start, end: noun.end, replacement: singular(written) });
  }
  if (!edits.length) return source.slice(phrase.start, phrase.end);
  let text = "";
  let position = phrase.start;
  for (const { start, end, replacement } of edits.sort((a, b) => a.start - b.start)) {
    text += source.slice(position, start) + replacement;
    position = end;
  }
  return (text + source.slice(position, phrase.end))
    .replace(/\s+/g, " ")
    .replace(DANGLING_JOINS, "")
    .replace(LEADING_COMMAS, "")
    .replace(EMPTY_BRACKETS, "")
    .trim();
}
