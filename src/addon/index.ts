import { FORMULAS as DEFINED } from "../formulas";
import { SECOND_NAME_SUFFIX } from "../workbook/character-tabs/rerun";
import { ownTabs } from "../workbook/tabs/own-tabs";
import { JSON_CALLS } from "./calls";
import { PROBES } from "./check";
import { onEdit } from "./edit";
import { buildMenu, MENU_ITEMS } from "./menu";
import { READING_FORMULAS } from "./saving";

/** Each formula, with a `call` that takes what Sheets hands over. */
export const FORMULAS = Object.fromEntries(
  Object.entries(DEFINED).map(([name, formula]) => [
    name,
    { ...formula, call: (...args: unknown[]) => formula.call(args, ownTabs()) },
  ]),
);

/** Every function that Google can call, besides the formulas. The build declares each at the top level. */
export const ENTRY_POINTS = {
  onOpen: buildMenu,
  onInstall: buildMenu,
  onEdit,
  // For a spreadsheet whose own onOpen and onEdit take the place of ours.
  whetstoneOnOpen: buildMenu,
  whetstoneOnEdit: onEdit,
  ...PROBES,
  // For the moment in which a formula is being rerun.
  ...Object.fromEntries(READING_FORMULAS.map((name) => [name + SECOND_NAME_SUFFIX, FORMULAS[name]?.call])),
  ...MENU_ITEMS,
  ...JSON_CALLS,
};
