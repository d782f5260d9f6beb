import * as z from "zod";
import { identified, rowId } from "../../engine/identity.ts";
import { setting } from "../../engine/setting.ts";
import { line, whole } from "../../engine/values.ts";

/** M10. Something extra that a Homunculus can be grown with. */
export const feature = z.object({
  id: rowId,
  name: setting(line(40).min(1, "is empty"), "M10", "Name"),
  text: setting(line(200), "M10", "What it is"),
  effect: setting(
    z.enum(["more Endurance", "more damage", "armor", "ranged attack", "light", "story only"]),
    "M10",
    "Effect",
  ),
  amount: setting(whole(1, 30), "M10", "Amount"),
});
export type Feature = z.infer<typeof feature>;

export const FEATURES: Feature[] = identified<Omit<Feature, "id">>([
  { name: "Bulk", text: "Grown in the largest vat.", effect: "more Endurance", amount: 4 },
  { name: "Talons", text: "Fingers that end in horn.", effect: "more damage", amount: 1 },
  { name: "Carapace", text: "Plates of fused bone.", effect: "armor", amount: 1 },
  { name: "Caustic Spit", text: "It strikes from across a room.", effect: "ranged attack", amount: 2 },
  { name: "Corpse-Light", text: "A pale glow under the ribs.", effect: "light", amount: 4 },
  { name: "Human Seeming", text: "It speaks, and can pass in a crowd.", effect: "story only", amount: 1 },
]);
