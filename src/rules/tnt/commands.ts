import type { GameCommand } from "../commands/common";
import { cast, patch } from "./field";
import { meleeRound } from "./melee";
import { moveLostHits } from "./move-hit";
import { restore } from "./rest";
import { choose, strike } from "./strike";

export const COMMANDS = { cast, choose, meleeRound, moveLostHits, patch, restore, strike };

export type TntCommand = GameCommand<typeof COMMANDS>;
