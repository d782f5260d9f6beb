import * as z from "zod";
import type { Game } from "../../shared/engine/game.ts";
import { sceneId } from "../../shared/engine/values.ts";
import type { Sender, Viewer } from "../../shared/engine/viewer.ts";
import type { Signal } from "../../shared/protocol/messages.ts";
import { sceneSeenBy } from "../views/project.ts";

const place = z.object({ x: z.number().min(-999).max(999), y: z.number().min(-999).max(999) });

export const signalShape = z.union([
  z.object({ type: z.enum(["ping", "pull"]), scene: sceneId, at: place }),
  z.object({ type: z.literal("ruler"), scene: sceneId, points: z.array(place).max(16) }),
]) satisfies z.ZodType<Signal>;

const isIn = (game: Game, viewer: Viewer, { scene }: Signal): boolean =>
  viewer.role === "gm" || sceneSeenBy(game, viewer) === scene;

export function reachesViewer(game: Game, signal: Signal, sender: Sender, viewer: Viewer): boolean {
  if (signal.type === "pull" && sender.role !== "gm") return false;
  // What the GM measures would give away where the hidden things are.
  if (signal.type === "ruler" && sender.role === "gm") return viewer.role === "gm";
  return isIn(game, sender, signal) && isIn(game, viewer, signal);
}

/** The GM's pings and pulls go on to the galleries, which pass them on unless they are behind. */
export const signalChannel = (table: string): string => `signal:${table}`;
