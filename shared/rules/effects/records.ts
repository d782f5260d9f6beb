import * as z from "zod";
import { many } from "../../engine/collection.ts";
import { idShape } from "../../engine/values.ts";
import { price } from "./effect.ts";
import { occasion } from "./run.ts";

export const collections = {
  /** What hangs on each called roll that waits. It is apart from the roll, which its roller is sent. */
  prices: many(z.object({ id: idShape, occasion, failure: price, complication: price })),
};
