import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { CreatureId } from "../../engine/values.ts";
import type { Creature } from "../creatures/records.ts";
import type { Art, Hold } from "./records.ts";

export const artOf = (view: View, id: CreatureId): Art =>
  view.arts[id] ?? { id, holds: [], items: [], laboratory: false, homunculi: [], stone: 0, nextWorking: 0 };

export function editArt(play: Play, id: CreatureId, recipe: (draft: Art) => void): void {
  if (!play.game.arts[id]) play.put("arts", artOf(play.game, id));
  play.edit("arts", id, recipe);
}

export const stoneOf = (view: Pick<View, "arts">, id: CreatureId): number => view.arts[id]?.stone ?? 0;

/** M1. The Essence that a Necromancer has not invested. 0 for one whose sheet is not in the view. */
export function freeEssence(view: View, id: CreatureId): number {
  const invested = artOf(view, id).holds.reduce((sum, hold) => sum + hold.essence, 0);
  return Math.max(0, (view.sheets[id]?.maxEssence ?? 0) - invested);
}

/** Ties up Essence, until a night's rest unless the hold says otherwise. It does not check that there is enough. */
export function investEssence(
  play: Play,
  id: CreatureId,
  given: Pick<Hold, "source" | "essence"> & Partial<Hold>,
): void {
  const hold: Hold = {
    id: play.newId("h"),
    name: "",
    until: "rest",
    effect: null,
    creature: null,
    blocks: 0,
    ...given,
  };
  if (hold.essence === 0 && hold.until !== "ended") return;
  editArt(play, id, (art) => void art.holds.push(hold));
}

export function releaseEssence(play: Play, id: CreatureId, isOver: (hold: Hold) => boolean): void {
  const holds = play.game.arts[id]?.holds;
  if (holds?.some(isOver)) play.patch("arts", id, { holds: holds.filter((hold) => !isOver(hold)) });
}

export function takeItem(play: Play, id: CreatureId, item: string): void {
  const { items } = artOf(play.game, id);
  if (items.some((it) => it.id === item)) play.patch("arts", id, { items: items.filter((it) => it.id !== item) });
}

export function checkEssence(view: View, caster: Creature, essence: number): void {
  const free = freeEssence(view, caster.id);
  if (essence > free) refuse(`That takes ${essence} Essence, and ${caster.name} has ${free} free.`);
}
