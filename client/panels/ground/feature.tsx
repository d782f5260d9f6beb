import type { VNode } from "preact";
import { triggerAt } from "../../../shared/rules/ground/firing.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { triggerText } from "../../words/ground.ts";
import { Act } from "../kit/Act.tsx";
import { lazy } from "../kit/lazy.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import type { Feature } from "../kit/slots.tsx";
import { placeOf } from "../play/footing.ts";
import { GroundActions } from "./using.tsx";
import "./ground.css";

const GroundDrawer = lazy(async () => (await import("./GroundDrawer.tsx")).GroundDrawer);

/** The oldest of the triggers that wait for the GM. */
function Asked(): VNode | null {
  const now = view.value;
  const [asked] = Object.values(now.askedTriggers).sort((a, b) => a.since - b.since || a.id.localeCompare(b.id));
  if (!asked) return null;
  const { id, name } = asked;
  const doer = asked.doer && now.creatures[asked.doer];
  const held = triggerAt(now, asked);
  return (
    <Prompt key={id} label={`Does it fire? ${name}`}>
      <p>
        <b>{name}</b> is set off{doer && ` by ${doer.name}`}
        {asked.scene !== scene.value && `, in ${now.scenes[asked.scene]?.name}`}.
      </p>
      {held && <p class="muted">{triggerText(held.trigger, placeOf(asked.scene))}</p>}
      <div class="row">
        <Act class="primary" hotkey="y" intent={{ type: "answerTrigger", asked: id, fires: true }}>
          It fires
        </Act>
        <Act intent={{ type: "answerTrigger", asked: id, fires: false }}>Not this time</Act>
      </div>
    </Prompt>
  );
}

export const feature: Feature = {
  slots: { actions: [GroundActions] },
  prompts: [{ urgency: "now", Content: Asked }],
  sections: [
    {
      id: "ground",
      place: "map",
      label: "Ground",
      about: "traps, cover, levers, stairs, zones, triggers",
      order: 35,
      Content: GroundDrawer,
      when: () => isGm.value,
    },
  ],
  findings: () =>
    Object.values(view.value.triggers)
      .filter((it) => it.scene === scene.value)
      .map(({ id, name }) => ({ kind: "Action", label: `Fire: ${name}`, intent: { type: "fireTrigger", holder: id } })),
};
