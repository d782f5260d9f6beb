import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { byName, creaturesIn } from "../../../shared/rules/creatures/condition.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { EFFECT_RULES } from "../../../shared/rules/magick/effects.ts";
import { type Effect, type Item, STORABLE, type Storable } from "../../../shared/rules/magick/records.ts";
import { MAX_QUESTION, spanOf } from "../../../shared/rules/magick/spell.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { view } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Choice, Select, Stepper } from "../kit/fields.tsx";
import { turnKeyOf } from "../play/aim.ts";
import { Loose } from "./Aiming.tsx";
import { BLURBS, gistOf } from "./blurbs.ts";
import { intentOf, Payment, usePurse } from "./Payment.tsx";
import { PageHead } from "./parts.tsx";
import { type Shot, shotOf } from "./shots.ts";
import { shutSpellbook } from "./state.ts";

export const STORABLE_OPTIONS = STORABLE.map((effect) => [effect, EFFECT_RULES[effect].name] as const);

/** The words that an effect takes, if any. */
const WORDS: Partial<Record<Effect, { label: string; max: number; placeholder: string }>> = {
  divination: { label: "Your question", max: MAX_QUESTION, placeholder: "Who among us means me harm?" },
  enchant: { label: "The item", max: 60, placeholder: "A bone ring" },
  summon: { label: "Its name", max: 40, placeholder: "A nameless Spirit" },
};

/** Each effect opens at the strength that it was last given. */
const strengths = signal<Partial<Record<Effect, number>>>({});

export function EffectPage({ caster, effect }: { caster: Creature; effect: Effect }): VNode {
  const house = view.value.ruleset.the.magick;
  const { name, icon, sustained } = EFFECT_RULES[effect];
  const [purse, pay] = usePurse(caster.id);
  const [kept, keep] = useState<Storable>("wither");
  const wanted = strengths.value[effect] ?? 2;
  const [text, setText] = useState("");
  const [departed, setDeparted] = useState<CreatureId | null>(null);
  const stored = effect === "enchant" ? kept : null;
  const { least, most, step } = spanOf(house, effect, stored);
  const strength = Math.max(least, Math.min(most, wanted));
  const dead = effect === "summon" ? roster(view.value).filter(({ standing }) => standing === "dead") : [];
  const words = !departed && WORDS[effect];
  const spell = { creature: caster.id, effect, strength, stored, text, turn: turnKeyOf(caster) };
  const intentAt: Shot["intentAt"] = (target) => intentOf({ ...spell, target: target ?? departed }, purse);
  // A Ward's Essence counts only in whole blocks, so a press of the stepper moves by a block.
  const stepTo = (to: number): void => {
    strengths.value = { ...strengths.value, [effect]: (to > strength ? Math.ceil : Math.floor)(to / step) * step };
  };
  return (
    <>
      <PageHead icon={icon} name={name}>
        {BLURBS[effect]}
      </PageHead>
      {stored && <Choice label="The effect that it keeps" value={stored} options={STORABLE_OPTIONS} onChange={keep} />}
      {dead.length > 0 && (
        <Choice
          label="Whom to summon"
          value={departed}
          options={[[null, "Any of the dead"], ...dead.map((it) => [it.id, it.name] as const)]}
          onChange={setDeparted}
        />
      )}
      {words && <LiveText {...words} value={text} onInput={setText} />}
      <Line label={<b class="magick-gist">{gistOf(house, stored ?? effect, strength)}</b>}>
        {least < most && <span class="muted">Strength</span>}
        {least < most && <Stepper label="Strength" value={strength} min={least} max={most} onChange={stepTo} />}
      </Line>
      <Payment creature={caster.id} spell={{ effect, strength, sustained }} purse={purse} onChange={pay} />
      <Loose shot={{ caster: caster.id, effect, strength, intentAt }} verb={purse.byWill ? "Cast by Will" : "Cast"} />
    </>
  );
}

export function ItemPage({ caster, item }: { caster: Creature; item: Item }): VNode {
  const { name, effect, strength } = item;
  const [text, setText] = useState("");
  const words = WORDS[effect];

  return (
    <>
      <PageHead icon={EFFECT_RULES[effect].icon} name={name}>
        {BLURBS[effect]}
      </PageHead>
      {words && <LiveText {...words} value={text} onInput={setText} />}
      <b class="magick-gist">{gistOf(view.value.ruleset.the.magick, effect, strength)}</b>
      <p class="muted">One use. It takes no roll and adds no Depravity.</p>
      <Loose shot={shotOf(caster, item, text)} verb="Use it" />
    </>
  );
}

export function InventPage({ caster }: { caster: Creature }): VNode {
  const [name, setName] = useState("");
  const [text, setText] = useState("");
  const [target, setTarget] = useState<CreatureId | null>(null);
  const present = creaturesIn(view.value, caster.scene).toSorted(byName);
  return (
    <>
      <PageHead icon="gi:quill-ink" name="A spell of your own">
        Describe it, and the GM names its price. You roll only if you agree.
      </PageHead>
      <LiveText label="Its name" max={60} placeholder="The Drowned Bell" value={name} onInput={setName} />
      <LiveText label="What it does" max={600} rows={3} value={text} onInput={setText} />
      <Line label="On">
        <Select
          label="Its target"
          value={target}
          options={[[null, "Nobody in particular"], ...present.map((it) => [it.id, it.name] as const)]}
          onChange={setTarget}
        />
      </Line>
      <footer class="row magick-foot">
        <span class="grow" />
        <Act
          class="magick-go"
          intent={{ type: "proposeSpell", creature: caster.id, name, text, target }}
          onDone={shutSpellbook}
        >
          Propose it
        </Act>
      </footer>
    </>
  );
}
