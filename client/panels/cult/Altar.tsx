import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CreatureId } from "../../../shared/engine/values.ts";
import { areSated } from "../../../shared/rules/cult/hunger.ts";
import type { Offering } from "../../../shared/rules/cult/records.ts";
import { captivesOf, isCaptive } from "../../../shared/rules/cult/sacrifice.ts";
import { livingRelationships } from "../../../shared/rules/necromancer/company.ts";
import { livingMembers } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, plan, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Line } from "../forms/Part.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { Choice, Toggle } from "../kit/fields.tsx";
import { Icon, Portrait } from "../kit/Icon.tsx";
import { Face } from "../necromancer/Face.tsx";
import { commanded, nameOf } from "../necromancer/state.ts";
import { Frieze } from "../scenes/Frieze.tsx";
import { absencesOf } from "./absence.ts";
import { altar, approachAltar, UNFED } from "./state.ts";

type Draft = Omit<Offering, "id"> & { by: CreatureId };

function Victim({
  draft,
  sought,
  change,
}: {
  draft: Draft;
  sought?: string;
  change(fields: Partial<Draft>): void;
}): VNode {
  const { captive, bereaved, victim } = draft;
  const captives = captivesOf(view.value);
  const owners = livingMembers(view.value).map(({ id, name }) => [id, name] as const);
  const sheet = bereaved && view.value.sheets[bereaved];
  const beloved = sheet ? livingRelationships(view.value, sheet) : [];
  // There is one victim, so a captive stays chosen only as a member who is that Relationship.
  const mayBeDear = (owner: CreatureId): boolean =>
    captive !== null &&
    captive in view.value.profiles &&
    (view.value.sheets[owner]?.relationships.some(({ member }) => member === captive) ?? true);
  return (
    <>
      <h3>The victim</h3>
      {captives.length > 0 && (
        <fieldset class="cult-members" aria-label="Captive">
          {captives.map((it) => (
            <button
              key={it.id}
              type="button"
              aria-pressed={it.id === captive}
              onClick={() => change({ captive: it.id, bereaved: null, relationship: "", victim: "" })}
            >
              <Portrait of={it} />
              {it.name}
            </button>
          ))}
          <button type="button" aria-pressed={captive === null} onClick={() => change({ captive: null })}>
            <Portrait of={{ icon: "gi:hooded-figure", side: "" }} />
            Someone else
          </button>
        </fieldset>
      )}
      <Line label="Dear to">
        <Choice<CreatureId | null>
          label="Whose Relationship"
          value={bereaved}
          options={[[null, "Nobody"], ...owners]}
          onChange={(id) =>
            change({ bereaved: id, relationship: "", victim: "", captive: id && !mayBeDear(id) ? null : captive })
          }
        />
      </Line>
      {beloved.length > 0 && !captive && (
        <Choice
          label="Relationship"
          value={draft.relationship || sought}
          options={beloved.map(({ id, name }) => [id, name] as const)}
          onChange={(relationship) =>
            change({ relationship, victim: beloved.find(({ id }) => id === relationship)?.name ?? "" })
          }
        />
      )}
      {!captive && !bereaved && (
        <LiveText
          label="Who is it?"
          placeholder="a stranger"
          max={120}
          value={victim}
          onInput={(name) => change({ victim: name })}
        />
      )}
    </>
  );
}

