// Which lines could be a name and no more, and the signs that make one of them likelier than another.
import { sum } from "../../../basics/numbers";
import { groupIn } from "../../common/bands";
import { type Dictionary, namesGear, roleOf } from "../../common/dictionary";
import { hasRole, holdsGear } from "../../common/headings";
import { isOnlyDescription } from "../../common/scores";
import { isPlainlyGear } from "../lines/gear-words";
import { isSetOff, type TextLine } from "../lines/lines";
import { isSentence } from "../lines/sentences";
import type { Candidate } from "./candidates";
import { isProperName, MOST_WORDS_IN_NAME } from "./name-forms";
import { hasFields, type NamedRow, type OutlineRow, type SheetSoFar } from "./outline";

/** The points that each sign adds to a title's claim to be a name. */
const POINTS = {
  /** Its line says what they are: "Odo, Fighter 3". */
  described: 4,
  proper: 3,
  /** It is written in the same manner as the name before it. */
  likeLastName: 2,
  /** The first row may be the list's own title, so the row straight under it counts too. */
  firstRow: 2,
  aboveFields: 1,
  setOff: 1,
  /** Its line goes on, but not to say what they are. */
  hasRemark: -1,
  /** It follows a field with no gap, so it may be a part of the same sheet. */
  amongFields: -2,
  /** It is one word, marked just as the sheet's headings are. */
  likeHeadings: -3,
};

export type Signs = Record<keyof typeof POINTS, boolean>;

export const pointsFor = (signs: Signs) =>
  sum(Object.entries(POINTS).map(([sign, points]) => (signs[sign as keyof Signs] ? points : 0)));

/** Returns the function that gives a title's signs, when it follows this sheet. */
export function signReader(
  dictionary: Dictionary,
  outline: OutlineRow[],
): (title: NamedRow, sheet: SheetSoFar) => Signs {
  const headingLevels = new Set(outline.flatMap(({ line }) => (line?.opens && isSetOff(line) ? line.level : [])));
  return (title, sheet) => {
    const { line, candidate, index } = title;
    const [above, below, further] = [outline[index - 1], outline[index + 1], outline[index + 2]];
    const isMarkedAsHeadings = isSetOff(line) && headingLevels.has(line.level) && (line.level > 0 || index > 0);
    const goesStraightOn = !below?.line?.followsGap && !further?.line?.followsGap;
    return {
      described: candidate.isDescribed,
      proper: groupIn(candidate.name) !== undefined || isProperName(dictionary, candidate.name),
      likeLastName: isLikeLastName(title, sheet),
      firstRow: index === 0 || (index === 1 && !isSetOff(line) && above?.candidate?.rest === ""),
      aboveFields: hasFields(below) || (goesStraightOn && hasFields(further)),
      setOff: isSetOff(line),
      hasRemark: candidate.rest !== "" && !candidate.isDescribed,
      amongFields: !sheet.naming && !isSetOff(line) && hasFields(above),
      likeHeadings: isMarkedAsHeadings && !line.text.includes(" "),
    };
  };
}

function isLikeLastName({ line, candidate }: NamedRow, { naming, row }: SheetSoFar): boolean {
  if (!naming || naming.evidence === "label" || !row?.line || !row.candidate) return false;
  if (row.candidate.isDescribed !== candidate.isDescribed || row.line.level !== line.level) return false;
  return (
    candidate.isDescribed || (naming.evidence === "title" && row.line.text.endsWith(":") === line.text.endsWith(":"))
  );
}

/** Whether a line is a name and no more, or a name and what they are. */
export function isTitle(dictionary: Dictionary, { line, candidate, heading, index }: OutlineRow): boolean {
  if (!line || !candidate) return false;
  const { name, rest, isDescribed } = candidate;
  if (roleOf(dictionary, name) || isSentence(dictionary, name)) return false;
  if (isOnlyDescription(dictionary, name) && !line.level) return false;
  const hasLevel = isDescribed && /\d/.test(rest);
  // "Common, Dwarf, Elf" under "Languages" is nobody.
  const isUnderLore = hasRole(heading, "lore", "skills") && !line.level && (isDescribed || !line.followsGap);
  if (isUnderLore && !hasLevel) return false;
  // "Flint (dwarf 3)" is a character, but "Scroll (cleric 3)" is not.
  if (isPlainlyGear(dictionary, name)) return hasLevel && !dictionary.itemsIn(name)[0]?.tracked;
  if (isDescribed) return true;
  // "10 lbs." and "2 Waterskins" count no band.
  if (groupIn(name) && (holdsGear(heading) || !isSetOff(line) || name.endsWith(".") || namesGear(dictionary, name)))
    return false;
  if (rest) return mayFollowName(dictionary, line, candidate, index);
  const isOneOfSeveral = /^\D+ \d$/.test(name) && line.followsGap;
  return !/\d/.test(name) || isOneOfSeveral || line.level > 0 || groupIn(name) !== undefined || line.text.endsWith(":");
}

/** Whether the rest of a line could stand beside a name, although it does not say what they are. */
function mayFollowName(dictionary: Dictionary, line: TextLine, candidate: Candidate, index: number): boolean {
  const { name, rest, separator, scores } = candidate;
  // "Guard THAC0: 19" opens a stat block that goes on below.
  if (separator === "none" && scores.length) return isSetOff(line) && !/\d/.test(name);
  if (line.level) return scores.length > 0 || !/^\d/.test(rest);
  if (/[:;]/.test(line.text)) return false;
  // "Piers (his squire)" and "Harbin, Mayor of Luthien".
  const isShort = rest.split(" ").length <= MOST_WORDS_IN_NAME && !/[,.]/.test(rest);
  // The first row may be the list's own title.
  const isAtTop = index <= 1;
  const isBracketAfterName = separator === "bracket" && isProperName(dictionary, name);
  if (
    !(line.followsGap || isAtTop) ||
    !(isShort || isBracketAfterName || index === 0) ||
    namesGear(dictionary, line.text)
  )
    return false;
  return isProperName(dictionary, name) || (separator !== "label" && !/\d/.test(rest));
}
