import type { ComponentChildren, VNode } from "preact";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { roster } from "../../../shared/rules/necromancer/roster.ts";
import { isGm, send, view } from "../../net/state.ts";
import { OneLiner } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { Prompt } from "../kit/Prompt.tsx";
import { Face } from "./Face.tsx";
import { answersFor, commanded } from "./state.ts";

function Claim({
  of,
  claim,
  children,
}: {
  of: Profile;
  claim: "agenda" | "grimoire";
  children: ComponentChildren;
}): VNode {
  const intent = { type: "judgeClaim", creature: of.id, claim } as const;
  return (
    <section class="panel row wrap" aria-label={`${of.name}'s claim`}>
      <Face of={of} />
      <p class="grow form-plea">
        <b>{of.name}</b> {children}
      </p>
      <Act class="primary" intent={{ ...intent, granted: true }}>
        Confirm
      </Act>
      <Act intent={{ ...intent, granted: false }}>Not yet</Act>
    </section>
  );
}

export function Claims(): VNode | null {
  if (!isGm.value) return null;
  return (
    <>
      {roster(view.value).flatMap((member) => {
        const sheet = view.value.sheets[member.id];
        return [
          sheet?.agendaState === "claimed" && (
            <Claim key={`${member.id} agenda`} of={member} claim="agenda">
              claims their Agenda: <i>{sheet.agenda}</i>
            </Claim>
          ),
          sheet?.reading && (
            <Claim key={`${member.id} grimoire`} of={member} claim="grimoire">
              has read <i>{sheet.reading}</i>
            </Claim>
          ),
        ];
      })}
    </>
  );
}

const MARKS = ["Eyes that shine", "A smell of earth", "Dogs cross the street"];

/** N4. The GM is asked only for those whom nobody else is here to play. */
export function MarkPrompt(): VNode | null {
  const marked = commanded.value.find(({ id }) => view.value.sheets[id]?.mark === "owed" && answersFor(id));
  if (!marked) return null;
  return (
    <Prompt label="A mark">
      <h2>Depravity has marked {marked.name}</h2>
      <p class="muted">It never fades, and everyone can see it. Pick one, or write your own.</p>
      <div class="row wrap">
        {MARKS.map((mark) => (
          <Act key={mark} class="small" intent={{ type: "describeMark", creature: marked.id, mark }}>
            {mark}
          </Act>
        ))}
      </div>
      <OneLiner
        label="Describe the mark"
        button="Bear it"
        max={200}
        onAnswer={(mark) => send({ type: "describeMark", creature: marked.id, mark })}
      />
    </Prompt>
  );
}