function Rite({ first, chosen }: { first: CreatureId; chosen: CreatureId | null }): VNode {
  const members = livingMembers(view.value);
  const sceneOf = (id: CreatureId): unknown => view.value.creatures[id]?.scene;
  const [draft, setDraft] = useState<Draft>({
    by: first,
    helpers: members.map(({ id }) => id).filter((id) => id !== chosen && sceneOf(id) === sceneOf(first)),
    captive: chosen ?? captivesOf(view.value).find(({ nature }) => nature === "human")?.id ?? null,
    victim: "",
    bereaved: null,
    relationship: "",
    concealed: false,
  });
  const change = (fields: Partial<Draft>): void => setDraft((old) => ({ ...old, ...fields }));
  const close = (): void => {
    altar.value = null;
  };
  const { by, helpers, captive, concealed } = draft;
  const waive = isGm.value && areSated(view.value);
  const isAnyAbsent = members.some(({ id }) => id !== by && !helpers.includes(id));
  const intent = { type: "offerSacrifice", ...draft, concealed: concealed && isAnyAbsent, waive } as const;
  const planned = plan(intent);
  const made = planned.ok ? planned.value.made : null;
  const absences = planned.ok && absencesOf(planned.value.offered);
  const onlookers = members.filter(
    ({ id }) => id !== by && !helpers.includes(id) && captive && sceneOf(id) === sceneOf(captive),
  );
  return (
    <Dialog title="A sacrifice" width={520} onClose={close}>
      <Frieze backdrop="crypt" icon="gi:sacrificial-dagger" />
      <Victim draft={draft} sought={made?.relationship?.id} change={change} />
      <h3>Who takes part</h3>
      <fieldset class="cult-members" aria-label="Who takes part">
        {members.map((member) => {
          const isIn = member.id === by || helpers.includes(member.id);
          const reward = planned.ok && planned.value.rewards.find(({ id }) => id === member.id);
          const toggle = (): void =>
            change({ helpers: isIn ? helpers.filter((id) => id !== member.id) : [...helpers, member.id] });
          return (
            <button key={member.id} type="button" aria-pressed={isIn} onClick={toggle}>
              <Face of={member} />
              {member.name}
              <small>{reward ? `+${reward.knowledge} Knowledge` : isIn ? "Present" : "Absent"}</small>
            </button>
          );
        })}
      </fieldset>
      {commanded.value.length > 1 && (
        <Line label="Led by">
          <Choice
            label="Led by"
            value={by}
            options={commanded.value.map(({ id, name }) => [id, name] as const)}
            onChange={(id) => change({ by: id, helpers: [...new Set([...helpers, by])] })}
          />
        </Line>
      )}
      {isAnyAbsent && (
        <Toggle
          label="Keep it from those who are absent"
          value={concealed}
          onChange={(is) => change({ concealed: is })}
        />
      )}
      {concealed && onlookers.length > 0 && (
        <p class="muted">{listed(onlookers.map(({ name }) => name))} may notice that the captive is gone.</p>
      )}
      {draft.bereaved && <p class="muted">{nameOf(by)} will be the Favoured Childe.</p>}
      {view.value.cult.the.starving && <p class="error">{UNFED}</p>}
      {waive && <p class="muted">The Ghouls have already fed tonight. As GM you can let them feed again.</p>}
      {absences && <p class="muted">{absences}</p>}
      {made && (
        <p role="status">
          The victim is <b>{made.victim.name}</b>.
        </p>
      )}
      {!planned.ok && <p class="error">{planned.reason}</p>}
      <Act class="primary" intent={intent} onDone={close}>
        {planned.ok && planned.value.needsWord ? "Ask the GM" : "Give them to the Ghouls"}
      </Act>
    </Dialog>
  );
}

export function Altar(): VNode | null {
  const pontiff = commanded.value.find(({ id }) => isGm.value && id === view.value.cult.the.pontiff);
  const first = pontiff ?? commanded.value[0];
  return altar.value && first ? <Rite first={first.id} chosen={altar.value.captive} /> : null;
}

export function SacrificeButton({ creature }: { creature: CreatureId }): VNode | null {
  const captive = view.value.creatures[creature];
  if (!captive || !isCaptive(captive) || !view.value.cult.the.founded || commanded.value.length === 0) return null;
  return (
    <button
      type="button"
      class="small danger"
      aria-label={`Sacrifice ${captive.name}`}
      onClick={() => approachAltar(creature)}
    >
      <Icon name="gi:sacrificial-dagger" /> Sacrifice
    </button>
  );
}
