import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { BROWSERS } from "./bin/browsers.ts";
import { fonts } from "./bin/fonts.ts";
import { icons } from "./bin/icons.ts";
import { phaser } from "./bin/phaser.ts";

const OUT = "dist/page";

/** Browsers take it only over https. The default quality, 11, would add seconds to each build. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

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
  build: {
    target: Object.entries(BROWSERS).map(([name, version]) => name + version),
    outDir: `../${OUT}`,
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 2000,
    reportCompressedSize: false,
  },
  worker: { format: "es" },
  plugins: [fonts(), icons(), phaser(), { name: "compress", writeBundle: compress }],
});
