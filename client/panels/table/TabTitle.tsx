import { useSignalEffect } from "@preact/signals";
import { GM } from "../../../shared/engine/viewer.ts";
import { playerOf } from "../../../shared/rules/table/control.ts";
import { me, view } from "../../net/state.ts";
import { acting } from "../kit/pointer.ts";

/** So that a player in another tab sees their turn come up. */
export function TabTitle(): null {
  useSignalEffect(() => {
    const isMine = acting.value.some((id) => (playerOf(view.value, id)?.id ?? GM.seat) === me.value.seat);
    document.title = `${isMine ? "● Your turn · " : ""}${view.value.table.the.name} · Ossuary`;
  });
  return null;
}
