import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { view } from "../../net/state.ts";
import { Icon } from "../kit/Icon.tsx";
import { openSheet } from "./state.ts";

export function SheetLink({ creature }: { creature: CreatureId }): VNode | null {
  if (!view.value.profiles[creature]) return null;
  return (
    <button type="button" class="small" onClick={() => openSheet(creature)}>
      <Icon name="gi:scroll-quill" /> Open the sheet
    </button>
  );
}
