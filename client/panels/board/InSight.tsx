import type { VNode } from "preact";
import { cellDistance } from "../../../shared/map/cells.ts";
import { byName, creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { scene, view } from "../../net/state.ts";
import { SIDE_NAMES } from "../../words/creatures.ts";
import { inspect } from "../creatures/inspect.ts";
import { Summary } from "../creatures/Summary.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { acting } from "../kit/pointer.ts";
import { actor } from "../play/actor.ts";
import { bearingOf } from "../play/bearing.ts";
import { freeInset, insets } from "../play/frame.ts";

function Member({ creature, from }: { creature: Creature; from?: Creature }): VNode {
  const open = ({ currentTarget }: MouseEvent): void => {
    const { left, bottom } = (currentTarget as HTMLElement).getBoundingClientRect();
    inspect(creature.id, { x: left, y: bottom });
  };
  return (
    <button type="button" aria-current={acting.value.includes(creature.id)} onClick={open}>
      <Portrait of={creature} size={40} />
      <div class="grow">
        <Summary creature={creature} />
        {from && from !== creature && <p class="muted">{bearingOf(from, creature)}</p>}
      </div>
    </button>
  );
}

/** Stands in for a map that cannot be drawn: everyone in sight, by side and nearest first. */
export function InSight({ why }: { why: string }): VNode {
  const from = actor.value ?? (acting.value[0] && view.value.creatures[acting.value[0]]);
  const present = creaturesIn(view.value, scene.value)
    .filter(isInPlay)
    .sort((a, b) => (from ? cellDistance(from, a) - cellDistance(from, b) : 0) || byName(a, b));
  // The end of the list can be scrolled out from under a prompt.
  const { prompt } = insets.value;
  const paddingBottom = prompt && prompt.bottom - prompt.top;
  return (
    <section class="board-failure stack" aria-label="In sight" style={{ inset: freeInset.value, paddingBottom }}>
      <h2>{from ? `Around ${from.name}` : "In sight"}</h2>
      {Object.entries(SIDE_NAMES).map(([side, name]) => {
        const members = present.filter((creature) => creature.side === side);
        return (
          members.length > 0 && (
            <fieldset key={side} class="board-roster">
              <legend>{name}</legend>
              {members.map((creature) => (
                <Member key={creature.id} creature={creature} from={from} />
              ))}
            </fieldset>
          )
        );
      })}
      <p class="muted">{why}</p>
    </section>
  );
}
