import type { SceneId } from "../../../engine/values.ts";
import type { IntentOf } from "../../../game.ts";
import type { EffectInput, EffectOf } from "../../../rules/effects/effect.ts";
import type { Proviso } from "../../../rules/ground/records.ts";
import type { Author } from "../author.ts";

type Terms = Omit<IntentOf<"setTrigger">, "type" | "scene" | "name" | "effects">;
export type Answer = IntentOf<"setChoice">["options"][number];

/** The answers at the water gate, in their order. */
export const COLIN = 0;
export const PERRETTE = 1;
export const SWIM = 2;
/** The prior's second answer. */
export const KEPT = 1;

export const was = (choice: string, option: number): Proviso => ({ choice, option, not: false });
export const wasNot = (choice: string, option: number): Proviso => ({ choice, option, not: true });

export const score = (name: EffectOf<"score">["score"], by: number) => ({ kind: "score", score: name, by }) as const;
export const guide = (text: string, spell = ""): EffectInput => ({ kind: "guide", text, spell });
export const cut = (scene: SceneId): EffectInput => ({ kind: "cut", scene });
export const tell = (text: string): EffectInput => ({ kind: "tell", text });
export const ask = (choice: string): EffectInput => ({ kind: "choice", choice });
export const enter = (creature: string, name: string, face: string): EffectInput => ({
  kind: "bring",
  creature,
  name,
  face,
  side: "bystanders",
});
export const answer = (label: string, note: string, ...effects: EffectInput[]): Answer => ({ label, note, effects });

/** Writes on one scene's page. */
export class Pen {
  readonly #gm: Author;
  readonly #scene: SceneId;
  #triggers = 0;

  constructor(gm: Author, scene: SceneId) {
    this.#gm = gm;
    this.#scene = scene;
  }

  page(title: string, notes: string, next?: { scene: SceneId; when: string }): void {
    this.#gm.do({ type: "writePage", scene: this.#scene, title, notes, next: next ? [next] : [] });
  }

  /** Returns the effect that tells it. */
  passage(cue: string, ...paragraphs: string[]): EffectInput {
    const text = paragraphs.join("\n\n");
    return {
      kind: "passage",
      passage: this.#gm.make("passages", { type: "writePassage", scene: this.#scene, cue, text }),
    };
  }

  clue(cue: string, text: string): void {
    this.#gm.do({ type: "writeClue", scene: this.#scene, cue, text });
  }

  choice(question: string, ...options: Answer[]): string {
    return this.#gm.make("choices", { type: "setChoice", scene: this.#scene, question, options });
  }

  /** It fires once, on the cult, and only with no GM, unless `terms` say otherwise. They fire in the order written. */
  trigger(name: string, terms: Terms, ...effects: EffectInput[]): void {
    const usual = { hidden: true, once: true, noGm: true, among: "cult" } as const;
    this.#gm.do({
      type: "setTrigger",
      scene: this.#scene,
      name: `${++this.#triggers}. ${name}`,
      ...usual,
      ...terms,
      effects,
    });
  }
}
