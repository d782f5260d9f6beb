import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Belief } from "./records.ts";

/** Changes the truth and everyone's idea of it alike. */
export function reviseBeliefs(play: Play, revise: (draft: Belief) => void): void {
  play.edit("warren", "the", (warren) => {
    for (const belief of [warren, warren.common, ...warren.insiders.map((it) => it.belief)]) revise(belief);
  });
}

export const makeKnown = (play: Play, fact: Partial<Belief>): void =>
  reviseBeliefs(play, (belief) => Object.assign(belief, fact));

/** Makes something true, and known to a few. They go to the end of the list, where a player's best knowledge is. */
export function confide(play: Play, fact: Partial<Belief>, witnesses: readonly CreatureId[]): void {
  const { insiders, common } = play.game.warren.the;
  const told = witnesses.map((id) => ({
    id,
    belief: { ...(insiders.find((it) => it.id === id)?.belief ?? common), ...fact },
  }));
  play.patch("warren", "the", {
    ...fact,
    insiders: [...insiders.filter(({ id }) => !witnesses.includes(id)), ...told],
  });
}
