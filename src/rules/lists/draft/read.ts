/*
 * The draft reader, for sheets, stat blocks and prose. It proposes, and the user confirms. It has three steps:
 *
 * 1. lines/ turns each row outside a table into a line of plain text, with its labels and any heading that it is.
 * 2. owners/ cuts those lines into a passage for each owner.
 * 3. gear/ finds the items and figures in a passage, and merges the mentions of one item.
 *
 * It is judged by how few corrections it needs. Where a rule misfires, prefer removing it to adding another.
 */
import type { Dictionary } from "../common/dictionary";
import type { OwnedFinding } from "../common/findings";
import { allScoresIn, SCORES_IN_A_BLOCK } from "../common/scores";
import { isTable, type ListPart } from "../exact/tables";
import { readPassage } from "./gear/passage";
import { type Block, textLineOf } from "./lines/lines";
import { joinWrappedLines } from "./lines/wrapping";
import { splitByOwner } from "./owners/passages";

export function readDraft(dictionary: Dictionary, parts: ListPart[]): OwnedFinding[] {
  const blocks = joinWrappedLines(dictionary, parts).map(
    (part): Block => (isTable(part) ? part : textLineOf(dictionary, part)),
  );
  const scores = blocks.flatMap((block) => ("text" in block ? allScoresIn(block.text, dictionary.patterns) : []));
  const isBareList = new Set(scores).size < SCORES_IN_A_BLOCK;
  return splitByOwner(dictionary, blocks).flatMap((passage) => readPassage(dictionary, passage, isBareList));
}

/** One owner's stat block, whose name has been taken off it. */
export function readStatBlock(dictionary: Dictionary, owner: string, text: string): OwnedFinding[] {
  const line = textLineOf(dictionary, { number: 1, cells: [text], followsGap: true });
  return readPassage(dictionary, { owner, isSurelyCharacter: true, blocks: [line] }, false);
}
