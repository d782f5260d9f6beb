import type { collections } from "../../shared/rules/thresholds/records.ts";
import type { Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {};
