import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { IntentOf } from "../../../shared/game.ts";
import { byName, creaturesIn, hasFoes } from "../../../shared/rules/creatures/condition.ts";
import { isSeen } from "../../../shared/rules/creatures/seen.ts";
import { scene, view } from "../../net/state.ts";
import { Roster } from "../creatures/Roster.tsx";
import { Act } from "../kit/Act.tsx";
import { Fold } from "../kit/Fold.tsx";
import { Choice, Toggle } from "../kit/fields.tsx";
import { selection } from "../kit/pointer.ts";
import { Slot, shutDrawer } from "../kit/slots.tsx";
import { turn } from "../play/actor.ts";
import { CallRoll, NpcOptions } from "../rolls/CallRoll.tsx";

const initiative = signal<"ask" | "roll" | "set">("ask");
const grouped = signal(false);
const inSightOnly = signal(true);

/** Those whom the party cannot see lie in wait, unless that would leave nobody to fight. */
export function startIntent(here: SceneId): IntentOf<"startFight"> {
  const seen = creaturesIn(view.value, here).filter((it) => !it.bound && isSeen(view.value, it));
  const creatures = inSightOnly.value && hasFoes(seen) ? seen.sort(byName).map(({ id }) => id) : null;
  return { type: "startFight", scene: here, creatures, initiative: initiative.value, grouped: grouped.value };
}

function Start({ here }: { here: SceneId }): VNode {
  const picked = selection.value.filter((id) => view.value.creatures[id]?.scene === here);
  return (
    <>
      <Choice<"ask" | "roll" | "set">
        label="Initiative"
        value={initiative.value}
        options={[
          ["ask", "Players roll"],
          ["roll", "Roll for all"],
          ["set", "I set the order"],
        ]}
        onChange={(value) => {
          initiative.value = value;
        }}
      />
      <Toggle
        label="Creatures of one kind share a turn"
        value={grouped.value}
        onChange={(value) => {
          grouped.value = value;
        }}
      />
      <Toggle
        label="Those out of sight lie in wait"
        value={inSightOnly.value}
        onChange={(value) => {
          inSightOnly.value = value;
        }}
      />
      <div class="row wrap">
        <Act class="primary grow" intent={startIntent(here)} onDone={shutDrawer}>
          Start the fight
        </Act>
        {picked.length > 1 && (
          <Act intent={{ ...startIntent(here), creatures: picked }} onDone={shutDrawer}>
            With the {picked.length} selected
          </Act>
        )}
      </div>
    </>
  );
}

export function FightDrawer(): VNode | null {
  const here = scene.value;
  const current = turn.value;
  if (!here) return null;
  return (
    <>
      {current ? (
        <div class="row wrap">
          <Act
            class="grow"
            intent={{ type: "waiveLimits", scene: here, waived: !current.waived }}
            pressed={current.waived}
          >
            Waive the limits this turn
          </Act>
          <Act class="danger" intent={{ type: "endFight", scene: here }}>
            End the fight
          </Act>
        </div>
      ) : (
        <Start here={here} />
      )}
      <Slot name="fight" />
      <h3>Call for a roll</h3>
      <CallRoll here={here} onDone={shutDrawer} />
      <Fold summary={<summary>Who is here</summary>}>
        <Roster here={here} />
      </Fold>
      <Fold summary={<summary>What NPCs choose</summary>}>
        <NpcOptions />
      </Fold>
    </>
  );
}
