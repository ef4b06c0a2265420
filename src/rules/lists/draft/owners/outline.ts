// What each row of a list shows about whose it is, before any owner has been decided on.

import { type Dictionary, namesArms, roleOf } from "../../common/dictionary";
import { hasRole, holdsGear, type Role } from "../../common/headings";
import { allScoresIn, isOnlyDescription, keyOfScore, SCORES_IN_A_BLOCK } from "../../common/scores";
import { hasGear, hasOwners } from "../../exact/columns";
import { hasWordForArms, isPlainlyGear } from "../lines/gear-words";
import type { Block, TextLine } from "../lines/lines";
import { isSentence } from "../lines/sentences";
import { type Candidate, candidateIn } from "./candidates";

export interface OutlineRow {
  index: number;
  line?: TextLine;
  /** The name that the line may open with. */
  candidate?: Candidate;
  /** The role of the last heading above it. */
  heading?: Role;
  /** Its scores. Saying what somebody is counts as one. */
  scores: string[];
  hasGear: boolean;
  /** It is a table that names its own owners. */
  namesOwners?: boolean;
}

/** A row that opens with something in the form of a name. */
export type NamedRow = OutlineRow & { line: TextLine; candidate: Candidate };

export const isNamed = (row: OutlineRow): row is NamedRow => row.candidate !== undefined;

/** A name that has been taken for an owner's. */
export interface Naming {
  name: string;
  /** What else its line says. */
  rest: string;
  /** What shows it: a label such as "Name:", the gear or scores on its own line, or those under it. */
  evidence: "label" | "line" | "title" | "none";
  /** Only the rest of this line is theirs, as with a horse on its rider's sheet. */
  isAside?: boolean;
}

/** What one owner's part of the list has shown, down to the present row. */
export interface SheetSoFar {
  naming?: Naming;
  /** The row that it began on. */
  row?: OutlineRow;
  scores: ReadonlySet<string>;
  hasGear?: boolean;
}

/** Stands among the scores for a class, a race or a level. */
export const CALLING = "class";

export function outlineOf(dictionary: Dictionary, blocks: Block[]): OutlineRow[] {
  let heading: Role | undefined;
  return blocks.map((block, index): OutlineRow => {
    if ("columns" in block) {
      const { columns } = block;
      const scores = columns.flatMap((each) =>
        hasRole(each.role, "score", "statistic") ? keyOfScore(each.heading) : [],
      );
      return { index, scores, hasGear: hasGear(columns), namesOwners: hasOwners(columns) };
    }
    const [line, above] = [block, blocks[index - 1]];
    // A heading over anything but gear holds only as far as the next gap.
    const isAfterGap = line.followsGap && !(above && "opens" in above && above.opens) && !holdsGear(heading);
    if (line.opens || line.level || isAfterGap) heading = line.opens?.role;
    const candidate = line.opens ? undefined : candidateIn(dictionary, line.text);
    const own = scoresOn(dictionary, line);
    const scores = givesCalling(dictionary, line) ? [CALLING, ...own] : own;
    return {
      index,
      line,
      candidate,
      heading,
      scores,
      hasGear: showsGear(dictionary, { ...line, scores: own }, heading),
    };
  });
}

/** The sheet with one more row in it. */
export const sheetWith = (sheet: SheetSoFar, { scores, hasGear }: OutlineRow): SheetSoFar => ({
  ...sheet,
  scores: scores.length ? new Set([...sheet.scores, ...scores]) : sheet.scores,
  hasGear: sheet.hasGear || hasGear,
});

/** The sheet that a row with a name begins. */
export function sheetBegunBy(row: OutlineRow, naming?: Naming): SheetSoFar {
  const { scores = [], isDescribed } = naming?.name === "" ? {} : (row.candidate ?? {});
  const own = new Set(isDescribed ? [CALLING, ...scores] : scores);
  return sheetWith({ naming, row, scores: own, hasGear: naming?.evidence === "line" }, row);
}

/** A figure or two in brackets are an item's, and a mount has a few. More, with arms beside them, are a stat block. */
function scoresOn(dictionary: Dictionary, { text, scores }: TextLine): string[] {
  if (scores.length || holdsGear(roleOf(dictionary, text.replace(/:.*/, "")))) return scores;
  const all = [...new Set(allScoresIn(text, dictionary.patterns))];
  return all.length > SCORES_IN_A_BLOCK && hasWordForArms(dictionary, text) ? all : [];
}

function givesCalling(dictionary: Dictionary, { text, fields }: TextLine): boolean {
  if (fields.some(({ label }) => roleOf(dictionary, label) === "class")) return true;
  return /[a-z] [a-z\d]/i.test(text) && isOnlyDescription(dictionary, text.replace(/[,;(].*/, "").trim());
}

function showsGear(
  dictionary: Dictionary,
  { text, fields, scores, opens }: TextLine,
  heading: Role | undefined,
): boolean {
  const { label = "", value = "" } = fields[0] ?? {};
  if (holdsGear(opens?.role) || (holdsGear(roleOf(dictionary, label)) && !/^\W*\d+$/.test(value))) return true;
  if (dictionary.vocabulary.savingThrow?.test(text) && !scores.length) return false;
  if (scores.length) return hasWordForArms(dictionary, text);
  if (isSentence(dictionary, text)) return /\b(?:wears|carries|wields)\b/i.test(text);
  if (opens || heading === "skills" || label) return false;
  return isPlainlyGear(dictionary, text) || namesArms(dictionary, text);
}

export const hasFields = (row?: OutlineRow) => Boolean(row?.scores.length || row?.line?.fields[0]?.label);

/** Whether a line is within somebody's sheet, where a strange label is one more field and not a name. */
export function isWithinSheet({ naming, scores }: SheetSoFar, line: TextLine): boolean {
  if (naming?.evidence === "label") return true;
  if (naming?.evidence === "line") return false;
  // A bare name and its gear are a sheet only as far as the next gap.
  if (naming?.evidence === "title") return scores.size > 0 || !line.followsGap;
  return scores.size >= SCORES_IN_A_BLOCK;
}

/** How many of some scores a sheet has given already. A character has each score once, so many mean somebody else. */
export const repeatsIn = (scores: Iterable<string>, sheet: SheetSoFar) =>
  [...new Set(scores)].filter((score) => sheet.scores.has(score)).length;

/** Whether so many repeats make a second sheet like this one, and not a summary of it. */
export function isWholeSheet(repeats: number, { scores }: SheetSoFar): boolean {
  return repeats > 0 && repeats >= Math.min(scores.size, Math.max(SCORES_IN_A_BLOCK, scores.size / 2));
}
