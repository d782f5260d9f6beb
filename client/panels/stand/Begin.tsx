import type { VNode } from "preact";
import { escapeOf } from "../../../shared/rules/stand/escape.ts";
import { isSeated, view } from "../../net/state.ts";
import { counted } from "../../words/line.ts";
import { Act } from "../kit/Act.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { needsCharacter, played } from "../necromancer/state.ts";

/** All that a newcomer needs before a last stand that is a game of its own. */
export function Begin(): VNode | null {
  const { promised } = view.value.veil.the;
  const isBusy = [view.value.haunts, view.value.openChoices].some((it) => Object.keys(it).length > 0);
  if (!isSeated.value || needsCharacter.value || isBusy) return null;
  const [own] = played.value;
  const way = own && escapeOf(view.value, own.id);
  return (
    <Prompt label="The Jailers are at the door" class="stand-begin">
      <h2>The Jailers are at the door</h2>
      <p>
        In {counted(promised, "round")} they take everyone who has not cheated death.{" "}
        {way && `${own.name} needs ${way.lacks} more Knowledge to do it. `}Between you, you know too little for all.
      </p>
      <p class="muted">
        Plead for it, give it, or take it from whoever is gripped. Break a grip before that Jailer's next turn, or throw
        it someone else.
      </p>
      <div class="row">
        <span class="grow muted">Friends should join first.</span>
        <Act class="doom-next" intent={{ type: "faceJailers" }}>
          Face the Jailers
        </Act>
      </div>
    </Prompt>
  );
}
