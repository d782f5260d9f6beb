import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { byName, creaturesIn, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { isHolding, isPiloted, pilotableFoes } from "../../../shared/rules/pack/autopilot.ts";
import { playerSeats } from "../../../shared/rules/table/control.ts";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { isGm, scene, send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { heldTool } from "../kit/pointer.ts";
import { openDrawer } from "../kit/slots.tsx";
import { turn } from "../play/actor.ts";
import { playAlone } from "../play/alone.ts";
import { isViolent } from "../play/violence.ts";

/** Switches it on for them all, or off once they all have it. */
export function AutopilotButton({ creatures, text }: { creatures: readonly Creature[]; text: string }): VNode | null {
  const isOn = creatures.every((creature) => isPiloted(view.value, creature));
  if (creatures.length === 0) return null;
  return (
    <Act
      class="small"
      pressed={isOn}
      intent={{ type: "setAutopilot", creatures: creatures.map(({ id }) => id), on: !isOn }}
    >
      <Icon name="gi:puppet" /> {text}
    </Act>
  );
}

export const AutopilotForAll = (): VNode | null =>
  scene.value && <AutopilotButton creatures={pilotableFoes(view.value, scene.value)} text="All foes on autopilot" />;

export function AutopilotToggle({ creature: id }: { creature: CreatureId }): VNode | null {
  const creature = view.value.creatures[id];
  if (!isGm.value || !creature || !isInPlay(creature) || creature.nature === "jailer" || runsItself(view.value))
    return null;
  const set = (on: boolean): unknown => send({ type: "setAutopilot", creatures: [id], on });
  return <Toggle label="Autopilot" value={isPiloted(view.value, creature)} onChange={set} />;
}

/** Always in the same place, so that the GM can take over at any moment. */
export function AutopilotStatus(): VNode | null {
  const now = view.value;
  const piloted = creaturesIn(now, scene.value).filter((creature) => isInPlay(creature) && isPiloted(now, creature));
  if (!isGm.value || piloted.length === 0 || runsItself(now)) return null;
  const isWaiting = turn.value !== undefined && isHolding(now, turn.value.id);
  const names = piloted.sort(byName).map(({ name }) => name);
  return (
    <div class="row wrap pack-status" title={names.join(", ")}>
      <Icon name="gi:puppet" />
      {isWaiting ? "Autopilot waits" : `${names.length === 1 ? names[0] : names.length} on autopilot`}
      {isWaiting && (
        <Act class="small" intent={{ type: "resumeAutopilot", scene: scene.value }}>
          Go on
        </Act>
      )}
      <Act
        class="small"
        hotkey="t"
        intent={{ type: "setAutopilot", creatures: piloted.map(({ id }) => id), on: false }}
      >
        Take over
      </Act>
    </div>
  );
}

export function SoloOffer(): VNode | null {
  const now = view.value;
  const here = scene.value;
  const isOffered = isGm.value && now.autopilot.the?.soloOffered && !runsItself(now) && playerSeats(now).length === 0;
  if (!here || !(here in now.maps || isViolent.value)) return null;
  if (!isOffered || heldTool.value || openDrawer.value || pilotableFoes(now, here).length === 0) return null;
  return (
    <section class="panel row wrap pack-strip" aria-label="Solo fight">
      <p class="pack-strip-text">
        <b>On your own?</b> Play the story with no GM, or only this fight.
      </p>
      <button type="button" class="primary" onClick={playAlone}>
        Play the story
      </button>
      <Act intent={{ type: "startSoloFight", scene: here }}>
        <Icon name="gi:puppet" /> Fight solo
      </Act>
      <Act class="quiet small" label="No solo fight" intent={{ type: "declineSoloFight" }}>
        ✕
      </Act>
    </section>
  );
}
