import type { VNode } from "preact";
import { mayHurry } from "../../../shared/rules/hauntings/commands.ts";
import { isGm, me, overlay, scene, view } from "../../net/state.ts";
import { effectsText } from "../../words/effects.ts";
import { AnswerText } from "../choices/AnswerText.tsx";
import { Act } from "../kit/Act.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { preview, type Shown, shown, stopPreview } from "./state.ts";
import "./hauntings.css";

const nextLabel = ({ step, beats, phase }: Shown): string =>
  phase === "closing" ? "Let it fade" : step === beats - 1 ? "Put the choice" : "Go on";

function Pacing({ haunt }: { haunt: Shown }): VNode {
  const { id, step, phase } = haunt;
  const isInFight = scene.value && view.value.turns[scene.value] && phase === "telling";
  return (
    <span class="row">
      {phase !== "closing" && (
        <Act class="quiet small" intent={{ type: "endHaunting", haunt: id }}>
          End it
        </Act>
      )}
      {phase !== "choosing" && (
        <Act class="small haunt-next" intent={{ type: "advanceHaunting", haunt: id, step }}>
          {isInFight ? "Go on now, not next round" : nextLabel(haunt)}
        </Act>
      )}
    </span>
  );
}

/** Where a passage's own button is, and on its key. */
export function ReadOn(): VNode | null {
  const haunt = shown.value;
  if (!haunt || haunt.phase === "choosing" || me.value.role !== "player") return null;
  if (!scene.value || !mayHurry(view.value, me.value, scene.value)) return null;
  return (
    <Act
      class="primary shows-key"
      label="Go on"
      hotkey="g"
      intent={{ type: "advanceHaunting", haunt: haunt.id, step: haunt.step }}
    >
      Go on
    </Act>
  );
}

/** The haunting's words, at the head of the screen, where no roll or choice covers them. */
export function Telling(): VNode | null {
  const haunt = shown.value;
  if (!haunt) return null;
  return (
    <section class="haunt-telling" aria-label="Haunting" data-phase={haunt.phase}>
      <header class="row">
        <h2 class="haunt-words">{haunt.name}</h2>
        {isGm.value && !overlay && !preview.value && <Pacing haunt={haunt} />}
      </header>
      <p key={haunt.text} class="haunt-words">
        {haunt.text}
      </p>
    </section>
  );
}

export function PreviewCard(): VNode | null {
  if (!preview.value || !shown.value) return null;
  const { id, terms, step } = preview.value;
  const { phase, beats } = shown.value;
  const go = (by: number) => (): void => {
    preview.value = { id, terms, step: step + by };
  };
  const around = { view: view.value, scene: null, source: null };
  const effects = effectsText(terms.beats[step]?.effects ?? [], { ...around, targets: "the Necromancers" });
  const inFight = step === 0 && effectsText(terms.inFight, { ...around, targets: "everyone" });
  return (
    <Prompt label={`Preview of ${terms.name}`} class="choice">
      {phase === "choosing" && (
        <>
          <h2>{terms.choice.question}</h2>
          <div class="choice-answers">
            {terms.choice.options.map((it, index) => (
              <p key={index}>
                <AnswerText {...it} />
              </p>
            ))}
          </div>
        </>
      )}
      {effects && <p>{effects}</p>}
      {inFight && <p class="muted">In a fight: {inFight}</p>}
      <div class="row wrap">
        <span class="grow muted">Only you see and hear this.</span>
        <button type="button" class="quiet small" disabled={step === 0} onClick={go(-1)}>
          Back
        </button>
        <button type="button" class="small" disabled={step >= beats + Number(terms.closing !== "")} onClick={go(1)}>
          Next
        </button>
        {id && (
          <Act
            class="small haunt-next"
            intent={{ type: "startHaunting", haunting: id, scene: scene.value }}
            onDone={stopPreview}
          >
            Start it
          </Act>
        )}
        <button type="button" class="quiet small" aria-label="Close" onClick={stopPreview}>
          ✕
        </button>
      </div>
    </Prompt>
  );
}
