import * as z from "zod";
import { actor, count, flag, target, text } from "../../engine/told.ts";
import { OFFICES } from "./records.ts";

export const kinds = {
  /** `feet` is how far the rule reaches. */
  jailerWorked: { actor, target, office: z.enum(OFFICES), feet: count },
  gripped: { actor, target },
  /** With the `price` "grip", the rescuer is held instead. */
  gripBroken: { actor, target, price: z.enum(["none", "knowledge", "grip"]) },
  thrown: { actor, target, jailer: text, resisted: flag },
  jailerReturned: { actor },
  knowledgePassed: { actor, target, knowledge: count, taken: flag },
  pleaded: { actor, lacks: count },
  veilWhispered: { name: text, target, value: count, text },
};
