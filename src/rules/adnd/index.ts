import type { Cell } from "../basics/cells";
import type { KnownItem } from "../campaign/catalog";
import { defineGame } from "../commands/define-game";
import { armorClass } from "./armor";
import { afterFight, declareWear, destroy, impossibleCells, releaseItem } from "./changes";
import { CATALOG, GEAR, LAST_CARE, PARTY } from "./columns";
import { COMMANDS } from "./commands";
import { FORECASTER } from "./forecaster";
import { armorInOrder, conflictingGear, initialCells, receiveItem, wearerOf } from "./gear";
import { gearInSameHands } from "./hands";
import { allItemTypes, identify, isProtectiveMagic, isWeapon } from "./item";
import { playActions } from "./play-actions";
import { sample } from "./sample";
import { DAY, ROUND, SETTINGS } from "./settings";
import { SMITH } from "./smith";
import { cellsForArmorClass } from "./stated-armor-class";
import { itemStatus, reminders } from "./status";
import { VOCABULARY } from "./vocabulary";

function itemTable(items: KnownItem[]): Cell[][] {
  const rows = items.map(identify).map((type) => {
    const { name, kind, base = "", price, material = "", thrown } = type;
    const [factors, damage] = isWeapon(type) ? ["", base || ""] : [base, ""];
    return [name, kind, factors, damage, price ?? "", material, thrown ? "yes" : ""];
  });
  return [["Item", "Kind", "AC factors", "Highest damage", "Price", "Material", "Can be thrown"], ...rows];
}

/** Ruling: the item of the tables that each sort of unlisted one is most like. */
const LIKE_ITEMS: [RegExp, string][] = [
  [/katana|claymore|flamberge|estoc/, "bastard sword"],
  [/sab[er]{2}|cutlass|falchion|khopesh|tulwar|shamshir/, "scimitar"],
  [/wakizashi|gladius|machete|baselard/, "short sword"],
  [/katana|rapier|epee|foil|blade|sword/, "long sword"],
  [/stiletto|kris|kukri|tanto|katar|gauche|sickle|sai\b/, "dagger"],
  [/naginata|scythe|poleaxe|billhook/, "glaive"],
  [/pilum|assegai|harpoon|fork/, "spear"],
  [/francisca|tomahawk|axe/, "hand axe"],
  [/maul|mattock|nunchaku|bludgeon|baton|blackjack|sap\b/, "club"],
  [/arbalest|prodd/, "heavy crossbow"],
  [/shuriken|chakram|boomerang|bola/, "dart"],
  [/brigandine|lamellar|cuirass|breastplate|corselet/, "scale mail"],
  [/haubergeon|byrnie/, "chain mail"],
  [/gambeson|aketon|hide/, "padded armor"],
  [/pavise|aspis|scutum/, "large shield"],
  [/sallet|coif/, "helm"],
];

/** AD&D, by Arthur Collins's rules for wear in Dragon #73 (May 1983). */
export const ADND = defineGame({
  name: "AD&D",
  key: "Adnd",
  aliases: ["ADnD", "ADD", "1e"],
  vocabulary: VOCABULARY,
  coins: [
    { name: "gp", perGold: 1 },
    { name: "sp", perGold: 20 },
    { name: "cp", perGold: 200 },
    { name: "ep", perGold: 2, isRare: true },
    { name: "pp", perGold: 0.2, isRare: true },
  ],
  partyColumns: PARTY,
  gearColumns: GEAR,
  catalogColumns: CATALOG,
  playActions,
  clock: [DAY, ROUND],
  dayCounter: DAY,
  roundCounter: ROUND,
  settings: SETTINGS,
  commands: COMMANDS,
  smith: SMITH,
  forecaster: FORECASTER,
  protectionColumn: {
    header: "AC",
    note: "From worn armor, bracers, rings and cloaks, dexterity and any other bonus.",
  },
  itemColumn: { header: "Save", note: "The d20 that it needs against a crushing blow, rust included." },
  protection: (editor, character) => armorClass(armorInOrder(editor, character), wearerOf(editor, character)),
  cellsForProtection: cellsForArmorClass,
  itemStatus,
  reminders,
  initialCells,
  cellsForToday: (editor) => ({ [LAST_CARE.header]: editor.settings.get(DAY) }),
  conflictingGear,
  gearInSameHands,
  declareWear,
  destroy,
  releaseItem,
  receiveItem,
  afterFight,
  impossibleCells,
  itemsForSale: () => allItemTypes().flatMap((type) => (isProtectiveMagic(type) ? [] : type.name)),
  likeItems: LIKE_ITEMS,
  itemTable,
  sample,
});
