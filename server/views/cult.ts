import type { collections } from "../../shared/rules/cult/records.ts";
import type { Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {};
