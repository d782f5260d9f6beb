import type { Score, Told } from "../../shared/rules/necromancer/news.ts";
import type { Wording } from "./line.ts";

export const SCORE_NAMES: Record<Score, string> = {
  knowledge: "Knowledge",
  depravity: "Depravity",
  maxEssence: "maximum Essence",
};

export const wording: Wording<Told> = {
  scoreChanged: ({ actor, score, by, now, cause }) => ({
    tone: score === "depravity" && by > 0 ? "harm" : "magick",
    lead: actor.name,
    text: `${by > 0 ? "gains" : score === "knowledge" ? "spends" : "loses"} ${Math.abs(by)} ${SCORE_NAMES[score]}`,
    verdict: "private",
    detail: `For ${cause}. Now ${now}.`,
  }),
};
