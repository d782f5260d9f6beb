import { centreOf } from "../../../shared/map/cells.ts";
import { byName } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isGm, lookingAt, scene, view } from "../../net/state.ts";
import { board } from "../kit/pointer.ts";
import type { Finding } from "../kit/slots.tsx";
import { inspect } from "./inspect.ts";
import { enduranceOf } from "./Summary.tsx";

function goTo(creature: Creature): void {
  if (creature.scene === scene.value) board.value?.focus(centreOf(creature));
  else if (isGm.value) lookingAt.value = creature.scene;
  inspect(creature.id, { x: innerWidth / 2, y: innerHeight / 4 });
}

export function findCreatures(): Finding[] {
  const { creatures, scenes } = view.value;
  const isAway = (it: Creature): number => Number(it.scene !== scene.value);
  return Object.values(creatures)
    .filter(({ state }) => state !== "gone")
    .sort((a, b) => isAway(a) - isAway(b) || byName(a, b))
    .map((creature) => ({
      kind: "Creature",
      label: creature.name,
      note: isAway(creature)
        ? (creature.scene && scenes[creature.scene]?.name) || "in no scene"
        : enduranceOf(creature),
      run: () => goTo(creature),
    }));
}
