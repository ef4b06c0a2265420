// Works out which heading each line of a passage stands under.
import { isKnownGear, namesGear, roleOf } from "../../common/dictionary";
import { holdsGear } from "../../common/headings";
import type { Block, TextLine } from "../lines/lines";
import type { SectionHeading } from "../lines/section-headings";
import { possessionsIn } from "../lines/sentences";
import type { TextContext } from "./mentions";

interface PlacedBlock {
  block: Block;
  heading?: SectionHeading;
  /** The rows of one list of gear share a number. */
  part: number;
}

export function placeBlocks(context: TextContext, blocks: Block[]): PlacedBlock[] {
  let headingLine: TextLine | undefined;
  let part = 0;
  return blocks.map((block, index) => {
    if (!("text" in block)) return { block, heading: headingLine?.opens, part: ++part };
    const { text, opens, scores, followsGap } = block;
    // The weapon in hand is one of those that are listed too.
    if (opens || scores.length || /^weapons? in hand/i.test(text) || (followsGap && !context.isBareList)) part++;
    if (opens) headingLine = block;
    else if (headingLine && endsSection(context, block, headingLine, blocks[index - 1])) headingLine = undefined;
    return { block, heading: headingLine?.opens, part };
  });
}

/** So many things on one line, with a sundry among them, are a list of gear and not of attacks or skills. */
const THINGS_IN_A_KIT = 3;

/** Sheets often list gear with no heading, so one that is not over gear holds only as long as its lines fit it. */
function endsSection(context: TextContext, line: TextLine, heading: TextLine, above: Block | undefined): boolean {
  const { text, level, scores, fields, followsGap } = line;
  const role = heading.opens?.role;
  // An unknown heading is a part of the section above it, if it is smaller.
  if (level > 0 && !namesGear(context, text) && !/[:\d]/.test(text)) return level <= heading.level;
  if (holdsGear(role)) return false;
  const things = context.itemsIn(text).filter(isKnownGear);
  const isKit = things.length >= THINGS_IN_A_KIT && things.some(({ other }) => other);
  if (isKit || (followsGap && above !== heading)) return true;
  const isPossession = possessionsIn(context, text, context.owner).some((list) => namesGear(context, list));
  return role !== "attack" && (scores.length > 0 || isPossession || holdsGear(roleOf(context, fields[0]?.label ?? "")));
}
