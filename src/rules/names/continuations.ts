// Decides whether a clause goes on about the item before it, or begins another.
import { isNeverArms } from "./english";
import type { Lexicon } from "./lexicon";
import { areAdjectives, mayBeArms, nameIn } from "./match";
import { couldQualify, givesMaterial, isMagicTitle, modifiersInRemark, type Phrase, rematch } from "./phrase";
import { isOneOf, lastOf } from "./text";
import { hasKind } from "./tokens";

const isVersus = isOneOf("v vs versus against");
const isWeaponPart = isOneOf("hilt pommel head shaft");

/** Adds `next` to the item before it and returns true, unless it is an item of its own. */
export function absorb(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  // "Wolvesbane" and "nine lives stealer sword" are things of their own.
  const isThing = next.match.name || next.match.other || (next.match.candidates && !next.match.misspelt);
  const isTitle = Boolean(item.match.name) && !isThing && isMagicTitle(next.words);
  if (isTitle || !next.words.length) return absorbModifiers(item, next, isTitle);
  // The "two weeks" of "dagger, two weeks of rations" says nothing of the dagger.
  const isMeasure = next.preposition === "of" && next.match.other;
  if (!isMeasure && mayQualify(item, next, lexicon)) {
    if (absorbAdjectives(item, next, lexicon) || absorbRestOfName(item, next, lexicon)) return true;
  }
  return absorbRemark(item, next, lexicon);
}

/** "Sword, +1" and "Sword +1, Flame Tongue". */
function absorbModifiers(item: Phrase, next: Phrase, isTitle: boolean): boolean {
  // "Dagger, 50 gp" lists coins. Only after a dash or a rating is the sum the item's price.
  const isSumAlone = next.modifiers.length === 1 && hasKind(next.modifiers, "price");
  if (isSumAlone && next.join !== "-" && !hasKind(item.modifiers, "rating")) return false;
  item.soundsMagical ||= isTitle || next.soundsMagical;
  item.preposition = next.preposition ?? item.preposition;
  item.modifiers.push(...(next.join === "with" ? modifiersInRemark(next) : next.modifiers));
  return true;
}

/** Whether the join lets `next` add to the item's name. "Or" or a slash does so only in the likes of "hand or throwing axe". */
function mayQualify(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  if (next.join !== "or" && next.join !== "/") return next.join === "," || next.join === ";" || next.join === "-";
  if (next.match.name || !item.match.name) return false;
  return nameIn([...next.words, ...item.words], lexicon) === item.match.name;
}

const namesNothing = ({ match }: Phrase) => !match.name && !match.candidates && !match.other;

/** "Helm, plumed". */
function absorbAdjectives(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  if (!namesNothing(next) || next.preposition) return false;
  if (couldQualify(next.words, lexicon) || !areAdjectives(next.words, lexicon)) return false;
  if (item.match.name) rematch(item, [...next.words, ...item.words], lexicon);
  item.modifiers.push(...modifiersInRemark(next));
  return true;
}

/** "Sword, short" and "dagger, bone". */
function absorbRestOfName(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  const together = [...next.words, ...item.words];
  const isOneName = makeOneName(item, next, lexicon);
  // Leather is armor of its own, and flint makes fire.
  const isMaterial = item.match.name && !next.match.name && next.words[0] !== "flint" && givesMaterial(next, item);
  const isQualifier = couldQualify(next.words, lexicon) && (isOneName || namesNothing(next));
  if (!isMaterial && !isQualifier) return false;
  if (isOneName || !item.match.other || lexicon.lookUp(together).candidates) rematch(item, together, lexicon);
  else item.words = together;
  item.modifiers.push(...next.modifiers);
  return true;
}

function makeOneName(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  const together = [...next.words, ...item.words];
  const repeatsAWord = next.words.some((word) => item.words.includes(word));
  const { spansComma } = lexicon.lookUp(together.filter((word) => word !== "plain"));
  const areTwoItems = item.match.name && next.match.name && !spansComma;
  // A ring may yet become "ring, mail", but a ring of protection may not.
  const staysSundry = item.match.other && (next.match.name || item.preposition);
  if (repeatsAWord || areTwoItems || staysSundry) return false;
  return couldQualify(item.words, lexicon) && nameIn(together, lexicon) !== undefined;
}

/** What follows "with", "vs." or a dash describes the item, unless it could be another. */
function absorbRemark(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  const runsOn = next.join === "with" || next.join === "-" || isVersus(item.preposition);
  if (!runsOn || isAnotherItem(item, next, lexicon)) return false;
  item.modifiers.push(...modifiersInRemark(next));
  return true;
}

function isAnotherItem(item: Phrase, next: Phrase, lexicon: Lexicon): boolean {
  const { join, words, match, modifiers } = next;
  const mayBeOrnament = join === "with" && !words.every(lexicon.isKnown);
  // "Shield with crossed swords", "spear with an iron head" and "scroll with shield" are each one thing.
  const isEmblem = mayBeOrnament && /shield/.test(item.match.name ?? "") && !match.misspelt;
  if (isEmblem || isWeaponPart(lastOf(words)) || item.words.some(isNeverArms)) return false;
  if (mayBeArms(words, lexicon)) return true;
  if (match.other && (!mayBeOrnament || hasKind(modifiers, "plus"))) return true;
  return hasKind(modifiers, "rating") && join !== "-";
}
