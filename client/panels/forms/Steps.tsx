import type { ComponentChildren, VNode } from "preact";

interface StepsProps {
  readonly names: readonly string[];
  readonly step: number;
  /** Takes the place of Next on the last step. */
  readonly finish: ComponentChildren;
  /** Whether `finish` is offered on the earlier steps too. */
  readonly mayStop?: boolean;
  readonly children: ComponentChildren;
  onStep(step: number): void;
}

/** Pages of a form, which can be visited in any order. */
export function Steps({ names, step, finish, mayStop, children, onStep }: StepsProps): VNode {
  const isLast = step >= names.length - 1;
  return (
    <>
      <nav class="tabs form-steps" aria-label="Steps">
        {names.map((name, index) => (
          <button key={name} type="button" aria-current={index === step && "step"} onClick={() => onStep(index)}>
            {name}
          </button>
        ))}
      </nav>
      <div key={step} class="stack form-step">
        {children}
      </div>
      <div class="row form-onward">
        {step > 0 && (
          <button type="button" class="quiet" onClick={() => onStep(step - 1)}>
            Back
          </button>
        )}
        <span class="grow" />
        {!isLast && (
          <button type="button" class={mayStop ? undefined : "primary"} onClick={() => onStep(step + 1)}>
            Next
          </button>
        )}
        {(isLast || mayStop) && finish}
      </div>
    </>
  );
}
