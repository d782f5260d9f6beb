import type { VNode } from "preact";
import { notesIn } from "../../../shared/rules/memory/notes.ts";
import { MAX_NOTE, type Note } from "../../../shared/rules/memory/records.ts";
import { send, view } from "../../net/state.ts";
import { Act } from "../kit/Act.tsx";
import { kept } from "../kit/drafts.ts";
import { Choice } from "../kit/fields.tsx";
import { Icon } from "../kit/Icon.tsx";
import { MARKDOWN_HINT, Markdown } from "../kit/Markdown.tsx";

interface Draft extends Pick<Note, "title" | "text"> {
  readonly shared: boolean;
  readonly over: { note: string; revision: number } | null;
}

const draft = kept<Draft | null>("note", null);

const close = (): void => {
  draft.value = null;
};

const READERS = [
  [false, "Only me"],
  [true, "Everyone seated"],
] as const;

function NoteForm({ now }: { now: Draft }): VNode {
  const set = (change: Partial<Draft>): void => {
    draft.value = { ...now, ...change };
  };
  const stored = notesIn(view.value).find(({ id }) => id === now.over?.note);
  const theirs = stored && stored.revision !== now.over?.revision ? stored : null;
  // Burnt, or made private by its author. What was written over it is then saved for its writer alone.
  const isGone = now.over !== null && !stored;
  const save = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    // The newer words are on screen by now.
    const over = stored ? { note: stored.id, revision: stored.revision } : null;
    if (await send({ type: "writeNote", ...now, over, shared: now.shared && !isGone })) close();
  };
  return (
    <form class="card stack" aria-label="Note" data-kept onSubmit={save}>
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
        placeholder={MARKDOWN_HINT}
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
      {isGone ? (
        <p class="error" role="alert">
          While you wrote, this note was burnt or made private. You can keep your words in a note that only you can
          read.
        </p>
      ) : (
        <Choice label="Who may read it" value={now.shared} options={READERS} onChange={(shared) => set({ shared })} />
      )}
      <div class="row">
        <button type="submit" class="primary">
          {isGone ? "Keep for myself" : theirs ? "Replace it" : "Save"}
        </button>
        <button type="button" class="quiet" onClick={close}>
          Cancel
        </button>
        <span class="grow" />
        {stored && (
          <Act class="danger small" intent={{ type: "burnNote", note: stored.id }} onDone={close}>
            Burn
          </Act>
        )}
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
      <Markdown text={text} />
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
