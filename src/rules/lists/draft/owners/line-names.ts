import { type Dictionary, isKnownGear, namesArms, opensWithItem, roleOf } from "../../common/dictionary";
import { holdsGear } from "../../common/headings";
import { isOnlyDescription, SCORES_IN_A_BLOCK } from "../../common/scores";
import { isPlainlyGear } from "../lines/gear-words";
import { isSetOff } from "../lines/lines";
import { type Candidate, listsGear } from "./candidates";
import { isCalledSomebody, isProperName } from "./name-forms";
import { isWithinSheet, type NamedRow, type Naming, repeatsIn, type SheetSoFar } from "./outline";

export function namingOfLine(dictionary: Dictionary, row: NamedRow, sheet: SheetSoFar): Naming | undefined {
  if (!ownsItsLine(dictionary, row, sheet) || isOneMoreItem(dictionary, row, sheet)) return undefined;
  const { line, candidate, heading } = row;
  const { name, rest, scores, separator, isDescribed } = candidate;
  const naming: Naming = { name, rest, evidence: "line" };
  const isArmed = namesArms(dictionary, rest);
  const isSomebody = isCalledSomebody(dictionary, name) || ((isDescribed || heading === "owner") && isArmed);
  const repeatsScore = repeatsIn(scores, sheet) > 0;
  if (!isWithinSheet(sheet, line)) {
    // After a stat block, a line that gives none of its scores again may be one more of its fields.
    const mayBeField = sheet.scores.size >= SCORES_IN_A_BLOCK && !repeatsScore && !isSomebody;
    return mayBeField && !listsGear(dictionary, candidate) ? undefined : naming;
  }
  // Two scores alone may only be a remark on them: "Prime requisite: Int 14, Str 13".
  const signs = [
    isArmed,
    repeatsScore,
    scores.length > SCORES_IN_A_BLOCK,
    separator !== "label" || isSetOff(line),
  ].filter(Boolean);
  const isStatBlock = scores.length >= SCORES_IN_A_BLOCK && (isArmed || repeatsScore) && signs.length > 1;
  const isInRoster = isDescribed && repeatsScore && separator === "comma";
  // A mount or a follower has a stat block on their master's sheet, and the master's gear may follow it.
  const isAside = !isSetOff(line) || heading === "owner";
  return isSomebody || isStatBlock || isInRoster ? { ...naming, isAside } : undefined;
}

/** On a sheet, "Old Round Shield (AC 8)" and "2 salves (1d2 hp)" are gear with a figure. */
function isOneMoreItem(dictionary: Dictionary, { line, candidate, heading }: NamedRow, sheet: SheetSoFar): boolean {
  const { name, separator, isDescribed, scores } = candidate;
  if (separator === "label") return false;
  if (holdsGear(heading)) return namesArms(dictionary, name) || (!isDescribed && scores.length < SCORES_IN_A_BLOCK);
  return heading !== "owner" && isWithinSheet(sheet, line) && namesArms(dictionary, name);
}

function ownsItsLine(dictionary: Dictionary, { line, candidate }: NamedRow, sheet: SheetSoFar): boolean {
  const { name, rest, separator, isDescribed, scores } = candidate;
  const role = roleOf(dictionary, name);
  // "Henchman: ring mail" and "PC 2: leather" are owners, although those words head columns too.
  if (role) return role === "owner" && opensWithItem(dictionary, rest);
  if (isPlainlyGear(dictionary, name)) return isCalledLikeGear(dictionary, line.text, candidate);
  // "Human fighter, AC 5, hp 9" goes on about the name above it.
  if (isOnlyDescription(dictionary, name) && !isSetOff(line) && separator !== "label") return false;
  // A sentence such as "Wat carries a spear" may only be a remark on somebody else.
  if (separator === "verb")
    return line.followsGap && isProperName(dictionary, name) && listsGear(dictionary, candidate);
  if (scores.length >= SCORES_IN_A_BLOCK) return true;
  // "Odo (mail, spear)" and "Odo, mail, spear" could each be one more item, but for the capital and what follows.
  const isLikeLastLine = sheet.naming?.evidence === "line" && sheet.row?.candidate?.separator === separator;
  const listsSeveral = dictionary.itemsIn(rest).filter(isKnownGear).length > 1;
  const isAsInRoster = separator === "label" || (/^\p{Lu}/u.test(name) && (isLikeLastLine || listsSeveral));
  if ((isAsInRoster || isDescribed) && listsGear(dictionary, candidate)) return true;
  // One score is enough where a mark parts it from the name, and the line has gear or nothing else.
  if (!scores.length || separator === "none" || namesArms(dictionary, name)) return false;
  return listsGear(dictionary, candidate) || (!line.level && !rest.includes(":"));
}

/** "Dirk - leather, sling" and "Lance, 4 hp, spear" are men. "Scroll: shield" and "Bow: short bow" are things. */
function isCalledLikeGear(dictionary: Dictionary, text: string, { name, rest, separator, scores }: Candidate): boolean {
  if (dictionary.itemsIn(name)[0]?.tracked) return false;
  if (separator === "label" && scores.length >= SCORES_IN_A_BLOCK) return true;
  if (name.includes(" ") || !namesArms(dictionary, rest)) return false;
  // An item may have an armor class, but it has no hit points.
  if (separator !== "label") return scores.some((score) => !dictionary.patterns.opensWithAcOrAttack.test(score));
  return dictionary.itemsIn(text).length > 1;
}
