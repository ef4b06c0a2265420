import { ADND_FORMULAS } from "./adnd";
import type { Formula } from "./formula";
import { GEAR_CATALOG, READ_GEAR } from "./lists";
import { GEAR_STATUS, PARTY_STATUS, PLAY_STATUS } from "./status";
import { TNT_FORMULAS } from "./tnt";

/** Every custom function, by name. */
export const FORMULAS: Record<string, Formula> = {
  ...ADND_FORMULAS,
  ...TNT_FORMULAS,
  READ_GEAR,
  GEAR_CATALOG,
  GEAR_STATUS,
  PARTY_STATUS,
  PLAY_STATUS,
};
