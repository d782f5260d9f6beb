import * as z from "zod";
import { count, listOf, text } from "../../engine/told.ts";

export const kinds = {
  pollOpened: { question: text },
  pollClosed: { question: text, tally: listOf(z.object({ option: text, votes: count })) },
};

export interface GameEvent {
  readonly type: "pollClosed";
  readonly about: string | null;
  readonly votes: readonly number[];
}
