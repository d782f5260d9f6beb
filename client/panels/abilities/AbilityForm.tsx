import type { VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { isBuiltInMove } from "../../../shared/rules/abilities/built-in.ts";
import { LOOKS, MAX_NOTE, SOUNDS, type WrittenAbility } from "../../../shared/rules/abilities/records.ts";
import { isAction } from "../../../shared/rules/abilities/repertoire.ts";
import { view } from "../../net/state.ts";
import { coherent, LOOK_ICONS, limitParts, momentParts } from "../../words/abilities.ts";
import { AreaEditor, EffectsEditor } from "../effects/EffectsEditor.tsx";
import { Sentence } from "../effects/Sentence.tsx";
import { LiveText } from "../forms/inputs.tsx";
import { optionsOf } from "../forms/options.ts";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { Select, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { ABILITY_VOICES } from "../sound/abilities.ts";
import { sound } from "../sound/synth.ts";
import { type Draft, editing } from "./state.ts";

function close(): void {
  editing.value = null;
}

/** E3. One ability, as a few sentences with blanks. */
function Form({ start }: { start: Draft }): VNode {
  const typed = kept(`ability ${start.id ?? start.owner}`, start);
  const { id, owner, ability } = typed.value;
  const set = (fields: Partial<WrittenAbility>): void => {
    typed.value = { ...typed.value, ability: coherent({ ...typed.value.ability, ...fields }) };
  };
  /** What comes by itself usually needs no target. */
  const setMoment = (fields: Partial<WrittenAbility>): void => {
    const next = { ...ability, ...fields };
    const isUnaimed = next.effects.length === 0 && next.area.shape === "one" && next.moment === "half";
    set(isUnaimed ? { ...next, area: { ...next.area, shape: "self" } } : next);
  };
  const finish = (): void => {
    typed.value = start;
    close();
  };
  const isBuiltIn = id !== null && isBuiltInMove(id);
  const limits = limitParts(ability);
  // A kind's abilities go to any map, so they name no door, light or place.
  const scene = view.value.creatures[owner as CreatureId]?.scene ?? null;
  return (
    <Dialog title={id ? start.ability.name : "A new ability"} width={600} onClose={close}>
      <div class="row abilities-head" data-kept>
        <div class="grow">
          <LiveText label="Name" autofocus max={40} value={ability.name} onInput={(name) => set({ name })} />
        </div>
        {start.owners.length > 1 && !isBuiltIn && (
          <Select
            label="Whose it is"
            value={owner}
            options={start.owners}
            onChange={(to) => {
              typed.value = { ...typed.value, owner: to };
            }}
          />
        )}
      </div>
      <Sentence parts={momentParts(ability)} onChange={setMoment} />
      <AreaEditor value={ability.area} onChange={(area) => set({ area })} />
      <EffectsEditor value={ability.effects} scene={scene} onChange={(effects) => set({ effects })} />
      {limits.length > 0 && <Sentence parts={["It is used", ...limits]} onChange={set} />}
      {isAction(ability) && !ability.windUp && ability.area.shape === "one" && (
        <Toggle label="It picks up one of the fallen" value={ability.drags} onChange={(drags) => set({ drags })} />
      )}
      <div class="effects-sentence">
        It looks like <Icon name={LOOK_ICONS[ability.look]} />
        <Select label="Look" value={ability.look} options={optionsOf(LOOKS)} onChange={(look) => set({ look })} />
        and sounds like
        <Select
          label="Sound"
          value={ability.sound}
          options={optionsOf(SOUNDS)}
          onChange={(chosen) => {
            sound(ABILITY_VOICES[chosen]);
            set({ sound: chosen });
          }}
        />
      </div>
      <LiveText
        label="A note that only you read"
        max={MAX_NOTE}
        value={ability.note}
        onInput={(note) => set({ note })}
      />
      <div class="row wrap">
        {ability.name.trim() === "" ? (
          <p class="grow muted">Give it a name to save it.</p>
        ) : (
          <Act class="primary grow" intent={{ type: "saveAbility", id, owner, ability }} onDone={finish}>
            Save
          </Act>
        )}
        {typed.value !== start && (
          <button type="button" class="quiet" onClick={finish}>
            Discard
          </button>
        )}
        {id && isBuiltIn && view.value.abilities[id] && (
          <Act intent={{ type: "removeAbility", id, reset: true }} onDone={finish}>
            Reset
          </Act>
        )}
        {id && (
          <Act class="danger" intent={{ type: "removeAbility", id }} onDone={finish}>
            Remove
          </Act>
        )}
      </div>
    </Dialog>
  );
}

export const AbilityForm = (): VNode | null => editing.value && <Form start={editing.value} />;
