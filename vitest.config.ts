import { defineConfig } from "vitest/config";

// Server tests mostly wait, so they run side by side even on two cores.
const together = { maxWorkers: 2, testTimeout: 90_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      // The rules hold no state between tests, so their files can share a process.
      { test: { ...together, name: "rules", include: ["tests/rules/**/*.test.ts"], isolate: false } },
      { test: { ...together, name: "server", include: ["tests/server/**/*.test.ts"] } },
      {
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/support/find-browser.ts",
          // Software WebGL takes every core it can get, so these run last and alone.
          sequence: { groupOrder: 1 },
          fileParallelism: false,
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
