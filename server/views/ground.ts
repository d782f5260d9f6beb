import { recordsOf } from "../../shared/engine/collection.ts";
import type { Game } from "../../shared/engine/game.ts";
import { latest } from "../../shared/engine/latest.ts";
import { isShallowEqual, memo } from "../../shared/engine/memo.ts";
import { scenePart } from "../../shared/engine/per-scene.ts";
import type { LairMap } from "../../shared/map/model.ts";
import { isFelt } from "../../shared/rules/effects/called-roll.ts";
import type { Effect } from "../../shared/rules/effects/effect.ts";
import { type collections, type Trigger, trigger, ZONE_WHENS, type Zone } from "../../shared/rules/ground/records.ts";
import { isOpen, zonesIn } from "../../shared/rules/ground/zones.ts";
import { type Explored, exploredOf, isExplored } from "./lair/explored.ts";
import { keyed } from "./lair/things.ts";
import { known } from "./lair.ts";
import { gmOnly, type Policies } from "./policy.ts";

type Kinds = Pick<Game, "conditionKinds">;

/** What would befall a body, and that a zone leads somewhere, but not where. */
function foreseen(effects: readonly Effect[], kinds: Kinds): Effect[] {
  return effects.flatMap((it): Effect | [] => {
    if (it.kind === "send") return { kind: "send", on: it.on, scene: null, cell: null };
    if (it.kind !== "roll") return isFelt(kinds, it) ? it : [];
    const felt = (price: typeof it.failure) => price.filter((each) => isFelt(kinds, each));
    return { ...it, failure: felt(it.failure), complication: felt(it.complication) };
  });
}

/** Only what a step or a hand would set off. A thing can be seen to be usable even if what it does is secret. */
function shownTriggers({ triggers }: Zone, kinds: Kinds): Trigger[] {
  return triggers.flatMap(({ when, by, on, feet, among, once, spent, effects: all }) => {
    const effects = foreseen(all, kinds);
    const isShown = when === "use" || (effects.length > 0 && ZONE_WHENS.some((it) => it === when));
    return isShown ? { ...trigger.parse({ when, by, on, feet, among, once, spent }), effects } : [];
  });
}

/** The same record for as long as no more of it is explored. */
const lastOf = memo((_: Zone): { shown?: Zone; kinds?: Kinds["conditionKinds"] } => ({}));

function knownPartOf(zone: Zone, explored: Explored, conditionKinds: Kinds["conditionKinds"]): Zone | null {
  const cells = isOpen(zone) ? zone.cells.filter((it) => isExplored(explored, it)) : [];
  if (cells.length === 0) return null;
  const last = lastOf(zone);
  const isSame = last.kinds === conditionKinds && last.shown && isShallowEqual(last.shown.cells, cells);
  if (last.shown && isSame) return last.shown;
  const { id, scene, name, look, slow, cover } = zone;
  const triggers = shownTriggers(zone, { conditionKinds });
  last.kinds = conditionKinds;
  last.shown = { id, scene, name, look, cells, slow, cover, hidden: false, knownTo: [], triggers };
  return last.shown;
}

const believedZones = latest((_: LairMap, actual: readonly Zone[], beliefs: Game["zonesSeen"]) =>
  [...actual.filter(({ id }) => !beliefs[id]), ...recordsOf(beliefs).flatMap(({ zone }) => zone ?? [])].sort((a, b) =>
    a.id < b.id ? -1 : 1,
  ),
);

const knownZones = latest((_: LairMap, zones: readonly Zone[], explored: Explored, kinds: Kinds["conditionKinds"]) =>
  keyed(zones, (zone) => knownPartOf(zone, explored, kinds)),
);

export const policies: Policies<keyof typeof collections> = {
  zones: known((game, map) =>
    knownZones(
      map,
      believedZones(map, zonesIn(game, map.id), scenePart(game.zonesSeen, map.id)),
      exploredOf(game, map),
      game.conditionKinds,
    ),
  ),
  zonesSeen: gmOnly,
  triggers: gmOnly,
  askedTriggers: gmOnly,
};
