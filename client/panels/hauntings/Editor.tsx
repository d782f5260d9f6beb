import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hauntingOf } from "../../../shared/rules/hauntings/offers.ts";
import {
  type HauntingTerms,
  type Look,
  MAX_BEAT_TEXT,
  MAX_BEATS,
  type Sound,
} from "../../../shared/rules/hauntings/records.ts";
import { view } from "../../net/state.ts";
import { blanksOf, type Options } from "../../words/blanks.ts";
import { ChoiceEditor, NO_CHOICE } from "../choices/ChoiceEditor.tsx";
import { EffectsEditor } from "../effects/EffectsEditor.tsx";
import { Sentence } from "../effects/Sentence.tsx";
import { Act } from "../kit/Act.tsx";
import { Dialog } from "../kit/Dialog.tsx";
import { kept } from "../kit/drafts.ts";
import { Field } from "../kit/fields.tsx";
import { editing, startPreview } from "./state.ts";

const NO_BEAT = { text: "", effects: [] };
const BLANK: HauntingTerms = {
  ...{ name: "", look: "keyhole", sound: "keys", omen: 1 },
  ...{ beats: [NO_BEAT], inFight: [], choice: NO_CHOICE, closing: "" },
};

const LOOKS: Options<Look> = [
  ["tally", "a count scratched on a wall"],
  ["candles", "candles going out"],
  ["shadows", "one shadow too many"],
  ["hands", "hands behind frost"],
  ["water", "faces under water"],
  ["bell", "a vast bell"],
  ["keyhole", "an eye at a keyhole"],
];
const SOUNDS: Options<Sound> = [
  ["scratching", "scratching"],
  ["breath", "a long breath"],
  ["footsteps", "footsteps"],
  ["ice", "cracking ice"],
  ["dripping", "dripping"],
  ["tolling", "tolling"],
  ["keys", "keys in a lock"],
];

const typed = (event: Event): string => (event.currentTarget as HTMLInputElement).value;

function Beats({
  beats,
  onChange,
}: Pick<HauntingTerms, "beats"> & { onChange(beats: HauntingTerms["beats"]): void }): VNode {
  return (
    <>
      {beats.map((beat, index) => {
        const label = `Beat ${index + 1}`;
        return (
          <fieldset key={index} class="stack choice-draft" aria-label={label}>
            <div class="row">
              <textarea
                class="grow"
                rows={2}
                aria-label={`${label}: what they see and hear`}
                placeholder={`${label}: what they see and hear`}
                maxLength={MAX_BEAT_TEXT}
                value={beat.text}
                onInput={(event) => onChange(beats.with(index, { ...beat, text: typed(event) }))}
              />
              {beats.length > 1 && (
                <button
                  type="button"
                  class="quiet small"
                  aria-label={`Remove beat ${index + 1}`}
                  onClick={() => onChange(beats.toSpliced(index, 1))}
                >
                  ✕
                </button>
              )}
            </div>
            <EffectsEditor
              scene={null}
              source={null}
              targets="the Necromancers"
              value={beat.effects}
              onChange={(effects) => onChange(beats.with(index, { ...beat, effects }))}
            />
          </fieldset>
        );
      })}
      {beats.length < MAX_BEATS && (
        <button type="button" class="quiet small" onClick={() => onChange([...beats, NO_BEAT])}>
          + Add a beat
        </button>
      )}
    </>
  );
}

/** A built-in haunting is saved as a copy. */
export function Editor(): VNode {
  const opened = editing.value ?? "new";
  const own = opened in view.value.hauntings ? opened : null;
  const draft = useMemo(() => kept<HauntingTerms | null>(`haunting ${opened}`, null), [opened]);
  const { id: _, ...saved } = hauntingOf(view.value, opened) ?? { id: null, ...BLANK };
  const terms = draft.value ?? saved;
  const put = (fields: Partial<HauntingTerms>): void => {
    draft.value = { ...terms, ...fields };
  };
  const close = (): void => {
    editing.value = null;
  };
  const finish = (): void => {
    draft.value = null;
    close();
  };
  const { choice } = blanksOf(terms);
  const omens: Options<number> = [
    [1, "first"],
    [2, "second"],
    [3, "third"],
  ];
  return (
    <Dialog title={own ? `Edit ${saved.name}` : "A haunting of your own"} width={680} onClose={close}>
      <div class="stack" data-kept>
        <Field label="Name">
          <input type="text" maxLength={60} value={terms.name} onInput={(event) => put({ name: typed(event) })} />
        </Field>
        <Sentence
          parts={[
            "It shows",
            choice("look", "Look", LOOKS),
            "to the sound of",
            choice("sound", "Sound", SOUNDS),
            "at the",
            choice("omen", "Omen", omens),
            "omen",
          ]}
          onChange={put}
        />
        <h3>What happens</h3>
        <Beats beats={terms.beats} onChange={(beats) => put({ beats })} />
        <h3>If it meets a fight</h3>
        <EffectsEditor
          label="In a fight"
          scene={null}
          source={null}
          targets="everyone"
          value={terms.inFight}
          onChange={(inFight) => put({ inFight })}
        />
        <h3>The choice</h3>
        <ChoiceEditor scene={null} value={terms.choice} onChange={(it) => put({ choice: it })} />
        <Field label="Its last words">
          <textarea
            rows={2}
            maxLength={MAX_BEAT_TEXT}
            value={terms.closing}
            onInput={(event) => put({ closing: typed(event) })}
          />
        </Field>
        <div class="row wrap">
          {own && (
            <Act class="danger" intent={{ type: "removeHaunting", haunting: own }} onDone={finish}>
              Remove
            </Act>
          )}
          <span class="grow" />
          <button type="button" class="quiet" onClick={finish}>
            Discard changes
          </button>
          <button type="button" onClick={() => startPreview(terms, null)}>
            Preview
          </button>
          <Act class="primary" intent={{ type: "setHaunting", haunting: own, ...terms }} onDone={finish}>
            Save
          </Act>
        </div>
      </div>
    </Dialog>
  );
}
