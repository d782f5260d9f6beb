import * as z from "zod";
import { face } from "../../engine/face.ts";
import { creatureId, idShape, line, prose, whole } from "../../engine/values.ts";
import { FLOORS, type Floor, lairMap } from "../../map/model.ts";
import { MAX_ABILITIES, writtenAbility } from "../abilities/records.ts";
import { creature, creatureKind } from "../creatures/records.ts";
import { order } from "../effects/effect.ts";
import { triggerTerms, zoneTerms } from "../ground/records.ts";
import { newClock } from "../objectives/objective.ts";
import { goal } from "../objectives/records.ts";
import { sceneName } from "../scenes/records.ts";

/** Its numbers are written for a party of this many. */
export const USUAL_PARTY = 4;
export const MAX_PARTY = 8;
/** The cells along each side of its map. */
const MAX_SIDE = 40;
/** What its effects call the clock of its objective. */
export const OWN_CLOCK = "clock_own";

const MAX_PARTS = 12;
const parts = <Part extends z.ZodType>(part: Part) => z.array(part).max(MAX_PARTS, `holds more than ${MAX_PARTS}`);

const floor = z.enum(Object.keys(FLOORS) as [Floor, ...Floor[]]);
/** The cells of the map that bear any of these letters. */
const letters = line(8).min(1, "is empty");

const rows = z
  .string()
  .regex(/^[\n -~]*$/, "holds a letter that is not ASCII")
  .refine((text) => {
    const lines = text.split("\n");
    return lines.length <= MAX_SIDE && lines.every(({ length }) => length <= MAX_SIDE);
  }, `is more than ${MAX_SIDE} cells across`);

const role = z.object({
  /** What the rest of the script calls it. The creature gets an id of its own. */
  id: creatureId.optional(),
  kind: creatureKind,
  /** One of the table's people, who plays the part with their own name and face. */
  person: idShape.optional(),
  at: letters,
  /** A band is more or fewer with the size of the party. With no `count` there is one, whose Endurance is sized. */
  count: whole(1, MAX_PARTS).optional(),
  /** Where it differs from the bestiary. */
  as: creature
    .pick({
      name: true,
      icon: true,
      side: true,
      maxEndurance: true,
      weapons: true,
      armor: true,
      light: true,
    })
    .extend({ face })
    .partial()
    .default({}),
  abilities: z.array(writtenAbility).max(MAX_ABILITIES).default([]),
  order: order.omit({ cells: true }).extend({ to: letters.optional() }).optional(),
});
export type Role = z.infer<typeof role>;

/** An encounter apart from any table. Places in it are letters of its map. */
export const script = z.object({
  name: sceneName,
  /** Two lines for the GM on how to run it, which are left as notes on its map. */
  advice: z.array(prose(300).min(1, "is empty")).length(2),
  /** In the letters of `map/generator/legend.ts`, with an `@` for the entrance and an `M` for its heart. */
  map: lairMap.pick({ wallStyle: true, ambient: true }).extend({ floor, second: floor.default("stone"), rows }),
  cast: parts(role),
  zones: parts(zoneTerms.omit({ cells: true }).extend({ at: letters })).default([]),
  triggers: parts(triggerTerms).default([]),
  goal: goal.omit({ cell: true, clock: true }).extend({ at: letters.optional(), clock: newClock.optional() }),
});
export type Script = z.infer<typeof script>;
/** As it is written in data, where whatever has a default may be left out. */
export type ScriptInput = z.input<typeof script>;
