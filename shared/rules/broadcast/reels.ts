import * as z from "zod";
import { command } from "../../engine/command.ts";
import { digestOf } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import type { Reel } from "./records.ts";

export const runningReel = (view: View): Reel | undefined => Object.values(view.reels).find((reel) => !reel.end);

/** Reveals the open seed if a session was using it, and takes a new one either way. */
export function endReel(play: Play): void {
  const reel = runningReel(play.game);
  const { open: count, seal } = play.game.draws.the;
  if (reel) play.patch("reels", reel.id, { end: { at: play.world.now, seed: play.game.seeds.the.open, count, seal } });
  play.patch("seeds", "the", { open: play.world.random(44) });
  play.patch("draws", "the", { open: 0, seal: "", latest: [] });
}

export function startReel(play: Play, session: number): void {
  endReel(play);
  const commitment = digestOf(play.game.seeds.the.open);
  play.put("reels", { id: play.newId("reel"), session, from: play.world.now, commitment, stirredBy: [], end: null });
  // What was laid bare was a finished campaign. New play has new secrets.
  play.patch("broadcast", "the", { laidBare: false });
}

/** Each seated page sends this once a session, after it has seen the commitment. */
export const stirDice = command({
  by: "seated",
  whilePaused: true,
  shape: z.object({ reel: idShape, salt: z.string().regex(/^[\w-]{16,64}$/, "must be 16 to 64 letters or digits") }),
  plan(view, args, sender) {
    const reel = runningReel(view);
    if (reel?.id !== args.reel) refuse("That session has ended.");
    if (reel.stirredBy.includes(sender.seat)) refuse("You have already stirred this session's dice.");
    return args;
  },
  apply(play, { reel, salt }): void {
    play.edit("reels", reel, ({ stirredBy }) => stirredBy.push(play.sender.seat));
    play.stir(salt);
  },
});
