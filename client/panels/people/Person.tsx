import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { tokenOf } from "../../../shared/rules/people/people.ts";
import { FATES, type Fate, type Person } from "../../../shared/rules/people/records.ts";
import { isGm, scene, send, view } from "../../net/state.ts";
import { listed } from "../../words/line.ts";
import { FATE_NAMES, missedInWords } from "../../words/people.ts";
import { FaceMaker } from "../forms/FaceMaker.tsx";
import { Act } from "../kit/Act.tsx";
import { Choice, TextField } from "../kit/fields.tsx";
import { Portrait } from "../kit/Icon.tsx";
import "./people.css";

export const PersonFace = ({ of: { face, fate }, size }: { of: Person; size: number }): VNode => (
  <span class="people-face" data-fate={fate}>
    <Portrait of={{ icon: "gi:person", face, side: "" }} size={size} />
  </span>
);

/** Their trade, whose Relationship they are, whether the Law has heard from them, and what has become of them. */
export function Standing({ of: { id, trade, fate, dearTo } }: { of: Person }): VNode {
  const owners = dearTo.flatMap(({ owner }) => view.value.profiles[owner]?.name ?? []);
  const isWitness = Object.values(view.value.evidence).some((it) => it.sort === "witnesses" && it.people.includes(id));
  return (
    <span class="people-standing">
      {[trade, owners.length > 0 && `Dear to ${listed(owners)}`, isWitness && "Witness"].filter(Boolean).join(" · ")}{" "}
      {fate !== "alive" && <b data-fate={fate}>{FATE_NAMES[fate]}</b>}
    </span>
  );
}

export function PersonFields({ of: { id: person, name, face, trade, missedBy } }: { of: Person }): VNode {
  const write = (fields: Partial<Person>): Promise<boolean> => send({ type: "writePerson", person, ...fields });
  const [isDrawing, setDrawing] = useState(false);
  return (
    <>
      <TextField label="Name" max={60} value={name} onChange={(name) => write({ name })} />
      <TextField label="Trade" max={60} value={trade} onChange={(trade) => write({ trade })} />
      <TextField label="Who would miss them" max={120} value={missedBy} onChange={(missedBy) => write({ missedBy })} />
      <button type="button" class="small" aria-expanded={isDrawing} onClick={() => setDrawing(!isDrawing)}>
        Change the face
      </button>
      {isDrawing && <FaceMaker value={face} onChange={(face) => write({ face })} />}
    </>
  );
}

/** Who would miss them, and all that the GM can do with them. */
export function Particulars({ of, children }: { of: Person; children?: ComponentChildren }): VNode {
  const [isEditing, setEditing] = useState(false);
  const { id: person, missedBy, fate, heard, known } = of;
  const isHere = tokenOf(view.value, person)?.scene === scene.value;
  return (
    <>
      {missedBy && <p class="people-missed">{missedInWords(missedBy, fate)}</p>}
      {isGm.value && known && heard !== fate && (
        <p class="row muted">
          <span class="grow">The table still thinks: {FATE_NAMES[heard].toLowerCase()}.</span>
          <Act class="small" intent={{ type: "showPerson", person, fate: true }}>
            Tell them
          </Act>
        </p>
      )}
      {isGm.value && (
        <div class="row wrap">
          {scene.value && !isHere && fate !== "dead" && (
            <Act class="small" intent={{ type: "bringPerson", person, scene: scene.value }}>
              Bring here
            </Act>
          )}
          {children}
          <button type="button" class="quiet small" aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
            Particulars
          </button>
        </div>
      )}
      {isEditing && (
        <>
          <PersonFields of={of} />
          <Choice<Fate>
            label="Fate"
            value={fate}
            options={FATES.map((it) => [it, FATE_NAMES[it]])}
            onChange={(fate) => send({ type: "writePerson", person, fate })}
          />
          <Act class="danger small" intent={{ type: "forgetPerson", person }}>
            Forget them
          </Act>
        </>
      )}
    </>
  );
}

/** Someone who has no card, in a line that opens. */
export function PersonRow({ of, isNew, onCard }: { of: Person; isNew: boolean; onCard(): void }): VNode {
  const [isOpen, setOpen] = useState(isNew);
  return (
    <article class="stack people-row" data-hidden={(isGm.value && !of.known) || undefined} aria-label={of.name}>
      <button type="button" class="quiet row" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <PersonFace of={of} size={38} />
        <span class="grow people-name">
          <b>{of.name}</b>
          <Standing of={of} />
        </span>
      </button>
      {isOpen && (
        <Particulars of={of}>
          <Act class="small" intent={{ type: "showPerson", person: of.id, shown: !of.known }}>
            {of.known ? "Hide" : "Show"}
          </Act>
          <button type="button" class="small" onClick={onCard}>
            Write a card
          </button>
        </Particulars>
      )}
    </article>
  );
}
