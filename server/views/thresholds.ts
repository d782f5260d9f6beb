import type { collections } from "../../shared/rules/thresholds/records.ts";
import { everyone, gmAnd, gmOnly, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  notice: gmOnly,
  veil: everyone,
  veilPace: everyone,
  fates: everyone,
  gmClocks: gmAnd((clock) => (clock.open ? clock : null)),
};
