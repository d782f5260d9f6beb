import { memo } from "../../shared/engine/memo.ts";
import type { collections, Law } from "../../shared/rules/thresholds/records.ts";
import { everyone, gmAnd, gmOnly, type Policies } from "./policy.ts";

const knownCrimes = memo(({ crimes }: Law): Law => ({ crimes, secretCrimes: 0, questions: [], raidOffered: false }));

export const policies: Policies<keyof typeof collections> = {
  notice: gmOnly,
  veil: everyone,
  veilPace: everyone,
  fates: everyone,
  law: gmAnd(knownCrimes),
  gmClocks: gmAnd((clock) => (clock.open ? clock : null)),
};
