import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { type GoalDraft, goalParts } from "../../words/goal-form.ts";
import { taskIn, taskText } from "../../words/objectives.ts";
import { Sentence } from "../effects/Sentence.tsx";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { turn } from "../play/actor.ts";
import { writeObjective, writing } from "./writing.ts";

function putAway(): void {
  writing.value = null;
}

function Form({ here, draft }: { here: SceneId; draft: GoalDraft }): VNode {
  const { made, ...goal } = draft;
  const newClock = goal.clock ? null : { ...made, name: made.name.trim() || "The Rite" };
  return (
    <fieldset class="card stack objectives-form" aria-label="Objective">
      <Sentence
        parts={goalParts(draft, view.value, here)}
        onChange={(changed) => {
          writing.value = { scene: here, draft: changed };
        }}
      />
      <small class="muted">
        {turn.value ? "Everyone here is shown it." : "Everyone here is shown it when the fight begins."}
      </small>
      <div class="row">
        <Act class="primary grow" intent={{ type: "setObjective", scene: here, goal, newClock }} onDone={putAway}>
          Set the objective
        </Act>
        <button type="button" class="quiet" onClick={putAway}>
          Cancel
        </button>
      </div>
    </fieldset>
  );
}

/** E8. */
export function ObjectiveForm(): VNode | null {
  const here = scene.value;
  if (!here || !isGm.value) return null;
  if (writing.value?.scene === here) return <Form here={here} draft={writing.value.draft} />;
  const objective = view.value.objectives[here];
  if (!objective) {
    return (
      <button type="button" onClick={() => writeObjective(here)}>
        <Icon name="gi:eye-target" /> Give the fight an objective
      </button>
    );
  }
  return (
    <section class="card stack" aria-label="Objective">
      <p>
        <Icon name="gi:eye-target" /> <b>{taskText(taskIn(view.value, objective))}</b>
      </p>
      <div class="row wrap">
        <button type="button" class="small" aria-label="Change the objective" onClick={() => writeObjective(here)}>
          Change
        </button>
        <Act class="small" label="Lift the objective" intent={{ type: "liftObjective", scene: here }}>
          Lift
        </Act>
        {turn.value &&
          [true, false].map((won) => (
            <Act key={won} class="small" intent={{ type: "decideFight", scene: here, won }}>
              {won ? "End as won" : "End as lost"}
            </Act>
          ))}
      </div>
    </section>
  );
}
