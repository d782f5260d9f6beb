import type { Hooks } from "../../engine/command.ts";
import { clearMap } from "./blueprints.ts";
import { carryLight, setPortal, useDoor } from "./door-commands.ts";
import { settleSight } from "./sight.ts";

export const commands = { useDoor, setPortal, carryLight };

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "sceneDeleted") clearMap(play, event.scene);
  },
  settle: settleSight,
};
