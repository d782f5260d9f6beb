import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import type { Cell, CreatureId } from "../../engine/values.ts";
import { cellDistance } from "../../map/cells.ts";
import { canStand } from "../../map/steps.ts";
import { findCreature } from "../creatures/find.ts";
import { creatureList, findCreatures, nameOfAll } from "../creatures/list.ts";
import type { Creature } from "../creatures/records.ts";
import { isPlayed } from "../creatures/secrecy.ts";
import { order } from "../effects/effect.ts";
import { effectRule } from "../effects/run.ts";
import type { StandingOrder } from "./records.ts";

/** An order holds only in the scene where it was given. */
export function orderOf(view: View, { id, scene }: Creature): StandingOrder | undefined {
  const given = view.orders[id];
  return given?.scene === scene ? given : undefined;
}

/** E7. Null lifts it. One who lies in wait is hidden, and a patrol comes back to where it began. */
export function giveOrder(play: Play, id: CreatureId, written: z.input<typeof order> | null): void {
  const creature = play.game.creatures[id];
  if (!creature?.scene || !written) {
    play.remove("orders", id);
    return;
  }
  const given = order.parse(written);
  const here = { x: creature.x, y: creature.y };
  const needsHere = given.cells.length < ({ hold: 1, patrol: 2 }[given.kind as string] ?? 0);
  play.put("orders", { ...given, id, scene: creature.scene, cells: [...given.cells, ...(needsHere ? [here] : [])] });
  if (given.kind === "wait" && !isPlayed(play.game, id)) play.patch("creatures", id, { hidden: true });
}

export const orderEffect = effectRule("order", (play, { order: given }, { on, occasion }) => {
  const usual = given?.kind === "guard" ? occasion.source : given?.kind === "hunt" ? occasion.targets[0] : null;
  for (const { id } of on) giveOrder(play, id, given && { ...given, creature: given.creature ?? usual ?? null });
});

/** A patrol's next place is the first of its cells. One that it has come to goes to the back. */
export function keepPatrol(play: Play, id: CreatureId, steps: readonly Cell[]): void {
  const given = play.game.orders[id];
  const [next, ...rest] = given?.kind === "patrol" ? given.cells : [];
  const end = steps.at(-1);
  if (next && end && cellDistance(next, end) <= 1) play.patch("orders", id, { cells: [...rest, next] });
}

export const setOrder = command({
  shape: z.object({ creatures: creatureList, order: order.nullable() }),
  by: "gm",
  plan(view, { creatures, order: given }) {
    const found = findCreatures(view, creatures);
    for (const { id, name, scene, nature } of given ? found : []) {
      if (nature === "jailer") refuse("The Jailers take no orders.");
      if (!scene) refuse(`${name} is in no scene.`);
      if (given?.cells.some((it) => !view.maps[scene] || !canStand(view, scene, it))) refuse("Nobody can stand there.");
      if (given?.kind === "patrol" && given.cells.length === 0) refuse("Pick a place for the patrol to go to.");
      if (given?.kind !== "guard" && given?.kind !== "hunt") continue;
      const other = findCreature(view, given.creature ?? refuse(`Pick someone to ${given.kind}.`));
      if (other.id === id) refuse(`Pick someone else to ${given.kind}.`);
      if (other.scene !== scene) refuse(`${other.name} is not in this scene.`);
    }
    return { found, given };
  },
  apply(play, { found, given }) {
    for (const { id } of found) giveOrder(play, id, given);
  },
  label: ({ found }) => `the order to ${nameOfAll(found)}`,
});
