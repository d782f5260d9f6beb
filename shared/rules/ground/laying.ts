import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId, sceneId, whole } from "../../engine/values.ts";
import { cellKey, cellOfKey } from "../../map/cells.ts";
import { findMap } from "../lair/ground.ts";
import { findScene } from "../scenes/scenes.ts";
import { fire, type Held, type TriggerKey, triggerAt } from "./firing.ts";
import { MAX_TRIGGERS, MAX_ZONE_TRIGGERS, MAX_ZONES, triggerTerms, type ZoneTerms, zoneTerms } from "./records.ts";
import { zonesIn } from "./zones.ts";

/** Zones and triggers as they are written in data, where whatever has a default may be left out. */
export interface Ground {
  readonly zones?: readonly z.input<typeof zoneTerms>[];
  readonly triggers?: readonly z.input<typeof triggerTerms>[];
}

const tidied = (terms: ZoneTerms): ZoneTerms => ({
  ...terms,
  cells: [...new Set(terms.cells.map(cellKey))].map(cellOfKey),
  knownTo: [...new Set(terms.knownTo)],
});

/** For the plan of any command that calls `placeGround` on a scene that may have some already. */
function checkRoomForGround(view: View, scene: SceneId, { zones = [], triggers = [] }: Ground): void {
  if (zonesIn(view, scene).length + zones.length > MAX_ZONES) refuse(`A map holds at most ${MAX_ZONES} zones.`);
  if (ofScene(view.triggers, scene).length + triggers.length > MAX_TRIGGERS)
    refuse(`A scene holds at most ${MAX_TRIGGERS} triggers, apart from those of its zones.`);
}

/** Adds them to a scene, and returns their ids in the order given. Zones need a map, so place that first. */
export function placeGround(play: Play, scene: SceneId, ground: Ground): { zones: string[]; triggers: string[] } {
  const zones = (ground.zones ?? []).map((it) => ({ id: play.newId("z"), scene, ...tidied(zoneTerms.parse(it)) }));
  const triggers = (ground.triggers ?? []).map((it) => ({ id: play.newId("trig"), scene, ...triggerTerms.parse(it) }));
  if (zones.length > 0) play.put("zones", ...zones);
  if (triggers.length > 0) play.put("triggers", ...triggers);
  return { zones: zones.map(({ id }) => id), triggers: triggers.map(({ id }) => id) };
}

/** Lays a zone, or with `zone` rewrites one. */
export const setZone = command({
  shape: zoneTerms.extend({ scene: sceneId, zone: idShape.optional() }),
  by: "gm",
  plan(view, { scene, zone: id, ...terms }) {
    const { width, height } = findMap(view, scene);
    if (terms.cells.some(({ x, y }) => x >= width || y >= height)) refuse("That lies off the map.");
    if (terms.look === "none" && (terms.slow || terms.cover || terms.triggers.some(({ when }) => when === "use")))
      refuse("Slow ground, cover and things to use need a look that players can see.");
    if (!id) checkRoomForGround(view, scene, { zones: [terms] });
    else if (view.zones[id]?.scene !== scene) refuse("That zone is gone.");
    return { id, scene, terms: tidied(terms) };
  },
  apply: (play, { id, scene, terms }) => play.put("zones", { id: id ?? play.newId("z"), scene, ...terms }),
  label: ({ id, terms }) => `${id ? "the change to" : "laying"} ${terms.name}`,
});

export const removeZone = command({
  shape: z.object({ zone: idShape }),
  by: "gm",
  plan: (view, { zone }) => view.zones[zone] ?? refuse("That zone is gone."),
  apply: (play, { id }) => play.remove("zones", id),
  label: ({ name }) => `removing ${name}`,
});

/** Sets a trigger that needs no cells, or with `trigger` rewrites one. */
export const setTrigger = command({
  shape: triggerTerms.extend({ scene: sceneId, trigger: idShape.optional() }),
  by: "gm",
  plan(view, { scene, trigger: id, ...terms }) {
    findScene(view, scene);
    if (!id) checkRoomForGround(view, scene, { triggers: [terms] });
    else if (view.triggers[id]?.scene !== scene) refuse("That trigger is gone.");
    return { id, scene, terms };
  },
  apply: (play, { id, scene, terms }) => play.put("triggers", { id: id ?? play.newId("trig"), scene, ...terms }),
  label: ({ id, terms }) => `${id ? "the change to" : "setting"} ${terms.name}`,
});

export const removeTrigger = command({
  shape: z.object({ trigger: idShape }),
  by: "gm",
  plan: (view, { trigger }) => view.triggers[trigger] ?? refuse("That trigger is gone."),
  apply: (play, { id }) => play.remove("triggers", id),
  label: ({ name }) => `removing ${name}`,
});

function findArmed(view: View, key: TriggerKey): Held {
  const held = triggerAt(view, key) ?? refuse("That trigger is gone.");
  return held.trigger.spent ? refuse(`${held.name} has fired already.`) : held;
}

/** The GM's word sets off any trigger. `holder` is a scene's trigger, or a zone whose trigger number `index` is meant. */
export const fireTrigger = command({
  shape: z.object({ holder: idShape, index: whole(0, MAX_ZONE_TRIGGERS - 1).default(0) }),
  by: "gm",
  plan: (view, key) => ({ key, name: findArmed(view, key).name }),
  apply: (play, { key }) => fire(play, key),
  label: ({ name }) => `setting off ${name}`,
});

export const answerTrigger = command({
  shape: z.object({ asked: idShape, fires: z.boolean() }),
  by: "gm",
  plan: (view, { asked, fires }) => ({ ...(view.askedTriggers[asked] ?? refuse("That has been answered.")), fires }),
  apply(play, asked) {
    play.remove("askedTriggers", asked.id);
    if (asked.fires) fire(play, asked, asked);
  },
  label: ({ name, fires }) => `${fires ? "setting off" : "passing over"} ${name}`,
});
