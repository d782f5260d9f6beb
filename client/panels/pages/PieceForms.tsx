import type { VNode } from "preact";
import type { SceneId } from "../../../shared/engine/values.ts";
import type { Intent } from "../../../shared/game.ts";
import { type Clue, MAX_CLUE, MAX_CUE, MAX_PASSAGE, type Passage } from "../../../shared/rules/pages/records.ts";
import { send } from "../../net/state.ts";
import { LiveText } from "../forms/inputs.tsx";
import { Act } from "../kit/Act.tsx";
import { kept } from "../kit/drafts.ts";
import { TextField } from "../kit/fields.tsx";
import { Remove } from "./parts.tsx";

type Words = Pick<Passage, "cue" | "text">;

interface Sort {
  readonly labels: Words;
  readonly most: number;
  write(scene: SceneId, id: string | null, words: Partial<Words>): Intent;
  move(id: string, to: number): Intent;
  remove(id: string): Intent;
}

const SORTS = {
  passage: {
    labels: { cue: "When to read it", text: "What you read aloud" },
    most: MAX_PASSAGE,
    write: (scene, passage, words) => ({ type: "writePassage", scene, passage, ...words }),
    move: (passage, to) => ({ type: "movePassage", passage, to }),
    remove: (passage) => ({ type: "removePassage", passage }),
  },
  clue: {
    labels: { cue: "How it is found", text: "What they learn" },
    most: MAX_CLUE,
    write: (scene, clue, words) => ({ type: "writeClue", scene, clue, ...words }),
    move: (clue, to) => ({ type: "moveClue", clue, to }),
    remove: (clue) => ({ type: "removeClue", clue }),
  },
} satisfies Record<string, Sort>;

interface Props {
  readonly sort: keyof typeof SORTS;
  readonly scene: SceneId;
}

const BLANK: Words = { cue: "", text: "" };

const draftOf = ({ sort, scene }: Props): { value: Words } => kept(`${sort} ${scene}`, BLANK);

async function addDraft({ sort, scene }: Props): Promise<boolean> {
  const draft = draftOf({ sort, scene });
  const isAdded = await send(SORTS[sort].write(scene, null, draft.value));
  if (isAdded) draft.value = BLANK;
  return isAdded;
}

/** Adds the passage and the clue that were typed and not yet added. False if one is refused. */
export async function addDrafts(scene: SceneId): Promise<boolean> {
  for (const sort of ["passage", "clue"] as const)
    if (draftOf({ sort, scene }).value.text.trim() && !(await addDraft({ sort, scene }))) return false;
  return true;
}

function NewPiece({ sort, scene }: Props): VNode {
  const { labels, most } = SORTS[sort];
  const draft = draftOf({ sort, scene });
  const set = (change: Partial<Words>): void => {
    draft.value = { ...draft.value, ...change };
  };
  const add = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    await addDraft({ sort, scene });
  };
  const addOnCtrlEnter = (event: KeyboardEvent): void => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey))
      (event.currentTarget as HTMLFormElement).requestSubmit();
  };
  const { cue, text } = draft.value;
  return (
    <form
      class="stack page-form page-new"
      aria-label={`New ${sort}`}
      data-kept
      onSubmit={add}
      onKeyDown={addOnCtrlEnter}
    >
      <LiveText label={labels.cue} max={MAX_CUE} value={cue} onInput={(to) => set({ cue: to })} />
      <LiveText label={labels.text} required rows={2} max={most} value={text} onInput={(to) => set({ text: to })} />
      <button type="submit" class="small">
        Add the {sort} <kbd>Ctrl+Enter</kbd>
      </button>
    </form>
  );
}

/** A page's passages or clues as fields, each saved on leaving it, and a blank one at the foot. */
export function PieceForms({ sort, scene, all }: Props & { all: readonly (Passage | Clue)[] }): VNode {
  const { labels, most, write, move, remove } = SORTS[sort];
  return (
    <>
      {all.map(({ id, cue, text }, index) => {
        const name = `${sort} ${index + 1}`;
        const save = (words: Partial<Words>): Promise<boolean> => send(write(scene, id, words));
        return (
          <fieldset key={id} class="stack page-form" data-piece={id} aria-label={name}>
            <TextField label={labels.cue} max={MAX_CUE} value={cue} onChange={(to) => save({ cue: to })} />
            <TextField label={labels.text} rows={3} max={most} value={text} onChange={(to) => save({ text: to })} />
            <span class="page-tools">
              {index > 0 && (
                <Act class="quiet small" label={`Move ${name} up`} intent={move(id, index - 1)}>
                  ↑
                </Act>
              )}
              <Remove what={name} intent={remove(id)} />
            </span>
          </fieldset>
        );
      })}
      <NewPiece sort={sort} scene={scene} />
    </>
  );
}
