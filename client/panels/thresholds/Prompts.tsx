import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isGm, view } from "../../net/state.ts";
import { OMEN_WORDS } from "../../words/doom.ts";
import { Act } from "../kit/Act.tsx";
import { Icon } from "../kit/Icon.tsx";
import { openDrawer } from "../kit/slots.tsx";
import { clocksIn } from "./Clocks.tsx";

/** What everyone may know of the dooms that hang over the cult. */
export function Portents(): VNode {
  const { veil } = view.value;
  const omen = veil.the.phase === "whole" ? OMEN_WORDS[veil.the.omen - 1] : undefined;
  return (
    <>
      {omen && (
        <p class="veil-portent" title={omen.sign}>
          <Icon name="gi:skeleton-key" /> {omen.state}
        </p>
      )}
      {clocksIn(view.value)
        .filter(({ open }) => open)
        .map(({ id, name, count, threshold }) => (
          <p key={id}>
            <Icon name="gi:sands-of-time" /> {name}: {count} of {threshold}
          </p>
        ))}
    </>
  );
}

function Unleash(): VNode | null {
  const [isPutOff, setPutOff] = useState(false);
  if (isPutOff || openDrawer.value === "veil") return null;
  return (
    <section class="panel row wrap veil-ready" aria-label="The Jailer Threshold is met">
      <p class="grow">
        <b>The Jailer Threshold is met.</b> Only you know.
      </p>
      <button type="button" class="quiet" onClick={() => setPutOff(true)}>
        Not yet
      </button>
      <Act class="doom-next" intent={{ type: "unleashJailers" }}>
        Tear the Veil
      </Act>
    </section>
  );
}

export function GmPrompts(): VNode | null {
  if (!isGm.value) return null;
  const { notice, veil } = view.value;
  return notice.the?.met && veil.the.phase === "whole" ? <Unleash /> : null;
}
