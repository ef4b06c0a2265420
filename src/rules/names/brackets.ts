import type { Clause } from "./clauses";
import { isNeverArms } from "./english";
import { keyOf, type Lexicon } from "./lexicon";
import { areAdjectives, matchWords, mayBeArms, nameIn, namesIfMisspelt } from "./match";
import { couldQualify, givesMaterial, isMagicTitle, modifiersInRemark, type Phrase, rematch } from "./phrase";
import { isOneOf } from "./text";
import type { Token } from "./tokens";

/** The words that lead up to the name in "Fang (treat as dagger)". */
const isLeadIn = isOneOf("as treat counts");

/** Reads one clause in brackets, which may change what the phrase names. Returns the modifiers that hold for it. */
export function readBracket(phrase: Phrase, bracket: Clause, lexicon: Lexicon): Token[] {
  const words = bracket.words.filter((word) => !isLeadIn(word));
  if (!words.length) return bracket.preposition ? modifiersInRemark(bracket) : bracket.modifiers;
  if (phrase.match.other && !bracket.words.some(isLeadIn)) return [];
  if (isMagicTitle(words)) {
    phrase.soundsMagical = true;
    return bracket.modifiers;
  }
  const outside = phrase.match;
  const inside = matchWords(words, lexicon);
  const together = [...words, ...phrase.words];
  const isGeneric = outside.name && lexicon.isGeneric(keyOf(phrase.words));

  if ((outside.name && givesMaterial(bracket, phrase)) || completesName(bracket, words, together, lexicon)) {
    // "Helm (leather)", "sword (short)".
    rematch(phrase, together, lexicon);
  } else if (inside.other) {
    // "Shield (spell)" is no shield, but "sling (20 stones)" is still a sling, and only one.
    if (words.every(isNeverArms)) phrase.match = inside;
    return [];
  } else if (inside.name && !outside.name && !outside.misspelt) {
    // "Frostbite (long sword)".
    rematch(phrase, words, lexicon);
  } else if (inside.name && outside.name && inside.name !== outside.name) {
    // "Dagger (short sword)" could be either.
    phrase.match = { candidates: [inside.name, outside.name] };
  } else if (isGeneric && (couldQualify(words, lexicon) || mayBeArms(words, lexicon))) {
    // "Sword (katana)" is not the usual sword.
    rematch(phrase, together, lexicon);
  } else if (!couldQualify(words, lexicon)) {
    // Anything else is a remark, unless it looks like the typo in "sword (shrot)".
    const meant = namesIfMisspelt(together, lexicon).filter((name) => name !== outside.name);
    if (outside.name && meant.length) phrase.match = { candidates: [...meant, outside.name], misspelt: true };
    return modifiersInRemark(bracket);
  }
  return bracket.modifiers;
}

/** Whether the words inside and outside the bracket make one name, with only adjectives to spare. */
function completesName(bracket: Clause, words: string[], together: string[], lexicon: Lexicon): boolean {
  const spare = words.filter((word) => !lexicon.nameWords.has(word));
  return bracket.join !== "with" && areAdjectives(spare, lexicon) && nameIn(together, lexicon) !== undefined;
}
