import * as z from "zod";
import type { Play } from "../../engine/play.ts";

/** Why time stopped. `name` is that of the creature that it is about, if there is one. */
export const halt = z.object({
  why: z.enum(["death", "hunger", "ceremony", "spiritGone", "disaster", "bereaved", "threshold", "law", "jailers"]),
  name: z.string(),
});
export type Halt = z.infer<typeof halt>;

/** Why the advance must stop, or null while none is under way. */
const advance = (): { halts: Halt[] | null } => ({ halts: null });

export const isAdvancing = (play: Play): boolean => play.local(advance).halts !== null;

export const isHalted = (play: Play): boolean => Boolean(play.local(advance).halts?.length);

/** Ends the GM's advance at the present moment, if one is under way. Only the GM reads the reason. */
export function haltAdvance(play: Play, why: Halt["why"], name = ""): void {
  play.local(advance).halts?.push({ why, name });
}

/** Does `work` as an advance that can be halted, and returns the reasons for which it was. */
export function advancing(play: Play, work: () => void): Halt[] {
  const reasons: Halt[] = [];
  play.local(advance).halts = reasons;
  work();
  play.local(advance).halts = null;
  return reasons;
}
