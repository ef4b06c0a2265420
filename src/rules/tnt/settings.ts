import { AMOUNT, oneOf, SHARE, wholeNumber, YES_NO } from "../basics/cell-types";
import { editionSetting, followingEdition, type Setting, type Settings, SMITHS, setting } from "../campaign/settings";
import { EDITIONS } from "./editions";
import type { Edition } from "./tables";

export const EDITION = editionSetting(EDITIONS, "Picks the list of armor, with its Hits and prices.");

export const editionIn = (settings: Settings) => EDITIONS.find(({ name }) => name === settings.get(EDITION)) as Edition;

export const LOWEST_ROLL = followingEdition(
  "Lowest saving roll",
  wholeNumber(0, 20),
  { by: EDITION, values: EDITIONS.map(({ lowestRoll }) => lowestRoll) },
  "No saving roll needs less. The 7th edition has 4.",
);
export const HIGHER_IMPACT = setting(
  "Higher impact",
  oneOf(["off", "from L1", "from L0"], { false: "off", no: "off", L1: "from L1", L0: "from L0" }),
  "off",
  "The armor roll goes up a level for each 5 hits through, or part of 5. The source's optional rule, which can be read as starting from either level.",
);
export const SPITE = setting(
  "Spite",
  oneOf(["at least", "on top"]),
  "at least",
  "At least: a fighter loses the greater of their spite and their hits through. On top: they lose the sum. Tables read the rulebook both ways.",
);
export const WARRIORS_DOUBLE = setting(
  "Warriors roll on doubled armor",
  YES_NO,
  false,
  "No: a warrior's armor stops double, but rolls on its plain rating. Our ruling.",
);
export const SPELLS_LIMITED = setting(
  "Spells obey repair limits",
  YES_NO,
  true,
  "Yes is the source's advice. No lets a spell make whole any piece with a Hit left.",
);
export const PATCH_L1 = setting(
  "Patch L1 up to",
  SHARE,
  0.2,
  "The share of Hits lost up to which a field patch is a level 1 roll. Our number: the source's table is lost.",
);
export const PATCH_L2 = setting(
  "Patch L2 up to",
  SHARE,
  0.35,
  "Likewise for level 2. Beyond it the roll is level 3. Our number.",
);
export const HOURS_PER_HIT = setting(
  "Hours per hit",
  AMOUNT,
  0.5,
  "How long a shop takes over each Hit. From the source.",
);
export const SHOP_FACTOR = setting(
  "Shop price factor",
  AMOUNT,
  1,
  "Multiplies a shop's price for mending. 1 is the source's price.",
);

export const RATES: Setting[] = [SHOP_FACTOR, HOURS_PER_HIT, SMITHS];
export const SETTINGS: Setting[] = [
  LOWEST_ROLL,
  HIGHER_IMPACT,
  SPITE,
  WARRIORS_DOUBLE,
  SPELLS_LIMITED,
  PATCH_L1,
  PATCH_L2,
  ...RATES,
];
