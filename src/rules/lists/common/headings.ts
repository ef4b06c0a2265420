import { cached, memoize } from "../../basics/collections";
import { anyOf, lastOf, simplify, tidy } from "../../names/text";
import type { Statistic, Vocabulary } from "../../names/vocabulary";
import { statisticsOf } from "./statistics";

/** What a column holds, or what a label such as "Armor:" stands in front of. */
export type Role =
  | "item"
  | "armor"
  | "shield"
  | "helm"
  | "weapon"
  | "owner"
  | "name" // An owner's or an item's, as the other columns decide.
  | "player"
  | "count"
  | "wear"
  | "possibleWear" // Such as "Damage", which may be what a weapon deals.
  | "status"
  | "place"
  | "equipped"
  | "plus"
  | "rating"
  | "price"
  | "statistic"
  | "score" // A statistic that Whetstone does not keep.
  | "attack" // What explains an attack, and so may name a weapon.
  | "class"
  | "skills" // Spells, proficiencies and saving throws, which are named after gear.
  | "lore" // Any other part of a sheet.
  | "notes"
  | "unused";

/** What a heading means. */
export interface HeadingMeaning {
  role: Role;
  /** Which statistic, where that is the role. */
  statistic?: Statistic;
  /** It is no set phrase, and only some of its words say what it is. */
  isByWords?: boolean;
}

export type HeadingReader = (text: string) => HeadingMeaning | undefined;

/** The source of a pattern for the labels of an attack, its damage and a special attack. */
export const ATTACK_LABELS = "#? ?at(?:t|k|tacks?)?|d|dmg|dam|damage|sa|melee|missile|ranged";

/** The source of a pattern for the words that say how gear is kept. */
export const KEPT = "carried|stored|equipped|worn|in use|ready|readied";

type HeadingRow = [role: Role, pattern: string, statistic?: Statistic];

/** The first row that fits wins. Patterns are tried on a whole heading, in lower case and without its punctuation. */
function headingRows(vocabulary: Vocabulary): HeadingRow[] {
  const { wearNouns, ratingUnit, chargeUnit } = vocabulary;
  const wearNoun = anyOf(wearNouns.flat());
  const wearPlural = anyOf(wearNouns.map(([, many]) => many));
  const ratings = anyOf(ratingUnit?.slice(1));
  const charges = anyOf(chargeUnit?.slice(1));
  const statisticRow = (statistic: Statistic): HeadingRow => {
    const { words, headings = [] } = statistic;
    return ["statistic", `(?:base |current )?${anyOf([...words, ...headings])}(?: left| remaining)?`, statistic];
  };
  return [
    ["item", "(?:magic |other )?(?:item|gear|equipment|inventory|possession|belonging|kit)s?|property"],
    ["item", "(?:magic |other )?(?:object|thing|piece|loot|stuff|what)s?"],
    ["item", "(?:arms|weapons?) (?:and )?armou?r|armou?r (?:and )?(?:arms|weapons?|shield)"],
    ["item", "(?:in |on )?(?:(?:back)?pack|sack|(?:belt )?pouch|belt|quiver|(?:saddle)?bags?|chest|back|person)"],
    ["item", "(?:left|right) hand|hands|head|body|neck|fingers?|carrying|carries|wearing|wears|wields|armed with"],
    ["item", KEPT],
    ["armor", "(?:body )?armou?r|suit"],
    ["shield", "shields?"],
    ["helm", "helm(?:et)?s?|headgear"],
    [
      "weapon",
      "(?:(?:main|primary|second(?:ary)?|other|backup|melee|missile|ranged) )?(?:weapons?|wpns?)|arms|weaponry",
    ],
    ["weapon", "melee|missiles?|ranged|(?:main|off) ?hand"],
    ["owner", "owners?|char(?:acter)?s?|pcs?|npcs?|who(?: has it)?|whose"],
    ["owner", "hero|delver|(?:party )?member|hench(?:man|men)|hirelings?|creature|monster|foe"],
    ["owner", "(?:carried|held|owned|worn|used) by|belongs to|wearer|wielder|bearer|holder|carrier"],
    ["name", "names?"],
    ["player", "players?"],
    ["count", "qty|quantity|count|amount|number|how many|num|no|#"],
    [
      "wear",
      `(?:(?:armou?r|shield|helm|weapon) )?(?:wear|condition|cond|${wearNoun}|${ratings} lost|${charges} spent)`,
    ],
    ["wear", `${wearPlural} (?:or )?${wearPlural}|wear and tear|(?:damage|${wearPlural}) taken`],
    ["wear", `(?:current|total|number of|# of|#) ?(?:wear|${wearPlural})`],
    ["possibleWear", `damaged?|dmg|broken|durability|${ratings} left|current ${ratings}`],
    ["status", "status|state"],
    ["place", "place|location|where"],
    ["plus", "plus|\\+|magic(?:al)?|(?:magic )?bonus|enchantment"],
    ["rating", `${ratings}(?: taken| absorbed)?`],
    ["price", "price|cost|value"],
    ...statisticsOf(vocabulary).map(statisticRow),
    ["score", anyOf([...vocabulary.scores, ...vocabulary.ratingLabels])],
    ["attack", "#? ?at(?:t|k|tacks?)?|to hit|combat|sa|special attacks?"],
    ["class", "(?:character )?class|type"],
    ["notes", "notes?|comments?|remarks?|description|details"],
    ["unused", "race|kindred|title|alignment|age|sex|gender|height|weight|wt|enc|range|speed|id"],
  ];
}

