import type { Row } from "../campaign/campaign";
import { PLACE } from "../campaign/columns";
import type { CampaignEditor } from "../campaign/editor";
import { nameOf } from "../campaign/editor";
import { parsedItemOn, setWear } from "../campaign/item-names";
import type { Loss, RepairNeed, Smith } from "../campaign/smith";
import { removeMagicFromName } from "../campaign/without-magic";
import { carryIfInTheWay } from "../commands/add-gear";
import { itemsAtSmith } from "./care";
import { mendWear } from "./changes";
import { BACK_ON, HARSH_DAYS, LAST_CARE, STATE } from "./columns";
import type { Piece } from "./gear";
import { isLost, pieceOn, piecesOf } from "./gear";
import { isArmor, isWeapon } from "./item";
import { leastUsefulMend, needsMagicSmith, repairCost, repairDays } from "./repair";
import { DAY, HAS_MAGIC_SMITH, RATES } from "./settings";
import { isMagical, presentName } from "./wear";

const MAGIC_SMITH = "magic smith";
const ORDINARY_SMITH = "ordinary smith";

const smithsInTown = (editor: CampaignEditor) =>
  editor.settings.get(HAS_MAGIC_SMITH) ? [MAGIC_SMITH, ORDINARY_SMITH] : [ORDINARY_SMITH];

/** Dragon #73, "Damage to armor": magical armor that an ordinary smith mends loses its magic. */
const losesMagic = (editor: CampaignEditor, piece: Piece, smithKind?: string) =>
  needsMagicSmith(piece) && (smithKind ?? smithsInTown(editor)[0]) === ORDINARY_SMITH;

function lossOfMagic(editor: CampaignEditor, piece: Piece): Loss {
  const whose = `${nameOf(editor.ownerOf(piece.row))}'s ${presentName({ ...piece, wear: 0 })}`;
  const otherwise = editor.settings.get(HAS_MAGIC_SMITH)
    ? "choose a magic smith"
    : "leave it for a town that has a magic smith";
  return {
    consent: `Yes, destroy the magic of ${whose}`,
    refusal: `An ordinary smith destroys the magic of ${whose}. Say yes to that, or ${otherwise}.`,
    done: "its magic gone",
  };
}

/** Ruling: part of a day counts as a day. */
const dayAfter = (editor: CampaignEditor, days: number) => editor.settings.get(DAY) + Math.ceil(days);

/** Ruling: a repair counts as care, on the day that it is finished. */
function recordCare(editor: CampaignEditor, row: Row, days: number): void {
  editor.write(row, LAST_CARE, dayAfter(editor, days));
  editor.write(row, HARSH_DAYS, "");
  editor.write(row, BACK_ON, days ? dayAfter(editor, days) : "");
}

function unitOf(piece: Piece): RepairNeed["unit"] {
  if (isArmor(piece)) return ["dent"];
  return piece.kind === "edged" ? ["notch", "notches"] : undefined;
}

/** The owner's other gear in use that is not lost. What is at the smith's counts, since it will be back. */
const othersInUse = (editor: CampaignEditor, { row }: Piece) =>
  piecesOf(editor, editor.ownerOf(row)).filter(
    (other) => other.row !== row && other.place === "in use" && !isLost(other),
  );

function magicOf(piece: Piece): RepairNeed["magic"] {
  if (!piece.magical) return undefined;
  return isMagical(piece) && piece.state !== "destroyed" ? "kept" : "lost";
}

export const SMITH: Smith = {
  rates: RATES,
  question: { text: "Has this town a magic smith?", setting: HAS_MAGIC_SMITH },
  ourPricesNote: "The prices for mending weapons are Whetstone's own.",
  timeUnit: "day",

  need(editor, row, smithKind) {
    const piece = pieceOn(editor, row);
    const { wear, price, state } = piece;
    if (state !== "destroyed" && (wear === 0 || piece.atSmithUntil)) return undefined;
    const magic = magicOf(piece);
    const need = {
      wear,
      magic,
      isSpare: isArmor(piece) && othersInUse(editor, piece).some(({ kind }) => kind === piece.kind),
      newPrice: magic === "kept" ? undefined : (price ?? undefined),
    };
    if (state === "destroyed") return { ...need, mendable: 0, whyNotMendable: "destroyed", beyondRepair: true };
    return {
      ...need,
      mendable: wear,
      leastUseful: leastUsefulMend(piece, losesMagic(editor, piece, smithKind)),
      unit: unitOf(piece),
      smithKinds: needsMagicSmith(piece) ? smithsInTown(editor) : undefined,
    };
  },

  estimate(editor, row, { mend, smithKind }) {
    const piece = pieceOn(editor, row);
    const isStripped = losesMagic(editor, piece, smithKind);
    return {
      gold: repairCost(piece, editor.settings, mend, isStripped),
      time: repairDays(piece, editor.settings, mend),
      isOurPrice: !isArmor(piece),
      loss: isStripped ? lossOfMagic(editor, piece) : undefined,
    };
  },

  mend: (editor, row, { mend, smithKind }) =>
    mendWear(editor, row, mend, losesMagic(editor, pieceOn(editor, row), smithKind)),

  replace(editor, row) {
    const old = pieceOn(editor, row);
    setWear(editor, row, 0);
    if (parsedItemOn(editor, row).magical) removeMagicFromName(editor, row);
    editor.write(row, STATE, "");
    recordCare(editor, row, 0);
    // Whatever is destroyed is taken off, so its row no longer says whether it was in use.
    const isWanted = isArmor(old) || (isWeapon(old) && !othersInUse(editor, old).some(isWeapon));
    if (old.state === "destroyed" && old.place === "carried" && isWanted) editor.write(row, PLACE, "in use");
    carryIfInTheWay(editor, row);
  },

  queue: (editor) => itemsAtSmith(editor).map(({ day }) => day - editor.settings.get(DAY)),
  holdUntil: recordCare,
  describeWhen: (editor, days) => `on day ${dayAfter(editor, days)}`,
};
