import type { Play } from "../../engine/play.ts";

/** Why each advance that is under way must stop. It lasts for one command, so it is no part of the game. */
const halts = new WeakMap<Play, string[]>();

export const isAdvancing = (play: Play): boolean => halts.has(play);

export const isHalted = (play: Play): boolean => Boolean(halts.get(play)?.length);

/** Ends the GM's advance at the present moment, if one is under way. Only the GM reads the reason. */
export function haltAdvance(play: Play, reason: string): void {
  halts.get(play)?.push(reason);
}

/** Does `work` as an advance that can be halted, and returns the reasons for which it was. */
export function advancing(play: Play, work: () => void): string[] {
  const reasons: string[] = [];
  halts.set(play, reasons);
  work();
  halts.delete(play);
  return reasons;
}