/** A heading with one of these words is about what somebody can do, so a weapon under it is not one that they have. */
const SKILL_WORD =
  /\b(?:n?wps?|profs?|proficien\w+|spells?|spellbook|memori[sz]ed|skills?|saving up|allowed|permitted|usable|restrictions?|speciali[sz]\w+|mastery|favou?r\w+|prefer\w+)\b/;
/** A heading with one of these words is some other part of a sheet, and never somebody's name. */
const LORE_WORD =
  /\b(?:sav(?:es?|ings?)|sv|breath|stats?|statistics|sheet|info|information|abilit(?:y|ies)|attributes|scores|background|history|bio|description|appearance|personality|notes|treasure|wealth|gems|experience|languages?|talents?|special|traits|features|movement|encumbrance|party|campaign|session|roster|list|summary|overview|profile|vitals|modifiers|source|date|exported|updated)\b/;
/** Words for gear that may have any word in front of them: "Starting equipment". */
const GEAR_IN_GENERAL = /^(?:equipment|gear|items|inventory|possessions|belongings|weapons)$/;
/** A word for gear, and then where or how it is kept: "Weapon in hand", "Items stored at the inn". */
const GEAR_KEPT = RegExp(
  `^(?:equipment|gear|items?|belongings|possessions|weapons?|armou?r) (?:of note|in|on|at|left|held|used|${KEPT})\\b`,
);
const CONNECTOR = /^(?:and|or|of|the|other|misc|\d)$/;

/** Longer text is a cell's contents, and never a heading. */
const LONGEST_HEADING = 40;
/** A word after a heading that adds nothing, as in "Character name". */
const IDLE_SUFFIX = "(?: (?:name|type|worn|carried|readied|score))?";
/** The "(s)" of "Weapon(s)", the unit of "Gold (gp)" and the number of "Weapon 2". The group is the letter before. */
const HEADING_NOTE = /([a-z])(?:\(.*\)| \([\w ./]*\)| ?#?[1-9]$)/g;

/** A function that tells what a heading means in this game. It remembers its answers. */
export const headingReader = memoize(makeHeadingReader);

/** The sidebar stays open for hours, so the answers that it remembers are forgotten at this many. */
const MOST_ANSWERS = 20_000;

function makeHeadingReader(vocabulary: Vocabulary): HeadingReader {
  const headings = headingRows(vocabulary).map(([role, source, statistic]) => {
    return { role, statistic, pattern: RegExp(`^(?:${source})${IDLE_SUFFIX}$`) };
  });
  const exactly = (words: string): HeadingMeaning | undefined => headings.find(({ pattern }) => pattern.test(words));
  const answers = new Map<string, HeadingMeaning | undefined>();
  function read(text: string): HeadingMeaning | undefined {
    const words = simplify(tidy(text.replace(/([a-z])([A-Z][a-z])/g, "$1 $2")))
      .replace(HEADING_NOTE, "$1")
      .replace(/'s/g, "")
      .replace(/[&/]/g, " and ")
      .replace(/[^a-z\d#+]+/g, " ")
      .trim();
    const exact = exactly(words);
    // "Weapon 2" is a heading, but "Dex 9" is a score with its figure.
    if (exact) return hasRole(exact.role, "score", "statistic") && / \d$/.test(text) ? undefined : exact;
    // "Magic missile" is made of two headings' words.
    if (vocabulary.spell?.test(words)) return undefined;
    const role = roleByWords(words, (word) => exactly(word)?.role);
    return role && { role, isByWords: true };
  }
  return (text) => {
    if (answers.size > MOST_ANSWERS) answers.clear();
    return text && text.length <= LONGEST_HEADING ? cached(answers, text, read) : undefined;
  };
}

/** What a heading means that is no set phrase: "Weapons and gear", "item_qty", "Weapon proficiencies". */
function roleByWords(heading: string, roleOfWord: (word: string) => Role | undefined): Role | undefined {
  if (SKILL_WORD.test(heading)) return "skills";
  const words = heading.split(" ").filter((word) => !CONNECTOR.test(word));
  const roles = words.map(roleOfWord);
  const last = lastOf(roles);
  const isList = heading.includes(" and ");
  if (isList && holdsGear(roles[0]) && (roles.every(holdsGear) || hasRole(roles[0], "item", "weapon", "armor")))
    return "item";
  if (isList && roles.includes("class") && !LORE_WORD.test(heading)) return "class";
  if (GEAR_KEPT.test(heading)) return roles[0];
  // The last word says what a column holds, and those before it say whose: "item qty".
  if (words.length === 2 && roles.every(Boolean) && !hasRole(last, "statistic", "shield", "helm")) return last;
  if (last === "attack" && words.length <= 3) return last;
  if (GEAR_IN_GENERAL.test(lastOf(words) ?? "")) return last;
  if (GEAR_IN_GENERAL.test(words[0] ?? "") && words.length === 2 && !last) return roles[0];
  return LORE_WORD.test(heading) ? "lore" : undefined;
}

export const hasRole = (role: Role | undefined, ...roles: Role[]) => role !== undefined && roles.includes(role);

export const holdsGear = (role: Role | undefined) =>
  role === "item" || role === "armor" || role === "weapon" || role === "shield" || role === "helm";

/** So many scores side by side head a table although no column gives a name or an item. */
const SCORES_IN_A_HEADER = 3;

/** Whether these roles could head a table. "Shield" and "helm" prove nothing, since they are items too. */
export function areHeadings(roles: (Role | undefined)[]): boolean {
  const scores = roles.filter((role) => hasRole(role, "score", "statistic"));
  const hasSubject = roles.some((role) => hasRole(role, "item", "armor", "weapon", "owner", "name", "player"));
  return hasSubject || scores.length >= SCORES_IN_A_HEADER;
}
