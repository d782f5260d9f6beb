import type { VNode } from "preact";
import type { CreatureId, SceneId } from "../../../shared/engine/values.ts";
import { scenesInOrder } from "../../../shared/rules/scenes/scenes.ts";
import { isGm, send, view } from "../../net/state.ts";
import { Select } from "../kit/fields.tsx";
import { selection } from "../kit/pointer.ts";

/** In a creature's menu: sends it to another scene, with the rest of the selection if it is part of one. */
export function SendAway({ creature }: { creature: CreatureId }): VNode | null {
  const elsewhere = scenesInOrder(view.value).filter(({ id }) => id !== view.value.creatures[creature]?.scene);
  if (!isGm.value || elsewhere.length === 0) return null;
  const creatures = selection.value.includes(creature) ? [...selection.value] : [creature];
  const label = creatures.length > 1 ? `Send all ${creatures.length} to a scene` : "Send to a scene";
  return (
    <Select<SceneId | null>
      label={label}
      value={null}
      options={[[null, `${label}…`], ...elsewhere.map(({ id, name }) => [id, name] as const)]}
      onChange={(scene) => scene && send({ type: "sendToScene", scene, creatures })}
    />
  );
}
