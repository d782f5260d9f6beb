import type { collections } from "../../shared/rules/pack/records.ts";
import { gmOnly, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  orders: gmOnly,
  pilots: gmOnly,
  flights: gmOnly,
  autopilot: gmOnly,
};
