import { createScene, cutToScene, deleteScene, editScene, endScene, sendToScene } from "./direct.ts";
import { placeLoop, removeLoop } from "./loops.ts";
import type { GameEvent } from "./news.ts";
import { clearPortrait, placePicture, removeHandout, shareHandout, writeHandout } from "./pictures.ts";
import { playSting } from "./stings.ts";
import { followCreature } from "./viewpoint.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = {
  clearPortrait,
  createScene,
  cutToScene,
  deleteScene,
  editScene,
  endScene,
  followCreature,
  placeLoop,
  placePicture,
  playSting,
  removeHandout,
  removeLoop,
  sendToScene,
  shareHandout,
  writeHandout,
};
