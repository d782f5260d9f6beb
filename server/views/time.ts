import type { collections } from "../../shared/rules/time/records.ts";
import { everyone, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = { clock: everyone };
