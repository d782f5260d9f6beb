import type { Hooks } from "../../engine/command.ts";
import { createScene, cutToScene, deleteScene, editScene, endScene, sendToScene } from "./direct.ts";
import { placeLoop, removeLoop } from "./loops.ts";
import {
  clearPortrait,
  dropStrayPictures,
  placeImportedMap,
  placePicture,
  removeHandout,
  shareHandout,
} from "./pictures.ts";

export const commands = {
  createScene,
  editScene,
  cutToScene,
  sendToScene,
  endScene,
  deleteScene,
  placeImportedMap,
  placePicture,
  clearPortrait,
  shareHandout,
  removeHandout,
  placeLoop,
  removeLoop,
};

export const hooks: Hooks = { settle: dropStrayPictures };
