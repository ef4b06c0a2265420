import type { CommandOf } from "../campaign/command";
import { addFoes } from "./add-foes";
import { addItem } from "./add-gear";
import { addGold } from "./add-gold";
import { addToCatalog } from "./catalog";
import { addCharacter, addSample, setStats } from "./characters";
import { clearHiddenCells } from "./clear-hidden";
import { declareWear } from "./declare";
import { discardDestroyed } from "./discard-destroyed";
import { bringBack, endFight } from "./end-fight";
import { setSettings } from "./house-rules";
import { importList } from "./import";
import { give, place } from "./move-gear";
import { discard, sell, sellLots } from "./part-with-gear";
import { claimGear, rename } from "./rename";
import { retire } from "./retire";
import { town } from "./town";
import { undo } from "./undo";

/** The commands that every game has. */
export const COMMON_COMMANDS = {
  addCharacter,
  addFoes,
  addGold,
  addItem,
  addSample,
  addToCatalog,
  bringBack,
  claimGear,
  clearHiddenCells,
  declareWear,
  discard,
  discardDestroyed,
  endFight,
  give,
  importList,
  place,
  rename,
  retire,
  sell,
  sellLots,
  setSettings,
  setStats,
  town,
  undo,
};

/** Any command of a game that adds these handlers to the common ones. */
export type GameCommand<OwnCommands> = CommandOf<typeof COMMON_COMMANDS> | CommandOf<OwnCommands>;
