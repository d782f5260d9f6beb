import type { Play } from "../../engine/play.ts";

/** Why the advance must stop, or null while none is under way. */
const advance = (): { halts: string[] | null } => ({ halts: null });

export const isAdvancing = (play: Play): boolean => play.local(advance).halts !== null;

export const isHalted = (play: Play): boolean => Boolean(play.local(advance).halts?.length);

/** Ends the GM's advance at the present moment, if one is under way. Only the GM reads the reason. */
export function haltAdvance(play: Play, reason: string): void {
  play.local(advance).halts?.push(reason);
}

/** Does `work` as an advance that can be halted, and returns the reasons for which it was. */
export function advancing(play: Play, work: () => void): string[] {
  const reasons: string[] = [];
  play.local(advance).halts = reasons;
  work();
  play.local(advance).halts = null;
  return reasons;
}
