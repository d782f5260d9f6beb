import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import { byName, creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import { view, whyNot } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { selection } from "../kit/pointer.ts";
import { inspect } from "./inspect.ts";

/** Every creature in a scene, to select or open with no map and no mouse. */
export function Roster({ here }: { here: SceneId }): VNode {
  const clear = { type: "clearDead", scene: here } as const;
  return (
    <ul class="creatures-roster">
      {creaturesIn(view.value, here)
        .toSorted(byName)
        .map((creature) => {
          const { id, name, endurance, maxEndurance, state } = creature;
          const others = selection.value.filter((it) => it !== id);
          const open = (event: MouseEvent): void => {
            const { right, top } = (event.currentTarget as HTMLElement).getBoundingClientRect();
            inspect(id, { x: right, y: top });
          };
          return (
            <li key={id} class="row">
              <input
                type="checkbox"
                aria-label={`Select ${name}`}
                checked={selection.value.includes(id)}
                onChange={(event) => {
                  selection.value = event.currentTarget.checked ? [...others, id] : others;
                }}
              />
              <button type="button" class="quiet grow" onClick={open}>
                <Portrait of={creature} size={28} />
                <span class="grow">{name}</span>
                {state === "up" ? `${endurance} of ${maxEndurance}` : state}
              </button>
            </li>
          );
        })}
      {whyNot(clear) === null && (
        <li>
          <Act class="small" intent={clear}>
            Clear the dead
          </Act>
        </li>
      )}
    </ul>
  );
}
