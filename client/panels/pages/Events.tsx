import type { VNode } from "preact";
import { ofScene } from "../../../shared/engine/collection.ts";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Choice, ChoiceTerms } from "../../../shared/rules/choices/records.ts";
import { triggerTerms } from "../../../shared/rules/ground/records.ts";
import { send, view } from "../../net/state.ts";
import { ChoiceEditor, NO_CHOICE } from "../choices/ChoiceEditor.tsx";
import { edit } from "../ground/draft.ts";
import { type Ground, GroundList, groundIn, triggersOf } from "../ground/GroundDrawer.tsx";
import { Act } from "../kit/Act.tsx";
import { kept } from "../kit/drafts.ts";
import { Part, type PartProps, Remove } from "./parts.tsx";

type Draft = ChoiceTerms & { readonly choice: string | null };

const draftFor = (scene: SceneId): { value: Draft | null } => kept<Draft | null>(`choice ${scene}`, null);

function ChoiceForm({ scene, now }: { scene: SceneId; now: Draft }): VNode {
  const set = (to: Draft | null): void => {
    draftFor(scene).value = to;
  };
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    if (await send({ type: "setChoice", scene, ...now })) set(null);
  };
  return (
    <form class="stack page-form" aria-label="Choice" data-kept onSubmit={save}>
      <ChoiceEditor scene={scene} value={now} onChange={(terms) => set({ ...now, ...terms })} />
      <div class="row">
        <button type="submit" class="primary">
          Save
        </button>
        <button type="button" class="quiet" onClick={() => set(null)}>
          Cancel
        </button>
      </div>
    </form>
  );
}

const DECIDERS = { party: "The party votes", each: "Each one chooses", gm: "You choose" } as const;

function ChoiceRow({ of: { id, scene, answered, ...terms }, isWriting }: { of: Choice; isWriting: boolean }): VNode {
  const { question, by, options } = terms;
  const open = (): void => {
    draftFor(scene).value = { ...terms, choice: id };
  };
  return (
    <div class="row" data-piece={id}>
      <button type="button" class="quiet grow page-link" title="Edit" onClick={open}>
        <b>{question}</b>
        <small>
          {DECIDERS[by]}: {options.map(({ label }) => label).join(" · ")}
        </small>
        {answered !== null && by !== "each" && <small class="page-done">✓ {options[answered]?.label}</small>}
      </button>
      {isWriting ? (
        <Remove what={question} intent={{ type: "removeChoice", choice: id }} />
      ) : (
        <Act
          class={answered === null ? "small page-do" : "quiet small"}
          label={`Ask: ${question}`}
          intent={{ type: "offerChoice", choice: id }}
        >
          {answered === null ? "Ask" : "Again"}
        </Act>
      )}
    </div>
  );
}

const NEW_TRIGGER = { name: "A turn of events", when: "word", once: true } as const;

const waitsForWord = (it: Ground): boolean => triggersOf(it).some(({ when }) => when === "word");

/** The scene's prepared choices and its triggers. */
export function Events({ scene, isWriting }: PartProps): VNode | null {
  const draft = draftFor(scene);
  const choices = ofScene(view.value.choices, scene);
  const ground = groundIn(view.value, scene);
  const [yours, others] = [ground.filter(waitsForWord), ground.filter((it) => !waitsForWord(it))];
  if (choices.length + ground.length === 0 && !isWriting) return null;
  const add = (): void => {
    draft.value = { ...NO_CHOICE, choice: null };
  };
  return (
    <Part title="Events">
      {choices.map((it) => it.id !== draft.value?.choice && <ChoiceRow key={it.id} of={it} isWriting={isWriting} />)}
      {draft.value && <ChoiceForm scene={scene} now={draft.value} />}
      {yours.length > 0 && <GroundList scene={scene} all={yours} />}
      {others.length > 0 && (
        <details open={isWriting}>
          <summary>What needs nothing from you ({others.length})</summary>
          <GroundList scene={scene} all={others} />
        </details>
      )}
      {isWriting && !draft.value && (
        <div class="page-adders">
          <button type="button" class="small" onClick={add}>
            Add a choice
          </button>
          <button
            type="button"
            class="small"
            onClick={() => edit({ of: "trigger", scene, changes: triggerTerms.parse(NEW_TRIGGER) })}
          >
            Add a trigger
          </button>
        </div>
      )}
    </Part>
  );
}
