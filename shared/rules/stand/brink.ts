import type { Play } from "../../engine/play.ts";
import type { CreatureId } from "../../engine/values.ts";
import { editArt } from "../magick/essence.ts";
import { thresholdsOf } from "../necromancer/goals.ts";
import { livingNecromancers } from "../necromancer/roster.ts";
import { playerOf } from "../table/control.ts";

/** What a Necromancer knows, and how much their Stone or their Essence is `short` of its Threshold. */
export interface Brink {
  readonly knowledge: number;
  readonly goal: "stone" | "essence";
  readonly short: number;
}

/** Both lack more than the one captive is worth. The Stone lacks less, since it takes a Major Action and a roll. */
export const BY_STONE: Brink = { knowledge: 6, goal: "stone", short: 9 };
export const BY_ESSENCE: Brink = { knowledge: 8, goal: "essence", short: 3 };

export function putOnBrink(play: Play, id: CreatureId, { knowledge, goal, short }: Brink): void {
  const { liche, transcendence } = thresholdsOf(play.game);
  play.patch("sheets", id, { knowledge, ...(goal === "essence" && { maxEssence: transcendence - short }) });
  if (goal === "stone") editArt(play, id, (art) => Object.assign(art, { laboratory: true, stone: liche - short }));
}

/** One who is made for a promised last stand starts as near to escape as the others, and with an Ally among them. */
export function readyNewcomer(play: Play, id: CreatureId): void {
  const { game } = play;
  if (game.veil.the.promised === 0) return;
  putOnBrink(play, id, BY_STONE);
  const unplayed = livingNecromancers(game).filter((it) => it.id !== id && !playerOf(game, it.id));
  const ally = play.get("profiles", id).ally ?? unplayed.at(-1)?.id ?? null;
  play.patch("profiles", id, { ally });
}
