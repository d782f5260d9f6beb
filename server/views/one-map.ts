import { recordsOf } from "../../shared/engine/collection.ts";
import type { View } from "../../shared/engine/game.ts";
import { memo } from "../../shared/engine/memo.ts";
import { HOMES, isJoined, narrowedTo, partAt } from "../../shared/engine/per-scene.ts";
import type { CreatureId, SceneId } from "../../shared/engine/values.ts";
import { COLLECTION_NAMES, NO_RECORDS } from "../../shared/game.ts";
import { creaturesAtLarge } from "../../shared/rules/creatures/condition.ts";
import { homeOfCreature } from "../../shared/rules/creatures/records.ts";

/** The one scene whose map goes out with a view: the chosen one if the view has it, or else the one in its spotlight. */
export const sceneShownIn = (view: View, chosen: SceneId | null): SceneId | null =>
  chosen && view.scenes[chosen] ? chosen : view.spotlight.the.scene;

function gatherIds(value: unknown, ids: CreatureId[]): CreatureId[] {
  if (typeof value === "string") {
    if (value.startsWith("c_")) ids.push(value as CreatureId);
  } else if (Array.isArray(value)) for (const item of value) gatherIds(item, ids);
  else if (typeof value === "object")
    for (const key in value) gatherIds(value[key as keyof object], gatherIds(key, ids));
  return ids;
}

const idsInRecord = memo((record: object) => gatherIds(record, []));
const idsIn = memo((records: object) => recordsOf(records as Record<string, object>).flatMap(idsInRecord));
const UNPARTED = COLLECTION_NAMES.filter((name) => !HOMES.has(name));

/** Those whom another record points at, such as the played, the cult's Ghouls and all who fight. Some may be no more. */
export function creaturesNamedIn(view: View): Set<CreatureId> {
  const ids = new Set<CreatureId>();
  for (const name of UNPARTED) for (const id of idsIn(view[name])) ids.add(id);
  for (const { master, carrier } of creaturesAtLarge(view)) {
    if (master) ids.add(master);
    if (carrier) ids.add(carrier);
  }
  return ids;
}

const sentCreatures = (view: View, scene: SceneId | null): View["creatures"] => ({
  ...partAt(view.creatures, null, homeOfCreature),
  ...partAt(view.creatures, scene, homeOfCreature),
  ...Object.fromEntries(
    [...creaturesNamedIn(view)].flatMap((id) => (view.creatures[id] ? [[id, view.creatures[id]]] : [])),
  ),
});

/** What goes out of a view: one scene's map and, where there are very many creatures, none that matter only elsewhere. */
export function sentOf(view: View, scene: SceneId | null): View {
  const creatures = isJoined(view.creatures) ? sentCreatures(view, scene) : view.creatures;
  return { ...narrowedTo({ ...view, creatures: NO_RECORDS.creatures }, scene), creatures };
}
