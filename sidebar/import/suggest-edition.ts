// Finds the edition that a list's stated ACs or ratings fit best.
import { unlessRefused } from "../../src/rules/basics/refusal";
import { editionChoices } from "../../src/rules/campaign/editions";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { checkProtection, type ProtectionCheck, parseImportedItem } from "../../src/rules/commands/import";
import { tryEdition } from "../edition/consequences";
import { differs } from "./figures";
import type { OwnerPreview } from "./preview";

/** So many characters are enough to tell, and a long list is then no slower. */
const MOST_TRIED = 12;

/** An item that is in question here may be plain in the trial's edition, so its own words are tried. */
function checkIn(trial: CampaignEditor, { figures, items }: OwnerPreview): ProtectionCheck | undefined {
  const listed = items.flatMap(({ pieces, place, source }) => {
    if (pieces.length || !source.parsed) return pieces;
    return trial.catalog.read(source.text).map(({ text }) => ({ text, wear: source.parsed?.wear, place }));
  });
  const gear = listed.filter((piece) => unlessRefused(() => parseImportedItem(trial, piece)));
  return checkProtection(trial, figures.stats, gear, figures.statedProtection as number);
}

const thatAgree = (checks: (ProtectionCheck | undefined)[]) => checks.filter((check) => check && !differs(check));

/** An edition is suggested if it bears out most of the stated figures, and more of them than the present one does. */
export function suggestEdition(editor: CampaignEditor, owners: OwnerPreview[]) {
  const stating = owners
    .filter(
      ({ isTicked, figures, newMembers }) => isTicked && newMembers.length && figures.statedProtection !== undefined,
    )
    .slice(0, MOST_TRIED);
  const agreeingNow = thatAgree(stating.map(({ protection }) => protection)).length;
  if (agreeingNow === stating.length) return undefined;
  const others = editionChoices(editor.game).flatMap(({ title, values }) => {
    const trial = title !== editor.game.edition.title && unlessRefused(() => tryEdition(editor, values));
    return trial ? { title, values, agreeing: thatAgree(stating.map((owner) => checkIn(trial, owner))).length } : [];
  });
  const [best] = others.sort((a, b) => b.agreeing - a.agreeing);
  const isBetter = best && best.agreeing > agreeingNow && best.agreeing > stating.length / 2;
  return isBetter ? { ...best, agreeingNow, tried: stating.length } : undefined;
}
