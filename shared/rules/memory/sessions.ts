import * as z from "zod";
import { command } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";

export const startSession = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    const { number, open } = view.gameSession.the;
    return open ? refuse(`Session ${number} is still going on.`) : number + 1;
  },
  apply(play, number) {
    play.patch("gameSession", "the", { number, open: true });
    play.tell({ kind: "sessionStarted", number });
    play.announce({ type: "sessionStarted", number });
  },
  label: (number) => `the start of session ${number}`,
});

export const endSession = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    const { number, open } = view.gameSession.the;
    return open ? number : refuse("No session is going on.");
  },
  apply(play, number) {
    play.patch("gameSession", "the", { open: false });
    play.announce({ type: "sessionEnded", number });
    play.tell({ kind: "sessionEnded", number });
  },
  label: (number) => `the end of session ${number}`,
});
