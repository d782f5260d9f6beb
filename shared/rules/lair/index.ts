import { digFloor, fillRock, paintFloor } from "./building.ts";
import { setPortal, useDoor } from "./door-commands.ts";
import { drawLine, rubOut } from "./drawing.ts";
import { eraseAt } from "./erasing.ts";
import { brushFog } from "./fog.ts";
import { placeLight, placeProp, writeMark } from "./furnishing.ts";
import { placeImportedMap } from "./imported.ts";
import { carryLight } from "./lantern.ts";
import { blankMap, setMap } from "./maps.ts";
import type { GameEvent } from "./news.ts";
import { buildWall, cutPortal } from "./walling.ts";

export { hooks } from "./hooks.ts";
export { kinds } from "./news.ts";
export { collections } from "./records.ts";

export declare const event: GameEvent;

export const commands = {
  blankMap,
  brushFog,
  buildWall,
  carryLight,
  cutPortal,
  digFloor,
  drawLine,
  eraseAt,
  fillRock,
  paintFloor,
  placeImportedMap,
  placeLight,
  placeProp,
  rubOut,
  setMap,
  setPortal,
  useDoor,
  writeMark,
};
