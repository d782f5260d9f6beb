import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Will } from "../../../shared/rules/will/records.ts";
import type { Ritual } from "../../../shared/rules/will/rituals.ts";
import { ritualCalled } from "../../../shared/rules/will/shaping.ts";
import { isGm, view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Line, Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Stepper } from "../kit/fields.tsx";
import { Holding } from "../magick/parts.tsx";

function yieldOf({ least, most, uses, per, method }: Ritual): string {
  const will = `${method === "bank from a Focus" ? "Banks " : ""}${least < most ? `${least} to ` : ""}${most} Will`;
  return `${will}, ${uses === 1 ? "once" : `${uses} times`} a ${per}`;
}

/** W7. It joins the ruleset, whose editor has the finer settings. */
function Invention(): VNode {
  const blank: Ritual = { id: "", name: "", when: "", least: 2, most: 2, uses: 1, per: "session", method: "claim" };
  const [ritual, setRitual] = useState(blank);
  const value = [...view.value.ruleset.the.will.rituals, ritual];
  return (
    <details class="magick-overrides">
      <summary>Invent a ritual for this table</summary>
      <div class="stack">
        <LiveText label="Its name" max={60} value={ritual.name} onInput={(name) => setRitual({ ...ritual, name })} />
        <LiveText
          label="When it gives Will"
          max={200}
          value={ritual.when}
          onInput={(when) => setRitual({ ...ritual, when })}
        />
        <Line label="Will">
          <Stepper
            label="Will"
            value={ritual.most}
            max={20}
            onChange={(most) => setRitual({ ...ritual, least: most, most })}
          />
          <Act intent={{ type: "setRule", path: ["will", "rituals"], value }} onDone={() => setRitual(blank)}>
            Add it
          </Act>
        </Line>
      </div>
    </details>
  );
}

function Chooser({ will, onClose }: { will: Will; onClose(): void }): VNode {
  const unknown = view.value.ruleset.the.will.rituals.filter(({ id }) => !will.rituals.some((it) => it.id === id));
  return (
    <Dialog title="Choose a shaping ritual" width={860} onClose={onClose}>
      <div class="rolls-options will-rituals">
        {unknown.map((ritual) => (
          <Act key={ritual.id} intent={{ type: "learnRitual", creature: will.id, ritual: ritual.id }} onDone={onClose}>
            <b>{ritual.name}</b>
            <small>{ritual.when}</small>
            <span class="magick-gist">{yieldOf(ritual)}</span>
          </Act>
        ))}
      </div>
      {isGm.value ? <Invention /> : <p class="muted">The GM can add a ritual of your own devising.</p>}
    </Dialog>
  );
}

function Known({ will, known }: { will: Will; known: Will["rituals"][number] }): VNode {
  const { id, used } = known;
  const ritual = ritualCalled(view.value, id);
  const { name } = ritual ?? known;
  const claim = Object.values(view.value.trials).find((it) => it.creature === will.id && it.ritual === id);
  const named = { creature: will.id, ritual: id };
  const note = ritual
    ? `${ritual.when} ${yieldOf(ritual)}${used > 0 ? `; used ${used}` : ""}.`
    : "No longer in the ruleset.";
  return (
    <>
      <Holding icon="gi:candle-skull" name={name} note={claim ? "Waiting for the GM to confirm it." : note}>
        {claim ? (
          <Act class="small" intent={{ type: "dropTrial", trial: claim.id }}>
            Withdraw
          </Act>
        ) : (
          <Act class="small" label={`Claim ${name}`} intent={{ type: "claimRitual", ...named }}>
            Claim
          </Act>
        )}
      </Holding>
      {isGm.value && (
        <div class="row magick-foot">
          {used > 0 && (
            <Act class="small quiet" intent={{ type: "editRitual", ...named, change: "refresh" }}>
              Give its uses back
            </Act>
          )}
          <Act class="small quiet" intent={{ type: "editRitual", ...named, change: "forget" }}>
            Take it away
          </Act>
        </div>
      )}
    </>
  );
}

export function Rituals({ will }: { will: Will }): VNode {
  const [isChoosing, setChoosing] = useState(false);
  return (
    <Part title="Shaping rituals">
      {will.rituals.map((known) => (
        <Known key={known.id} will={will} known={known} />
      ))}
      {will.taboo !== null && (
        <Holding icon="gi:cancel" name="Under a taboo" note={will.taboo}>
          <Act class="small danger" intent={{ type: "breakTaboo", creature: will.id }}>
            It is broken
          </Act>
        </Holding>
      )}
      {will.rituals.length < will.circle && (
        <button type="button" class="small" onClick={() => setChoosing(true)}>
          Choose a ritual
        </button>
      )}
      {isChoosing && <Chooser will={will} onClose={() => setChoosing(false)} />}
    </Part>
  );
}
