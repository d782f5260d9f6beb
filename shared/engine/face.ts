import * as z from "zod";

/** A seed, then a word for each trait that was chosen: "k3f9 woman old veil". Empty for none. See `shared/faces`. */
export const face = z.string().regex(/^([a-z0-9]{1,12}( [a-z]{1,12}){0,16})?$/, "is not a face");
export type Face = z.infer<typeof face>;
