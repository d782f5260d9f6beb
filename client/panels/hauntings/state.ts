import { computed, signal } from "@preact/signals";
import { atStep, hauntIn } from "../../../shared/rules/hauntings/course.ts";
import type { Haunt, HauntingTerms } from "../../../shared/rules/hauntings/records.ts";
import { isGm, scene, view } from "../../net/state.ts";
import { shutDrawer } from "../kit/slots.tsx";

/** What the GM is trying out, on their own screen. A draft has no `id`. */
export const preview = signal<{
  readonly id: string | null;
  readonly terms: HauntingTerms;
  readonly step: number;
} | null>(null);

export function startPreview(terms: HauntingTerms, id: string | null): void {
  shutDrawer();
  preview.value = { id, terms, step: 0 };
}

export function stopPreview(): void {
  preview.value = null;
}

/** The haunting in the editor: the id of one of the GM's own, or "new". */
export const editing = signal<string | null>(null);

export type Shown = Omit<Haunt, "scene" | "hasFought" | "brought">;

export const shown = computed((): Shown | null => {
  if (!preview.value || !isGm.value) return hauntIn(view.value, scene.value) ?? null;
  const { terms: script, step } = preview.value;
  const { name, look, sound, beats } = script;
  return { id: `preview ${name}`, name, look, sound, script, beats: beats.length, ...atStep(script, step) };
});
