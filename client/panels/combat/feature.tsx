import { computed, effect, untracked, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { actingIn } from "../../../shared/rules/combat/order.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { withGround } from "../ground/using.tsx";
import { acting, defaultTool, selection } from "../kit/pointer.ts";
import type { Feature } from "../kit/slots.tsx";
import { withDoors } from "../lair/door-tool.tsx";
import { actor, card, putDownChoices, steered, turn } from "../play/actor.ts";
import { ActionBar } from "./ActionBar.tsx";
import { Cards } from "./Cards.tsx";
import { Elsewhere } from "./Elsewhere.tsx";
import { FightDrawer, startIntent } from "./FightDrawer.tsx";
import { Initiative } from "./Initiative.tsx";
import { Hasten, InitiativePrompt } from "./InitiativePrompt.tsx";
import { moveAndAttack, refreshPreview } from "./tool.tsx";
import { Waiting } from "./Waiting.tsx";
import "./bar.css";
import "./cards.css";
import "./order.css";

const whoseMove = computed(
  () => `${actor.value?.id} ${actor.value && view.value.combatants[actor.value.id]?.actedIn} ${turn.value?.id}`,
);

function followTurn(): void {
  const ids = actingIn(view.value, scene.value).map(({ id }) => id);
  if (ids.join() === acting.peek().join()) return;
  // A creature that was picked for its turn is let go with it.
  if (selection.peek().length === 1 && acting.peek().some((id) => selection.peek().includes(id))) selection.value = [];
  acting.value = ids;
}

/** Keeps the board's tool and marks in step with the fight. */
function Wiring(): null {
  useEffect(() => {
    defaultTool.value = withDoors(withGround(moveAndAttack), () => steered.value?.id ?? null);
  }, []);
  // `useSignalEffect` runs a frame late, and would put down what was picked up in the turn's first instant.
  useEffect(() => effect(followTurn), []);
  useEffect(() => whoseMove.subscribe(putDownChoices), []);
  useSignalEffect(() => {
    void [view.value, card.value];
    untracked(refreshPreview);
  });
  return null;
}

export const feature: Feature = {
  slots: {
    top: [Initiative, Waiting, Elsewhere],
    bottom: [ActionBar],
    layer: [Wiring],
  },
  prompts: [
    { urgency: "turn", Content: Hasten },
    { urgency: "now", Content: InitiativePrompt },
    { urgency: "tool", Content: Cards },
  ],
  sections: [
    {
      id: "fight",
      place: "fight",
      label: "Encounter",
      about: "start or end a fight, who is here, hurt or heal",
      order: 10,
      Content: FightDrawer,
      when: () => isGm.value,
    },
  ],
  findings: () =>
    scene.value && isGm.value
      ? [
          { kind: "Action", label: "Start the fight", intent: startIntent(scene.value) },
          { kind: "Action", label: "End the fight", intent: { type: "endFight", scene: scene.value } },
        ]
      : [],
};
