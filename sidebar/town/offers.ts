// All that a town can do with one worn item, and which of those a thrifty referee would choose.
import type { Row } from "../../src/rules/campaign/campaign";
import type { CampaignEditor } from "../../src/rules/campaign/editor";
import { hasOwnName } from "../../src/rules/campaign/own-names";
import type { Estimate, RepairJob, RepairNeed } from "../../src/rules/campaign/smith";

export interface Offer extends Estimate {
  /** Tells it from the item's other offers: "mend", "mend 2", "mend without magic", "replace". */
  key: string;
  action: "mend" | "replace" | "discard" | "leave";
  /** It mends less than could be mended. */
  isPartial?: boolean;
  /** Absent from the offer to leave it. */
  job?: RepairJob;
}

export const LEAVE: Offer = { key: "leave", action: "leave", gold: 0, time: 0 };

/** Each useful amount at each kind of smith, the most first. */
function waysToMend(editor: CampaignEditor, item: Row, need: RepairNeed): Offer[] {
  const { smith } = editor.game;
  const { wear, mendable, unit, smithKinds = [undefined] } = need;
  if (!mendable) return [];
  return smithKinds.flatMap((smithKind) => {
    const least = unit ? (smith.need(editor, item, smithKind)?.leastUseful ?? 1) : mendable;
    return Array.from({ length: mendable - least + 1 }, (_, left): Offer => {
      const job = { item: item.id, wear, mend: mendable - left, smithKind };
      const estimate = smith.estimate(editor, item, job);
      const key = ["mend", left && job.mend, estimate.loss && "without magic"].filter(Boolean).join(" ");
      return { ...estimate, key, action: "mend", isPartial: left > 0, job };
    });
  });
}

/** The usual choices come first, and then the ways to mend only part of the wear. */
export function offersFor(editor: CampaignEditor, item: Row, need: RepairNeed): Offer[] {
  const mends = waysToMend(editor, item, need);
  const job = { item: item.id, wear: need.wear, mend: 0 };
  const replace: Offer[] =
    need.newPrice === undefined ? [] : [{ key: "replace", action: "replace", gold: need.newPrice, time: 0, job }];
  return [
    ...mends.filter(({ isPartial }) => !isPartial),
    ...replace,
    { key: "discard", action: "discard", gold: 0, time: 0, job: { ...job, discard: true } },
    LEAVE,
    ...mends.filter(({ isPartial }) => isPartial),
  ];
}

/**
 * The default is the cheaper of mending and replacing. It spends nothing on what nobody is going to use,
 * and it never gives up magic or an item with a name of its own.
 */
export function thriftyOffer(
  editor: CampaignEditor,
  item: Row,
  need: RepairNeed,
  offers: Offer[],
): { offer: Offer; reason?: string } {
  const [mend, replace, discard = LEAVE] = ["mend", "replace", "discard"].map((wanted) =>
    offers.find(({ key }) => key === wanted),
  );
  const leave = (reason: string) => ({ offer: LEAVE, reason });

  if (editor.placeOf(item) === "stored") return leave("Stored");
  if (need.magic === "lost") return leave("Its magic is gone");
  if (need.mendable && !mend) return leave("It would lose its magic here");
  if (need.magic || hasOwnName(editor, item)) return mend ? { offer: mend } : leave("One of a kind");
  if (need.isSpare) {
    const isLost = editor.game.itemStatus(editor, item).grade === "gone";
    return { offer: isLost ? discard : LEAVE, reason: "Another is in use" };
  }
  // At the same price a new one wins, since there is no wait for it.
  if (mend) return { offer: replace && replace.gold <= mend.gold ? replace : mend };
  // Armor that is beyond repair may still stop some hits.
  const isOfUse = editor.game.itemStatus(editor, item).wearLeft > 0;
  if (replace) return { offer: replace, reason: isOfUse ? "Beyond repair" : undefined };
  return { offer: isOfUse ? LEAVE : discard, reason: "None is for sale" };
}
