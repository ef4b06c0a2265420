import { groupBy } from "../basics/collections";
import { unlessRefused, withLocation } from "../basics/refusal";
import { capitalize, pluralize } from "../basics/words";
import type { Row } from "../campaign/campaign";
import { PRICE } from "../campaign/columns";
import { type CampaignEditor, nameOf } from "../campaign/editor";
import type { Grade, ItemStatus, Reminder, SharedReminder } from "../campaign/game";
import { describeFigureCell } from "../campaign/item-names";
import { balanceOf } from "./balance";
import { careStatus } from "./care";
import type { AdndCommand } from "./commands";
import { isCarried, isInUse, isLost, type Piece, pieceOn, piecesOf, rustOn, whyIdle } from "./gear";
import { handsReminders } from "./hands";
import { hasHaft, isArmor, isProtectiveMagic, requireFigure } from "./item";
import { totalBonus } from "./neglect";
import { bonusQuestion, mayBeInBonus } from "./other-bonus";
import { worthOf } from "./protective-magic";
import { repairCost } from "./repair";
import { rustForSave } from "./roll";
import { saveTarget } from "./saves";
import { DAY, NEEDS_ARMORER } from "./settings";
import { capacity, fullName, isCracked, isRuined, presentName } from "./wear";

function wearInWords(piece: Piece): string {
  if (isRuined(piece)) return "ruined";
  if (hasHaft(piece)) return isCracked(piece) ? "cracked" : "snapped";
  return isArmor(piece) ? pluralize(piece.wear, "dent") : pluralize(piece.wear, "notch", "notches");
}

function gradeOf(piece: Piece, left: number): Grade {
  if (isLost(piece)) return "gone";
  if (piece.wear && (left <= 1 || piece.wear >= left)) return "failing";
  return piece.wear || piece.state ? "worn" : "sound";
}

export function itemStatus(editor: CampaignEditor, row: Row): ItemStatus {
  const piece = pieceOn(editor, row);
  const destroyed = piece.state === "destroyed";
  const full = capacity(piece);
  const left = destroyed ? 0 : full - piece.wear;
  // A problem with the owner's other rows is reported on those rows.
  const idle = unlessRefused(() => whyIdle(editor, piece));
  // A problem with its rust is reported with its save.
  const rust = piece.material && !isLost(piece) ? unlessRefused(() => totalBonus(rustOn(editor, row))) : 0;
  const words = destroyed
    ? ["destroyed"]
    : [
        piece.wear ? wearInWords(piece) : "",
        piece.state ?? "",
        rust ? `rust ${rust}` : "",
        idle ? `no AC: ${idle}` : "",
        piece.atSmithUntil ? `at the smith's until day ${piece.atSmithUntil}` : "",
      ];
  return {
    name: destroyed ? `${piece.name} (destroyed)` : presentName(piece),
    label: destroyed ? `${presentName({ ...piece, wear: 0 })} (destroyed)` : fullName(piece),
    kind: piece.kind === "other" ? undefined : piece.kind,
    listPrice: piece.magical ? undefined : (piece.price ?? undefined),
    wearLeft: left,
    capacity: full,
    grade: gradeOf(piece, left),
    condition: words.filter(Boolean).join(", ") || "sound",
    protects: isArmor(piece) && isInUse(piece),
    canBeEquipped: isCarried(piece) && piece.kind !== "other" && piece.kind !== "unarmed",
    whyIdle: idle,
    columnValue: () =>
      (piece.material || !["other", "unarmed"].includes(piece.kind)) && !isLost(piece)
        ? saveTarget(piece, "crushing blow", totalBonus(rustForSave(editor, piece)), editor.settings)
        : "",
    repairPrice() {
      if (destroyed) return "beyond repair";
      if (piece.wear && !isArmor(piece) && piece.price !== null)
        withLocation(describeFigureCell(editor, row, PRICE), () => requireFigure(piece, piece.price, "price"));
      return repairCost(piece, editor.settings);
    },
  };
}

const WET_STRINGS: SharedReminder<AdndCommand> = {
  topic: "wet",
  text: "Wet strings",
  remedies: [{ label: "Dry all", command: { type: "soak", wet: false } }],
};

/** Its remedy moves the whole party's calendar on, so only the sidebar offers it. */
function careReminder(editor: CampaignEditor, character: Row): Reminder<AdndCommand>[] {
  const { penalty } = careStatus(editor, character);
  if (!penalty) return [];
  const text = `Due for care: up to ${penalty} on saves`;
  const command = { type: "cleanGear", day: editor.settings.get(DAY) } as const;
  const remedies: Reminder<AdndCommand>["remedies"] = [{ label: "Clean for a day", command }];
  if (unlessRefused(() => editor.settings.get(NEEDS_ARMORER)))
    remedies.push({ label: "With an armorer", command: { ...command, armorer: true } });
  return [{ text, shared: { topic: "care", text, severity: -penalty, remedies } }];
}

function reminderFor(who: string, piece: Piece): Reminder<AdndCommand> | undefined {
  const item = piece.row.id;
  const remind = (state: string, label: string, command: AdndCommand) => ({
    item,
    text: `${capitalize(piece.name)} ${state}`,
    remedies: [{ label, command }],
  });
  if (piece.state === "dropped") return remind("is dropped", "Pick up", { type: "pickUp", who, item });
  if (piece.state === "unstrung") return remind("is unstrung", "Restring", { type: "restring", who, item });
  if (piece.state === "wet")
    return { ...remind("has a wet string", "Dry", { type: "soak", wet: false, item }), shared: WET_STRINGS };
  if (isCracked(piece) && isInUse(piece))
    return remind("is cracked: it saves each round", "Put away", { type: "place", who, item, place: "carried" });
}

/** For magic that was typed in beside Other AC bonus. Of several with one name, the bonus would have counted the best. */
function bonusReminders(editor: CampaignEditor, character: Row, pieces: Piece[]): Reminder<AdndCommand>[] {
  const unsettled = pieces
    .filter((piece) => isProtectiveMagic(piece) && isInUse(piece) && mayBeInBonus(editor, character, piece))
    .sort((a, b) => worthOf(b) - worthOf(a));
  return [...groupBy(unsettled, ({ name }) => name).values()].map(([best]) => {
    const { text, answers } = bonusQuestion(editor, character, best as Piece);
    const consequence = "It adds nothing until you answer in the sidebar or on the Play tab, or clear the bonus";
    return { item: best?.row.id, text: `${text} ${consequence}`, remedies: answers };
  });
}

export function reminders(editor: CampaignEditor, character: Row): Reminder<AdndCommand>[] {
  const { offBalance, segmentsNow, segmentsNext } = balanceOf(editor, character);
  const texts: string[] = [];
  if (segmentsNow) texts.push(`Loses ${pluralize(segmentsNow, "segment")} of initiative this round`);
  if (offBalance) {
    const slowed = segmentsNext ? `, and ${pluralize(segmentsNext, "segment")} off next round's initiative` : "";
    texts.push(`Off balance: no dexterity or shield bonus${slowed}`);
  }
  const pieces = piecesOf(editor, character);
  return [
    ...texts.map((text) => ({ text })),
    ...careReminder(editor, character),
    ...bonusReminders(editor, character, pieces),
    ...handsReminders(character, pieces),
    ...pieces.flatMap((piece) => reminderFor(nameOf(character), piece) ?? []),
  ];
}
