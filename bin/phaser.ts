import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ID = "\0phaser";

/** Phaser's own switches for a custom build. */
const SWITCHES = { WEBGL_RENDERER: true, CANVAS_RENDERER: false, WEBGL_DEBUG: false, FEATURE_SOUND: false };

/** What the board reads from `Phaser`, and the file of each. */
const MEMBERS = {
  BlendModes: "renderer/BlendModes.js",
  "Core.Events": "core/events/index.js",
  Game: "core/Game.js",
  "Renderer.Events": "renderer/events/index.js",
};

/** The scene's systems and the kinds of game object that the board uses. Each registers itself. */
const PARTS = [
  "cameras/2d/CameraManager.js",
  "events/EventEmitter.js",
  "gameobjects/DisplayList.js",
  "gameobjects/UpdateList.js",
  "gameobjects/GameObjectCreator.js",
  "gameobjects/GameObjectFactory.js",
  "gameobjects/graphics/GraphicsFactory.js",
  "gameobjects/image/ImageCreator.js",
  "gameobjects/layer/LayerFactory.js",
  "gameobjects/world3d/World3DFactory.js",
  "scene/ScenePlugin.js",
];

const source = (file: string): string =>
  JSON.stringify(fileURLToPath(new URL(`../src/${file}`, import.meta.resolve("phaser"))));

const ENTRY = [
  `import Phaser from ${source("const.js")};`,
  ...PARTS.map((file) => `import ${source(file)};`),
  ...Object.entries(MEMBERS).map(([name, file], i) => {
    const [outer, inner] = name.split(".");
    return `import m${i} from ${source(file)}; Phaser.${outer} = ${inner ? `{ ${inner}: m${i} }` : `m${i}`};`;
  }),
  "export default Phaser;",
].join("\n");

/** A custom build from Phaser's source, since even its core brings input, a loader, tweens and text. */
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
  load: (id) => (id === ID ? ENTRY : null),
});
