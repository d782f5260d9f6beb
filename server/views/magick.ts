import type { collections } from "../../shared/rules/magick/records.ts";
import { controls } from "../../shared/rules/table/control.ts";
import { everyone, gmAnd, keepers, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  arts: keepers(),
  petitions: gmAnd((petition, eyes, game) => (controls(game, eyes, petition.caster) ? petition : null)),
  returned: keepers(),
  stock: everyone,
};
