import * as z from "zod";
import { actor, count, dice, text } from "../../engine/told.ts";
import { ATTRIBUTES, FLURRIES } from "./records.ts";

const poolRoll = z.object({ actor, attribute: z.enum(ATTRIBUTES), dice, successes: count, difficulty: count });
export type PoolRoll = z.infer<typeof poolRoll>;

export const kinds = {
  willFocused: { ...poolRoll.shape, flurry: z.enum(FLURRIES).nullable() },
  sagacityRolled: { ...poolRoll.shape, about: text },
  shadowWoke: { actor },
  defenseLowered: { actor, exposed: count },
  // The rest are private. A denied claim has no `will`.
  ritualSettled: { actor, name: text, will: count.nullable(), taboo: text },
  tabooBroken: { actor, strain: count },
  willLapsed: { actor, lost: count },
};
