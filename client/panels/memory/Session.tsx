import type { VNode } from "preact";
import { isGm, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";

/** Under the title, where it cannot be missed: with no session there is no Influence, recap or replay. */
export function SessionLine(): VNode | null {
  const { number, open } = view.value.gameSession.the;
  if (!isGm.value) return null;
  return open ? (
    <Act class="memory-session" intent={{ type: "endSession" }}>
      End session {number}
    </Act>
  ) : (
    <Act class="memory-session memory-start" intent={{ type: "startSession" }}>
      Start session {number + 1}
    </Act>
  );
}
