import * as z from "zod";
import { command } from "../../engine/command.ts";
import { sceneId } from "../../engine/values.ts";
import { witnessesOf } from "../creatures/witnesses.ts";
import { STINGS } from "./news.ts";
import { findScene } from "./scenes.ts";

/** A short sound for everyone in a scene. It changes nothing, and leaves no line in the chronicle. */
export const playSting = command({
  shape: z.object({ scene: sceneId, sting: z.enum(STINGS) }),
  by: "gm",
  plan: (view, { scene, sting }) => ({ scene: findScene(view, scene).id, sting }),
  apply: (play, { scene, sting }) =>
    play.tell({ kind: "stingPlayed", quiet: true, sting }, witnessesOf(play.game, scene)),
});
