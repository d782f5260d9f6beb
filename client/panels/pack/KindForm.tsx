import type { VNode } from "preact";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { withTraits } from "../../../shared/faces/face.ts";
import { isBuiltIn, temperOf } from "../../../shared/rules/creatures/bestiary.ts";
import { BESTIARY } from "../../../shared/rules/creatures/built-in.ts";
import { ANY_SEED, LOOKS } from "../../../shared/rules/creatures/face.ts";
import { ARMORS, NATURES, SIDES } from "../../../shared/rules/creatures/records.ts";
import { makeWeapon } from "../../../shared/rules/creatures/weapons.ts";
import { view } from "../../net/state.ts";
import { SIDE_NAMES } from "../../words/creatures.ts";
import { KindAbilities } from "../abilities/Abilities.tsx";
import { Traits } from "../creatures/Traits.tsx";
import { WeaponsEditor } from "../creatures/Weapons.tsx";
import { IconPicker, LiveText } from "../forms/inputs.tsx";
import { optionsOf } from "../forms/options.ts";
import { Captioned } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { Select, Stepper, Toggle } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import { type Draft, editing } from "./draft.ts";

export const NEW_KIND: Draft = {
  ...{ id: null, name: "", called: "", icon: "gi:rat", face: "", portrait: null, nature: "undead", side: "ghouls" },
  ...{
    maxEndurance: 5,
    weapons: [makeWeapon("Bite", "unarmed", { damage: 2 })],
    armor: "none",
    traits: [],
    light: 0,
    unique: false,
    temper: null,
  },
};

const ICONS: readonly IconName[] = [
  ...(["gi:rat", "gi:bat", "gi:wolf-head", "gi:raven", "gi:hanging-spider", "gi:snake", "gi:scarab-beetle"] as const),
  ...(["gi:mummy-head", "gi:gargoyle", "gi:vampire-dracula", "gi:evil-eyes", "gi:tentacles-skull"] as const),
  ...(["gi:hooded-figure", "gi:nun-face", "gi:monk-face", "gi:top-hat", "gi:visored-helm"] as const),
  ...BESTIARY.map(({ icon }) => icon),
];

const TEMPER_NAMES = [
  ["soldier", "stands and fights"],
  ["ravenous", "rushes the living"],
  ["sly", "picks off the weak"],
  ["leader", "leads from behind"],
] as const;

const calledAfter = (name: string): string => name.slice(0, 34).trim();

/** What each one is called follows the kind's name, unless it was given another. */
const asTyped = (kind: Draft): Draft => (kind.called === calledAfter(kind.name) ? { ...kind, called: "" } : kind);

const FACES = [
  ["", "As its icon says"] as const,
  ...BESTIARY.map(
    ({ id, name }) => [withTraits(ANY_SEED, LOOKS[id] ?? {}), id === "victim" ? "Stranger" : name] as const,
  ),
];

function close(): void {
  editing.value = null;
}

function Form({ start }: { start: Draft }): VNode {
  const typed = kept(`kind ${start.id}`, start);
  const { id, ...draft } = typed.value;
  const set = (fields: Partial<Draft>): void => {
    typed.value = { ...typed.value, ...fields };
  };
  const finish = (): void => {
    typed.value = start;
    close();
  };
  const entry = {
    ...draft,
    temper: draft.temper ?? temperOf(view.value, id ?? ""),
    called: draft.called.trim() || calledAfter(draft.name),
  };
  return (
    <Dialog title={id ? start.name : "A creature of your own"} width={520} onClose={close}>
      <div class="row" data-kept>
        <Portrait of={typed.value} size={64} />
        <div class="grow pack-fields">
          <LiveText label="Name" autofocus max={40} value={draft.name} onInput={(name) => set({ name })} />
          <LiveText
            label="Each one is called"
            max={34}
            placeholder={draft.name}
            value={draft.called}
            onInput={(called) => set({ called })}
          />
        </div>
      </div>
      <IconPicker label="Icon" icons={ICONS} value={draft.icon} onChange={(icon) => set({ icon, face: "" })} />
      <Captioned label="Or a face for each">
        <Select label="Or a face for each" value={draft.face} options={FACES} onChange={(face) => set({ face })} />
      </Captioned>
      <div class="pack-fields">
        <Captioned label="Endurance">
          <Stepper
            label="Endurance"
            min={1}
            value={draft.maxEndurance}
            onChange={(maxEndurance) => set({ maxEndurance })}
          />
        </Captioned>
        <Captioned label="Armor">
          <Select label="Armor" value={draft.armor} options={optionsOf(ARMORS)} onChange={(armor) => set({ armor })} />
        </Captioned>
        <Captioned label="Light, in cells">
          <Stepper label="light" max={30} value={draft.light} onChange={(light) => set({ light })} />
        </Captioned>
        <Captioned label="Side">
          <Select
            label="Side"
            value={draft.side}
            options={SIDES.map((side) => [side, SIDE_NAMES[side]])}
            onChange={(side) => set({ side })}
          />
        </Captioned>
        <Captioned label="Nature">
          <Select
            label="Nature"
            value={draft.nature}
            options={optionsOf(NATURES.filter((nature) => nature !== "necromancer"))}
            onChange={(nature) => set({ nature })}
          />
        </Captioned>
        <Captioned label="In a fight it">
          <Select
            label="In a fight it"
            value={draft.temper ?? temperOf(view.value, id ?? "")}
            options={TEMPER_NAMES}
            onChange={(temper) => set({ temper })}
          />
        </Captioned>
      </div>
      <Toggle label="The first one goes without a number" value={draft.unique} onChange={(unique) => set({ unique })} />
      <Traits value={draft.traits} onChange={(traits) => set({ traits })} />
      <WeaponsEditor weapons={draft.weapons} onChange={(weapons) => set({ weapons })} />
      {id ? (
        <KindAbilities kind={id} name={start.name} />
      ) : (
        <p class="muted">Once it is saved, give it abilities here or from a token's menu.</p>
      )}
      <div class="row wrap">
        {draft.name.trim() === "" ? (
          <p class="grow muted">Give it a name to save it.</p>
        ) : (
          <Act class="primary grow" intent={{ type: "saveBestiaryEntry", kind: id, entry }} onDone={finish}>
            Save
          </Act>
        )}
        {id && (
          <Act intent={{ type: "saveBestiaryEntry", kind: null, like: id, entry }} onDone={finish}>
            Save as a new kind
          </Act>
        )}
        {typed.value !== start && (
          <button type="button" class="quiet" onClick={finish}>
            Discard
          </button>
        )}
        {id && view.value.bestiary[id] && (
          <Act class="danger" intent={{ type: "removeBestiaryEntry", kind: id }} onDone={finish}>
            {isBuiltIn(id) ? "Reset" : "Remove"}
          </Act>
        )}
      </div>
    </Dialog>
  );
}

export const KindForm = (): VNode | null => editing.value && <Form start={asTyped(editing.value)} />;
