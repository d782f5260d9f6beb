import type { ComponentType, VNode } from "preact";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { withTraits } from "../../../shared/faces/face.ts";
import type { Particulars } from "../../../shared/rules/necromancer/edit.ts";
import type { Relationship } from "../../../shared/rules/necromancer/records.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { FACETS, type Facet } from "../../../shared/rules/rolls/facets.ts";
import { view } from "../../net/state.ts";
import { FACET_NAMES } from "../../words/necromancer.ts";
import { FaceMaker } from "../forms/FaceMaker.tsx";
import { Select, TextField, Toggle } from "../kit/fields.tsx";
import { PortraitButtons } from "../pictures/PortraitButtons.tsx";
import { Arms } from "./Arms.tsx";
import { Face } from "./Face.tsx";

export interface PageProps {
  readonly value: Particulars;
  /** Null for one who is still being made. */
  readonly id: CreatureId | null;
  onChange(change: Partial<Particulars>): unknown;
}

function Likeness({ value, id, onChange }: PageProps): VNode {
  return (
    <>
      <div class="row necromancer-naming">
        <Face of={value} size={104} />
        <TextField
          label="Name"
          value={value.name}
          max={40}
          placeholder="A name"
          onChange={(name) => onChange({ name })}
        />
      </div>
      <FaceMaker
        value={value.face}
        onChange={(face) => onChange({ face: withTraits(face, { trade: "necromancer" }) })}
      />
      {id && <PortraitButtons creature={id} />}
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
      {[...relationships, { id: "", name: "", member: null }].slice(0, 12).map((it, index) => (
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
            ...members.map(({ id: member, name }) => [{ id: "", name, member }, name] as const),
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
