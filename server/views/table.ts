import type { collections } from "../../shared/rules/table/records.ts";
import { everyone, gmAnd, nobody, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  table: everyone,
  seats: gmAnd((seat) => (seat.knocking ? null : seat)),
  links: nobody,
  care: everyone,
};
