import * as z from "zod";
import { many, one } from "../../engine/collection.ts";
import { creatureId, idShape, line, prose, sceneId, seatId, whole } from "../../engine/values.ts";
import { tile } from "../../map/model.ts";
import { frame } from "../../map/uvtt/grid.ts";
import { MAX_SEATS } from "../table/records.ts";

export const MAX_SCENES = 100;
export const MAX_HANDOUTS = 200;
export const MAX_LETTER = 4000;

/** What a typed handout looks as if it were written on. */
export const LOOKS = ["parchment", "quill", "print", "ink", "typed", "printout"] as const;
export type Look = (typeof LOOKS)[number];

export const BACKDROPS = ["crypt", "cemetery", "street", "parlour", "chapel", "sewer", "desert", "astral"] as const;
export type Backdrop = (typeof BACKDROPS)[number];

/** Where this server keeps an uploaded picture. Nobody can guess it, so to be shown it is to be allowed it. */
export const pictureAddress = z.string().regex(/^\/api\/tables\/[\w-]{1,64}\/pictures\/\w{1,64}$/, "is not a picture");

export const sceneName = line(60).min(1, "is empty");

/** A file that is kept as it was uploaded, in `parts` pieces. `batch` is its upload's name and an unguessable tail. */
const stored = z.object({ batch: z.string().regex(/^\w{1,64}$/), parts: whole(1, 1000) });
export type Stored = z.infer<typeof stored>;

export const loop = stored.extend({ name: line(60).min(1, "is empty") });

const scene = z.object({
  id: sceneId,
  name: sceneName,
  /** The name of a built-in backdrop, or the address of an uploaded one. It shows when the scene has no map. */
  backdrop: z.string(),
  /** The GM's own sound, which repeats for those in the scene. */
  loop: loop.nullable(),
});
export type Scene = z.infer<typeof scene>;

/** The picture that a scene's tiles were cut from, under the scene's id. */
export const original = stored.extend({ id: sceneId, frame });

export const handout = z.object({
  id: idShape,
  title: line(60).min(1, "is empty"),
  /** Null for one that is typed. */
  url: pictureAddress.nullable(),
  text: prose(MAX_LETTER).default(""),
  /** With null, that of the table's setting. */
  look: z.enum(LOOKS).nullable().default(null),
  /** The players who hold it. Only the GM is told. */
  seats: z.array(seatId).max(MAX_SEATS),
  /** Every player holds it, those who join later too, and so do the spectators. */
  open: z.boolean(),
});
export type Handout = z.infer<typeof handout>;
export type Holders = Pick<Handout, "seats" | "open">;

export const collections = {
  scenes: many(scene),
  tiles: many(tile, { perScene: true }),
  originals: many(original),
  handouts: many(handout),
  /** As the GM has ordered them. Any that is not listed comes afterwards, by name. */
  sceneOrder: one(z.object({ scenes: z.array(sceneId).max(MAX_SCENES).default([]) })),
  spotlight: one(
    z.object({
      /** The scene that the GM has cut to. Newcomers arrive in it. */
      scene: sceneId.nullable().default(null),
      /** The scene that last headed the GM's chronicle, while that mixes several fights. */
      headed: sceneId.nullable().default(null),
    }),
  ),
  /** The creature whose scene a player gets, where they play some in different scenes. */
  viewpoints: many(z.object({ id: seatId, creature: creatureId }), { outsideUndo: true }),
};
