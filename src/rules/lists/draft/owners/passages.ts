/*
 * Finds where each owner's part of a list begins. A name needs evidence, and being nothing else is not enough:
 *
 * - A label may give it: "Name: Odo" (name-labels.ts).
 * - Its own line may be a stat block or a list of gear: "Odo: AC 5, hp 9, spear" (line-names.ts).
 * - It may be a title, with scores or gear under it (titles.ts).
 *
 * A character has each score once. So within a sheet no name begins another until the scores come again.
 */
import { normalize } from "../../../basics/cells";
import { groupIn, withBandSize } from "../../common/bands";
import type { Dictionary } from "../../common/dictionary";
import { holdsGear } from "../../common/headings";
import { SCORES_IN_A_BLOCK } from "../../common/scores";
import type { Block, Passage } from "../lines/lines";
import { namingOfLine } from "./line-names";
import { labelledName } from "./name-labels";
import {
  hasFields,
  isNamed,
  isWholeSheet,
  isWithinSheet,
  type Naming,
  type OutlineRow,
  outlineOf,
  repeatsIn,
  type SheetSoFar,
  sheetBegunBy,
  sheetWith,
} from "./outline";
import { titleJudge } from "./titles";

/** A stat block with no name has its scores within so many rows. */
const ROWS_IN_A_BLOCK = 8;
/** A heading over what the whole party owns. */
const SHARED = /\b(?:party|group|shared|unclaimed)\b/i;

const NOBODY: Naming = { name: "", rest: "", evidence: "none" };

export function splitByOwner(dictionary: Dictionary, blocks: Block[]): Passage[] {
  const outline = outlineOf(dictionary, blocks);
  function namingByOwnWords(row: OutlineRow, sheet: SheetSoFar): Naming | undefined {
    const { line, namesOwners, heading } = row;
    if (namesOwners || (holdsGear(line?.opens?.role) && SHARED.test(line?.text ?? ""))) return NOBODY;
    const labelled = line && labelledName(dictionary, line, isWithinSheet(sheet, line), holdsGear(heading));
    if (labelled) return { ...labelled, evidence: "label" };
    return isNamed(row) ? namingOfLine(dictionary, row, sheet) : undefined;
  }
  const namingOfTitle = titleJudge(dictionary, outline, namingByOwnWords);

  let current: Passage = { owner: "", isSurelyCharacter: false, blocks: [] };
  const passages = [current];
  const taken = new Set<string>();
  let sheet: SheetSoFar = { scores: new Set() };
  for (const row of outline) {
    const block = blocks[row.index] as Block;
    const naming = namingByOwnWords(row, sheet) ?? namingOfTitle(row, sheet) ?? namelessSheet(outline, row, sheet);
    if (!naming) {
      current.blocks.push(block);
      sheet = sheetWith(sheet, row);
      continue;
    }
    const passage = passageBegunBy(row, naming, block, taken);
    taken.add(normalize(passage.owner));
    // What a sheet says before it gives the name is theirs too.
    const opensTheirSheet = naming.evidence === "label" && !sheet.hasGear && sheet.naming?.evidence !== "label";
    if (opensTheirSheet) passage.blocks.unshift(...(passages.splice(passages.indexOf(current), 1)[0]?.blocks ?? []));
    passages.push(passage);
    if (!naming.isAside) [current, sheet] = [passage, sheetBegunBy(row, naming)];
  }
  return passages;
}

/** Two stat blocks are two people, although they have one name or none. So the second is named after its row. */
function passageBegunBy(row: OutlineRow, naming: Naming, block: Block, taken: Set<string>): Passage {
  const { line, candidate } = row;
  const { name, rest, evidence } = naming;
  if (!line || !name) {
    const owner = line && naming !== NOBODY ? `Unnamed (row ${line.row})` : "";
    return { owner, isSurelyCharacter: false, blocks: [block] };
  }
  const isStatBlock = evidence === "line" && (candidate?.scores.length ?? 0) >= SCORES_IN_A_BLOCK;
  const written = withBandSize(name, rest);
  const band = groupIn(written);
  const isSecond = isStatBlock && taken.has(normalize(written));
  return {
    owner: isSecond ? `${band?.member ?? name} (row ${line.row})${band ? ` x${band.count}` : ""}` : written,
    isSurelyCharacter: evidence === "label" || isStatBlock || Boolean(candidate?.isDescribed && /\d/.test(rest)),
    naming: { line, name, rest },
    blocks: [block],
  };
}

/** Scores that come again after a sheet's gear are somebody else's, unless they only sum that sheet up. */
function namelessSheet(outline: OutlineRow[], row: OutlineRow, sheet: SheetSoFar): Naming | undefined {
  if (!row.line || !sheet.hasGear || !repeatsIn(row.scores, sheet)) return undefined;
  // The "AC 4" of some bracers is not somebody's own.
  if (row.hasGear && row.scores.length < SCORES_IN_A_BLOCK) return undefined;
  const below = outline.slice(row.index + 1, row.index + ROWS_IN_A_BLOCK);
  const end = below.findIndex((next) => next.line?.followsGap || !hasFields(next));
  const repeats = repeatsIn(
    [row, ...(end < 0 ? below : below.slice(0, end))].flatMap(({ scores }) => scores),
    sheet,
  );
  const isSomebodyElse = repeats > SCORES_IN_A_BLOCK || (repeats === SCORES_IN_A_BLOCK && isWholeSheet(repeats, sheet));
  return isSomebodyElse ? { name: "", rest: "", evidence: "none" } : undefined;
}
