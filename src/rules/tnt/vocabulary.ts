import { memoize } from "../basics/collections";
import { ARMOR_NOUNS, COMMON_WEAPONS, type MaterialKind, RARE_WEAPONS } from "../names/english";
import { wordList } from "../names/text";
import { defineVocabulary, type Statistic } from "../names/vocabulary";
import { ALIASES, AMBIGUOUS, IDIOMS } from "./aliases";
import { CN, FULL_CN, FULL_POW, NATURAL_ARMOR, POW, WARRIOR } from "./columns";
import { armorRow, type Edition, KIT } from "./tables";

const STATISTICS: Statistic[] = [
  // A warrior-wizard is not a warrior.
  { column: WARRIOR.header, label: "warrior", words: ["warrior"], kind: "trait", pattern: /\bwarrior\b(?![- /]?wiz)/i },
  // A monster's MR serves as its CN.
  {
    column: CN.header,
    fullColumn: FULL_CN.header,
    label: "CN",
    words: ["cn", "con", "mr", "monster rating"],
    headings: ["constitution"],
  },
  { column: FULL_CN.header, label: "full CN", words: ["full cn", "max cn", "full con", "max con"] },
  // Later editions call it WIZ, but "Wiz 2" may also be the second wizard.
  {
    column: POW.header,
    fullColumn: FULL_POW.header,
    label: "POW",
    words: ["pow", "wiz"],
    headings: ["power"],
    mayBeName: true,
  },
  { column: FULL_POW.header, label: "full POW", words: ["full pow", "max pow", "full wiz", "max wiz"] },
  { column: NATURAL_ARMOR.header, label: "natural armor", words: ["natural armor", "natural armour"] },
  // Lists have these too, and they must not be taken for gear or owners.
  { label: "dexterity", words: ["dex", "dexterity", "dx"] },
  { label: "THAC0", words: ["thac0", "thaco"] },
];

function madeOf(edition: Edition, name: string): MaterialKind[] {
  const [, , , , , isMetal] = armorRow(edition, name) ?? [];
  return isMetal ? ["metal"] : ["leather", "cloth"];
}

function hitsOf(edition: Edition, name: string): number | undefined {
  const [, , hits] = armorRow(edition, name) ?? [];
  return hits;
}

export const vocabularyOf = memoize((edition: Edition) =>
  defineVocabulary({
    names: [...edition.armor.map(([name]) => name), KIT.name],
    aliases: { ...ALIASES, ...edition.aliases },
    ambiguous: { ...AMBIGUOUS, ...edition.ambiguous },
    idioms: IDIOMS,
    // Editions list many more kinds of each, with their own Hits.
    genericNouns: edition.genericNouns,
    householdNouns: wordList("plate chain scale target"),
    // Only armor wears out. A strange thing with dice, such as "2d6", "3 dice" or "(3+4)", is a weapon.
    sundries: [...COMMON_WEAPONS, ...RARE_WEAPONS, "pick", "star"],
    sundrySign: /\dd6|\d dice|\(\d\+\d/i,
    unlistedNouns: ARMOR_NOUNS,
    madeOf: (name) => madeOf(edition, name),
    isArmor: (name) => armorRow(edition, name) !== undefined,
    hasRareKinds: () => true,
    unknownNameCure: "add it to the Catalog, or add its Hits, as in “(4 hits)”",
    oddMaterialCure: "add “(metal)” or “(non-metal)”",

    wearWords: (name) => (name === KIT.name ? ["use spent", "uses spent"] : ["hit lost", "hits lost"]),
    // The rules do not use these words, but players do. Each dent or notch is read as a Hit lost.
    wearNouns: [
      ["dent", "dents"],
      ["notch", "notches"],
    ],
    // The rules have none of these. They are read so that the player is told, and does not get the piece as new.
    conditions: {
      cracked: /cracked/,
      unstrung: /unstrung|(?:broken|snapped|no) (?:bow)?strings?|string (?:broken|snapped)/,
      snapped: /snapped/,
    },

    typedFigures: ["rating", "price", "metal"],
    tableRating: (name) => hitsOf(edition, name),
    // These rules have no such figure, but a sheet that began in another game may give it.
    ratingLabels: ["AC", "a.c.", "armor class", "armour class"],
    ratingUnit: ["hit", "hits"],
    chargeUnit: ["use", "uses"],
    chargesWhenNew: (name) => (name === KIT.name ? KIT.uses : undefined),

    statistics: STATISTICS,
    protectionLabels: ["armor", "armour", "rating"],
    combatScores: ["thac0", "dex"],
    scores: [
      ...wordList("st str strength iq int intelligence lk luck constitution chr cha charisma spd speed adds ap level"),
      ...["combat adds", "personal adds", "adventure points"],
    ],
    classes: wordList("warrior wizard rogue citizen paragon specialist human elf dwarf hobbit hobb fairy leprechaun"),
    classInitials: ["l"],
    descriptions: wordList("male female dwarven elven"),
  }),
);
