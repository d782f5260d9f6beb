import type { VNode } from "preact";
import { runsItself } from "../../../shared/rules/table/no-gm.ts";
import { view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { playAlone } from "../play/alone.ts";

/** G1. */
export function HandOver(): VNode {
  const isOn = runsItself(view.value);
  return (
    <div class="card stack">
      <p>
        <b>With no GM,</b>{" "}
        <span class="muted">the autopilot plays the foes, and the story goes on by its triggers and choices.</span>
      </p>
      <div class="row wrap">
        <Act class="small" intent={{ type: "setRunsItself", on: !isOn }}>
          {isOn ? "Take over" : "Let the table run itself"}
        </Act>
        <button type="button" class="small" onClick={playAlone}>
          Take a player's seat
        </button>
      </div>
    </div>
  );
}
