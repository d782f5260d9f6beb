import type { View } from "../../../shared/engine/game.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";

/** Those present in a scene, by side and name, each servant after its master. */
export function castOf(view: View, scene: SceneId | null): Creature[] {
  const rank = ({ side, master, name, id }: Creature): string => `${side} ${(master && view.creatures[master]?.name) ?? name} ${master ? name : ""} ${id}`;
  return Object.values(view.creatures)
    .filter((it) => scene !== null && it.scene === scene && it.state !== "gone")
    .sort((a, b) => rank(a).localeCompare(rank(b), "en", { numeric: true }));
}
