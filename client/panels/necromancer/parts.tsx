import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import type { Profile } from "../../../shared/rules/necromancer/records.ts";
import { view } from "../../net/state.ts";
import { Icon, Portrait } from "../kit/Icon.tsx";

export function Face({ of, size }: { of: Pick<Profile, "icon"> & Partial<Profile>; size?: number }): VNode {
  const side = (of.standing ?? "living") === "living" ? "cult" : "";
  return <Portrait of={{ icon: of.icon, portrait: of.portrait, side }} size={size} />;
}

function Badge({ icon, tone, children }: { icon: IconName; tone?: string; children: string }): VNode {
  return (
    <span class="necromancer-badge" data-tone={tone}>
      <Icon name={icon} /> {children}
    </span>
  );
}

export function Titles({ of: { id, standing } }: { of: Profile }): VNode {
  const { cult, warren } = view.value;
  const isPontiff = cult.the.pontiff === id;
  return (
    <span class="necromancer-titles">
      {isPontiff && <Badge icon="gi:pope-crown">Pontiff</Badge>}
      {isPontiff && cult.the.starving && (
        <Badge icon="gi:fangs" tone="harm">
          Marked
        </Badge>
      )}
      {warren.the.childe === id && <Badge icon="gi:crowned-skull">Favoured Childe</Badge>}
      {standing !== "living" && (
        <Badge icon="gi:tombstone" tone="harm">
          {standing === "dead" ? "Dead" : "Out of play"}
        </Badge>
      )}
    </span>
  );
}

export function Part({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}): VNode {
  return (
    <section class="necromancer-part" aria-label={title}>
      <div class="row">
        <h3 class="grow">{title}</h3>
        {tools}
      </div>
      {children}
    </section>
  );
}

interface AskProps {
  readonly label: string;
  readonly button: string;
  readonly max: number;
  /** The text stays in the field unless this resolves with true. */
  onAnswer(text: string): Promise<boolean>;
}

/** One line to type, and a button that sends it. */
export function Ask({ label, button, max, onAnswer }: AskProps): VNode {
  const [text, setText] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await onAnswer(text)) setText("");
  };
  return (
    <form class="row necromancer-ask" onSubmit={submit}>
      <input
        class="grow"
        type="text"
        required
        aria-label={label}
        placeholder={label}
        maxLength={max}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit">{button}</button>
    </form>
  );
}

interface StepsProps {
  readonly names: readonly string[];
  readonly step: number;
  /** Takes the place of Next on the last step. */
  readonly finish: ComponentChildren;
  readonly children: ComponentChildren;
  onStep(step: number): void;
}

/** Pages of a form, which can be visited in any order. */
export function Steps({ names, step, finish, children, onStep }: StepsProps): VNode {
  return (
    <>
      <nav class="necromancer-steps" aria-label="Steps">
        {names.map((name, index) => (
          <button key={name} type="button" aria-current={index === step && "step"} onClick={() => onStep(index)}>
            {name}
          </button>
        ))}
      </nav>
      <div key={step} class="stack necromancer-step">
        {children}
      </div>
      <div class="row necromancer-onward">
        {step > 0 && (
          <button type="button" class="quiet" onClick={() => onStep(step - 1)}>
            Back
          </button>
        )}
        <span class="grow" />
        {step < names.length - 1 ? (
          <button type="button" class="primary" onClick={() => onStep(step + 1)}>
            Next
          </button>
        ) : (
          finish
        )}
      </div>
    </>
  );
}
