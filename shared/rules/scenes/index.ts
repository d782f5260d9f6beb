import type { Hooks } from "../../engine/command.ts";
import { createScene, cutToScene, deleteScene, editScene, endScene, sendToScene } from "./direct.ts";

export const commands = { createScene, editScene, cutToScene, sendToScene, endScene, deleteScene };

export const hooks: Hooks = {};
