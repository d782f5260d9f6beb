import type * as z from "zod";
import type { View } from "./game.ts";
import type { Play } from "./play.ts";
import type { Sender } from "./viewer.ts";

/**
 * Something that a seat can do. `plan` gets only what the sender knows and is the only half that may refuse, so no
 * refusal can leak a secret, and the page calls it for its previews. `apply` gets the whole game.
 */
export interface Command<Shape extends z.ZodObject = z.ZodObject, Plan = unknown> {
  readonly shape: Shape;
  /** "server" commands come from an HTTP route or a timer, never from a socket, and act with the GM's rights. */
  readonly by: "gm" | "seated" | "server";
  /** A player may send it while play is paused. */
  readonly whilePaused?: true;
  /** Stored with no seat, and only a keyed hash of the sender's id (S1). */
  readonly anonymous?: true;
  plan(view: View, args: z.infer<Shape>, sender: Sender): Plan;
  apply(play: Play, plan: Plan): void;
  /** What the GM's undo button calls it, such as "Isaut's attack". */
  label?(plan: Plan): string;
}

export const command = <Shape extends z.ZodObject, Plan>(definition: Command<Shape, Plan>): Command<Shape, Plan> =>
  definition;

/** A command that the server sends by itself, as the GM, if the game still calls for it after that long. */
export interface Cue {
  readonly afterMs: number;
  readonly intent: { readonly type: string; readonly [argument: string]: unknown };
}
