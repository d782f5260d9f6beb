import { ownerOf } from "../../shared/rules/table/control.ts";
import { isTold } from "../../shared/rules/thresholds/deeds.ts";
import type { collections } from "../../shared/rules/thresholds/records.ts";
import { everyone, gmAnd, gmOnly, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  notice: gmOnly,
  scents: gmOnly,
  // That a Necromancer has moved against their Rival is not for whoever borrows them.
  scentHints: gmAnd((hint, { seat }, game) => (seat && ownerOf(game, hint.id)?.id === seat ? hint : null)),
  deeds: gmAnd((deed, _, game) => (isTold(game, deed) ? deed : null)),
  veil: everyone,
  veilPace: everyone,
  fates: everyone,
  gmClocks: gmAnd((clock) => (clock.open ? clock : null)),
};
