import type { VNode } from "preact";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";

export function SessionControl(): VNode {
  const { number, open } = view.value.gameSession.the;
  return (
    <section class="row" aria-label="Game session">
      <p class="grow">{open ? `Session ${number} is under way` : "Between sessions"}</p>
      {open ? (
        <Act intent={{ type: "endSession" }}>End session</Act>
      ) : (
        <Act class="primary" intent={{ type: "startSession" }}>
          Start session {number + 1}
        </Act>
      )}
    </section>
  );
}
