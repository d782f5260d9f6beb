import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DIE_SIDES, MAX_FREE_DICE } from "../../../shared/rules/talk/formula.ts";
import { isGm, scene } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Stepper, Toggle } from "../kit/fields.tsx";
import { shutDrawer } from "../kit/slots.tsx";
import { CallRoll } from "../rolls/CallRoll.tsx";

export function FreeDice(): VNode {
  const [count, setCount] = useState(2);
  const [bonus, setBonus] = useState(0);
  const [secret, setSecret] = useState(false);
  return (
    <>
      <div class="free-dice">
        {DIE_SIDES.map((sides) => (
          <Act
            key={sides}
            class={sides === 6 ? "primary" : ""}
            label={`Roll ${count}d${sides}`}
            intent={{ type: "rollFree", count, sides, bonus, secret }}
          >
            {count}d{sides}
          </Act>
        ))}
      </div>
      <p class="row">
        <span class="grow">Dice</span>
        <Stepper label="Dice" value={count} min={1} max={MAX_FREE_DICE} onChange={setCount} />
      </p>
      <p class="row">
        <span class="grow">Bonus</span>
        <Stepper label="Bonus" value={bonus} min={-99} max={99} onChange={setBonus} />
      </p>
      <Toggle label={isGm.value ? "In secret" : "Only to the GM"} value={secret} onChange={setSecret} />
      <p class="muted">You can also type /roll 2d6+1 in the chronicle.</p>
      {isGm.value && scene.value && (
        <>
          <h3>Call for a roll</h3>
          <CallRoll here={scene.value} onDone={shutDrawer} />
        </>
      )}
    </>
  );
}
