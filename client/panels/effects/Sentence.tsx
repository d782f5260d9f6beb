import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Blank, Parts } from "../../words/blanks.ts";
import { Select, useDraft } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { MapPicker } from "./MapPicker.tsx";
import "./effects.css";

interface BlankProps<Whole, Sort> {
  readonly blank: Extract<Blank<Whole>, { sort: Sort }>;
  onChange(whole: Whole): unknown;
}

function NumberBlank<Whole>({ blank, onChange }: BlankProps<Whole, "number">): VNode {
  const { label, value, min, max, step, set } = blank;
  const [draft, setDraft, finish] = useDraft((text) => {
    const typed = Math.round(Number(text) / step) * step;
    return text.trim() === "" || onChange(set(Math.min(max, Math.max(min, typed)) || 0));
  });
  return (
    <input
      type="number"
      aria-label={label}
      {...{ min, max, step }}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={finish}
    />
  );
}

function TextBlank<Whole>({ blank: { label, value, max, set }, onChange }: BlankProps<Whole, "text">): VNode {
  const [draft, setDraft, finish] = useDraft((text) => onChange(set(text)));
  return (
    <input
      type="text"
      aria-label={label}
      placeholder={label}
      maxLength={max}
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={finish}
    />
  );
}

/** Some words with a control in each of their blanks. */
export function Sentence<Whole>({ parts, onChange }: { parts: Parts<Whole>; onChange(whole: Whole): unknown }): VNode {
  const [isPicking, setPicking] = useState(false);
  const place = parts.find((part) => part && typeof part === "object" && part.sort === "place") as
    | Extract<Blank<Whole>, { sort: "place" }>
    | undefined;
  const control = (blank: Blank<Whole>): VNode => {
    const { label } = blank;
    if (blank.sort === "number") return <NumberBlank key={label} blank={blank} onChange={onChange} />;
    if (blank.sort === "text") return <TextBlank key={label} blank={blank} onChange={onChange} />;
    if (blank.sort === "choice")
      return <Select key={label} {...blank} onChange={(value) => onChange(blank.set(value))} />;
    return (
      <button key={label} type="button" class="small" aria-expanded={isPicking} onClick={() => setPicking(!isPicking)}>
        <Icon name="gi:treasure-map" />
        {blank.text || label}
        {blank.text && <span class="for-readers">: {label}</span>}
      </button>
    );
  };
  return (
    <div class="effects-sentence">
      {parts.map((part, index) => (typeof part === "string" ? <span key={index}>{part}</span> : part && control(part)))}
      {place && isPicking && (
        <MapPicker scene={place.scene} picked={place.value} onPick={(cell) => onChange(place.set(cell))} />
      )}
    </div>
  );
}
