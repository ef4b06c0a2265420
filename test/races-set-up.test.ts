import { test } from "vitest";
import { expectKilledSetUpsToEndAlike } from "./support/killed-set-up";

test("a set-up that is killed at every eleventh write ends the same when it is run again", () =>
  expectKilledSetUpsToEndAlike(11));
