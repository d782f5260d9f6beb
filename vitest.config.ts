import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    projects: [
      // The rules hold no state between tests, so their files can share a process.
      { test: { name: "rules", include: ["tests/rules/**/*.test.ts"], isolate: false, testTimeout: 60_000 } },
      { test: { name: "server", include: ["tests/server/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 } },
      {
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.ts"],
          globalSetup: "tests/support/find-browser.ts",
          // Software WebGL takes every core it can get.
          fileParallelism: false,
          testTimeout: 240_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 30_000 } },
        },
      },
    ],
  },
});
