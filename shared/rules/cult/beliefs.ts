import type { Play } from "../../engine/play.ts";
import type { SeatId } from "../../engine/values.ts";
import type { Belief } from "./records.ts";

/** Changes the truth and everyone's idea of it alike. */
export function reviseBeliefs(play: Play, revise: (draft: Belief) => void): void {
  play.edit("warren", "the", (warren) => {
    for (const belief of [warren, warren.common, ...warren.insiders.map((it) => it.belief)]) revise(belief);
  });
}

export const makeKnown = (play: Play, fact: Partial<Belief>): void =>
  reviseBeliefs(play, (belief) => Object.assign(belief, fact));

/** Makes something true, and known to a few players. It stays with them, and does not go with a lent character. */
export function confide(play: Play, fact: Partial<Belief>, witnesses: readonly SeatId[]): void {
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
