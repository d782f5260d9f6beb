import { defineConfig } from "vitest/config";

// Apart from `npm test`, which needs no PostgreSQL, Redis or nginx.
export default defineConfig({
  test: { include: ["tests/cluster/*.test.ts"], fileParallelism: false, testTimeout: 240_000, hookTimeout: 120_000 },
});
