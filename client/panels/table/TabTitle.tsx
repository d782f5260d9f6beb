import { useSignalEffect } from "@preact/signals";
import { view } from "../../net/state.ts";
import { isUpNext, wanted } from "../play/awaited.ts";

/** So that a player in another tab sees their turn come up. */
export function TabTitle(): null {
  useSignalEffect(() => {
    const call = wanted.value ? `● Your ${wanted.value} · ` : isUpNext.value ? "○ You are next · " : "";
    document.title = `${call}${view.value.table.the.name} · Ossuary`;
  });
  return null;
}
