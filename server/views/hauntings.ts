import { memo } from "../../shared/engine/memo.ts";
import type { collections, Haunt } from "../../shared/rules/hauntings/records.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

const asSeen = memo(
  ({ id, scene, name, look, sound, phase, step, beats, text }: Haunt): Haunt => ({
    ...{ id, scene, name, look, sound, phase, step, beats, text },
    ...{ script: null, hasFought: false, brought: [] },
  }),
);

export const policies: Policies<keyof typeof collections> = {
  hauntings: gmOnly,
  hauntingOffers: gmOnly,
  haunts: gmAnd((haunt, { scene }) => (haunt.scene === scene ? asSeen(haunt) : null)),
};
