import * as z from "zod";
import { ofScene } from "../../engine/collection.ts";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { sceneId } from "../../engine/values.ts";
import { PORTAL_KINDS, point, segment } from "../../map/model.ts";
import { lengthOf, pointAlong, segmentBetween } from "../../map/segments.ts";
import { withoutGaps } from "../../map/walls.ts";
import { carryOut, checkOnMap, checkRoomFor, findMap, unlessIdle } from "./ground.ts";
import { Groundwork } from "./groundwork.ts";

const MAX_PORTAL_CELLS = 8;

export const buildWall = command({
  shape: z.object({ scene: sceneId, from: point, to: point }),
  by: "gm",
  plan(view, { scene, from, to }) {
    checkOnMap(findMap(view, scene), [from, to]);
    const wall = segmentBetween(from, to);
    if (lengthOf(wall) < 0.1) refuse("Drag from one end of the wall to the other.");
    const work = new Groundwork(view, scene);
    work.build([wall]);
    return unlessIdle({ chunks: work.done() }, "There is a wall there already.");
  },
  apply: carryOut,
  label: () => "the new wall",
});

/** Sets a door, a window or a secret door along a line, in place of any wall or portal that was there. */
export const cutPortal = command({
  shape: z.object({ scene: sceneId, line: segment, kind: z.enum(PORTAL_KINDS) }),
  by: "gm",
  plan(view, { scene, line, kind }) {
    checkOnMap(findMap(view, scene), [pointAlong(line, 0), pointAlong(line, 1)]);
    if (lengthOf(line) < 0.2 || lengthOf(line) > MAX_PORTAL_CELLS) {
      refuse(`A door or a window is between a fifth of a cell and ${MAX_PORTAL_CELLS} cells wide.`);
    }
    const all = ofScene(view.portals, scene);
    checkRoomFor("doors and windows", all.length);
    const replaced = all.filter((portal) => withoutGaps([portal.line], [line])[0] !== portal.line);
    const work = new Groundwork(view, scene);
    work.build(
      replaced.map((portal) => portal.line),
      [],
    );
    work.breach([line]);
    return { chunks: work.done(), gone: { portals: replaced }, portal: { scene, kind, line } };
  },
  apply(play, plan) {
    carryOut(play, plan);
    play.put("portals", { id: play.newId("p"), ...plan.portal, open: false, locked: false });
  },
  label: ({ portal }) => `the new ${portal.kind === "secret" ? "secret door" : portal.kind}`,
});
