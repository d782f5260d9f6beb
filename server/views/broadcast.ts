import type { Game } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { collections } from "../../shared/rules/broadcast/records.ts";
import { everyone, gmAnd, gmOnly, type Policies } from "./policy.ts";

type Broadcast = Game["broadcast"]["the"];

/** Without the choice of scene, which can name one that the viewer is not in. */
const forOthers = memo(({ open, delay, curtain, darkSince, laidBare, poll }: Broadcast): Broadcast => {
  return { open, delay, curtain, darkSince, laidBare, poll, air: "together", heldDelay: null, drops: [] };
});

export const policies: Policies<keyof typeof collections> = {
  broadcast: gmAnd(forOthers),
  reels: everyone,
  arrivals: gmOnly,
  showings: gmOnly,
};
