import * as z from "zod";
import { EVERYONE } from "../../engine/chronicle.ts";
import { command } from "../../engine/command.ts";
import type { View } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId, sceneId, whole } from "../../engine/values.ts";
import { noteShown } from "../broadcast/exhibits.ts";
import { holdersAfter } from "../effects/rules.ts";
import { effectRule } from "../effects/run.ts";
import { movedTo, orderAtFoot, piecesOn, reworded, wordsOf } from "./pieces.ts";
import { type Clue, clue, MAX_ON_PAGE } from "./records.ts";

const findClue = (view: View, id: string): Clue => view.clues[id] ?? refuse("That clue is no longer there.");

export const isRevealed = ({ open, seats }: Pick<Clue, "open" | "seats">): boolean => open || seats.length > 0;

/** With no `clue`, a new one at the foot of the page. Of an old one, what is left out stays as it is. */
export const writeClue = command({
  shape: z.object({ scene: sceneId, clue: idShape.nullable().default(null), ...wordsOf(clue) }),
  by: "gm",
  plan(view, { clue: id, scene, ...words }) {
    const blank = { id: null, scene, cue: "", text: "", seats: [], open: false, at: 0 };
    return reworded(id ? findClue(view, id) : { ...blank, order: orderAtFoot(view, "clues", scene) }, words);
  },
  apply: (play, written) => play.put("clues", { ...written, id: written.id ?? play.newId("clue") }),
  label: () => "writing a clue",
});

export const removeClue = command({
  shape: z.object({ clue: idShape }),
  by: "gm",
  plan: (view, args) => findClue(view, args.clue),
  apply: (play, { id }) => play.remove("clues", id),
  label: () => "removing a clue",
});

export const moveClue = command({
  shape: z.object({ clue: idShape, to: whole(0, MAX_ON_PAGE) }),
  by: "gm",
  plan: (view, { clue: id, to }) => movedTo(piecesOn(view.clues, findClue(view, id).scene), id, to),
  apply: (play, all) => play.patchEach("clues", all, (it) => ({ order: all.indexOf(it) })),
  label: () => "moving a clue",
});

/** Sets who knows a clue, and tells it to those who did not. */
function giveClue(play: Play, before: Clue, holders: Pick<Clue, "open" | "seats">): void {
  const { id, text, scene } = before;
  const { open, seats } = holders;
  const at = open === before.open && before.at > 0 ? before.at : play.world.now;
  play.patch("clues", id, { open, seats, at: isRevealed(holders) ? at : 0 });
  if (open && (!before.open || play.game.showings[id]?.withheld)) noteShown(play, id);
  const learners = open ? [] : seats.filter((seat) => !before.seats.includes(seat));
  if (before.open || (!open && learners.length === 0)) return;
  const to = learners.flatMap((seat) => play.game.seats[seat]?.name ?? []);
  play.tell({ kind: "clueRevealed", clue: id, text, to }, open ? EVERYONE : ["gm", ...learners]);
  play.announce({ type: "clueRevealed", clue: id, scene });
}

/** To everyone, or else to `seats` alone. With neither, it is taken back. */
export const revealClue = command({
  shape: z.object({ clue: idShape, open: z.boolean().default(true), seats: clue.shape.seats }),
  by: "gm",
  plan(view, { clue: id, open, seats }) {
    const found = findClue(view, id);
    if (seats.some((seat) => view.seats[seat]?.role !== "player")) refuse("There is no such player at this table.");
    return { found, holders: { open, seats: [...new Set(seats)] } };
  },
  apply: (play, { found, holders }) => giveClue(play, found, holders),
  label: ({ holders }) => (isRevealed(holders) ? "revealing a clue" : "taking back a clue"),
});

export const clueEffect = effectRule("clue", (play, { clue: id, privately }, landing) => {
  const found = id && play.game.clues[id];
  if (found) giveClue(play, found, holdersAfter(play, found, privately, landing));
});

/** What the players have learned outlasts the scene where they learned it. */
export function dropClues(play: Play, scene: SceneId): void {
  const all = piecesOn(play.game.clues, scene);
  play.patchEach("clues", all.filter(isRevealed), () => ({ scene: null }));
  play.remove("clues", ...all.filter((it) => !isRevealed(it)).map(({ id }) => id));
}
