import { joinList, pluralize, quote } from "../basics/words";
import { formatItem } from "./format";
import type { Doubt, ParsedItem, Unit } from "./parsed-item";
import type { Vocabulary } from "./vocabulary";

/** The changes to an item that would settle a doubt in one way. With none, the item stands as it was read. */
export type Fix = Partial<ParsedItem>;

/** More names than this are no help to somebody who has to pick one. */
const MOST_SUGGESTIONS = 3;
const PLAIN_WEAR: Unit = ["wear", "wear"];

/** The text to offer for each fix: the whole item, with its count, wear and place. */
export function choicesFor(item: ParsedItem, fixes: Fix[], vocabulary: Vocabulary): string[] {
  return fixes.map((fix) => {
    const fixed = { ...item, ...fix };
    const remarks: string[] = [];
    if (fixed.wear) remarks.push(pluralize(fixed.wear, ...(vocabulary.wearWords(fixed.name) ?? PLAIN_WEAR)));
    if (fixed.condition) remarks.push(fixed.condition);
    if (fixed.place) remarks.push(fixed.place);
    const count = fixed.count > 1 ? `${fixed.count} x ` : "";
    return `${count}${formatItem(fixed)}${remarks.length ? ` (${remarks.join(", ")})` : ""}`;
  });
}

/** `trouble` completes a sentence that begins with the item's text. */
export function doubtOf(item: ParsedItem, trouble: string, choices: string[] = []): Doubt {
  return { message: `${quote(item.text)} ${trouble}`, choices };
}

export function unknownNameDoubt(item: ParsedItem, candidates: string[], vocabulary: Vocabulary): Doubt {
  const names = candidates.slice(0, MOST_SUGGESTIONS);
  const advice = names.length ? `Did you mean ${joinList(names.map(quote), "or")}? If not,` : "Check the spelling, or";
  const trouble = `is not in the tables. ${advice} ${vocabulary.unknownNameCure}.`;
  const fixes = names.map((name) => ({ name }));
  return { ...doubtOf(item, trouble, choicesFor(item, fixes, vocabulary)), unknown: true };
}

/** For a garment or an ornament that is not known to be harmless. */
export function mayProtectDoubt(item: ParsedItem, candidates: string[], vocabulary: Vocabulary): Doubt {
  const trouble = `is not in the tables, and may protect its wearer. To say what it is, ${vocabulary.unknownNameCure}.`;
  return {
    ...unknownNameDoubt(item, candidates, vocabulary),
    message: `${quote(item.text)} ${trouble}`,
    mayProtect: true,
  };
}

/** For an item that would be the tables' `name`, but for its material. */
export function oddMaterialDoubt(item: ParsedItem, name: string, material: string, vocabulary: Vocabulary): Doubt {
  const cure = `Write ${quote(name)}, or ${vocabulary.oddMaterialCure}.`;
  const trouble = `is not in the tables, whose ${name} is not ${material}. ${cure}`;
  const isUsuallyMetal = vocabulary.madeOf(name)[0] === "metal";
  const fixes = vocabulary.typedFigures.includes("metal") ? [{ name, metal: !isUsuallyMetal }, { name }] : [{ name }];
  return { ...doubtOf(item, trouble, choicesFor(item, fixes, vocabulary)), unknown: true };
}
