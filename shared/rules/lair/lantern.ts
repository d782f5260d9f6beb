import * as z from "zod";
import { command } from "../../engine/command.ts";
import { creatureId } from "../../engine/values.ts";
import { LANTERN } from "../../map/model.ts";
import { checkHasHands } from "../combat/actions.ts";
import { findControlled } from "../creatures/find.ts";

export const carryLight = command({
  shape: z.object({ creature: creatureId, lit: z.boolean() }),
  by: "seated",
  plan(view, args, sender) {
    const creature = findControlled(view, sender, args.creature);
    if (sender.role !== "gm") checkHasHands(creature);
    return { creature, lit: args.lit };
  },
  apply(play, { creature, lit }) {
    play.patch("creatures", creature.id, { light: lit ? creature.light || LANTERN : 0 });
  },
  label: ({ creature }) => `${creature.name}'s light`,
});
