import type { Cell } from "../basics/cells";
import type { KnownItem } from "../campaign/catalog";
import { withEditions } from "../campaign/editions";
import { defineGame } from "../commands/define-game";
import { armorClass } from "./armor";
import { toArmorClass, toProtection } from "./armor-class";
import { afterFight, declareWear, destroy, impossibleCells, releaseItem } from "./changes";
import { CATALOG, GEAR, LAST_CARE, partyColumnsOf } from "./columns";
import { COMMANDS } from "./commands";
import { type Edition, editionIn } from "./edition";
import { EDITIONS } from "./editions";
import { FORECASTER } from "./forecaster";
import { armorInOrder, conflictingGear, initialCells, receiveItem, wearerOf } from "./gear";
import { gearInSameHands } from "./hands";
import { allItemTypes, identify, isProtectiveMagic, isWeapon } from "./item";
import { playActions } from "./play-actions";
import { sample } from "./sample";
import { AC_DIRECTION, DAY, EDITION, ROUND, SETTINGS } from "./settings";
import { SMITH } from "./smith";
import { cellsForArmorClass } from "./stated-armor-class";
import { itemStatus, reminders } from "./status";
import { vocabularyOf } from "./vocabulary";

function itemTable(items: KnownItem[], edition: Edition): Cell[][] {
  const rows = items.map((item) => {
    const type = identify(item, edition);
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

const gameFor = (edition: Edition) =>
  defineGame({
    name: "AD&D",
    key: "Adnd",
    aliases: ["ADnD", "ADD", "1e"],
    vocabulary: vocabularyOf(edition),
    coins: [
      { name: "gp", perGold: 1 },
      { name: "sp", perGold: edition.silverPerGold },
      { name: "cp", perGold: edition.copperPerGold },
      { name: "ep", perGold: 2, isRare: true },
      { name: "pp", perGold: 0.2, isRare: true },
    ],
    partyColumns: partyColumnsOf(edition),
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
    protection: (editor, character) =>
      armorClass(armorInOrder(editor, character), wearerOf(editor, character), edition),
    statedProtection: (stated) => toArmorClass(edition, toProtection(edition, stated)),
    cellsForProtection: cellsForArmorClass,
    itemStatus,
    reminders,
    initialCells: (parsed) => initialCells(parsed, edition),
    cellsForToday: (editor) => ({ [LAST_CARE.header]: editor.settings.get(DAY) }),
    conflictingGear,
    gearInSameHands,
    declareWear,
    destroy,
    releaseItem,
    receiveItem,
    afterFight,
    impossibleCells,
    itemsForSale: () => allItemTypes(edition).flatMap((type) => (isProtectiveMagic(type) ? [] : type.name)),
    likeItems: LIKE_ITEMS,
    itemTable: (items) => itemTable(items, edition),
    sample: () => sample(edition),
  });

/** AD&D and its kin, by Arthur Collins's rules for wear in Dragon #73 (May 1983). */
export const ADND = withEditions(EDITIONS, [EDITION, AC_DIRECTION], (settings) => gameFor(editionIn(settings)));
