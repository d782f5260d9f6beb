import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isBodiless, isInPlay } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { yieldsRemains } from "../../../shared/rules/magick/aim.ts";
import { formOf } from "../../../shared/rules/magick/returned.ts";
import { sustainedSpells } from "../../../shared/rules/magick/sustain.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, isSeated, send, view } from "../../net/state.ts";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Stepper, Toggle } from "../kit/fields.tsx";
import { actor, isMine } from "../play/actor.ts";
import { spiritNote } from "./state.ts";

function Barter({ teacher }: { teacher: Creature }): VNode {
  const [knowledge, setKnowledge] = useState(2);
  const pupils = livingMembers(view.value).filter(({ id }) => id !== teacher.id);
  return (
    <>
      <Line label="Barters Knowledge">
        <Stepper label="Knowledge bartered" value={knowledge} min={1} max={99} onChange={setKnowledge} />
      </Line>
      <div class="row wrap">
        {pupils.map(({ id, name }) => (
          <Act key={id} class="small" intent={{ type: "barterKnowledge", creature: id, from: teacher.id, knowledge }}>
            To {name}
          </Act>
        ))}
      </div>
    </>
  );
}

function GmMagick({ subject }: { subject: Creature }): VNode {
  const { id, nature } = subject;
  const form = formOf(view.value, id);
  return (
    <>
      {nature === "spirit" && (
        <Line label="Its Essence">
          <Stepper
            label="The Spirit's Essence"
            value={view.value.returned[id]?.essence ?? 0}
            min={1}
            onChange={(essence) => send({ type: "editSpirit", spirit: id, essence })}
          />
        </Line>
      )}
      {(form === "resurrected" || (!isBodiless(subject) && nature !== "ghoul")) && (
        <Toggle
          label="One of the Resurrected"
          value={form === "resurrected"}
          onChange={(resurrected) => send({ type: "markResurrected", creature: id, resurrected })}
        />
      )}
      {form === "resurrected" && <Barter teacher={subject} />}
    </>
  );
}

/** A section of a creature's menu: what Magick keeps it up, and what can be had of it. */
export function CreatureMagick({ creature: id }: { creature: CreatureId }): VNode | null {
  const now = view.value;
  const subject = now.creatures[id];
  if (!subject || !isSeated.value) return null;
  const form = formOf(now, id);
  const doer = actor.value && now.sheets[actor.value.id] && actor.value.id;
  const spells = sustainedSpells(now).filter(({ hold }) => hold.creature === id);
  return (
    <>
      {form === "spirit" && <p class="magick-gist">A Spirit: {spiritNote(id)}.</p>}
      {form === "resurrected" && !isGm.value && <p class="magick-gist">One of the Resurrected.</p>}
      <div class="row wrap magick-deeds">
        {doer && doer !== id && form === "spirit" && (
          <Act class="small" intent={{ type: "maintainSpirit", creature: doer, spirit: id }}>
            Maintain it today
          </Act>
        )}
        {form === "spirit" && isMine(id) && (
          <Act class="small" intent={{ type: "dismissSpirit", spirit: id }}>
            Let it go
          </Act>
        )}
        {doer && yieldsRemains(subject) && (
          <Act class="small" intent={{ type: "gatherRemains", creature: doer, corpse: id }}>
            Gather the remains
          </Act>
        )}
        {spells.map(({ caster, hold }) => (
          <Act key={hold.id} class="small" intent={{ type: "endSpell", creature: caster, hold: hold.id }}>
            {hold.effect === "ward" ? "End the Ward" : "End the spell"}
          </Act>
        ))}
      </div>
      {isGm.value && isInPlay(subject) && <GmMagick subject={subject} />}
    </>
  );
}
