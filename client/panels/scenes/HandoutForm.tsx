import type { VNode } from "preact";
import { LOOKS, MAX_LETTER } from "../../../shared/rules/scenes/records.ts";
import { send, view } from "../../net/state.ts";
import { LOOK_NAMES, lookOf } from "../../words/scenes.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { MARKDOWN_HINT } from "../kit/Markdown.tsx";
import { Letter } from "./Letter.tsx";
import { type HandoutDraft, handoutDraft, isTypingHandout } from "./state.ts";

/** What was typed is kept when the dialog is shut, until it is saved or discarded. */
function shut(): void {
  isTypingHandout.value = false;
}

function discard(): void {
  shut();
  handoutDraft.value = null;
}

export function HandoutForm(): VNode | null {
  const now = handoutDraft.value;
  if (!now) return null;
  const set = (change: Partial<HandoutDraft>): void => {
    handoutDraft.value = { ...now, ...change };
  };
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const handout = now.handout && view.value.handouts[now.handout] ? now.handout : null;
    if (await send({ type: "writeHandout", ...now, handout })) discard();
  };
  return (
    <Dialog title={now.handout ? "Edit the handout" : "Type a handout"} width={1040} onClose={shut}>
      <form class="scenes-typing" data-kept onSubmit={save}>
        <div class="stack">
          <LiveText label="Title" required autofocus max={60} value={now.title} onInput={(title) => set({ title })} />
          <LiveText
            label="Text"
            placeholder={MARKDOWN_HINT}
            rows={12}
            max={MAX_LETTER}
            value={now.text}
            onInput={(text) => set({ text })}
          />
          <Choice
            label="Look"
            value={now.look ?? lookOf(view.value)}
            options={LOOKS.map((look) => [look, LOOK_NAMES[look]] as const)}
            onChange={(look) => set({ look })}
          />
          <div class="row">
            <button type="submit" class="primary">
              Save
            </button>
            <button type="button" class="quiet" onClick={discard}>
              Cancel
            </button>
          </div>
        </div>
        <Letter look={now.look} text={now.text || "Nobody sees it until you hand it out."} />
      </form>
    </Dialog>
  );
}
