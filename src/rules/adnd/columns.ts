import { oneOf, TEXT, wholeNumber } from "../basics/cell-types";
import { memoize } from "../basics/collections";
import {
  COUNTS_AS,
  type Column,
  column,
  GOLD,
  hidden,
  ID,
  ITEM,
  NAME,
  OWNER,
  PLACE,
  PRICE,
  SIDE,
  WEAR,
} from "../campaign/columns";
import { MATERIALS, type Tables } from "./tables";

/** It takes the scores that the edition's table has. */
export const dexterityColumnOf = memoize(({ dexterity: { least, most } }: Tables) =>
  column("Dexterity", wholeNumber(least, most), 76, "For AC, and for keeping balance after a fumbled throw."),
);
export const THAC0 = column(
  "THAC0",
  wholeNumber(-20, 30),
  64,
  "The roll needed to hit AC 0. It limits notches. Blank means a 1st level character's.",
);
export const AC_BONUS = column(
  "Other AC bonus",
  wholeNumber(-20, 20),
  76,
  "From anything that is not on the Gear tab, such as a spell. 1 makes AC one better.",
);
export const BONUS_LEAVES_OUT = hidden(
  column("Bonus leaves out", TEXT, 110, "The bracers, rings and cloaks that Other AC bonus is known not to include."),
);
export const TERRAIN = column(
  "Terrain",
  oneOf(["mild", "harsh"], { marsh: "harsh", swamp: "harsh", tropics: "harsh", jungle: "harsh", normal: "mild" }),
  76,
  "Harsh is marsh or tropics. Passing days starts from this.",
);
export const OFF_BALANCE = hidden(
  column("Off balance in round", wholeNumber(0), 96, "No dexterity or shield bonus while it is this round."),
);
export const SEGMENTS = hidden(
  column("Segments lost", wholeNumber(0), 84, "Comes off the initiative in the round after losing balance."),
);
export const EARLIER_SEGMENTS = hidden(
  column(
    "Segments owed",
    wholeNumber(0),
    84,
    "Still comes off the initiative in the round of a slip, from a slip in the round before.",
  ),
);

export const STATE = column(
  "State",
  oneOf(["dropped", "wet", "unstrung", "destroyed"]),
  76,
  "Blank unless it is dropped, wet, unstrung or destroyed.",
);
export const LAST_CARE = hidden(
  column("Last care", wholeNumber(0), 52, "The day that it was last cleaned or mended. Blank means today."),
);
export const HARSH_DAYS = hidden(
  column("Harsh days", wholeNumber(0), 52, "Days in marsh or tropics since its last care."),
);
export const BACK_ON = hidden(column("Back on", wholeNumber(0), 52, "It is at the smith's until this day."));
export const BASE = column(
  "Base",
  wholeNumber(0, 99),
  56,
  "Armor's AC factors (the points of AC that it gives), or a weapon's highest damage. Blank keeps the tables' figure.",
);
export const MATERIAL = column(
  "Material",
  oneOf(MATERIALS, {
    "metal, hard": "hard metal",
    "metal, soft": "soft metal",
    "wood, thick": "thick wood",
    "wood, thin": "thin wood",
    steel: "hard metal",
    iron: "hard metal",
    parchment: "paper",
    ivory: "bone",
  }),
  110,
  "What it saves as. Blank keeps the tables' material.",
);

export const CATALOG: Column[] = [COUNTS_AS, BASE, PRICE, MATERIAL];
export const partyColumnsOf = (tables: Tables): Column[] => [
  NAME,
  GOLD,
  dexterityColumnOf(tables),
  THAC0,
  AC_BONUS,
  TERRAIN,
  SIDE,
  OFF_BALANCE,
  SEGMENTS,
  EARLIER_SEGMENTS,
  BONUS_LEAVES_OUT,
];
export const GEAR: Column[] = [
  OWNER,
  ITEM,
  PLACE,
  { ...WEAR, note: "Dents or notches. A haft is 1 when cracked, 2 when snapped. Type over it at will." },
  STATE,
  LAST_CARE,
  HARSH_DAYS,
  BACK_ON,
  ID,
];
