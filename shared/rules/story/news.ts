import { listOf, text } from "../../engine/told.ts";

export const kinds = {
  /** Whom a player now plays besides their own. */
  stoodIn: { player: text, names: listOf(text) },
  passedOver: { player: text },
  storyEnded: { title: text, text },
};
