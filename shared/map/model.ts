import * as z from "zod";
import { cell, idShape, line, MAX_MAP_CELLS, prose, sceneId, seatId, whole } from "../engine/values.ts";

export const FEET_PER_CELL = 5;
/** The radius of a carried light, in cells. */
export const LANTERN = 5;
export const MAX_WALLS = 20_000;
/** Of each kind on one map: props, portals, lights and marks. */
export const MAX_THINGS = 5_000;
/** Terrain and sight are stored in squares of this many cells a side, so that a change costs what is near it. */
export const CHUNK = 16;

/** In cells from the map's top left corner, y downward. It need not lie on the grid. */
const coordinate = z.number().min(0).max(MAX_MAP_CELLS);
export const point = z.object({ x: coordinate, y: coordinate });
export type Point = z.infer<typeof point>;
export const segment = z.tuple([coordinate, coordinate, coordinate, coordinate]);
/** x1, y1, x2, y2. */
export type Segment = z.infer<typeof segment>;

/** The rectangle of cells with these two corners. */
export const area = z.object({ from: cell, to: cell });
export type Area = z.infer<typeof area>;

/** The letter of each floor in `Terrain.floor`. "bare" is walkable and undrawn, for a map that has a picture. */
export const FLOORS = {
  stone: "s",
  earth: "e",
  wood: "w",
  tile: "t",
  cobble: "c",
  grass: "g",
  sand: "d",
  water: "~",
  bare: ".",
} as const;
export type Floor = keyof typeof FLOORS;
export const ROCK = " ";
/** Stands in a view for each cell that the viewer has not explored. */
export const UNKNOWN = "?";

/** Each prop's width and height in cells when unturned, and whether it keeps creatures out of its cells. */
export const PROPS = {
  altar: { size: [2, 1], solid: true },
  barrel: { size: [1, 1], solid: true },
  bed: { size: [1, 2], solid: false },
  bones: { size: [1, 1], solid: false },
  brazier: { size: [1, 1], solid: true },
  cage: { size: [1, 1], solid: false },
  candles: { size: [1, 1], solid: false },
  cart: { size: [1, 2], solid: true },
  cauldron: { size: [1, 1], solid: true },
  chair: { size: [1, 1], solid: false },
  coffin: { size: [1, 2], solid: false },
  crate: { size: [1, 1], solid: true },
  desk: { size: [2, 1], solid: true },
  drawers: { size: [2, 1], solid: true },
  grate: { size: [1, 1], solid: false },
  grave: { size: [1, 2], solid: false },
  gravestone: { size: [1, 1], solid: true },
  hearth: { size: [2, 1], solid: true },
  lamp: { size: [1, 1], solid: true },
  openCoffin: { size: [1, 2], solid: false },
  pew: { size: [3, 1], solid: false },
  pillar: { size: [1, 1], solid: true },
  rubble: { size: [1, 1], solid: false },
  rug: { size: [3, 2], solid: false },
  sarcophagus: { size: [1, 2], solid: true },
  shelf: { size: [2, 1], solid: true },
  sigil: { size: [3, 3], solid: false },
  skulls: { size: [1, 1], solid: false },
  slab: { size: [1, 2], solid: false },
  stairs: { size: [1, 2], solid: false },
  statue: { size: [1, 1], solid: true },
  table: { size: [2, 1], solid: true },
  tree: { size: [1, 1], solid: true },
  urn: { size: [1, 1], solid: false },
  web: { size: [1, 1], solid: false },
  well: { size: [1, 1], solid: true },
} as const;
export type PropKind = keyof typeof PROPS;

/** The light that comes with a prop, and goes with it. */
export const GLOWS: Readonly<Partial<Record<PropKind, { radius: number; color: string }>>> = {
  candles: { radius: 5, color: "#ffb060" },
  brazier: { radius: 7, color: "#ff9040" },
  hearth: { radius: 6, color: "#ff8a48" },
  lamp: { radius: 7, color: "#ffd9a0" },
  sigil: { radius: 6, color: "#3fd6b0" },
  cauldron: { radius: 3, color: "#3fd6b0" },
  grate: { radius: 3, color: "#8fb4d8" },
};

/** x and y are its centre. `turn` is in degrees, clockwise. */
export const prop = z.object({ kind: z.enum(Object.keys(PROPS) as PropKind[]), ...point.shape, turn: whole(0, 359) });
export type Prop = z.infer<typeof prop>;

export const WALL_STYLES = ["stone", "brick", "earth", "plaster", "sandstone", "none"] as const;

