import { AMOUNT, oneOf, SHARE, wholeNumber, YES_NO } from "../basics/cell-types";
import { editionSetting, followingEdition, type Setting, SMITHS, setting } from "../campaign/settings";
import { EDITIONS } from "./editions";
import { type Material, tableSave } from "./tables";

export const DAY = setting(
  "Day",
  wholeNumber(0),
  1,
  "The campaign's count of game days. Pass days from the sidebar, so that rust is counted.",
);
export const ROUND = setting("Round", wholeNumber(0), 1, "The round of the present fight.");

export const EDITION = editionSetting(
  EDITIONS,
  "Picks the armor, weapons, dexterity, item saves and coins. B/X is Old-School Essentials too.",
);
export const AC_DIRECTION = setting(
  "Armor class",
  oneOf(["descending", "ascending"], { DAC: "descending", AAC: "ascending" }),
  "descending",
  "Ascending: an unarmored character has 10, and better is higher.",
);

const ADJUSTABLE: Material[] = ["hard metal", "soft metal", "leather", "cloth", "thick wood", "thin wood"];
export const CRUSHING_TARGETS = new Map(
  ADJUSTABLE.map((material) => [
    material,
    followingEdition(
      `Save: ${material}`,
      wholeNumber(0, 40),
      { by: EDITION, values: EDITIONS.map((tables) => tableSave(tables, material, "crushing blow")) },
      "The d20 needed against a crushing blow.",
    ),
  ]),
);

export const MAGIC_BONUS = setting(
  "Extra save bonus for magic",
  wholeNumber(0, 20),
  0,
  "Added for any magical item that is not cursed. The article has none; 1 follows the Dungeon Masters Guide.",
);
export const ONE_FAILS = setting(
  "Natural 1 fails a save",
  YES_NO,
  false,
  "No treats a natural 1 on a save as only a number. Our ruling.",
);
export const GOLD_PER_DENT = setting(
  "Gold per dent",
  AMOUNT,
  25,
  "What a smith charges for each dent. The article gives 25 as the least.",
);
export const DAYS_PER_DENT = setting(
  "Days per dent",
  AMOUNT,
  3,
  "How long each dent takes. The article gives 3 as the least.",
);
export const MAGIC_FACTOR = setting(
  "Magic smith price factor",
  AMOUNT,
  1,
  "Multiplies the price at a smith who can keep armor's magic. The article names no price.",
);
export const HAS_MAGIC_SMITH = setting(
  "Magic smith in town",
  YES_NO,
  true,
  "No: magical armor can be mended only by an ordinary smith, who destroys its magic.",
);
export const NOTCH_SHARE = setting(
  "Notch price share",
  SHARE,
  0.1,
  "Of the list price, to hone out one notch. Our number.",
);
export const HAFT_SHARE = setting("Haft price share", SHARE, 0.5, "Of the list price, for a new haft. Our number.");
export const DAYS_PER_WEAPON = setting("Days per weapon", AMOUNT, 1, "To hone or rehaft one weapon. Our number.");
export const NOTCH_LIMIT_AC = followingEdition(
  "Notch limit AC",
  wholeNumber(-10, 30),
  { by: EDITION, values: EDITIONS.map(({ unarmoredAc }) => unarmoredAc) },
  "Notches stop where the wielder would need a 20 to hit this AC. The limit is the article's, the AC our ruling.",
);
export const SERVICE_DAYS = setting(
  "Days between services",
  wholeNumber(0),
  91,
  "Longer without care is -1 on saves. The article asks for care four times a year. 0 turns it off.",
);
export const NEEDS_ARMORER = setting(
  "Service needs an armorer",
  YES_NO,
  false,
  "Yes: the owner's own cleaning clears only the harsh-country penalty. Our ruling.",
);
export const NEGLECT_GROWS = setting(
  "Neglect accumulates",
  YES_NO,
  false,
  "Yes: -1 for each period overrun, not once. Our ruling.",
);
export const HARSH_PERIOD = setting(
  "Harsh days per penalty",
  wholeNumber(0),
  7,
  "Days of marsh or tropics for each further -1. The article's optional week. 0 turns it off.",
);

export const RATES: Setting[] = [
  GOLD_PER_DENT,
  DAYS_PER_DENT,
  HAS_MAGIC_SMITH,
  MAGIC_FACTOR,
  SMITHS,
  NOTCH_SHARE,
  HAFT_SHARE,
  DAYS_PER_WEAPON,
];

export const SETTINGS: Setting[] = [
  ...CRUSHING_TARGETS.values(),
  MAGIC_BONUS,
  ONE_FAILS,
  ...RATES,
  NOTCH_LIMIT_AC,
  SERVICE_DAYS,
  NEEDS_ARMORER,
  NEGLECT_GROWS,
  HARSH_PERIOD,
];
