import type { ComponentType, VNode } from "preact";
import type { CreatureId, Icon as IconName } from "../../../shared/engine/values.ts";
import { ARMORS } from "../../../shared/rules/creatures/records.ts";
import { HEFT_DAMAGE } from "../../../shared/rules/creatures/weapons.ts";
import type { Arm, Particulars } from "../../../shared/rules/necromancer/edit.ts";
import { FACETS, type Facet, type Relationship } from "../../../shared/rules/necromancer/records.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { view } from "../../net/state.ts";
import { FACET_NAMES } from "../../words/necromancer.ts";
import { Choice, Select, Stepper, TextField, Toggle } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { Face } from "./parts.tsx";

export interface PageProps {
  readonly value: Particulars;
  /** Null for one who is still being made. */
  readonly id: CreatureId | null;
  onChange(change: Partial<Particulars>): unknown;
}

// biome-ignore format: a table of names.
const FACES: readonly IconName[] = [
  "gi:hood", "gi:cowled", "gi:warlock-hood", "gi:cultist", "gi:witch-face", "gi:wizard-face",
  "gi:plague-doctor-profile", "gi:monk-face", "gi:nun-face", "gi:barbute", "gi:executioner-hood", "gi:bandit",
  "gi:female-vampire", "gi:vampire-dracula", "gi:woman-elf-face", "gi:egyptian-profile", "gi:philosopher-bust",
  "gi:doctor-face", "gi:nurse-female", "gi:mad-scientist", "gi:spy", "gi:top-hat", "gi:carnival-mask", "gi:skull-mask",
];

