import type { collections } from "../../shared/rules/hunts/records.ts";
import { gmAnd, gmOnly, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  leads: gmAnd((lead) => (lead.shown ? lead : null)),
  hunts: gmOnly,
  almanac: gmOnly,
};
