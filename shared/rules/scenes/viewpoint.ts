import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { creatureId } from "../../engine/values.ts";
import { findControlled } from "../creatures/find.ts";
import { sceneOfSeat } from "../table/whereabouts.ts";

/** A player goes over to the scene of another creature that they play, such as one that was lent to them. */
export const followCreature = command({
  shape: z.object({ creature: creatureId }),
  by: "seated",
  whilePaused: true,
  plan(view, { creature }, { role, seat }) {
    if (role === "gm") refuse("The GM can open any scene.");
    const { name, scene, state } = findControlled(view, { role, seat }, creature);
    if (scene === null || state === "gone") refuse(`${name} is in no scene.`);
    return scene === sceneOfSeat(view, seat) ? refuse(`${name} is here.`) : { seat, creature, scene };
  },
  apply(play, { seat, creature, scene }) {
    play.put("viewpoints", { id: seat, creature });
    play.tell({ kind: "sceneOpened", name: play.get("scenes", scene).name }, [seat]);
  },
});

/** A player who has left, or who has been given other characters, follows nobody. */
export function dropStrayViewpoints(play: Play, before: Game): void {
  const { seats, viewpoints } = play.game;
  if (seats === before.seats) return;
  const stray = Object.values(viewpoints).filter(
    ({ id }) => seats[id]?.owns[0] !== before.seats[id]?.owns[0] || !seats[id],
  );
  play.remove("viewpoints", ...stray.map(({ id }) => id));
}
