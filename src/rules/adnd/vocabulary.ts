import { memoize } from "../basics/collections";
import { ARMOR_NOUNS, MATERIAL_KINDS, type MaterialKind, RARE_WEAPONS } from "../names/english";
import { wordsOfName } from "../names/lexicon";
import type { ParsedItem, Unit } from "../names/parsed-item";
import { wordList } from "../names/text";
import { defineVocabulary, type Statistic, type Vocabulary } from "../names/vocabulary";
import { ALIASES, AMBIGUOUS, IDIOMS } from "./aliases";
import { bothWays, toArmorClass, toProtection } from "./armor-class";
import { dexterityColumnOf, THAC0 } from "./columns";
import { dentsToRuin, shareDents } from "./dents";
import type { Edition } from "./edition";
import { PROTECTIVE_MAGIC, protectiveRow, SUNDRY_MATERIALS } from "./tables";

/** "AAC" is ascending armor class. */
const AC_LABELS = ["AC", "a.c.", "AAC", "armor class", "armour class"];

const statisticsOf = (edition: Edition): Statistic[] => [
  {
    column: dexterityColumnOf(edition).header,
    label: "dexterity",
    words: ["dex", "dexterity", "dx"],
    // Modules list the abilities by their initials. "D" alone is damage, but after intelligence or wisdom it is dexterity.
    pattern: /(?<=\b[iw]:? ?\d+,? )d:? ?(\d+)(?![\d–-]|d\d)/i,
  },
  { column: THAC0.header, label: "THAC0", words: ["thac0", "thaco"] },
  // Lists have these too, and they must not be taken for gear or owners.
  { label: "constitution", words: ["con", "cn"], headings: ["constitution"] },
  { label: "power", words: ["pow", "wiz"], headings: ["power"], mayBeName: true },
  { label: "warrior", words: ["warrior"], kind: "trait" },
];

function madeOf({ armorRow, weaponRow }: Edition, name: string): readonly MaterialKind[] {
  if (protectiveRow(name)) return MATERIAL_KINDS;
  const [, kind, , , material] = weaponRow(name) ?? armorRow(name) ?? [];
  if (material === "hard metal") return ["metal"];
  if (material === "leather" || material === "cloth")
    return name.includes("studded") ? [material, "metal"] : [material];
  // A head, a rim or a crossbow's prod may be steel, but a staff, a club or a bow is all wood.
  return kind === "staff" || /club| bow/.test(name) ? ["wood"] : ["wood", "metal"];
}

/** Armor dents and blades notch. Any other weapon has no wear to count. */
function wearWords({ weaponRow }: Edition, name: string | undefined): Unit | undefined {
  const [, weaponKind] = weaponRow(name) ?? [];
  if (protectiveRow(name)) return undefined;
  if (!weaponKind) return ["dent", "dents"];
  return weaponKind === "edged" ? ["notch", "notches"] : undefined;
}

/** Dents that are given once for a set of armor fall as blows would. A set has at most one piece of each kind. */
function shareWear({ armorRow }: Edition, items: ParsedItem[], dents: number): number[] | undefined {
  const pieces = [];
  for (const { name, count, plus } of items) {
    const row = armorRow(name);
    if (!row || count !== 1) return undefined;
    const [, kind, factors] = row;
    pieces.push({ kind, canTake: dentsToRuin(factors, plus) });
  }
  const kinds = new Set(pieces.map(({ kind }) => kind));
  return kinds.size === pieces.length ? shareDents(pieces, dents) : undefined;
}

/** A suit's AC with its plus or without, and counted either way. Sheets put it beside the suit's name. */
function writtenArmorClasses(edition: Edition, name: string, plus: number): number[] {
  const [, kind, factors = 0] = edition.armorRow(name) ?? [];
  return kind === "suit" ? [factors + plus, factors].flatMap((protection) => bothWays(edition, protection)) : [];
}

/** Dungeon Masters Guide: bracers are found at AC 8 to AC 2. */
const BRACERS_ACS = [8, 7, 6, 5, 4, 3, 2];
/** The best AC that bracers can have, counted upward. */
const BEST_BRACERS = 20;

