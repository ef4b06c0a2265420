import type { Edition } from "../tables";
import { DELUXE } from "./deluxe";
import { FIFTH } from "./fifth";

/** The first is the default. */
export const EDITIONS: Edition[] = [FIFTH, DELUXE];
