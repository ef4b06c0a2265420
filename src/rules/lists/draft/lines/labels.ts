// Cuts a line of a character sheet at its labels: "Name: Odo  Class: Fighter" is two fields.
import { lastOf } from "../../../names/text";
import { maskBrackets } from "../../common/brackets";
import { type Dictionary, namesGear, opensWithItem, roleOf } from "../../common/dictionary";
import { hasRole, holdsGear } from "../../common/headings";
import { scoresIn } from "../../common/scores";

export interface LabelledText {
  /** Blank for whatever stands before the first label. */
  label: string;
  value: string;
}

const LONGEST_LABEL = 60;
const MOST_WORDS_IN_INNER_LABEL = 4;
/** A colon that is not part of a time, a ratio or a web address. */
const LABEL_END = /(?<!\d):(?!\/\/)|:(?!\d|\/\/)/g;
/** What follows the last semicolon, bar or full stop. A full stop after a short word marks an abbreviation. */
const LAST_CLAUSE = /(?:[;|]|(?<=[a-z]{5}|[\d)])\. )(?!.*(?:[;|]|(?<=[a-z]{5}|[\d)])\. ))/i;

/** A value that is only a number, up to the end of the line or the next label. The group is its sign. */
const BARE_FIGURE = /^ ?([+-]?)\d[\d /]*(?:$|[A-Z|;,]|[a-z ]+:)/;

export function splitAtLabels(dictionary: Dictionary, line: string): LabelledText[] {
  if (!line.includes(":")) return [fieldWithoutColon(dictionary, line)];
  const masked = maskBrackets(line);
  const fields: LabelledText[] = [];
  let [label, valueStart] = ["", 0];
  const endField = (end: number) =>
    fields.push({ label, value: line.slice(valueStart, end).replace(/^[ |]+|[ ,;|]+$/g, "") });
  for (const { index: colon } of masked.matchAll(LABEL_END)) {
    const from = Math.max(valueStart, colon - 2 * LONGEST_LABEL);
    const start = colon - labelLength(dictionary, masked.slice(from, colon), from === 0);
    const next = line.slice(start, colon).trim();
    // "Bracers AC: 3" is one item.
    const isGrade =
      dictionary.patterns.opensWithAcOrAttack.test(next.replace(/.* /, "")) &&
      lastOf(dictionary.itemsIn(line.slice(from, colon + 3)))?.grade;
    if (!next || isGrade || isItemsName(dictionary, next, line.slice(colon + 1))) continue;
    endField(start);
    [label, valueStart] = [next, colon + 1];
  }
  endField(line.length);
  return fields.filter((field) => field.label || field.value);
}

/** "Name Odo" and "Equipment plate mail, spear" have labels all the same. "Shield, spear" and "Name Type" have none. */
function fieldWithoutColon(dictionary: Dictionary, line: string): LabelledText {
  const [, label = "", value = ""] = /^((?:character )?\p{L}+)(?:(?:\.| -)? |-(?=\p{Lu}))(.*)/iu.exec(line) ?? [];
  const role = roleOf(dictionary, label);
  const isName = /name$/i.test(label) && role && !value.split(" ").some((word) => roleOf(dictionary, word));
  const isGear =
    holdsGear(role) &&
    value.includes(",") &&
    !namesGear(dictionary, label) &&
    !dictionary.patterns.opensWithAcOrAttack.test(line);
  return isName || hasRole(role, "unused", "class") || (isGear && namesGear(dictionary, value))
    ? { label, value }
    : { label: "", value: line };
}

/** "Scroll: shield", "Scale mail: AC 6" and "Sword: +1" are items, with no label. "Staff: 12" is a field. */
function isItemsName(dictionary: Dictionary, label: string, after: string): boolean {
  if (roleOf(dictionary, label) || !namesGear(dictionary, label) || dictionary.vocabulary.savingThrow?.test(label))
    return false;
  const figure = BARE_FIGURE.exec(after);
  return !figure || (figure[1] !== "" && dictionary.itemsIn(label).length === 1);
}

/** How much of the text before a colon is its label. The rest is the value of the field before. */
function labelLength(dictionary: Dictionary, before: string, opensLine: boolean): number {
  const boundary = LAST_CLAUSE.exec(before);
  const clause = boundary ? before.slice(boundary.index + boundary[0].length) : before;
  const mayBeWhole = (opensLine || boundary !== null) && clause.length <= LONGEST_LABEL;
  const isSetPhrase = (text: string) => roleOf(dictionary, text) && !dictionary.headingOf(text)?.isByWords;
  const isHeading = /\d/.test(clause) ? isSetPhrase(clause) : roleOf(dictionary, clause);
  if (mayBeWhole && (!/[\d,]/.test(clause) || isHeading)) return clause.length;

  // A label has no number in it, but for a zero at the end of a word. It starts at a word that headings use, if any.
  const afterNumber = /[^\d,)\]]*$/.exec(clause.replace(/(?<=[A-Z]{3})0/g, "O"))?.[0].length ?? 0;
  const words = clause
    .slice(clause.length - afterNumber)
    .split(" ")
    .slice(-MOST_WORDS_IN_INNER_LABEL);
  const first = words.findIndex((word, index) => {
    const label = words.slice(index);
    if (isSetPhrase(label.join(" "))) return true;
    return roleOf(dictionary, word.replace(/\/.*/, "")) && !label.some((each) => opensWithItem(dictionary, each));
  });
  // After a bare figure, capitals begin the next label: "+2 Pick Pockets".
  const isAfterFigure = /^ ?[+-]?\d\S*(?: (?:\p{Lu}\S*|&|and|or))+$/u.test(clause);
  if (isAfterFigure && (first < 0 || dictionary.vocabulary.savingThrow?.test(clause))) return words.join(" ").length;
  if (first >= 0) return words.slice(first).join(" ").length;
  return mayBeWhole && !scoresIn(clause, dictionary.patterns).length ? clause.length : (lastOf(words) ?? "").length;
}
