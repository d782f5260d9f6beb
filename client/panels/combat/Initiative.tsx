import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { SceneId } from "../../../shared/engine/values.ts";
import { isFighting, slotsOf, takesTurns } from "../../../shared/rules/combat/order.ts";
import type { Slot as OrderSlot } from "../../../shared/rules/combat/records.ts";
import { conditionsOn } from "../../../shared/rules/conditions/bearing.ts";
import { byName, creaturesIn, isAble } from "../../../shared/rules/creatures/condition.ts";
import { isSeen } from "../../../shared/rules/creatures/seen.ts";
import { isGm, scene, send, view } from "../../net/state.ts";
import { intentText } from "../../words/stand.ts";
import { inspect } from "../creatures/inspect.ts";
import { EnduranceBar, enduranceOf } from "../creatures/Summary.tsx";
import { Act } from "../kit/Act.tsx";
import { Flag } from "../kit/Flag.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { selection } from "../kit/pointer.ts";
import { Slot } from "../kit/slots.tsx";
import { actor, isMine, turn } from "../play/actor.ts";

const MOST_MARKS = 2;
const DRAGGED_SLOT = "application/x-ossuary-slot";

function Place({ slot, index, here }: { slot: OrderSlot; index: number; here: SceneId }): VNode | null {
  const element = useRef<HTMLButtonElement>(null);
  const now = view.value;
  const isCurrent = turn.value?.slot === slot.id;
  useEffect(() => {
    if (!isCurrent) return;
    const reveal = (): void => element.current?.scrollIntoView({ inline: "center", block: "nearest" });
    reveal();
    addEventListener("resize", reveal);
    return () => removeEventListener("resize", reveal);
  }, [isCurrent]);
  const members = slot.members.flatMap((id) => now.creatures[id] ?? []);
  const shown = members.find(({ id }) => id === actor.value?.id) ?? members.find(isAble) ?? members[0];
  if (!shown) return null;
  const { initiative = null, actedIn = 0 } = now.combatants[shown.id] ?? {};
  const round = turn.value?.round ?? 0;
  const name = members.length > 1 && !isCurrent ? shown.name.replace(/ \d+$/, "") : shown.name;
  const standing = !takesTurns(now, shown.id)
    ? "skipped"
    : isCurrent
      ? "acting"
      : round > 0 && actedIn >= round
        ? "has acted"
        : "waiting";
  const moveTo = (id: string, to: number): unknown =>
    send({ type: "moveSlot", scene: here, slot: id, to: Math.max(0, to) });
  const onKeyDown = (event: KeyboardEvent): void => {
    const shift = event.shiftKey && { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!shift && event.key !== "Delete") return;
    event.preventDefault();
    if (shift) moveTo(slot.id, index + shift);
    else void send({ type: "leaveFight", creatures: slot.members });
  };
  const onClick = (event: MouseEvent): void => {
    const { left, width, bottom } = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const next = members[(members.indexOf(shown) + 1) % members.length];
    if (isCurrent && next && next !== shown && isMine(next.id)) selection.value = [next.id];
    else inspect(shown.id, { x: left + width / 2, y: bottom });
  };
  const onContextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    inspect(shown.id, { x: event.clientX, y: event.clientY });
  };
  const arranging = isGm.value && {
    draggable: true,
    title: "Drag, or press Shift and an arrow key, to reorder. Delete takes them out of the fight.",
    onKeyDown,
    onDragStart: (event: DragEvent) => event.dataTransfer?.setData(DRAGGED_SLOT, slot.id),
    onDragOver: (event: DragEvent) => event.dataTransfer?.types.includes(DRAGGED_SLOT) && event.preventDefault(),
    onDrop: (event: DragEvent) => {
      const dragged = event.dataTransfer?.getData(DRAGGED_SLOT);
      if (dragged) moveTo(dragged, index);
    },
  };
  const borne = conditionsOn(now, shown.id);
  const pursuit = now.jailers[shown.id];
  const count = members.length > 1 ? `, ${members.length} together` : "";
  return (
    <li>
      <button
        ref={element}
        type="button"
        class="combat-place"
        data-standing={standing}
        data-badge={members.length > 1 ? `×${members.length}` : round === 0 ? (initiative ?? "?") : undefined}
        aria-current={isCurrent}
        aria-label={`${name}${count}, ${standing}, ${[pursuit ? intentText(now, pursuit) : enduranceOf(shown), ...borne.map((it) => it.name)].join(", ")}`}
        onClick={onClick}
        onContextMenu={onContextMenu}
        {...arranging}
      >
        <Portrait of={shown} />
        {shown.hidden && (
          <span class="combat-hidden">
            <Icon name="gi:sight-disabled" />
          </span>
        )}
        <span class="combat-marks">
          {borne.slice(0, MOST_MARKS).map(({ id, icon }) => (
            <Icon key={id} name={icon} />
          ))}
        </span>
        <Slot name="mark" creature={shown.id} />
        <EnduranceBar creature={shown} />
        <span class="combat-name">{name.replace(/^The /, "")}</span>
      </button>
    </li>
  );
}

export function Initiative(): VNode | null {
  const here = scene.value;
  if (!here || !turn.value) return null;
  const outside = creaturesIn(view.value, here)
    .filter((it) => isAble(it) && !isFighting(view.value, it.id))
    .sort(byName);
  const inSight = outside.filter((it) => isSeen(view.value, it));
  const idle = inSight.length > 0 ? inSight : outside;
  return (
    <ol class="combat-order" aria-label="Initiative">
      <Flag name="fight" />
      {slotsOf(view.value, here).map((slot, index) => (
        <Place key={slot.id} slot={slot} index={index} here={here} />
      ))}
      {isGm.value && idle.length > 0 && (
        <li>
          <Act
            class={inSight.length > 0 ? "combat-join combat-join-now" : "combat-join"}
            label={`+${idle.length}: add ${idle.length > 3 ? `${idle.length} more` : idle.map(({ name }) => name).join(", ")} to the fight`}
            intent={{ type: "joinFight", creatures: idle.map(({ id }) => id) }}
          >
            +{idle.length}
          </Act>
        </li>
      )}
    </ol>
  );
}
