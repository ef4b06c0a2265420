// The exact reader. Every row of a list that it takes is used, asked about, or listed as not used.
import { type Dictionary, isStrange, namesArms, opensWithItem } from "../common/dictionary";
import { type OwnedFinding, ownedBy, unusedFinding } from "../common/findings";
import { isComment, type ListRow, textOf } from "../common/rows";
import { allScoresIn, SCORES_IN_A_BLOCK } from "../common/scores";
import { hasGear, hasOwners } from "./columns";
import { readGearLine } from "./gear-line";
import { readTable } from "./table";
import { isTable, type ListPart, type ListTable } from "./tables";

/** Undefined if the list's shape does not say whose its gear is. */
export function readExactly(dictionary: Dictionary, parts: ListPart[]): OwnedFinding[] | undefined {
  const tables = parts.filter(isTable);
  const rows = parts.filter((part): part is ListRow => !isTable(part) && !isComment(part));
  const gearLines = new Map(rows.map((row) => [row, readGearLine(dictionary, row)]));
  const lines = rows.flatMap((row) => (gearLines.get(row) ? [gearLines.get(row) ?? []] : []));
  const others = rows.filter((row) => !gearLines.get(row));
  const isExact = tables.length
    ? areTheWholeList(dictionary, tables, rows.length, others.map(textOf))
    : areMostlyGear(dictionary, lines) && others.every((row) => row === rows[0] && isTitle(dictionary, row));
  if (!isExact) return undefined;

  const firstUsed = parts.findIndex((part) => isTable(part) || gearLines.get(part));
  return parts.flatMap((part, index) => {
    if (isTable(part)) return readTable(dictionary, part, "");
    const leaveOut = (why: string, mayBeGear = false) =>
      ownedBy("", part.number, [unusedFinding(textOf(part), why, mayBeGear)]);
    if (isComment(part))
      return leaveOut(
        "It is a comment.",
        part.cells.slice(1).some((text) => opensWithItem(dictionary, text)),
      );
    if (index < firstUsed)
      return leaveOut("It is a title.", /\+\d/.test(textOf(part)) && namesArms(dictionary, textOf(part)));
    return gearLines.get(part) ?? leaveOut("It is in no table.", namesArms(dictionary, textOf(part)));
  });
}

/** Whether the text around some tables is only titles and footnotes, and not the sheet that they are a part of. */
function areTheWholeList(dictionary: Dictionary, tables: ListTable[], rowsOutside: number, texts: string[]): boolean {
  // Any text may be the name of whoever owns a table that names nobody.
  if (!tables.every(({ columns }) => hasOwners(columns))) return rowsOutside === 0 && tables.length === 1;
  const scores = new Set(texts.flatMap((text) => allScoresIn(text, dictionary.patterns)));
  const isGearOutside =
    !tables.some(({ columns }) => hasGear(columns)) && texts.some((text) => namesArms(dictionary, text));
  return scores.size < SCORES_IN_A_BLOCK && !isGearOutside;
}

/** The fields of a form have the same shape as lines of gear, but few of them name any. */
function areMostlyGear({ vocabulary }: Dictionary, lines: OwnedFinding[][]): boolean {
  const isOfGear = (each: OwnedFinding) =>
    each.kind === "figure" || (each.kind === "item" && !isStrange(each.parsed, vocabulary));
  return lines.length > 0 && lines.filter((line) => line.some(isOfGear)).length >= lines.length / 2;
}

function isTitle(dictionary: Dictionary, row: ListRow): boolean {
  const text = textOf(row);
  const isAboutSomebody =
    dictionary.patterns.description.test(text) || allScoresIn(text, dictionary.patterns).length > 0;
  return !/:.| \| /.test(text) && !isAboutSomebody && !namesArms(dictionary, text);
}
