import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { notesIn } from "../../../shared/rules/memory/notes.ts";
import { MAX_NOTE, type Note } from "../../../shared/rules/memory/records.ts";
import { send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { Choice } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";

interface Draft extends Pick<Note, "title" | "text"> {
  readonly shared: boolean;
  readonly over: { note: string; revision: number } | null;
}

/** Outside the component, so that a look at another tab loses nothing. */
const draft = signal<Draft | null>(null);

const close = (): void => {
  draft.value = null;
};

const READERS = [
  [false, "Only me"],
  [true, "Everyone seated"],
] as const;

/** Burning is outside undo, so it asks twice. */
function Burn({ note }: { note: string }): VNode {
  const [isSure, setSure] = useState(false);
  return isSure ? (
    <Act class="danger small" intent={{ type: "burnNote", note }} onDone={close}>
      For good?
    </Act>
  ) : (
    <button type="button" class="danger small" onClick={() => setSure(true)}>
      Burn
    </button>
  );
}

function NoteForm({ now }: { now: Draft }): VNode {
  const set = (change: Partial<Draft>): void => {
    draft.value = { ...now, ...change };
  };
  const stored = notesIn(view.value).find(({ id }) => id === now.over?.note);
  const theirs = stored && stored.revision !== now.over?.revision ? stored : null;
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    // The newer words are on screen by now. A note that has been burnt meanwhile is written afresh.
    const over = stored ? { note: stored.id, revision: stored.revision } : null;
    if (await send({ type: "writeNote", ...now, over })) close();
  };
  return (
    <form class="card stack" aria-label="Note" onSubmit={save}>
      <input
        type="text"
        aria-label="Title"
        placeholder="Title"
        maxLength={80}
        value={now.title}
        onInput={(e) => set({ title: e.currentTarget.value })}
      />
      <textarea
        aria-label="Text"
        rows={7}
        maxLength={MAX_NOTE}
        value={now.text}
        onInput={(e) => set({ text: e.currentTarget.value })}
      />
      {theirs && (
        <div role="alert">
          <p class="error">While you wrote, this note was changed to:</p>
          <p class="memory-text muted">{theirs.text}</p>
        </div>
      )}
      <Choice label="Who may read it" value={now.shared} options={READERS} onChange={(shared) => set({ shared })} />
      <div class="row">
        <button type="submit" class="primary">
          {theirs ? "Replace it" : "Save"}
        </button>
        <button type="button" class="quiet" onClick={close}>
          Cancel
        </button>
        <span class="grow" />
        {stored && <Burn note={stored.id} />}
      </div>
    </form>
  );
}

function NoteFace({ id, author, title, text, revision }: Note): VNode {
  const shared = id in view.value.sharedNotes;
  const edit = (): void => {
    draft.value = { title, text, shared, over: { note: id, revision } };
  };
  return (
    <article class="card" aria-label={title || "Note"}>
      <div class="row">
        <b class="grow">{title}</b>
        <span class="muted">
          {!shared && <Icon name="gi:padlock" />} {shared ? (view.value.seats[author]?.name ?? "shared") : "only you"}
        </span>
        {!draft.value && (
          <button type="button" class="quiet small" onClick={edit}>
            Edit
          </button>
        )}
      </div>
      <p class="memory-text">{text}</p>
    </article>
  );
}

export function Notes(): VNode {
  const notes = notesIn(view.value).sort((a, b) => b.at - a.at);
  const now = draft.value;
  const add = (): void => {
    draft.value = { title: "", text: "", shared: false, over: null };
  };
  return (
    <section class="stack" aria-label="Written notes">
      <div class="row">
        <h3 class="grow">Notes</h3>
        {!now && (
          <button type="button" class="small" onClick={add}>
            Write a note
          </button>
        )}
      </div>
      {now && <NoteForm now={now} />}
      {notes.length === 0 && !now && (
        <p class="muted">Share a note with the table, or keep it from everyone, the GM too.</p>
      )}
      {notes.map((note) => note.id !== now?.over?.note && <NoteFace key={note.id} {...note} />)}
    </section>
  );
}
