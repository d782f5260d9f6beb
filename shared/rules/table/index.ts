import type { Hooks } from "../../engine/command.ts";
import { leaveOutTheme, restoreTheme, setPaused } from "./care.ts";
import { dropSavePoint, makeSavePoint } from "./save-points.ts";
import * as seating from "./seating.ts";
import { rollFree, say } from "./talk.ts";

export const commands = {
  ...seating,
  say,
  rollFree,
  setPaused,
  leaveOutTheme,
  restoreTheme,
  makeSavePoint,
  dropSavePoint,
};

export const hooks: Hooks = {};
