import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell, CreatureId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { whyUnready } from "../../../shared/rules/abilities/readiness.ts";
import type { Ability } from "../../../shared/rules/abilities/records.ts";
import { creaturesIn, isAble, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isAimed } from "../../../shared/rules/effects/area.ts";
import type { Pointer, Tool } from "../../board/contract.ts";
import { notify, plan, send, view, whyNot } from "../../net/state.ts";
import { abilityText } from "../../words/abilities.ts";
import { listed } from "../../words/line.ts";
import { inspected } from "../creatures/inspect.ts";
import { Heading } from "../kit/Dialog.tsx";
import { scrollSideways } from "../kit/focus.ts";
import { Portrait } from "../kit/Icon.tsx";
import { heldTool, hint, pickUp, shapes } from "../kit/pointer.ts";
import { putDownChoices } from "../play/actor.ts";
import { shapesOf } from "../play/advice.ts";
import { turnKeyOf } from "../play/aim.ts";
import { likeliestFirst } from "../play/targets.ts";

/** Those further off can be pointed at. */
const MOST_LISTED = 24;

const inHand = signal<{ readonly user: Creature; readonly ability: Ability } | null>(null);

function intentAt(to: Creature | Cell | null): IntentOf<"useAbility"> {
  const { user, ability } = inHand.value ?? {};
  const where = to && ("id" in to ? { target: to.id } : { at: to });
  const creature = user?.id as CreatureId;
  return { type: "useAbility", creature, ability: ability?.id ?? "", turn: user ? turnKeyOf(user) : null, ...where };
}

function noteOn(to: Creature | Cell): string {
  const planned = plan(intentAt(to));
  if (!planned.ok) return planned.reason;
  const { caught } = planned.value;
  const spares = "id" in to && caught.length > 0 && !caught.some(({ id }) => id === to.id);
  return `${spares ? "not caught · " : ""}catches ${listed(caught.map(({ name }) => name)) || "nobody"}`;
}

function mark(to: Creature | Cell | null): void {
  const planned = to && plan(intentAt(to));
  if (!planned?.ok) shapes.value = [];
  else {
    const { actor, steps, ability, aim } = planned.value;
    shapes.value = shapesOf([{ actor, steps, deed: { kind: "ability", ability, aim, target: null } }]);
  }
}

async function loose(to: Creature | Cell | null): Promise<void> {
  const intent = intentAt(to);
  const reason = whyNot(intent);
  if (reason) return notify(reason);
  pickUp(null);
  if (await send(intent)) putDownChoices();
}

const pointedAt = ({ creature, cell }: Pointer): Creature | Cell | null =>
  (creature && view.value.creatures[creature]) || (cell.x >= 0 && cell.y >= 0 ? cell : null);

const tool: Tool = {
  hover(pointer) {
    const to = pointer && pointedAt(pointer);
    mark(to);
    hint.value = pointer && to && { at: pointer.screen, content: <p class="combat-aim">{noteOn(to)}</p> };
  },
  click: (pointer) => void loose(pointedAt(pointer)),
  menu: () => pickUp(null),
};

/** Uses it at once if it needs no aiming. */
export function takeUp(user: Creature, ability: Ability): void {
  const unready = whyUnready(view.value, user, ability);
  inspected.value = null;
  inHand.value = { user, ability };
  if (unready) notify(unready);
  else if (isAimed(ability.area)) pickUp(tool);
  else void loose(null);
}

function TargetList({ user, ability }: { user: Creature; ability: Ability }): VNode {
  const element = useRef<HTMLElement>(null);
  useEffect(() => element.current?.querySelector<HTMLElement>(".combat-targets button")?.focus(), []);
  const targets = creaturesIn(view.value, user.scene)
    .filter((it) => (ability.drags ? !isAble(it) : isInPlay(it)))
    .sort(likeliestFirst(user, "harm"));
  return (
    <section ref={element} class="panel stack combat-card" aria-label="Targets">
      <Heading title={`${ability.name}: choose a target`} onClose={() => pickUp(null)} />
      <p class="muted">{abilityText(view.value, ability)}</p>
      <div class="combat-targets" onWheel={scrollSideways}>
        {targets.slice(0, MOST_LISTED).map((target) => (
          <button
            key={target.id}
            type="button"
            aria-disabled={whyNot(intentAt(target)) !== null}
            onPointerEnter={() => mark(target)}
            onFocus={() => mark(target)}
            onClick={() => loose(target)}
          >
            <Portrait of={target} size={32} />
            <span>
              {target.name} <small>{noteOn(target)}</small>
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

export const Aiming = (): VNode | null =>
  inHand.value && heldTool.value === tool ? <TargetList {...inHand.value} /> : null;
