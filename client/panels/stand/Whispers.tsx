import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { combatantsIn } from "../../../shared/rules/combat/order.ts";
import { MAX_WHISPER, mayWhisper } from "../../../shared/rules/stand/whisper.ts";
import type { Fate } from "../../../shared/rules/thresholds/records.ts";
import { scene, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Heading } from "../kit/Dialog.tsx";
import { Choice } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { answersFor } from "../necromancer/state.ts";
import { isMine } from "../play/actor.ts";

const WAYS = [
  [true, "Help: +2"],
  [false, "Hinder: −2"],
] as const;

function Whisper({ taken: { id: creature, name } }: { taken: Fate }): VNode {
  const [isOpen, setOpen] = useState(false);
  const [helps, setHelps] = useState(true);
  const [text, setText] = useState("");
  const label = `${name} is beyond the Veil`;
  if (!isOpen)
    return (
      <Prompt key="offer" class="stand-whisper stand-whisper-offer" label={label}>
        <div class="row">
          <p class="grow">
            <b>{label},</b> and can still tip one roll.
          </p>
          <button type="button" class="doom-next" onClick={() => setOpen(true)}>
            Whisper…
          </button>
        </div>
      </Prompt>
    );
  const targets = (scene.value ? combatantsIn(view.value, scene.value) : [])
    .flatMap((id) => view.value.creatures[id] ?? [])
    .sort((a, b) => Number(a.nature === "jailer") - Number(b.nature === "jailer"));
  return (
    <Prompt key="ears" class="combat-card stand-whisper" label={label}>
      <Heading title="Tip whose next roll?" onClose={() => setOpen(false)} />
      <div class="row wrap">
        <Choice label="The whisper" value={helps} options={WAYS} onChange={setHelps} />
        <input
          class="grow"
          aria-label="What they hear"
          placeholder="What they hear, if anything"
          maxLength={MAX_WHISPER}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </div>
      <div class="stand-ears">
        {targets.map((target) => (
          <Act
            key={target.id}
            label={`Whisper to ${target.name}`}
            intent={{ type: "whisperFromBeyond", creature, target: target.id, helps, text }}
          >
            <Portrait of={target} size={28} />
            {target.name.replace(/^The /, "")}
          </Act>
        ))}
      </div>
    </Prompt>
  );
}

/** J7. */
export function Whispers(): VNode {
  const now = view.value;
  const taken = Object.values(now.fates).filter(({ id }) => mayWhisper(now, id) && isMine(id) && answersFor(id));
  return (
    <>
      {taken.map((it) => (
        <Whisper key={it.id} taken={it} />
      ))}
    </>
  );
}
