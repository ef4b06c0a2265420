// Something that is worn may be armor, so it is harmless only if each of its words is known to be.
import { isDescriptionOrSize, isGarment, isNeverArms, materialKindOf } from "./english";
import type { Lexicon } from "./lexicon";
import type { Phrase } from "./phrase";
import { isOneOf, lastOf } from "./text";
import { hasKind } from "./tokens";

/** These are too small to be armor, and protect only by magic. */
const isOrnament = isOneOf("ring amulet necklace medallion pendant brooch bracelet belt girdle crown phylactery");

/** Of leather, these would be armor. */
const coversTheBody = isOneOf("tunic shirt vest surcoat clothes clothing outfit");

const isEverydayClothing = isOneOf(`
  wool woolen woollen cotton velvet satin felt fur furs furred canvas homespun straw lace lined trimmed embroidered
  hooded patched faded ragged tattered clean warm winter summer rain waterproof oiled travel traveling travelling
  traveler traveller riding walking work court formal noble peasant wizard mage priest monk cleric clerical ceremonial
  tall pointed pointy floppy wide brimmed feathered knee calf thigh ankle loose purple yellow orange scarlet crimson
`);

/** What the well-known magic garments that give no protection are "of". */
const isHarmlessMagic = isOneOf(`
  speed elvenkind levitation striding springing traveling travelling flying dancing swimming climbing ogre power
  giant strength dexterity fumbling missile snaring useful item items eyes blending disguise stupidity archery
`);

const CLAIMS_PROTECTION = /\b(?:of (?:natural )?armou?r|protection|defen[cs]e|displacement)\b(?! (?:from|against|vs))/i;

/** Whether a thing that would be set aside may protect its wearer: "iron boots", "robe +2", "amulet of protection". */
export function mayProtect(phrase: Phrase, text: string, lexicon: Lexicon): boolean {
  const { words, tail, preposition, brackets, modifiers } = phrase;
  const noun = lastOf(words.filter(lexicon.isSundry));
  if (words.some(isNeverArms)) return false;
  if (CLAIMS_PROTECTION.test(text)) return true;
  // A horse has an AC too, and an arrow a plus.
  if (hasKind(modifiers, "plus") || /\bAC\b/i.test(text)) return isGarment(noun) || isOrnament(noun);
  if (!isGarment(noun)) return false;

  const isArmorMaterial = (word: string) =>
    materialKindOf(word) === "metal" || (materialKindOf(word) === "leather" && coversTheBody(noun));
  const isHarmless = (word: string) =>
    !isArmorMaterial(word) &&
    (isDescriptionOrSize(word) ||
      isEverydayClothing(word) ||
      lexicon.isSundry(word) ||
      word === "leather" ||
      materialKindOf(word) === "cloth" ||
      /'s?$/.test(word));
  const isOfSomethingStrange = preposition === "of" && !tail.every((word) => isHarmless(word) || isHarmlessMagic(word));
  return (
    !words.every(isHarmless) || isOfSomethingStrange || brackets.some((inside) => inside.words.some(isArmorMaterial))
  );
}
