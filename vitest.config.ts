import { defineConfig } from "vitest/config";

// No test file leaves state in its modules, so the files share two processes and import the game once in each.
const together = { maxWorkers: 2, isolate: false, testTimeout: 90_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...together, name: "rules", include: ["tests/rules/**/*.test.ts"] } },
      { test: { ...together, name: "server", include: ["tests/server/**/*.test.ts"] } },
      {
        test: {
          ...together,
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/support/find-browser.ts",
          // Software WebGL takes every core it can get, so these run last.
          sequence: { groupOrder: 1 },
          testTimeout: 300_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
