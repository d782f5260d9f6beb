import * as z from "zod";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape } from "../../engine/values.ts";
import { MAX_NOTES_PER_SEAT, type Note, note } from "./records.ts";

const findNote = (view: View, id: string): Note =>
  view.sharedNotes[id] ?? view.privateNotes[id] ?? refuse("That note is no longer there.");

export const notesIn = (view: View): Note[] => [
  ...Object.values(view.sharedNotes),
  ...Object.values(view.privateNotes),
];

export const writeNote = command({
  shape: note.pick({ title: true, text: true }).extend({
    shared: z.boolean(),
    /** The note to change, as the writer last saw it. Null for a new one. */
    over: z.object({ note: idShape, revision: z.int() }).nullable(),
  }),
  by: "seated",
  whilePaused: true,
  plan(view, { over, shared, title, text }, { seat }) {
    if (title === "" && text === "") refuse("The note is empty.");
    const old = over && findNote(view, over.note);
    if (!old && notesIn(view).filter(({ author }) => author === seat).length >= MAX_NOTES_PER_SEAT) {
      refuse(`You can keep ${MAX_NOTES_PER_SEAT} notes at most.`);
    }
    if (old && old.revision !== over.revision) refuse("Someone changed this note while you were writing.");
    if (old && old.author !== seat && !shared) refuse("Only its author can make a shared note private.");
    return { old, shared, title, text };
  },
  apply(play, { old, shared, title, text }) {
    const id = old?.id ?? play.newId("note");
    const author = old?.author ?? play.sender.seat;
    const revision = (old?.revision ?? 0) + 1;
    play.remove(shared ? "privateNotes" : "sharedNotes", id);
    play.put(shared ? "sharedNotes" : "privateNotes", { id, author, title, text, revision, at: play.world.now });
  },
});

export const burnNote = command({
  shape: z.object({ note: idShape }),
  by: "seated",
  whilePaused: true,
  plan(view, args, sender) {
    const { id, author } = findNote(view, args.note);
    return author === sender.seat || sender.role === "gm" ? id : refuse("Only its author or the GM can burn a note.");
  },
  apply(play, id) {
    play.remove("sharedNotes", id);
    play.remove("privateNotes", id);
  },
});