function Likeness({ value, onChange }: PageProps): VNode {
  return (
    <>
      <div class="row necromancer-naming">
        <Face of={value} size={72} />
        <TextField
          label="Name"
          value={value.name}
          max={40}
          placeholder="A name"
          onChange={(name) => onChange({ name })}
        />
      </div>
      <fieldset class="necromancer-faces" aria-label="Portrait">
        {FACES.map((icon) => (
          <button
            key={icon}
            type="button"
            aria-label={icon.slice(3).replaceAll("-", " ")}
            aria-pressed={icon === value.icon}
            onClick={() => onChange({ icon })}
          >
            <Icon name={icon} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

const FACET_PROMPTS: Record<Facet, [question: string, example: string]> = {
  past: ["What have you done or learned that will get you out of trouble?", "I dug graves for twenty years."],
  present: ["What is your trade or standing now, and which doors does it open?", "I keep the hospital's night desk."],
  motivation: ["Why will you do dreadful things for power?", "I died for a minute once, and I remember it."],
};

function Facets({ value: { facets, healer }, onChange }: PageProps): VNode {
  return (
    <>
      <p class="muted">One sentence each. When a roll draws on a Facet, you can spend Influence for +2.</p>
      {FACETS.map((facet) => (
        <TextField
          key={facet}
          label={`${FACET_NAMES[facet]}: ${FACET_PROMPTS[facet][0]}`}
          placeholder={FACET_PROMPTS[facet][1]}
          max={200}
          value={facets[facet]}
          onChange={(text) => onChange({ facets: { ...facets, [facet]: text } })}
        />
      ))}
      <Toggle label="One of these makes me a healer" value={healer} onChange={(is) => onChange({ healer: is })} />
    </>
  );
}

function Heart({ value: { relationships, agenda }, id, onChange }: PageProps): VNode {
  const put = (index: number, given: Relationship): unknown =>
    onChange({ relationships: relationships.toSpliced(index, 1, ...(given.name.trim() ? [given] : [])) });
  const members = livingMembers(view.value).filter(
    (it) => it.id !== id && !relationships.some(({ member }) => member === it.id),
  );
  return (
    <>
      <p class="muted">Only you and the GM see these.</p>
      {[...relationships, { name: "", member: null }].slice(0, 12).map((it, index) => (
        <TextField
          key={index}
          label={
            index === 0
              ? "Relationship: Who among the living still matters to you?"
              : "Another Relationship, if you like"
          }
          placeholder={index === 0 ? "Marguerite, my sister" : ""}
          hint={index === 0 ? "A day with them removes 1 Depravity. The Ghouls would pay well for them." : undefined}
          max={120}
          value={it.name}
          onChange={(name) => put(index, { ...it, name })}
        />
      ))}
      {members.length > 0 && (
        <Select<Relationship | null>
          label="A Relationship with a member"
          value={null}
          options={[
            [null, "Or a member of the cult…"],
            ...members.map(({ id: member, name }) => [{ name, member }, name] as const),
          ]}
          onChange={(chosen) => chosen && put(relationships.length, chosen)}
        />
      )}
      <TextField
        label="Agenda: What do you want, besides living for ever?"
        placeholder="Ruin the man who inherited in my place."
        hint="Within reach, but more than one roll away. Achieving it gives Knowledge."
        max={300}
        value={agenda}
        onChange={(text) => onChange({ agenda: text })}
      />
    </>
  );
}

const STOCK: readonly Arm[] = [
  { name: "Spade", heft: "improvised", ranged: false },
  { name: "Dagger", heft: "light", ranged: false },
  { name: "Axe", heft: "heavy", ranged: false },
  { name: "Crossbow", heft: "light", ranged: true },
  { name: "Pistol", heft: "light", ranged: true },
  { name: "Rifle", heft: "heavy", ranged: true },
];

const ARMOR_NAMES = { none: "None", light: "Light: stops one hit a fight", heavy: "Heavy: stops two" };

function Arms({ value: { arms, armor, spareAmmo }, onChange }: PageProps): VNode {
  const hefts = (["improvised", "light", "heavy"] as const).map(
    (heft) => [heft, `${heft}, ${HEFT_DAMAGE[heft]} damage`] as const,
  );
  return (
    <>
      <h3>Weapons</h3>
      {arms.length === 0 && <p class="muted">Bare hands, so far. Take one below, and rename it if you like.</p>}
      {arms.map((arm, index) => {
        const put = (change: Partial<Arm>): unknown => onChange({ arms: arms.with(index, { ...arm, ...change }) });
        return (
          <div key={index} class="card row wrap necromancer-arm">
            <TextField label="Weapon" value={arm.name} max={40} onChange={(name) => put({ name })} />
            <Select label="Heft" value={arm.heft} options={hefts} onChange={(heft) => put({ heft })} />
            <Toggle label="Ranged" value={arm.ranged} onChange={(ranged) => put({ ranged })} />
            <button
              type="button"
              class="quiet small"
              aria-label={`Drop ${arm.name}`}
              onClick={() => onChange({ arms: arms.toSpliced(index, 1) })}
            >
              ✕
            </button>
          </div>
        );
      })}
      <div class="row wrap">
        {STOCK.map((arm) => (
          <button
            key={arm.name}
            type="button"
            class="small"
            disabled={arms.length >= 8}
            onClick={() => onChange({ arms: [...arms, arm] })}
          >
            + {arm.name}
          </button>
        ))}
      </div>
      {arms.some(({ ranged }) => ranged) && (
        <div class="row">
          Spare reloads
          <Stepper
            label="Spare reloads"
            value={spareAmmo}
            max={99}
            onChange={(count) => onChange({ spareAmmo: count })}
          />
        </div>
      )}
      <h3>Armor</h3>
      <Choice
        label="Armor"
        value={armor}
        options={ARMORS.map((it) => [it, ARMOR_NAMES[it]] as const)}
        onChange={(worn) => onChange({ armor: worn })}
      />
    </>
  );
}

function Belongings({ value, onChange }: PageProps): VNode {
  return (
    <>
      <TextField label="Age" max={20} value={value.age} onChange={(age) => onChange({ age })} />
      <TextField
        label="Wealth"
        max={120}
        placeholder="Be as rich as you like"
        value={value.wealth}
        onChange={(wealth) => onChange({ wealth })}
      />
      <TextField label="Dwelling" max={120} value={value.dwelling} onChange={(dwelling) => onChange({ dwelling })} />
      <TextField
        label="Equipment"
        hint="You can use only what is written here."
        placeholder="Lantern, crowbar, rope"
        rows={3}
        max={1000}
        value={value.equipment}
        onChange={(equipment) => onChange({ equipment })}
      />
    </>
  );
}

export const PAGE_NAMES = ["Name", "Facets", "Heart", "Arms", "The rest"];
export const PAGES: readonly ComponentType<PageProps>[] = [Likeness, Facets, Heart, Arms, Belongings];
