import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId, sceneId } from "../../engine/values.ts";
import { cellAt } from "../../map/cells.ts";
import { chunkKey } from "../../map/chunks.ts";
import { GLOWS, light, mark, type Prop, prop } from "../../map/model.ts";
import { carryOut, checkOnMap, checkRoomFor, findMap } from "./ground.ts";
import { Groundwork } from "./groundwork.ts";

export const propsOf = (view: View, scene: SceneId): Prop[] =>
  ([] as Prop[]).concat(...ofScene(view.terrain, scene).map(({ props }) => props));

export const placeProp = command({
  shape: z.object({ scene: sceneId, prop }),
  by: "gm",
  plan(view, { scene, prop: placed }) {
    checkOnMap(findMap(view, scene), [placed]);
    const props = propsOf(view, scene);
    checkRoomFor("props", props.length);
    if (props.some(({ kind, x, y }) => kind === placed.kind && x === placed.x && y === placed.y)) {
      refuse("There is one there already.");
    }
    const glow = GLOWS[placed.kind];
    if (glow) checkRoomFor("lights", ofScene(view.lights, scene).length);
    const work = new Groundwork(view, scene);
    const { x, y } = cellAt(placed);
    work.changeProps(chunkKey(x, y), (now) => [...now, placed]);
    return { chunks: work.done(), light: glow && { scene, x: placed.x, y: placed.y, ...glow } };
  },
  apply(play, plan) {
    carryOut(play, plan);
    if (plan.light) play.put("lights", { id: play.newId("l"), ...plan.light });
  },
  label: () => "the new prop",
});

/** A light that is in the same place already is changed instead. */
export const placeLight = command({
  shape: light.omit({ id: true }),
  by: "gm",
  plan(view, placed) {
    checkOnMap(findMap(view, placed.scene), [placed]);
    const lights = ofScene(view.lights, placed.scene);
    const old = lights.find(({ x, y }) => Math.hypot(x - placed.x, y - placed.y) < 0.3);
    if (!old) checkRoomFor("lights", lights.length);
    return { placed, id: old?.id };
  },
  apply(play, { placed, id }) {
    play.put("lights", { id: id ?? play.newId("l"), ...placed });
  },
  label: () => "the light",
});

/** Writes a label or a note, or with `mark` rewrites one. */
export const writeMark = command({
  shape: mark.omit({ id: true }).extend({ mark: idShape.optional() }),
  by: "gm",
  plan(view, { mark: id, ...written }) {
    checkOnMap(findMap(view, written.scene), [written]);
    if (written.text === "") refuse(`Write the ${written.kind} first.`);
    if (written.kind === "label" && written.text.length > 60) refuse("A label is at most 60 characters long.");
    if (!id) checkRoomFor("labels and notes", ofScene(view.marks, written.scene).length);
    else if (!view.marks[id]) refuse(`That ${written.kind} is gone.`);
    return { written, id };
  },
  apply(play, { written, id }) {
    play.put("marks", { id: id ?? play.newId("m"), ...written });
  },
  label: ({ written }) => `the ${written.kind}`,
});
