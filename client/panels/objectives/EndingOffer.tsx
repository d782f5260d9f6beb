import type { VNode } from "preact";
import { creaturesIn, isAble } from "../../../shared/rules/creatures/condition.ts";
import { isFoeOfCult } from "../../../shared/rules/objectives/course.ts";
import { endingOffered } from "../../../shared/rules/objectives/ending.ts";
import { isVictory } from "../../../shared/rules/objectives/records.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { reasonText, taskIn } from "../../words/objectives.ts";
import { Act } from "../kit/Act.tsx";
import { Prompt } from "../kit/Prompt.tsx";

export function EndingOffer(): VNode | null {
  const now = view.value;
  const here = scene.value;
  const reason = here && isGm.value && endingOffered(now, here);
  if (!here || !reason) return null;
  const objective = now.objectives[here];
  const title = isVictory(reason) ? "The cult has won" : "The cult has lost";
  const unknown = creaturesIn(now, here).filter((it) => isFoeOfCult(it) && isAble(it)).length;
  return (
    <Prompt label={title} class="objectives-offer">
      <h2>{title}</h2>
      <p>
        {reasonText(reason, objective ? taskIn(now, objective) : null)}{" "}
        {reason === "cleared" && unknown > 0 && (
          <span class="muted">Only you know that the scene still holds {counted(unknown, "foe")}.</span>
        )}
      </p>
      <div class="row">
        <Act class="primary grow shows-key" hotkey="y" intent={{ type: "endFight", scene: here }}>
          End the fight
        </Act>
        <Act intent={{ type: "declineEnding", scene: here }}>Fight on</Act>
      </div>
    </Prompt>
  );
}
