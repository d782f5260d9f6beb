import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { Question } from "../../words/questions.ts";
import { Dialog } from "./Dialog.tsx";

const asked = signal<(Question & { answer(isSure: boolean): void }) | null>(null);

/** Resolves with whether the viewer means it. */
export function ask(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (isSure: boolean): void => {
      asked.value = null;
      resolve(isSure);
    };
    asked.value = { ...question, answer };
  });
}

export function AskedQuestion(): VNode | null {
  if (!asked.value) return null;
  const { title, text, yes, answer } = asked.value;
  return (
    <Dialog title={title} width={440} onClose={() => answer(false)}>
      <p>{text}</p>
      <div class="row wrap">
        <button type="button" class="grow" autofocus onClick={() => answer(false)}>
          Cancel
        </button>
        <button type="button" class="danger grow" onClick={() => answer(true)}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
