import type { collections } from "../../shared/rules/necromancer/records.ts";
import { everyone, keepers, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  profiles: everyone,
  sheets: keepers(),
};
