import { test } from "vitest";
import { expectKilledSetUpsToEndAlike } from "../support/killed-set-up";

test("a set-up that is killed at any write ends the same when it is run again", () => expectKilledSetUpsToEndAlike(1));
