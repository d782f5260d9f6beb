import type { Game } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import type { LairMap } from "../../shared/map/model.ts";
import type { collections } from "../../shared/rules/lair/records.ts";
import { exploredTerrain } from "./lair/terrain.ts";
import { knownDrawings, knownLabels, knownLights, knownPortals, knownSight } from "./lair/things.ts";
import { gmAnd, gmOnly, type Policies, type Policy, type ViewContext, whole } from "./policy.ts";

const withoutEntrance = memo(
  ({ id, width, height, wallStyle, ambient, fog }: LairMap): LairMap => ({
    ...{ id, width, height, wallStyle, ambient, fog },
    entrance: { x: 0, y: 0 },
  }),
);

const NOTHING = {};

/** Everyone in a scene knows the same of its map, so it is worked out once for all of them. */
export const known = <T>(
  partOf: (game: Game, map: LairMap, sign: ViewContext["sign"]) => Record<string, T>,
): Policy<T> =>
  whole((context, game) => {
    const map = context.scene && game.maps[context.scene];
    return map ? partOf(game, map, context.sign) : NOTHING;
  });

export const policies: Policies<keyof typeof collections> = {
  maps: gmAnd((map, context) => (map.id === context.scene ? withoutEntrance(map) : null)),
  terrain: known(exploredTerrain),
  sight: known(knownSight),
  portals: known(knownPortals),
  doused: gmOnly,
  glimpses: gmOnly,
  lastSeen: gmOnly,
  linesSeen: gmOnly,
  lights: known(knownLights),
  marks: known(knownLabels),
  drawings: known(knownDrawings),
};
