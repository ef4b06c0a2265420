import type { Tables } from "../tables";
import { BASIC } from "./basic";
import { FIRST } from "./first";
import { SECOND } from "./second";

/** The first is the default. */
export const EDITIONS: Tables[] = [FIRST, SECOND, BASIC];
