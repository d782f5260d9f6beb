import { count, flag, text } from "../../engine/told.ts";

export const kinds = {
  seated: { name: text },
  paused: { paused: flag },
  gmChanged: { runsItself: flag },
  /** The GM went back to a save point. Its name may give something away, so only its time is told. */
  wentBack: { to: count },
  /** The GM undid or restored the command that wrote an earlier entry. */
  struck: { entry: text, struck: flag },
};
