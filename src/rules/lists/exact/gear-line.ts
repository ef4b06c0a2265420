// Reads a line of the form "Odo: chain mail, spear, Dex 16, 40 gp".
import { LIMITS } from "../../basics/limits";
import { blankItem } from "../../names/parsed-item";
import { anyOf, lastOf } from "../../names/text";
import { maskBrackets, splitOutsideBrackets } from "../common/brackets";
import { type Dictionary, isKnownGear, opensWithItem, roleOf } from "../common/dictionary";
import {
  type Finding,
  figureFinding,
  itemFinding,
  type OwnedFinding,
  ownedBy,
  unusedFinding,
} from "../common/findings";
import { withoutBullet, withoutMarkup } from "../common/markup";
import { namesIn, splitDescription } from "../common/owner-names";
import { filledCells, isComment, type ListRow, LONGEST_LINE } from "../common/rows";
import { COINS, isOnlyDescription, scoresIn } from "../common/scores";
import { GOLD_STATISTIC, statisticCalled, traitsIn } from "../common/statistics";

/** Undefined if the row has any other shape. */
export function readGearLine(dictionary: Dictionary, row: ListRow): OwnedFinding[] | undefined {
  // A spreadsheet may have cut the line at its commas.
  const line = withoutMarkup(withoutBullet(filledCells(row).join(", ")));
  const colon = line.length > LONGEST_LINE || isComment(row) ? -1 : maskBrackets(line).indexOf(":");
  if (colon < 1 || colon > LIMITS.letters) return undefined;
  const [label, rest] = [line.slice(0, colon).trim(), line.slice(colon + 1).replace(/^[ ,]+|\.$/g, "")];
  const { name, description } = splitDescription(dictionary, label);
  // "Armor:" and "Name:" label the fields of a sheet, but somebody may be called "Henchman".
  const role = roleOf(dictionary, name);
  const isField = role === "owner" ? !opensWithItem(dictionary, rest) : role && role !== "lore";
  if (isField || !rest || /[;|]/.test(name) || scoresIn(name, dictionary.patterns).length) return undefined;
  const details = readDetails(dictionary, rest);
  if (!details) return undefined;
  const findings: Finding[] = [{ kind: "character" }, ...readDescription(dictionary, description), ...details];
  return namesIn(name).flatMap((owner) => ownedBy(owner, row.number, findings));
}

/** The figures and traits in the "(warrior, CN 14)" after a name. */
export const readDescription = (dictionary: Dictionary, description: string): Finding[] =>
  description
    .split(/[,;] ?/)
    .flatMap((part) => readFigure(dictionary, part) ?? traitsIn(part, dictionary.vocabulary))
    .filter(({ kind }) => kind === "figure");

/** A list of items and plain figures. Undefined for a stat block or a sentence, in which they are mingled. */
export function readDetails(dictionary: Dictionary, text: string): Finding[] | undefined {
  const stretches: (string | Finding[])[] = [];
  for (const { before, text: part } of splitOutsideBrackets(text, /[;\n]|,(?!\d{3}\b)/g)) {
    const previous = lastOf(stretches);
    const withPrevious = typeof previous === "string" ? `${previous}${before} ${part}` : undefined;
    const figures = readFigure(dictionary, part);
    // The figure in "bracers, AC 6" is theirs.
    const isGrade =
      figures && withPrevious && lastOf(dictionary.itemsIn(withPrevious))?.grade?.value === Number(/\d+/.exec(part));
    if (figures && !isGrade) stretches.push(figures);
    else if (!isGrade && !isPlainGear(dictionary, part, withPrevious === undefined)) return undefined;
    else if (withPrevious) stretches[stretches.length - 1] = withPrevious;
    else stretches.push(part);
  }
  return stretches.flatMap((each) => (typeof each === "string" ? dictionary.itemsIn(each).map(itemFinding) : each));
}

const ONLY_COINS = RegExp(`^${COINS}$`, "i");
/** The groups are a word and its figure, or else a figure and its word. */
const WORD_AND_FIGURE =
  /^([a-z][a-z .]*?)[ :=]*(-?\d[\d.,/]*(?: ?\[\d+\])?|\[\d+\])(?: hits?| gp)?$|^(\d+) ?(?:hits? )?([a-z ]+)$/i;

/** Undefined unless the whole text is one figure about a character, or says what they are. */
function readFigure(dictionary: Dictionary, written: string): Finding[] | undefined {
  const { vocabulary, patterns } = dictionary;
  const text = written.replace(/ each$/i, "");
  if (ONLY_COINS.test(text)) return [figureFinding(GOLD_STATISTIC, text.replace(/ ?g.*/i, ""))];
  const [, label, after, before, unit] = WORD_AND_FIGURE.exec(text.replace(/thac0/i, "thaco")) ?? [];
  const statistic = statisticCalled(label ?? unit ?? "", vocabulary);
  if (statistic?.column && statistic.kind !== "trait") return [figureFinding(statistic, after ?? before ?? "")];
  if (!patterns.description.test(text) || !isOnlyDescription(dictionary, text)) return undefined;
  const traits = traitsIn(text, vocabulary);
  return traits.length ? traits : [unusedFinding(text, "It says only what they are.")];
}

const VERBS = anyOf(["he", "she", "they", "is", "are", "was", "has", "have", "wears", "carries", "wields"]);
/** A label, the end of a sentence, or a verb. */
const NOT_A_LIST = RegExp(String.raw`[:|]|[a-z\d)]{4}\. |\b${VERBS} `, "i");

function isPlainGear({ patterns, itemsIn }: Dictionary, part: string, followsFigure: boolean): boolean {
  const masked = maskBrackets(part);
  if (NOT_A_LIST.test(masked) || (followsFigure && !/\p{L}/u.test(masked))) return false;
  if (itemsIn(part)[0]?.grade) return true;
  // "Cleric with chain mail" goes on about its owner, but an "elf chain" is an item.
  const isAboutOwner = patterns.opening.test(part) && !isKnownGear(itemsIn(part)[0] ?? blankItem(part));
  return !isAboutOwner && !patterns.opensWithAcOrAttack.test(part) && !scoresIn(part, patterns).length;
}
