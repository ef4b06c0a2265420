import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const BROWSER = ["test/browser/**/*.test.ts"];
/** These need no browser, but they spawn npm and clasp, or build the bundle anew with a part cut out. */
const LONG = ["test/install/**/*.test.ts", "test/stress.test.ts"];

/** Only `npm run stress` runs these. */
const EXHAUSTIVE = ["test/exhaustive/**/*.test.ts"];

const TIMEOUTS = { testTimeout: 120_000, hookTimeout: 300_000 };

export default defineConfig({
  test: {
    globalSetup: "test/support/build.ts",
    // Tests reach the product through the bundle, so their imports do not tell vitest what they depend on.
    forceRerunTriggers: ["**/src/**", "**/sidebar/**", "**/package.json", "**/vitest.config.ts"],
    // A browser test spends part of its time waiting, so there is one more worker than there are cores.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        test: {
          ...TIMEOUTS,
          name: "quick",
          include: ["test/**/*.test.ts"],
          exclude: [...BROWSER, ...LONG, ...EXHAUSTIVE],
          // A new process for each file would take longer than most of the files do.
          isolate: false,
          setupFiles: "test/support/restart-dice.ts",
        },
      },
      // Projects run in the order of their names, so the quick files come last and no core is left idle.
      { test: { ...TIMEOUTS, name: "long", include: LONG } },
      {
        // The tests of the product again, now with every case of which test/support/sample.ts takes a sample.
        test: {
          name: "exhaustive",
          include: ["test/**/*.test.ts"],
          exclude: [...BROWSER, "test/install/**"],
          env: { EXHAUSTIVE: "yes" },
          testTimeout: 900_000,
          hookTimeout: 900_000,
        },
      },
      { test: { ...TIMEOUTS, name: "browser", include: BROWSER, globalSetup: "test/support/install-chromium.ts" } },
    ],
  },
});
