import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { CIRCLE_NAMES } from "../../../shared/rules/will/cast.ts";
import { hasShadowHands } from "../../../shared/rules/will/focus.ts";
import { willOf } from "../../../shared/rules/will/pool.ts";
import { ATTRIBUTES, CIRCLES, MAX_WILL, type Will } from "../../../shared/rules/will/records.ts";
import { isGm, send, view } from "../../net/state.ts";
import { TRAIT_NAMES } from "../../words/will.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Line, Part } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Stepper } from "../kit/fields.tsx";
import { Fact } from "../magick/parts.tsx";
import { Rituals } from "./Rituals.tsx";

const TRAITS = [...ATTRIBUTES, "sagacity"] as const;

function Trait({ will, trait }: { will: Will; trait: (typeof TRAITS)[number] }): VNode {
  const { mostDots } = view.value.ruleset.the.will;
  const nextUp = ATTRIBUTES.filter((it) => will[it] > will[trait]).sort((a, b) => will[a] - will[b])[0];
  return (
    <Line label={TRAIT_NAMES[trait]}>
      {trait !== "sagacity" && nextUp && !will.tried && (
        <Act
          class="small quiet"
          label={`Raise ${TRAIT_NAMES[trait]}, and lower ${TRAIT_NAMES[nextUp]}`}
          intent={{ type: "swapAttributes", creature: will.id, first: trait, second: nextUp }}
        >
          Raise
        </Act>
      )}
      <span class="will-dots" role="img" aria-label={`${will[trait]} of ${mostDots}`}>
        {Array.from({ length: Math.max(mostDots, will[trait]) }, (_, index) => (
          <i key={index} data-full={index < will[trait] || undefined} />
        ))}
      </span>
    </Line>
  );
}

function CallSagacity({ creature }: { creature: CreatureId }): VNode {
  const [about, setAbout] = useState("");
  const [difficulty, setDifficulty] = useState(3);
  return (
    <details class="magick-overrides">
      <summary>Call for a Sagacity roll</summary>
      <div class="stack">
        <LiveText label="About" max={120} placeholder="What ails the abbot?" value={about} onInput={setAbout} />
        <Line label="Difficulty">
          <Stepper label="Difficulty" value={difficulty} min={1} max={20} onChange={setDifficulty} />
          <Act intent={{ type: "callSagacity", creature, difficulty, about }} onDone={() => setAbout("")}>
            Call
          </Act>
        </Line>
        <p class="muted">3 is a scholar's question, 5 a great one, and 7 a riddle of the ages.</p>
      </div>
    </details>
  );
}

function Overrides({ will }: { will: Will }): VNode {
  const { mostDots } = view.value.ruleset.the.will;
  const numbers = [
    ["circle", "Circle", 1, CIRCLES],
    ...TRAITS.map((trait) => [trait, TRAIT_NAMES[trait], 0, mostDots] as const),
    ["sceneWill", "Will for the scene", 0, MAX_WILL],
    ["sessionWill", "Will for the session", 0, MAX_WILL],
    ["bankedWill", "Banked Will", 0, MAX_WILL],
    ["focuses", "Focuses this scene", 0, 99],
    ["strain", "Added Focus difficulty", -20, 20],
  ] as const;
  return (
    <details class="magick-overrides">
      <summary>Initiate, or edit Will</summary>
      <div class="stack">
        {numbers.map(([field, label, min, max]) => (
          <Line key={field} label={label}>
            <Stepper
              label={label}
              value={will[field]}
              min={min}
              max={max}
              onChange={(to) => send({ type: "editWill", creature: will.id, [field]: to })}
            />
          </Line>
        ))}
      </div>
    </details>
  );
}

export function WillSheet({ creature }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const { enabled, mostWill } = now.ruleset.the.will;
  if (!enabled || !now.sheets[creature]) return null;
  const will = willOf(now, creature);
  return (
    <>
      <Part title={`Will · ${CIRCLE_NAMES[will.circle - 1]} circle`}>
        <dl class="magick-bill">
          <Fact name="This scene">
            {will.sceneWill} <small>of {mostWill}</small>
          </Fact>
          <Fact name="This session">{will.sessionWill}</Fact>
          {will.bankedWill > 0 && <Fact name="Banked">{will.bankedWill}</Fact>}
        </dl>
        {TRAITS.map((trait) => (
          <Trait key={trait} will={will} trait={trait} />
        ))}
        {will.strain > 0 && <p class="error">A Focus is {will.strain} harder for this session.</p>}
        <div class="row wrap">
          <Act class="small" intent={{ type: "focusWill", creature }}>
            Focus Will
          </Act>
          <Act class="small" pressed={hasShadowHands(now, creature)} intent={{ type: "wakeShadowHands", creature }}>
            Shadow-Hands: 1 Essence
          </Act>
        </div>
      </Part>
      <Rituals will={will} />
      {isGm.value && <CallSagacity creature={creature} />}
      {isGm.value && <Overrides will={will} />}
    </>
  );
}
