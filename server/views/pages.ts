import { memo } from "../../shared/engine/memo.ts";
import type { Clue, collections } from "../../shared/rules/pages/records.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

/** The time of a clue that only some know would betray that another player had it earlier. */
const asLearned = memo(
  ({ id, text, open, at }: Clue): Clue => ({
    id,
    text,
    open,
    at: open ? at : 0,
    scene: null,
    order: 0,
    cue: "",
    seats: [],
  }),
);

export const policies: Policies<keyof typeof collections> = {
  pages: gmOnly,
  passages: gmOnly,
  clues: gmAnd((clue, { seat }) => (clue.open || (seat && clue.seats.includes(seat)) ? asLearned(clue) : null)),
};
