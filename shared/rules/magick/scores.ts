import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { keepersOf, who } from "../creatures/witnesses.ts";
import { affordable } from "../effects/afford.ts";
import type { EffectOf } from "../effects/effect.ts";
import { effectRule } from "../effects/run.ts";
import { changeScore } from "../necromancer/scores.ts";
import { changeInfluence } from "../rolls/influence.ts";
import { artOf, editArt, freeEssence, investEssence, stoneOf } from "./essence.ts";
import { MAX_HOLDS, MAX_STONE } from "./records.ts";

const scoreOf = (view: View, id: CreatureId, score: EffectOf<"score">["score"]): number =>
  score === "essence" ? freeEssence(view, id) : score === "stone" ? stoneOf(view, id) : (view.sheets[id]?.[score] ?? 0);

/** Essence is lost until a night's rest, and only what a rest would bring back can be regained. */
function changeEssence(play: Play, id: CreatureId, by: number, name: string): void {
  if (by < 0 && artOf(play.game, id).holds.length < MAX_HOLDS)
    investEssence(play, id, { source: "mishap", name, essence: Math.min(-by, freeEssence(play.game, id)) });
  if (by <= 0) return;
  editArt(play, id, (art) => {
    let left = by;
    for (const hold of art.holds.filter(({ until }) => until === "rest")) {
      const freed = Math.min(left, hold.essence);
      hold.essence -= freed;
      left -= freed;
    }
    art.holds = art.holds.filter(({ until, essence }) => until !== "rest" || essence > 0);
  });
}

const scores = effectRule("score", (play, { score, by }, { on, because }) => {
  for (const one of on.filter(({ id }) => play.game.sheets[id])) {
    if (score !== "essence" && score !== "influence" && score !== "stone") {
      changeScore(play, one.id, score, by, "effect", because);
      continue;
    }
    const from = scoreOf(play.game, one.id, score);
    if (score === "essence") changeEssence(play, one.id, by, because);
    else if (score === "stone")
      editArt(play, one.id, (art) => {
        art.stone = Math.min(MAX_STONE, Math.max(0, from + by));
      });
    else changeInfluence(play, one.id, by);
    const now = scoreOf(play.game, one.id, score);
    const told = { actor: who(one), score, by: now - from, now, cause: "effect", about: because } as const;
    if (now !== from) play.tell({ kind: "scoreChanged", ...told }, keepersOf(play.game, one.id));
  }
});

/** To lose Depravity is no price. */
const canPay = affordable.answer((view, effect, id) =>
  effect.kind === "score" && effect.score !== "depravity" ? scoreOf(view, id, effect.score) + effect.by >= 0 : null,
);

export const SCORE_RULES = [scores, canPay];
