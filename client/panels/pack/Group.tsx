import { useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isFighting } from "../../../shared/rules/combat/order.ts";
import { areFoes, byName, creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { boxTool, group, groupTool, takeUpBox } from "../combat/group-tool.tsx";
import { Act } from "../kit/Act.tsx";
import { Toggle } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { useKey } from "../kit/keys.ts";
import { heldTool, pickUp, selection } from "../kit/pointer.ts";
import { turn } from "../play/actor.ts";
import { AutopilotButton } from "./Autopilot.tsx";
import { canPoint } from "./hand.ts";

/** The group's tool comes and goes with the selection, and putting it down lets the selection go. */
function useGroupTool(): void {
  const wasHeld = useRef(false);
  useSignalEffect(() => {
    const isGroup = group.value.length > 1;
    const held = heldTool.value;
    const isPutDown = wasHeld.current && held === null;
    wasHeld.current = held === groupTool;
    if (isPutDown && isGroup) selection.value = [];
    else if (isGroup && held === null) pickUp(groupTool);
    else if (!isGroup && held === groupTool) pickUp(null);
  });
}

function Targets({ members }: { members: readonly Creature[] }): VNode {
  const [subdue, setSubdue] = useState(false);
  const creatures = members.map(({ id }) => id);
  const targets = creaturesIn(view.value, scene.value)
    .filter((other) => isInPlay(other) && !creatures.includes(other.id))
    .filter((other) => other.side === "bystanders" || members.some((member) => areFoes(member, other)));
  return (
    <div class="row wrap">
      {targets.sort(byName).map((target) => (
        <Act key={target.id} class="small" intent={{ type: "attackTogether", creatures, target: target.id, subdue }}>
          <Portrait of={target} size={22} /> {target.name}
        </Act>
      ))}
      {targets.length > 0 ? <Toggle label="Subdue" value={subdue} onChange={setSubdue} /> : "They have no foes here."}
    </div>
  );
}

function Bar({ members }: { members: readonly Creature[] }): VNode {
  const [isAiming, setAiming] = useState(false);
  const creatures = members.map(({ id }) => id);
  const alive = members.filter(isInPlay);
  const areHidden = members.every(({ hidden }) => hidden);
  const allFight = alive.every(({ id }) => isFighting(view.value, id));
  return (
    <section class="panel stack pack-strip" aria-label="Group">
      <div class="row">
        <p class="pack-strip-text">
          <b>{members.length} selected.</b>{" "}
          {canPoint.value && <span class="muted">Click a foe to attack, or a place to walk.</span>}
        </p>
        <button type="button" class="quiet small" aria-label="Let go of the group" onClick={() => pickUp(null)}>
          ✕
        </button>
      </div>
      <div class="row wrap">
        <button type="button" class="small" aria-pressed={isAiming} onClick={() => setAiming(!isAiming)}>
          Attack
        </button>
        <Act class="small" hotkey="h" intent={{ type: "hideCreatures", creatures, hidden: !areHidden }}>
          {areHidden ? "Reveal" : "Hide"}
        </Act>
        {turn.value && (
          <Act
            class="small"
            intent={
              allFight ? { type: "shareSlot", creatures: alive.map(({ id }) => id) } : { type: "joinFight", creatures }
            }
          >
            {allFight ? "Share a turn" : "Add to the fight"}
          </Act>
        )}
        <AutopilotButton creatures={alive} text="Autopilot" />
        <Act class="small danger" intent={{ type: "removeCreatures", creatures }}>
          Remove
        </Act>
      </div>
      {isAiming && <Targets members={members} />}
    </section>
  );
}

export function Group(): VNode | null {
  useGroupTool();
  useKey(isGm.value && canPoint.value ? "b" : undefined, "Select several with a box", takeUpBox);
  if (heldTool.value === groupTool) return <Bar members={group.value} />;
  if (heldTool.value !== boxTool) return null;
  return (
    <section class="panel row pack-strip" aria-label="Select several">
      <p class="pack-strip-text">Drag a box around them.</p>
      <button type="button" class="small" onClick={() => pickUp(null)}>
        Cancel
      </button>
    </section>
  );
}
