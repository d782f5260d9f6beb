import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { type SceneId, sceneId } from "../../engine/values.ts";
import type { Sender } from "../../engine/viewer.ts";
import { endTurn } from "../combat/fight.ts";
import { actingIn } from "../combat/order.ts";
import { nextTurn } from "../combat/turns.ts";
import { nameOfAll } from "../creatures/list.ts";
import type { Creature } from "../creatures/records.ts";
import { heeds, playTurn, suggestTurn } from "./tactics.ts";

export const turnShape = z.object({ scene: sceneId, turn: z.string().max(80) });

/** For a `plan`: those whose turn it is, if it is the named turn and it could be ended. */
export function findActing(view: View, args: z.infer<typeof turnShape>, sender: Sender): Creature[] {
  endTurn.plan(view, args, sender);
  const acting = actingIn(view, args.scene);
  if (acting.some(({ nature }) => nature === "jailer")) refuse("The Jailers follow no suggestion.");
  return acting.length > 0 ? acting : refuse("It is nobody's turn.");
}

/** A move can itself end the turn or the fight. */
export function finishTurn(play: Play, scene: SceneId, turn: string): void {
  if (play.game.turns[scene]?.key === turn) nextTurn(play, scene);
}

export const turnLabel = (acting: readonly Creature[]): string => `the turn of ${nameOfAll(acting)}`;

/** Plays the suggested move of everyone in the acting slot, and ends its turn. Whoever can uses the picked `ability`. */
export const takeSuggestedTurn = command({
  shape: turnShape.extend({ ability: z.string().max(80).nullable().default(null) }),
  by: "gm",
  plan(view, { ability, ...args }, sender) {
    const acting = findActing(view, args, sender);
    const moves = suggestTurn(view, acting, ability);
    if (!heeds(moves, ability)) refuse("That ability would reach nobody this turn.");
    return { ...args, ability, acting, moves };
  },
  apply(play, { scene, turn, moves, ability }) {
    playTurn(play, moves, ability);
    finishTurn(play, scene, turn);
  },
  label: ({ acting }) => turnLabel(acting),
});
