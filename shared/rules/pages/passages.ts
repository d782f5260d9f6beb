import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId, sceneId, whole } from "../../engine/values.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { effectRule } from "../effects/run.ts";
import { playerSeats } from "../table/control.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";
import { movedTo, orderAtFoot, piecesOn, reworded, wordsOf } from "./pieces.ts";
import { MAX_ON_PAGE, type Passage, passage } from "./records.ts";

const findPassage = (view: View, id: string): Passage =>
  view.passages[id] ?? refuse("That passage is no longer there.");

/** With no `passage`, a new one at the foot of the page. Of an old one, what is left out stays as it is. */
export const writePassage = command({
  shape: z.object({ scene: sceneId, passage: idShape.nullable().default(null), ...wordsOf(passage) }),
  by: "gm",
  plan(view, { passage: id, scene, ...words }) {
    const blank = { id: null, scene, cue: "", text: "", read: false };
    return reworded(id ? findPassage(view, id) : { ...blank, order: orderAtFoot(view, "passages", scene) }, words);
  },
  apply: (play, written) => play.put("passages", { ...written, id: written.id ?? play.newId("passage") }),
  label: () => "writing a passage",
});

export const removePassage = command({
  shape: z.object({ passage: idShape }),
  by: "gm",
  plan: (view, args) => findPassage(view, args.passage),
  apply: (play, { id }) => play.remove("passages", id),
  label: () => "removing a passage",
});

export const movePassage = command({
  shape: z.object({ passage: idShape, to: whole(0, MAX_ON_PAGE) }),
  by: "gm",
  plan: (view, { passage: id, to }) => movedTo(piecesOn(view.passages, findPassage(view, id).scene), id, to),
  apply: (play, all) => play.patchEach("passages", all, (it) => ({ order: all.indexOf(it) })),
  label: () => "moving a passage",
});

/** Tells it to whoever is in `scene`, and marks it as read. */
function tellPassage(play: Play, { id, text, scene: home }: Passage, scene: SceneId = home): void {
  play.patch("passages", id, { read: true });
  play.tell({ kind: "textTold", text, privately: false }, witnessesOf(play.game, scene));
  play.announce({ type: "passageRead", passage: id, scene });
}

export const readPassage = command({
  shape: z.object({ passage: idShape }),
  by: "gm",
  plan(view, args) {
    const found = findPassage(view, args.passage);
    const isHeard =
      view.spotlight.the.scene === found.scene ||
      playerSeats(view).some(({ id }) => sceneOfSeat(view, id) === found.scene);
    return isHeard ? found : refuse("Nobody is in this scene to hear it.");
  },
  apply: (play, found) => tellPassage(play, found),
  label: () => "reading a passage",
});

/** It is told where the effect falls, and only once unless `again`. */
export const passageEffect = effectRule("passage", (play, { passage: id, again }, { scene }) => {
  const found = id && play.game.passages[id];
  if (found && (again || !found.read)) tellPassage(play, found, scene ?? found.scene);
});
