// `npm run stress` also shows each of these going wrong without its pass of the repair.
import { test } from "vitest";
import { Rig } from "../scripts/rig";
import { PASSES } from "./support/repair-cases";

test.each(PASSES)("$name", ({ scenario }) => scenario(Rig.start()));
