import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { sceneId } from "../../engine/values.ts";
import { creaturesIn } from "./condition.ts";
import { removeCreature } from "./spawn.ts";

/** Tidies up after a fight. A Necromancer's corpse stays, since they may return (N6), and so does one that is carried. */
export const clearDead = command({
  shape: z.object({ scene: sceneId }),
  by: "gm",
  plan(view, { scene }) {
    const dead = creaturesIn(view, scene).filter((it) => it.state === "dead" && !it.carrier && !view.profiles[it.id]);
    return dead.length > 0 ? dead : refuse("There are no corpses to clear away.");
  },
  apply: (play, dead) => removeCreature(play, ...dead.map(({ id }) => id)),
  label: () => "clearing the dead",
});
