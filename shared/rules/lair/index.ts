import type { Hooks } from "../../engine/command.ts";
import { clearMap } from "./blueprints.ts";
import { buildWall, cutPortal, digFloor, fillRock, paintFloor } from "./building.ts";
import { carryLight, setPortal, useDoor } from "./door-commands.ts";
import { drawLine, rubOut } from "./drawing.ts";
import { eraseAt } from "./erasing.ts";
import { placeLight, placeProp, writeMark } from "./furnishing.ts";
import { blankMap, brushFog, setMap } from "./maps.ts";
import { exploreAlong, settleSight } from "./sight.ts";

export const commands = {
  ...{ useDoor, setPortal, carryLight },
  ...{ blankMap, setMap, brushFog },
  ...{ digFloor, paintFloor, fillRock, buildWall, cutPortal, placeProp, placeLight, writeMark, eraseAt },
  ...{ drawLine, rubOut },
};

export const hooks: Hooks = {
  react(play, event) {
    if (event.type === "sceneDeleted") clearMap(play, event.scene);
    if (event.type === "walked") exploreAlong(play, event.creature, event.steps);
  },
  settle: settleSight,
};
