import type { VNode } from "preact";
import { type ChoiceTerms, MAX_OPTIONS } from "../../../shared/rules/choices/records.ts";
import { blanksOf } from "../../words/blanks.ts";
import type { Surrounds } from "../../words/effect-parts.ts";
import { EffectsEditor } from "../effects/EffectsEditor.tsx";
import { Sentence } from "../effects/Sentence.tsx";
import { Field } from "../kit/fields.tsx";

type Answer = ChoiceTerms["options"][number];

const NO_ANSWER: Answer = { label: "", note: "", effects: [] };

export const NO_CHOICE: ChoiceTerms = {
  ...{ question: "", by: "party", privately: false, usual: 0 },
  options: [NO_ANSWER, NO_ANSWER],
};

interface Props extends Pick<Surrounds, "scene"> {
  readonly value: ChoiceTerms;
  onChange(terms: ChoiceTerms): unknown;
}

export function ChoiceEditor({ value, onChange, scene }: Props): VNode {
  const { options, usual, by } = value;
  const { choice } = blanksOf(value);
  const typed = (event: Event): string => (event.currentTarget as HTMLInputElement).value;
  const deciders = [
    choice("by", "Who chooses", [
      ["party", "The party votes"],
      ["each", "Each one chooses"],
      ["gm", "The GM chooses"],
    ]),
    by === "each" &&
      choice("privately", "Who sees it", [
        [false, "openly"],
        [true, "in secret"],
      ]),
    "and the usual answer is",
    choice(
      "usual",
      "Usual answer",
      options.map(({ label }, index) => [index, label || `answer ${index + 1}`]),
    ),
  ];
  return (
    <div class="stack">
      <Field label="Question">
        <input
          type="text"
          maxLength={120}
          value={value.question}
          onInput={(event) => onChange({ ...value, question: typed(event) })}
        />
      </Field>
      {options.map((option, index) => {
        const put = (fields: Partial<Answer>): unknown =>
          onChange({ ...value, options: options.with(index, { ...option, ...fields }) });
        const drop = (): unknown =>
          onChange({
            ...value,
            options: options.toSpliced(index, 1),
            usual: usual === index ? 0 : usual - Number(usual > index),
          });
        return (
          <fieldset key={index} class="stack choice-draft" aria-label={`Answer ${index + 1}`}>
            <div class="row">
              <input
                type="text"
                class="grow"
                aria-label={`Answer ${index + 1}`}
                placeholder={`Answer ${index + 1}`}
                maxLength={200}
                value={option.label}
                onInput={(event) => put({ label: typed(event) })}
              />
              {options.length > 1 && (
                <button type="button" class="quiet small" aria-label={`Remove answer ${index + 1}`} onClick={drop}>
                  ✕
                </button>
              )}
            </div>
            <input
              type="text"
              aria-label="Its price, as the players read it"
              placeholder="Its price, as the players read it"
              maxLength={200}
              value={option.note}
              onInput={(event) => put({ note: typed(event) })}
            />
            <EffectsEditor
              scene={scene}
              source={null}
              targets={by === "each" ? "the chooser" : "the party"}
              value={option.effects}
              onChange={(effects) => put({ effects })}
            />
          </fieldset>
        );
      })}
      {options.length < MAX_OPTIONS && (
        <button
          type="button"
          class="quiet small"
          onClick={() => onChange({ ...value, options: [...options, NO_ANSWER] })}
        >
          + Add an answer
        </button>
      )}
      <Sentence parts={deciders} onChange={onChange} />
    </div>
  );
}
