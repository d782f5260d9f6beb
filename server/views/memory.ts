import type { collections } from "../../shared/rules/memory/records.ts";
import { everyone, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  gameSession: everyone,
};
