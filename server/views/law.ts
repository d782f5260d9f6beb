import { memo } from "../../shared/engine/memo.ts";
import type { collections, Law } from "../../shared/rules/law/records.ts";
import { gmAnd, type Policies } from "./policy.ts";

const knownCrimes = memo(({ crimes }: Law): Law => ({ crimes, secretCrimes: 0, questions: [], raidOffered: false }));

export const policies: Policies<keyof typeof collections> = {
  law: gmAnd(knownCrimes),
};
