import type { collections } from "../../shared/rules/lair/records.ts";
import { gmAnd, gmOnly, inScene, type Policies } from "./policy.ts";

export const policies: Policies<keyof typeof collections> = {
  maps: gmAnd((map, eyes) => (map.id === eyes.scene ? map : null)),
  terrain: inScene(),
  sight: inScene(),
  portals: inScene(),
  glimpses: gmOnly,
  lights: inScene(),
  marks: gmOnly,
  drawings: inScene(),
};
