import * as z from "zod";
import { command } from "../../engine/command.ts";
import { digestOf } from "../../engine/dice.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import type { Chain, Reel } from "./records.ts";

export const runningReel = (view: View): Reel | undefined => Object.values(view.reels).find((reel) => !reel.end);

/** The seal that a seed's dice start from. It vouches for all that came before them in the session. */
export const sealAfterChains = (earlier: readonly Chain[]): string =>
  earlier.length === 0
    ? ""
    : digestOf(earlier.map((it) => [it.commitment, it.seed, it.start, it.seal, it.count].join(" ")).join("\n"));

function takeNewSeed(play: Play, seal: string): void {
  play.patch("seeds", "the", { open: play.world.random(44) });
  play.patch("draws", "the", { open: 0, seal, latest: [] });
}

/** Every chain of dice in a recording. That of a running one has no seed to show. */
function chainsOf({ game, world }: Play, { from, resumedAt, commitment, earlier, end }: Reel): Chain[] {
  const { open, seal: now } = game.draws.the;
  const { at: to, seed, count, seal } = end ?? { at: world.now, seed: null, count: open, seal: now };
  return [...earlier, { from: resumedAt ?? from, to, commitment, seed, start: sealAfterChains(earlier), seal, count }];
}

/** Goes on with a recording under a new seed. */
function resume(play: Play, reel: Reel, chains: readonly Chain[]): void {
  const earlier = chains.filter(({ count }) => count > 0);
  takeNewSeed(play, sealAfterChains(earlier));
  const commitment = digestOf(play.game.seeds.the.open);
  const resumedAt = reel.from === play.world.now ? null : play.world.now;
  play.put("reels", { ...reel, commitment, stirredBy: [], end: null, earlier, resumedAt });
}

/** Reveals the seed of the running recording, which is then used no more. */
function stop(play: Play): void {
  const reel = runningReel(play.game);
  if (!reel) return;
  const { open: count, seal } = play.game.draws.the;
  play.patch("reels", reel.id, { end: { at: play.world.now, seed: play.game.seeds.the.open, count, seal } });
  takeNewSeed(play, "");
}

/**
 * Starts a session's recording, or takes up the one that it had before an undo. That takes in the time since, with any
 * later session whose start was undone, so each session has one recording and no two overlap.
 */
export function record(play: Play, session: number): void {
  stop(play);
  const { now } = play.world;
  const reels = Object.values(play.game.reels)
    .filter((reel) => reel.session >= session)
    .sort((a, b) => a.from - b.from);
  const chains = reels.flatMap((reel) => chainsOf(play, reel));
  const { open: count, seal } = play.game.draws.the;
  const last = chains.at(-1);
  if (last) chains.push({ from: last.to, to: now, commitment: null, seed: null, start: "", seal, count });
  play.remove("reels", ...reels.map(({ id }) => id));
  const { id, from } = reels[0] ?? { id: play.newId("reel"), from: now };
  resume(play, { id, session, from, commitment: "", stirredBy: [], end: null, earlier: [], resumedAt: null }, chains);
  // What was laid bare was a finished campaign. New play has new secrets.
  play.patch("broadcast", "the", { laidBare: false });
}

export function endRecording(play: Play, session: number): void {
  if (!runningReel(play.game)) record(play, session);
  stop(play);
}

/** Recordings are outside undo, since a revealed seed cannot be taken back. They follow the session instead. */
export function followSession(play: Play): void {
  const { number, open } = play.game.gameSession.the;
  if (!open) stop(play);
  else if (runningReel(play.game)?.session !== number) record(play, number);
}

/** For an imported table. The seed of a session that was under way stayed behind, so it goes on with a new one. */
export function replaceLostSeed(play: Play): void {
  const reel = runningReel(play.game);
  if (reel) {
    play.remove("reels", reel.id);
    resume(play, { ...reel, id: play.newId("reel") }, chainsOf(play, reel));
  }
  followSession(play);
}

/** When the last session that stands ended did so, or 0. */
export function endOfLastSession({ reels, gameSession }: Pick<View, "reels" | "gameSession">): number {
  const ended = Object.values(reels).filter(({ session }) => session <= gameSession.the.number);
  return Math.max(0, ...ended.map(({ end }) => end?.at ?? 0));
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
