import * as z from "zod";
import { blueprint, FLOORS, MAX_THINGS, portal, ROCK } from "../model.ts";

const place = z.object({ x: z.number(), y: z.number() });
const polylines = z.array(z.array(place)).nullish();

/** What the format has no field for. Other programs skip it, and Ossuary gets back all that it wrote. */
const extras = blueprint.omit({ width: true, height: true, walls: true, portals: true, lights: true }).extend({
  floor: z.array(z.string().regex(new RegExp(`^[${ROCK}${Object.values(FLOORS).join("")}]*$`), "has an unknown floor")),
  props: blueprint.shape.props.max(20_000),
  marks: blueprint.shape.marks.max(MAX_THINGS),
  dens: blueprint.shape.dens.max(1000),
  fog: z.boolean().default(true),
  /** The image is only a plan of a drawn map, made for other programs. Files of format 1 do not say. */
  isPlan: z.boolean().optional(),
});

/** Universal VTT has no specification, so this asks for no more than the importer uses. `format` says nothing. */
export const uvttFile = z.object({
  resolution: z.object({
    map_origin: place.nullish(),
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
  }),
  line_of_sight: polylines,
  objects_line_of_sight: polylines,
  portals: z
    .array(
      z.object({
        bounds: z.tuple([place, place], place),
        closed: z.boolean().nullish(),
        ossuary: portal.pick({ kind: true, open: true, locked: true }).optional(),
      }),
    )
    .nullish(),
  lights: z.array(z.object({ position: place, range: z.number(), color: z.string().nullish() })).nullish(),
  environment: z.object({ ambient_light: z.string().nullish() }).nullish(),
  image: z.string().nullish(),
  ossuary: extras.optional(),
});
export type UvttFile = z.infer<typeof uvttFile>;
