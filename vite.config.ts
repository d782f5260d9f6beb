import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig } from "vite";
import { BROWSERS } from "./bin/browsers.ts";
import { icons } from "./bin/icons.ts";

const OUT = "dist/page";

function compress(): void {
  for (const file of readdirSync(OUT, { recursive: true, encoding: "utf8" }).filter((it) =>
    /\.(js|css|svg)$/.test(it),
  )) {
    writeFileSync(join(OUT, `${file}.gz`), gzipSync(readFileSync(join(OUT, file))));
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
  plugins: [icons(), { name: "compress", writeBundle: compress }],
});