function gradesOf(edition: Edition, name: string): ReturnType<Vocabulary["gradesOf"]> {
  const [, kind, , factors] = protectiveRow(name) ?? [];
  if (!kind || factors) return undefined;
  if (kind !== "bracers") return { by: "plus", usual: [1, 2, 3, 4, 5] };
  const usual = BRACERS_ACS.map((descending) => toArmorClass(edition, toProtection(edition, descending)));
  return { by: "rating", usual, most: BEST_BRACERS };
}

/** An item that the edition has its own word for answers to its usual name too. */
function aliasesOf({ aliases, called = {} }: Edition): Vocabulary["aliases"] {
  const entries = Object.entries({ ...ALIASES, ...aliases }).map(([name, ways]) =>
    name in called ? [called[name], `${ways}|${wordsOfName(name).join(" ")}`] : [name, ways],
  );
  return Object.fromEntries(entries);
}

function canBeThrown({ weaponRow }: Edition, name: string): boolean {
  const [, , , , , ...traits] = weaponRow(name) ?? [];
  return traits.some((trait) => trait === "thrown");
}

export const vocabularyOf = memoize((edition: Edition) =>
  defineVocabulary({
    names: [...edition.armor, ...edition.weapons, ...PROTECTIVE_MAGIC].map(([name]) => name),
    aliases: aliasesOf(edition),
    ambiguous: AMBIGUOUS,
    idioms: IDIOMS,
    genericNouns: wordList("sword axe bow crossbow hammer staff lance splint banded padded studded leather fist"),
    householdNouns: wordList("chain plate scale pick hide"),
    sundries: ["greave", "bracers"],
    trackedSundries: Object.keys(SUNDRY_MATERIALS),
    unlistedNouns: [...RARE_WEAPONS, ...ARMOR_NOUNS],
    madeOf: (name) => madeOf(edition, name),
    isArmor: (name) => edition.armorRow(name) !== undefined,
    hasRareKinds: (name) => edition.armorRow(name)?.[1] === "suit",
    comesInHandfuls: (name) => canBeThrown(edition, name),
    unknownNameCure: "add it to the Catalog",
    oddMaterialCure: "add it to the Catalog with its Material",

    wearWords: (name) => wearWords(edition, name),
    conditions: {
      cracked: /cracked/,
      destroyed: /destroyed/,
      // This stands before "snapped", since a snapped string is not a snapped haft.
      unstrung: /unstrung|(?:broken|snapped|no) (?:bow)?strings?|string (?:broken|snapped)/,
      snapped: /snapped/,
    },
    shareWear: (items, dents) => shareWear(edition, items, dents),

    tableRating: (name) => writtenArmorClasses({ ...edition, isAscending: false }, name, 0)[0],
    ratingLabels: AC_LABELS,
    labelledRatings: (name, plus) => writtenArmorClasses(edition, name, plus),
    gradesOf: (name) => gradesOf(edition, name),
    // No item here has hits or uses, but people write them: "2 hits lost" is wear, and "4 hits" is asked about.
    ratingUnit: ["hit", "hits"],
    chargeUnit: ["use", "uses"],

    statistics: statisticsOf(edition),
    protectionLabels: AC_LABELS,
    combatScores: ["thac0", "dex"],
    scores: [
      ...wordList("str strength int intelligence wis wisdom constitution cha chr charisma hp hd xp exp experience"),
      ...wordList("level lvl mv move movement ml morale init initiative"),
      ...["hit points", "hit dice"],
    ],
    classes: [
      ...wordList("fighter cleric thief magic-user mage wizard paladin ranger druid illusionist assassin monk bard"),
      ...wordList("barbarian cavalier priest rogue warrior human half-elf half-orc elf dwarf gnome halfling hobbit"),
      ...["magic user", "fighting man"],
    ],
    classInitials: wordList("f ftr pal c clr t thf mu m-u l"),
    descriptions: wordList("male female dwarven elven lawful neutral chaotic good evil al lg ln le ng n ne cg cn ce"),
    spell:
      /^(?:magic missile|sleep|charm person|hold (?:portal|person)|floating dis[ck]|ventriloquism|shocking grasp|(?:read|detect|protection from) [a-z]+)$/,
    savingThrow:
      /\b(?:rods?|wands?|spells?)[ ,/&]+(?:or |and )?sta(?:ff|ves)\b(?! of| ?\+)|\bsta(?:ffs?|ves)[ ,/&]+(?:or |and )?(?:rods?|wands?|spells?)\b(?! of| ?book)|\bsta(?:ffs?|ves):? (?:1\d|[5-9])$/i,
  }),
);
