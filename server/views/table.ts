import type { RecordOf } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { collections } from "../../shared/rules/table/records.ts";
import { everyone, gmAnd, nobody, type Policies } from "./policy.ts";

const withoutSavePoints = memo(
  ({ name, locked, runsItself }: RecordOf<"table">): RecordOf<"table"> => ({
    name,
    locked,
    runsItself,
    savePoints: [],
  }),
);

export const policies: Policies<keyof typeof collections> = {
  table: gmAnd(withoutSavePoints),
  seats: gmAnd((seat) => (seat.knocking ? null : seat)),
  links: nobody,
  care: everyone,
};
