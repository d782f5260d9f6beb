import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { areaOf } from "../../../shared/rules/effects/area.ts";
import { knowsSpell } from "../../../shared/rules/magick/book.ts";
import { type BookSpell, MAX_STRENGTH } from "../../../shared/rules/magick/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, view } from "../../net/state.ts";
import { areaText } from "../../words/areas.ts";
import { effectsText } from "../../words/effects.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { kept } from "../kit/drafts.ts";
import { Stepper, Toggle } from "../kit/fields.tsx";
import { lazy } from "../kit/lazy.tsx";
import { turnKeyOf } from "../play/aim.ts";
import { Loose } from "./Aiming.tsx";
import { intentOf, Payment, usePurse } from "./Payment.tsx";
import { PageHead } from "./parts.tsx";
import type { Shot } from "./shots.ts";
import { openSpellbook } from "./state.ts";

const EffectsEditor = lazy(async () => (await import("../effects/EffectsEditor.tsx")).EffectsEditor);
const AreaEditor = lazy(async () => (await import("../effects/EffectsEditor.tsx")).AreaEditor);

const CASTER = "the caster";

type Workings = Pick<BookSpell, "area" | "effects">;

export const NO_WORKINGS: Workings = { area: areaOf({ range: 60 }), effects: [] };

/** A spell is cast in any scene, so its effects can name no door or cell of one. */
export function WorkingsEditor({
  value,
  onChange,
}: {
  value: Workings;
  onChange(changed: Partial<Workings>): unknown;
}): VNode {
  return (
    <>
      {value.effects.length > 0 && (
        <AreaEditor value={value.area} source={CASTER} onChange={(area) => onChange({ area })} />
      )}
      <EffectsEditor value={value.effects} scene={null} source={CASTER} onChange={(effects) => onChange({ effects })} />
    </>
  );
}

/** E9. What a spell of the book does, its price, and the button that casts or aims it. */
export function Casting({ caster, spell }: { caster: Creature; spell: BookSpell }): VNode {
  const [purse, pay] = usePurse(caster.id);
  const { id, essence: strength, sustained } = spell;
  const cast = { creature: caster.id, effect: "invented", spell: id, turn: turnKeyOf(caster) } as const;
  const intentAt: Shot["intentAt"] = (target, at = null) => intentOf({ ...cast, target, at }, purse);
  return (
    <>
      <p class="magick-workings">
        It falls on {areaText(spell.area, CASTER)}.{" "}
        {effectsText(spell.effects, { view: view.value, scene: null, source: CASTER })}
      </p>
      <Payment creature={caster.id} spell={{ effect: "invented", strength, sustained }} purse={purse} onChange={pay} />
      <Loose
        shot={{ caster: caster.id, effect: spell, strength, intentAt }}
        verb={purse.byWill ? "Cast by Will" : "Cast"}
      />
    </>
  );
}

interface FormProps {
  readonly caster: Creature;
  readonly spell: BookSpell | null;
  onDone(): void;
}

function SpellForm({ caster, spell, onDone }: FormProps): VNode {
  const blank = { id: "", name: "", text: "", essence: 3, sustained: false, grimoire: "", knowers: [caster.id] };
  const typed = kept<BookSpell | null>(`spell ${spell?.id}`, null);
  const whole = typed.value ?? spell ?? { ...blank, ...NO_WORKINGS };
  const { id: _, ...draft } = whole;
  const set = (fields: Partial<BookSpell>): void => {
    typed.value = { ...whole, ...fields };
  };
  const finish = (): void => {
    typed.value = null;
    onDone();
  };
  return (
    <div class="stack" data-kept>
      <LiveText label="Its name" max={60} value={draft.name} onInput={(name) => set({ name })} />
      <Line label="Essence">
        <Toggle label="Sustained" value={draft.sustained} onChange={(sustained) => set({ sustained })} />
        <Stepper
          label="Essence"
          value={draft.essence}
          min={1}
          max={MAX_STRENGTH}
          onChange={(essence) => set({ essence })}
        />
      </Line>
      <WorkingsEditor value={draft} onChange={set} />
      <fieldset class="row wrap" aria-label="Known to">
        <span class="muted">Known to</span>
        {roster(view.value).map(({ id, name }) => (
          <Toggle
            key={id}
            label={name}
            value={draft.knowers.includes(id)}
            onChange={(on) => set({ knowers: on ? [...draft.knowers, id] : draft.knowers.filter((it) => it !== id) })}
          />
        ))}
      </fieldset>
      <LiveText
        label="And to whoever reads the Grimoire called"
        max={80}
        value={draft.grimoire}
        onInput={(grimoire) => set({ grimoire })}
      />
      <footer class="row magick-foot">
        {spell && (
          <Act class="danger" intent={{ type: "removeSpell", spell: spell.id }} onDone={finish}>
            Remove
          </Act>
        )}
        <button type="button" class="quiet" onClick={finish}>
          Discard
        </button>
        <span class="grow" />
        <Act class="magick-go" intent={{ type: "saveSpell", spell: spell?.id ?? null, ...draft }} onDone={finish}>
          Save the spell
        </Act>
      </footer>
    </div>
  );
}

export function BookPage({ caster, spell }: { caster: Creature; spell: BookSpell }): VNode {
  const [isEditing, setEditing] = useState(false);
  if (isEditing) return <SpellForm caster={caster} spell={spell} onDone={() => setEditing(false)} />;
  const isKnown = knowsSpell(view.value, caster.id, spell);
  return (
    <>
      <PageHead icon="gi:spell-book" name={spell.name}>
        {isKnown ? spell.text : `${caster.name} has not learnt it.`}
      </PageHead>
      {isGm.value && (
        <button type="button" class="small" onClick={() => setEditing(true)}>
          Change the spell, or who knows it
        </button>
      )}
      {isKnown && <Casting caster={caster} spell={spell} />}
    </>
  );
}

export const WritePage = ({ caster }: { caster: Creature }): VNode => (
  <SpellForm caster={caster} spell={null} onDone={() => openSpellbook(caster.id)} />
);
