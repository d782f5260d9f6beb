import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";

interface Valued<T> {
  readonly label: string;
  readonly value: T;
  onChange(value: T): unknown;
}

export function Field({ label, hint, children }: { label: string; hint?: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <small>{hint}</small>}
    </label>
  );
}

/** Keeps what is being typed while the table's own value moves on, and until the server has answered. */
export function useDraft(
  commit: (text: string) => unknown,
): [string | null, (text: string) => void, () => Promise<void>] {
  const [draft, setDraft] = useState<string | null>(null);
  const finish = async (): Promise<void> => {
    // A refused edit stays in the field, so that nothing typed is lost.
    if (draft !== null && (await commit(draft)) !== false) setDraft((now) => (now === draft ? null : now));
  };
  return [draft, setDraft, finish];
}

type TextProps = Valued<string> & { hint?: string; placeholder?: string; max?: number; rows?: number };

/** Calls `onChange` on leaving the field or on Enter. Return `send(…)` from it. */
export function TextField({ label, hint, value, onChange, placeholder, max, rows }: TextProps): VNode {
  const [draft, setDraft, finish] = useDraft(onChange);
  // A draft that was kept from before a reload has not been typed here, so leaving the field sets off no change.
  const [isRestored, setRestored] = useState(false);
  const shared = {
    value: draft ?? value,
    placeholder,
    maxLength: max,
    onInput(event: Event) {
      setDraft((event.currentTarget as HTMLInputElement).value);
      setRestored(event instanceof CustomEvent);
    },
    onChange: finish,
  };
  return (
    <Field label={label} hint={hint}>
      {rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}
      {isRestored && draft !== null && (
        <button type="button" class="small" onClick={finish}>
          Save what you typed
        </button>
      )}
    </Field>
  );
}

export function Stepper({
  label,
  value,
  onChange,
  min = 0,
  max = 999,
}: Valued<number> & { min?: number; max?: number }): VNode {
  // Presses outrun the server's answers, so each counts on from the last one sent.
  const sent = useRef<{ value: number } | null>(null);
  const set = async (to: number): Promise<unknown> => {
    const mine = { value: Math.min(max, Math.max(min, Math.round(to))) };
    sent.current = mine;
    const answer = await onChange(mine.value);
    if (sent.current === mine) sent.current = null;
    return answer;
  };
  const step = (by: number): unknown => set((sent.current?.value ?? value) + by);
  const [draft, setDraft, finish] = useDraft((text) => text.trim() === "" || set(Number(text)));
  return (
    <span class="stepper" data-repeats>
      <button type="button" aria-label={`Lower ${label}`} disabled={value <= min} onClick={() => step(-1)}>
        −
      </button>
      <input
        type="number"
        aria-label={label}
        min={min}
        max={max}
        value={draft ?? value}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={finish}
      />
      <button type="button" aria-label={`Raise ${label}`} disabled={value >= max} onClick={() => step(1)}>
        +
      </button>
    </span>
  );
}

export function Toggle({ label, value, onChange }: Valued<boolean>): VNode {
  return (
    <label class="row">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

type Options<T> = { readonly options: readonly (readonly [value: T, label: string])[] };

/** A few options side by side, one click each. */
export function Choice<T>({ label, value, options, onChange }: Valued<T> & Options<T>): VNode {
  return (
    <fieldset class="row wrap" aria-label={label}>
      {options.map(([option, name]) => (
        <button key={name} type="button" class="small" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

export function Select<T>({ label, value, options, onChange }: Valued<T> & Options<T>): VNode {
  const chosen = options.findIndex(([option]) => option === value);
  return (
    <select
      aria-label={label}
      value={chosen}
      onChange={(event) => onChange((options[Number(event.currentTarget.value)] as readonly [T, string])[0])}
    >
      {options.map(([, name], index) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}
