import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const SOURCE = normalizePath(join(dirname(createRequire(import.meta.url).resolve("phaser/package.json")), "src"));
const ENTRY = "\0phaser-parts";

/** Modules that add themselves to a scene as they load. */
const REGISTERED = [
  "events/EventEmitter",
  "cameras/2d/CameraManager",
  "scene/ScenePlugin",
  "gameobjects/DisplayList",
  "gameobjects/UpdateList",
  "gameobjects/graphics/GraphicsFactory",
  "gameobjects/image/ImageCreator",
  "gameobjects/layer/LayerFactory",
  "gameobjects/world3d/World3DFactory",
];

/** The core lists these in case they are asked for, and the board never asks. Each is built as an empty class. */
const UNUSED = [
  /\/phaser\/src\/(renderer\/webgl\/renderNodes\/)?filters\//,
  /\/phaser\/src\/renderer\/webgl\/renderNodes\/(submitter\/)?\w*(Tilemap|PointLight|Strip|MeshToQuad|DynamicTexture)/,
  /\/phaser\/src\/gameobjects\/world3d\/(\w+Control|ParticleEmitter|Terrain)3D/,
  /\/phaser\/src\/(textures\/DynamicTexture\.|math\/Hash)/,
];

/** Phaser would make a WebGL context only to see that it can, which the page has done already. */
const PROBE = /\/phaser\/src\/device\/Features\.js/;

/** Phaser's source tests these with `typeof`, which its own build replaces. */
const FEATURES: Record<string, boolean> = {
  WEBGL_RENDERER: true,
  CANVAS_RENDERER: false,
  WEBGL_DEBUG: false,
  FEATURE_SOUND: false,
  PLUGIN_CAMERA3D: false,
  PLUGIN_FBINSTANT: false,
};

const path = (module: string): string => JSON.stringify(`${SOURCE}/${module}.js`);

const CODE = `
${REGISTERED.map((module) => `import ${path(module)};`).join("\n")}
import constants from ${path("const")};
import Game from ${path("core/Game")};
import CoreEvents from ${path("core/events/index")};
import RendererEvents from ${path("renderer/events/index")};
import BlendModes from ${path("renderer/BlendModes")};
export default { ...constants, Game, BlendModes, Core: { Events: CoreEvents }, Renderer: { Events: RendererEvents } };
`;

/**
 * Builds "phaser" from its source with only what the board uses, since its bundle cannot be shaken.
 * The types and `npm run dev` have all of Phaser, so whatever the board starts to use must be added here.
 */
export const phaserParts = (): Plugin => ({
  name: "phaser-parts",
  apply: "build",
  enforce: "pre",
  resolveId: { filter: { id: /^phaser$/ }, handler: () => ENTRY },
  load: {
    filter: { id: [/phaser-parts$/, PROBE, ...UNUSED] },
    handler: (id) => (id === ENTRY ? CODE : `module.exports = ${PROBE.test(id) ? "{ webGL: true }" : "class {}"};`),
  },
  transform: {
    filter: { id: /\/phaser\/src\//, code: /typeof [A-Z]/ },
    handler: (code) => code.replace(/typeof ([A-Z_3]+)\b/g, (test, name: string) => String(FEATURES[name] ?? test)),
  },
});
