import type { SceneId } from "../../../shared/engine/values.ts";
import { view } from "../../net/state.ts";
import { freshDraft, type GoalDraft } from "../../words/goal-form.ts";
import { kept } from "../kit/drafts.ts";
import { openSection } from "../kit/slots.tsx";

export const writing = kept<{ scene: SceneId; draft: GoalDraft } | null>("objective", null);

/** Opens the form on the scene's objective, or on a new one. */
export function writeObjective(here: SceneId): void {
  writing.value = { scene: here, draft: { ...freshDraft(view.value, here), ...view.value.objectives[here]?.goal } };
  openSection("fight");
}
