import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ID = "\0phaser";

/** Phaser's own switches for a custom build. */
const SWITCHES = { WEBGL_RENDERER: true, CANVAS_RENDERER: false, WEBGL_DEBUG: false, FEATURE_SOUND: false };

/** What the board uses beyond the core, which has images, graphics and layers. Each registers itself. */
const EXTRAS = ["gameobjects/world3d/World3DFactory.js"];

const source = (file: string): string =>
  JSON.stringify(fileURLToPath(new URL(`../src/${file}`, import.meta.resolve("phaser"))));

/** Builds Phaser from its source, since every ready build brings physics, tilemaps, sound and a canvas renderer. */
export const phaser = (): Plugin => ({
  name: "phaser",
  enforce: "pre",
  config: () => ({
    define: {
      global: "globalThis",
      ...Object.fromEntries(Object.entries(SWITCHES).map(([name, isOn]) => [`typeof ${name}`, String(isOn)])),
    },
  }),
  resolveId: (id) => (id === "phaser" ? ID : null),
  load: (id) =>
    id === ID
      ? [`export { default } from ${source("phaser-core.js")};`, ...EXTRAS.map((it) => `import ${source(it)};`)].join(
          "\n",
        )
      : null,
});
