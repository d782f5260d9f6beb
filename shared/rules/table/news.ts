import { count, dice, flag, type ToldBy, text } from "../../engine/told.ts";

export const kinds = {
  /** `name` is the speaker's seat. An `actor` is there too when they spoke in character. */
  said: { name: text, text, whisperTo: text.nullable() },
  freeRoll: { name: text, dice, bonus: count, secret: flag },
  seated: { name: text },
  paused: { paused: flag },
  /** The GM went back to a save point. Its name may give something away, so only its time is told. */
  wentBack: { to: count },
  /** The GM undid or restored the command that wrote an earlier entry. */
  struck: { entry: text, struck: flag },
};
export type Told = ToldBy<typeof kinds>;

export type GameEvent = never;