/** A scene's map, under the scene's id. A scene with none is a stage. */
export const lairMap = z.object({
  id: sceneId,
  width: whole(1, MAX_MAP_CELLS),
  height: whole(1, MAX_MAP_CELLS),
  /** "none" where a picture already shows the walls. */
  wallStyle: z.enum(WALL_STYLES),
  /** How far the eye reaches where no light falls: one cell in the "dark", and a little way where it is "dim". */
  ambient: z.enum(["dark", "dim", "bright"]),
  fog: z.boolean(),
  /** Where those who are sent here arrive. */
  entrance: cell,
});
export type LairMap = z.infer<typeof lairMap>;

/** `column` and `row` count chunks. The id is `chunkId(scene, column, row)`. */
const chunk = { id: idShape, scene: sceneId, column: z.int(), row: z.int() };
export const chunkId = (scene: string, column: number, row: number): string => `${scene}.${column}.${row}`;

/** From 0 to MAX_MAP_CELLS, to four places at most. */
const NUMBER = String.raw`(?:256|(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?:\.\d{1,4})?)`;
const WALL = String.raw`\[${NUMBER},${NUMBER},${NUMBER},${NUMBER}\]`;

export const terrain = z.object({
  ...chunk,
  /** CHUNK × CHUNK letters, row by row. */
  floor: z.string().length(CHUNK * CHUNK),
  /**
   * For `wallsOf`: segments in the map's coordinates, cut at the chunk's edges, as JSON. Text is stored, sent and
   * compared at the speed of a copy, where the 80,000 numbers of a large map would stall every table.
   */
  walls: z.string().regex(new RegExp(`^\\[(?:${WALL}(?:,${WALL})*)?\\]$`), "is not a list of walls"),
  props: z.array(prop),
});
export type Terrain = z.infer<typeof terrain>;

/** The letters of `Sight.cells`. */
export const FOG = { unexplored: "0", explored: "1", inSight: "2" } as const;
/** What the party in a scene sees and remembers: CHUNK × CHUNK letters, row by row. No record means unexplored. */
export const sight = z.object({ ...chunk, cells: z.string().length(CHUNK * CHUNK) });
export type Sight = z.infer<typeof sight>;

export const PORTAL_KINDS = ["door", "window", "secret"] as const;
/** It fills a gap in the walls. Players get an unfound secret door as plain wall. */
export const portal = z.object({
  id: idShape,
  scene: sceneId,
  kind: z.enum(PORTAL_KINDS),
  line: segment,
  open: z.boolean(),
  locked: z.boolean(),
});
export type Portal = z.infer<typeof portal>;

/** A door as the party last saw or tried it, under the portal's id. With no record they take it for shut. */
export const glimpse = portal.pick({ id: true, scene: true, open: true, locked: true }).extend({
  /** The party locked it, and so can unlock it. */
  ours: z.boolean(),
});

const color = z.string().regex(/^#[0-9a-f]{6}$/i, "is not a colour like #ffb060");
export const light = z.object({
  id: idShape,
  scene: sceneId,
  ...point.shape,
  radius: z.number().min(1).max(60),
  color,
});
export type Light = z.infer<typeof light>;

/** A "label" is lettered on the map for all who have explored its place; a "note" is the GM's alone. */
export const mark = z.object({
  id: idShape,
  scene: sceneId,
  kind: z.enum(["label", "note"]),
  ...point.shape,
  text: prose(1000),
});
export type Mark = z.infer<typeof mark>;

export const MAX_DRAWING_POINTS = 400;
export const drawing = z.object({
  id: idShape,
  scene: sceneId,
  seat: seatId,
  color,
  points: z.array(point).min(2).max(MAX_DRAWING_POINTS),
});
export type Drawing = z.infer<typeof drawing>;

/** A piece of an imported picture, to be drawn over the given rectangle of cells. */
export const tile = z.object({
  id: idShape,
  scene: sceneId,
  ...point.shape,
  width: z.number(),
  height: z.number(),
  url: z.string(),
});
export type Tile = z.infer<typeof tile>;

/** A whole map apart from any table: what the generator, the importer and the ready lairs produce. */
export const blueprint = z.object({
  ...lairMap.omit({ id: true, fog: true }).shape,
  name: line(60),
  /** `height` rows of `width` letters. */
  floor: z.array(z.string()),
  walls: z.array(segment).max(MAX_WALLS),
  props: z.array(prop),
  portals: z.array(portal.omit({ id: true, scene: true })),
  lights: z.array(light.omit({ id: true, scene: true })),
  marks: z.array(mark.omit({ id: true, scene: true })),
  /** Good places for Ghouls, the Monarch's first. */
  dens: z.array(cell),
});
export type Blueprint = z.infer<typeof blueprint>;

/** A blueprint cut into chunks, ready to be placed in a scene. */
export const layout = blueprint.omit({ name: true, floor: true, walls: true, props: true, dens: true }).extend({
  chunks: z.array(terrain.omit({ id: true, scene: true })),
});
export type Layout = z.infer<typeof layout>;
