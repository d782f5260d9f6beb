import type { collections } from "../../shared/rules/creatures/records.ts";
import { isSeen } from "../../shared/rules/lair/seen.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { gmAnd, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  creatures: gmAnd((creature, eyes, game) => {
    const inSight = creature.scene === eyes.scene && isSeen(game, creature);
    return inSight || controls(game, eyes, creature.id) ? creature : null;
  }),
};
