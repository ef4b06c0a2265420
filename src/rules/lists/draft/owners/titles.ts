// A name alone on its line is only a title. It is an owner's if it is the likeliest name above some scores or gear.
import { type Dictionary, isStrange } from "../../common/dictionary";
import { SCORES_IN_A_BLOCK } from "../../common/scores";
import {
  CALLING,
  isWholeSheet,
  type NamedRow,
  type Naming,
  type OutlineRow,
  repeatsIn,
  type SheetSoFar,
  sheetBegunBy,
  sheetWith,
} from "./outline";
import { isTitle, pointsFor, type Signs, signReader } from "./title-signs";

/** With fewer points, a title above a sheet is no name. */
const POINTS_FOR_A_NAME = 3;
/** A sheet shows whose it is within so many rows of its title. */
const ROWS_UNDER_TITLE = 40;

type NameFinder = (row: OutlineRow, sheet: SheetSoFar) => Naming | undefined;

/** Returns the function that judges a title. `namingByOwnWords` finds the rows at which any title's sheet ends. */
export function titleJudge(dictionary: Dictionary, outline: OutlineRow[], namingByOwnWords: NameFinder): NameFinder {
  const titles = new Set(outline.filter((row) => isTitle(dictionary, row)));
  const isAmongTitles = (row: OutlineRow): row is NamedRow => titles.has(row);
  const signsOf = signReader(dictionary, outline);

  /** What the rows under a title show, down to the next name that is likelier. */
  function sheetUnder(title: NamedRow, points: number, above: SheetSoFar): SheetSoFar {
    let own: SheetSoFar = { ...sheetBegunBy(title), hasGear: false };
    for (const row of outline.slice(title.index + 1, title.index + ROWS_UNDER_TITLE)) {
      const naming = namingByOwnWords(row, own);
      if (naming && !naming.isAside) break;
      if (isAmongTitles(row) && row.candidate.name !== title.candidate.name) {
        const other = signsOf(row, above);
        const lead = points - pointsFor(other);
        const isAboveNextSheet = own.hasGear && !own.scores.size && other.proper && other.aboveFields;
        if (isAboveNextSheet || lead < 0 || (lead === 0 && (own.scores.size > 0 || own.hasGear))) break;
      }
      own = sheetWith(own, row);
    }
    return own;
  }

  return (row, above) => {
    if (!isAmongTitles(row) || hasLostAlready(row, above)) return undefined;
    const { name, rest } = row.candidate;
    const signs = signsOf(row, above);
    const own = sheetUnder(row, pointsFor(signs), above);
    if (!own.scores.size && !((own.hasGear || row.hasGear) && mayHeadBareList(dictionary, row))) return undefined;
    return beginsSheet(row, signs, own, above, outline[row.index + 1]) ? { name, rest, evidence: "title" } : undefined;
  };
}

/** A title between a name and its sheet was weighed against that name. */
function hasLostAlready({ candidate }: NamedRow, { naming, hasGear, scores }: SheetSoFar): boolean {
  const hasBegun = hasGear || [...scores].some((score) => score !== CALLING);
  return naming?.evidence === "title" && !hasBegun && !candidate.isDescribed;
}

/** With no scores to go by, a strange item looks much like a name. */
function mayHeadBareList({ itemsIn, vocabulary }: Dictionary, { line, candidate: { name } }: NamedRow): boolean {
  const isLikeName = !/^\p{Ll}/u.test(name) || line.text.endsWith(":");
  return line.level > 0 || (isLikeName && itemsIn(name).every((item) => isStrange(item, vocabulary)));
}

function beginsSheet({ line }: NamedRow, signs: Signs, own: SheetSoFar, above: SheetSoFar, next?: OutlineRow): boolean {
  const isLikely = pointsFor(signs) >= POINTS_FOR_A_NAME;
  // Gear with no owner may come before the first sheet, but a strange item in a bare list is no name.
  const isFirst =
    !above.naming?.name && above.scores.size < SCORES_IN_A_BLOCK && (own.scores.size > 0 || !above.hasGear);
  if (isFirst) return isLikely;
  if (signs.likeLastName && (signs.described || (line.level > 0 && own.hasGear))) return true;
  const isMarked = signs.setOff || signs.described || line.text.endsWith(":");

  const isSubheading = line.level > (above.row?.line?.level || line.level);
  const mayFollowGear = above.hasGear && !isSubheading && (above.naming?.evidence !== "label" || own.scores.size > 0);
  if (above.scores.size) {
    const repeats = repeatsIn(own.scores, above);
    if (isWholeSheet(repeats, above) && (isLikely || (signs.setOff && signs.aboveFields))) return true;
    if (!own.hasGear || !signs.proper || !isMarked) return false;
    // Two people's sheets may have few scores in common. But one sheet seldom begins again after its gear.
    const isAboveStrayGear = next?.hasGear && above.naming?.evidence !== "label";
    const beginsAgain =
      signs.described || (mayFollowGear && (isAboveStrayGear || repeatsIn(next?.scores ?? [], above)));
    return repeats >= SCORES_IN_A_BLOCK || (signs.setOff && Boolean(beginsAgain));
  }
  if (!mayFollowGear) return false;
  // In a list with no gaps, a name shows only by its capital. Among items that have capitals too, that shows nothing.
  return isMarked || (signs.likeLastName && Boolean(next?.hasGear) && !/^\p{Lu}[^:]*$/u.test(next?.line?.text ?? ""));
}
