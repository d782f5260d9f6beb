import type { Play } from "../../engine/play.ts";
import type { Cell, CreatureId, SceneId } from "../../engine/values.ts";
import { spawn } from "../creatures/spawn.ts";

/** One Ghoul in each den: the Monarch in the first, a talker in every sixth from the second, and ferals in the rest. */
export const fillDens = (play: Play, scene: SceneId, dens: readonly Cell[]): CreatureId[] =>
  dens.map((den, index) => spawn(play, index === 0 ? "monarch" : index % 6 === 1 ? "talker" : "feral", scene, den));
