import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { notify, view } from "../../net/state.ts";
import { hitChances } from "../../words/odds.ts";
import { enduranceOf } from "../creatures/Summary.tsx";
import { scrollSideways, stepByArrows } from "../kit/focus.ts";
import { Portrait } from "../kit/Icon.tsx";
import { shapes } from "../kit/pointer.ts";
import type { Deed } from "../play/actor.ts";
import { type Aim, aimAt, carryOut, suits } from "../play/aim.ts";
import { likeliestFirst } from "../play/targets.ts";
import { mayHitAtAPrice, successOf } from "./AimCard.tsx";

/** Each row costs a search for a path. Those further off can be pointed at on the map. */
const MOST_ON_A_MAP = 12;

function noteOf({ attack, reason, intent, feet }: Aim): string {
  if (reason) return intent ? `out of reach · walk ${feet} ft` : reason;
  const parts = [
    feet > 0 && `walk ${feet} ft`,
    attack && hitChances(attack.odds, !attack.shove && mayHitAtAPrice(attack)),
    attack && successOf(attack)?.replace("would block it", "blocks"),
  ];
  return parts.filter(Boolean).join(" · ") || "in reach";
}

/** Everyone that a deed could be done to, foes first and then by distance: the way to act with no map or no mouse. */
export function Targets({ creature, deed }: { creature: Creature; deed: Deed }): VNode {
  const targets = creaturesIn(view.value, creature.scene)
    .filter((target) => suits(creature, deed, target))
    .sort(likeliestFirst(creature, deed.kind === "attack" ? "harm" : "handle"))
    .slice(0, creature.scene && view.value.maps[creature.scene] ? MOST_ON_A_MAP : undefined);
  const draw = (aim: Aim | null): void => {
    shapes.value = aim?.shapes ?? [];
  };
  useEffect(() => () => draw(null), []);
  if (targets.length === 0) return <p class="muted">There is nobody here to do that to.</p>;
  return (
    <div class="combat-targets" role="toolbar" aria-label="Targets" onKeyDown={stepByArrows} onWheel={scrollSideways}>
      {targets.map((target) => {
        const aim = aimAt(creature, deed, target);
        const note = `${deed.kind === "attack" && target.side === creature.side ? "your side · " : ""}${noteOf(aim)}`;
        return (
          <button
            key={target.id}
            type="button"
            aria-label={`${aim.title}: ${note}`}
            aria-description={enduranceOf(target)}
            title={aim.reason ?? undefined}
            aria-disabled={!aim.intent}
            onPointerEnter={() => draw(aim)}
            onFocus={() => draw(aim)}
            onPointerLeave={() => draw(null)}
            onClick={() => (aim.intent ? carryOut(aim) : notify(aim.reason ?? ""))}
          >
            <Portrait of={target} size={32} />
            <span class="combat-target">
              {target.name} <small>{note}</small>
            </span>
          </button>
        );
      })}
    </div>
  );
}
