import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { isUnheardOf } from "../creatures/secrecy.ts";
import { livingNecromancers, roster } from "../necromancer/roster.ts";
import { turnVeil, withdrawJailers } from "./beats.ts";
import { fatesInOrder, recordFate } from "./fates.ts";
import { STANDINGS } from "./records.ts";
import { forgetScents } from "./scent.ts";

export function openEpilogue(play: Play): void {
  for (const profile of roster(play.game)) {
    const creature = play.game.creatures[profile.id];
    if (!creature || play.game.fates[profile.id] || isUnheardOf(play.game, creature)) continue;
    const { state, nature } = creature;
    const isDead = state === "dead" || (state !== "gone" && nature === "spirit");
    recordFate(play, profile, isDead ? "dead" : state === "gone" ? "lost" : "living");
  }
  withdrawJailers(play);
  turnVeil(play, "epilogue", { mayStand: false, promised: 0 });
  if (play.game.veil.the.unleashed) play.announce({ type: "veilTorn" });
  const fates = fatesInOrder(play.game).map(({ name, fate }) => ({ name, fate }));
  play.tell({ kind: "epilogue", unleashed: play.game.veil.the.unleashed, fates });
}

/** The story ends by itself when the last Necromancer wins, falls or dies. One whom the GM deletes ends nothing. */
export function endWhenNoneRemain(play: Play, before: Game): void {
  const { game } = play;
  if (game.creatures === before.creatures || game.veil.the.phase !== "whole") return;
  if (livingNecromancers(game).length > 0) return;
  if (livingNecromancers(before).some(({ id }) => game.creatures[id])) openEpilogue(play);
}

export const callEpilogue = command({
  shape: z.object({}),
  by: "gm",
  plan(view) {
    if (view.veil.the.phase === "epilogue") refuse("The epilogue is showing already.");
    if (roster(view).length === 0) refuse("There is no Necromancer to tell of.");
  },
  apply: openEpilogue,
  label: () => "the epilogue",
});

/** The Jailers, if they came, have had their fill, and their count starts again. */
export const playOn = command({
  shape: z.object({}),
  by: "gm",
  plan: (view) => (view.veil.the.phase === "epilogue" ? view.veil.the : refuse("There is no epilogue to close.")),
  apply(play, { unleashed }) {
    const passing = fatesInOrder(play.game).filter(({ fate }) => STANDINGS.some((it) => it === fate));
    play.remove("fates", ...passing.map(({ id }) => id));
    if (unleashed) {
      play.patch("notice", "the", { count: 0, magickWeek: null });
      forgetScents(play);
    }
    turnVeil(play, "whole", { unleashed: false });
  },
  label: () => "closing the epilogue",
});
