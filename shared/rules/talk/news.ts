import { count, dice, flag, text } from "../../engine/told.ts";

export const kinds = {
  /** `name` is the speaker's seat. An `actor` is there too when they spoke in character. */
  said: { name: text, text, whisperTo: text.nullable() },
  freeRoll: { name: text, dice, bonus: count, secret: flag },
};
