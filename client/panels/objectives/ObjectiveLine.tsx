import type { VNode } from "preact";
import { scene, view } from "../../net/state.ts";
import { progressOf, taskIn, taskText } from "../../words/objectives.ts";
import { Icon } from "../kit/Icon.tsx";
import { turn } from "../play/actor.ts";
import "./objectives.css";

const MOST_PIPS = 12;

/** What the fight on screen is for, and how it stands. */
export function ObjectiveLine(): VNode | null {
  const objective = scene.value && turn.value && view.value.objectives[scene.value];
  if (!objective) return null;
  const { text, gauge } = progressOf(view.value, objective);
  return (
    <p class="objectives-line" role="status">
      <Icon name="gi:eye-target" />
      <b>{taskText(taskIn(view.value, objective))}</b>{" "}
      {gauge && gauge.of <= MOST_PIPS && (
        <span class="objectives-pips" aria-hidden="true">
          {Array.from({ length: gauge.of }, (_, index) => (
            <i key={index} data-lit={index < gauge.count || undefined} />
          ))}
        </span>
      )}
      {text && <span>{text}</span>}
    </p>
  );
}
