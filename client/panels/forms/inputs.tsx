import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Icon as IconName } from "../../../shared/engine/values.ts";
import { Field } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";

interface LiveTextProps {
  readonly label: string;
  readonly value: string;
  readonly max: number;
  readonly placeholder?: string;
  readonly rows?: number;
  readonly required?: boolean;
  readonly autofocus?: boolean;
  onInput(text: string): void;
}

/** Reports each keystroke, so that the button beside it is live as soon as there is something to send. */
export function LiveText({ label, max, rows, onInput, ...rest }: LiveTextProps): VNode {
  const shared = {
    ...rest,
    maxLength: max,
    onInput: (event: Event) => onInput((event.currentTarget as HTMLInputElement).value),
  };
  return <Field label={label}>{rows ? <textarea rows={rows} {...shared} /> : <input type="text" {...shared} />}</Field>;
}

interface OneLinerProps {
  readonly label: string;
  readonly button: string;
  readonly max: number;
  /** The text stays in the field unless this resolves with true. */
  onAnswer(text: string): Promise<boolean>;
}

/** One line to type, and a button that sends it. */
export function OneLiner({ label, button, max, onAnswer }: OneLinerProps): VNode {
  const [text, setText] = useState("");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (await onAnswer(text)) setText("");
  };
  return (
    <form class="row" onSubmit={submit}>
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

interface IconPickerProps {
  readonly label: string;
  readonly icons: readonly IconName[];
  readonly value: IconName;
  onChange(icon: IconName): unknown;
}

export function IconPicker({ label, icons, value, onChange }: IconPickerProps): VNode {
  return (
    <fieldset class="form-icons" aria-label={label}>
      {icons.map((icon) => (
        <button
          key={icon}
          type="button"
          aria-label={icon.slice("gi:".length).replaceAll("-", " ")}
          aria-pressed={icon === value}
          onClick={() => onChange(icon)}
        >
          <Icon name={icon} />
        </button>
      ))}
    </fieldset>
  );
}
