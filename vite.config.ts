import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { BROWSERS } from "./bin/browsers.ts";
import { icons } from "./bin/icons.ts";

const OUT = "dist/page";

/** Browsers take it only over https. The default quality, 11, would add seconds to each build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/** Phaser's own switches for a custom build. Its ready builds bring physics, sound and a canvas renderer, all unused. */
const PHASER_PARTS = { WEBGL_RENDERER: true, CANVAS_RENDERER: false, WEBGL_DEBUG: false, FEATURE_SOUND: false };

function compress(): void {
  for (const file of readdirSync(OUT, { recursive: true, encoding: "utf8" }).filter((it) =>
    /\.(js|css|svg)$/.test(it),
  )) {
    const bytes = readFileSync(join(OUT, file));
    writeFileSync(join(OUT, `${file}.gz`), gzipSync(bytes, { level: 9 }));
    writeFileSync(join(OUT, `${file}.br`), brotliCompressSync(bytes, BROTLI));
  }
}

export default defineConfig({
  root: "client",
  resolve: { alias: { phaser: fileURLToPath(new URL("../src/phaser-no-physics.js", import.meta.resolve("phaser"))) } },
  define: {
    global: "globalThis",
    ...Object.fromEntries(Object.entries(PHASER_PARTS).map(([part, isIn]) => [`typeof ${part}`, String(isIn)])),
  },
  build: {
    target: Object.entries(BROWSERS).map(([name, version]) => name + version),
    outDir: `../${OUT}`,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  plugins: [icons(), { name: "compress", writeBundle: compress }],
});
