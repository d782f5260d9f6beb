import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Icon } from "../../../shared/engine/values.ts";
import { conditionKindOf, conditionKindsOf, isBuiltInCondition } from "../../../shared/rules/conditions/kinds.ts";
import { type Terms, terms as termsShape } from "../../../shared/rules/conditions/records.ts";
import { view } from "../../net/state.ts";
import { IconPicker, LiveText } from "../forms/inputs.tsx";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { Choice, Stepper, Toggle } from "../kit/fields.tsx";
import { isEditingKinds } from "./state.ts";

function close(): void {
  isEditingKinds.value = false;
}

const MARKS: readonly Icon[] = [
  ...(["gi:falling", "gi:grab", "gi:snail", "gi:flame", "gi:screaming", "gi:death-juice"] as const),
  ...(["gi:evil-eyes", "gi:semi-closed-eye", "gi:broken-bone", "gi:snake", "gi:puppet", "gi:hearts"] as const),
  ...(["gi:knocked-out-stars", "gi:fog", "gi:eye-target", "gi:wax-seal", "gi:sunbeams", "gi:angel-wings"] as const),
];

const BLANK: Terms = { ...termsShape.parse({ name: "new", icon: "gi:evil-eyes" }), name: "" };

const NUMBERS = [
  ["rolls", "On its own rolls", -12, 12],
  ["attacked", "On attacks against it", -12, 12],
  ["feetPercent", "Percent of its feet", 0, 200],
  ["harm", "Damage at the start of each turn", 0, 99],
] as const;

const FLAGS = [
  ["takesMajor", "It takes the Major Action"],
  ["holds", "It is a hold, which a shove breaks"],
  ["secret", "Secret: no player is told of it"],
] as const;

function Form({ kind }: { kind: string | null }): VNode {
  const typed = kept<Terms | null>(`condition ${kind}`, null);
  const terms = typed.value ?? (kind ? termsShape.parse(conditionKindOf(view.value, kind)) : BLANK);
  const set = (fields: Partial<Terms>): void => {
    typed.value = { ...terms, ...fields };
  };
  const finish = (): void => {
    typed.value = null;
    close();
  };
  return (
    <div class="stack" data-kept>
      <LiveText label="Name" max={30} placeholder="Cursed" value={terms.name} onInput={(name) => set({ name })} />
      <IconPicker label="Mark" icons={MARKS} value={terms.icon} onChange={(icon) => set({ icon })} />
      {NUMBERS.map(([field, label, min, max]) => (
        <Line key={field} label={label}>
          <Stepper {...{ label, min, max }} value={terms[field]} onChange={(value) => set({ [field]: value })} />
        </Line>
      ))}
      {FLAGS.map(([field, label]) => (
        <Toggle key={field} label={label} value={terms[field]} onChange={(value) => set({ [field]: value })} />
      ))}
      <div class="row">
        <Act class="primary grow" intent={{ type: "saveCondition", kind, terms }} onDone={finish}>
          Save
        </Act>
        {kind && view.value.conditionKinds[kind] && (
          <Act class="danger" intent={{ type: "removeCondition", kind }} onDone={finish}>
            {isBuiltInCondition(kind) ? "Reset" : "Remove"}
          </Act>
        )}
      </div>
    </div>
  );
}

function Kinds(): VNode {
  const [chosen, choose] = useState<string | null>(null);
  const kinds = conditionKindsOf(view.value);
  const kind = kinds.some(({ id }) => id === chosen) ? chosen : null;
  return (
    <Dialog title="Conditions" width={460} onClose={close}>
      <Choice
        label="Which condition"
        value={kind}
        options={[[null, "A new one"], ...kinds.map(({ id, name }) => [id, name] as const)]}
        onChange={choose}
      />
      <Form key={kind} kind={kind} />
    </Dialog>
  );
}

export const KindsDialog = (): VNode | null => (isEditingKinds.value ? <Kinds /> : null);
