import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId, sceneId } from "../../engine/values.ts";
import type { Viewer } from "../../engine/viewer.ts";
import { isByTheBook } from "../effects/house.ts";
import { effectRule } from "../effects/run.ts";
import { findScene } from "../scenes/scenes.ts";
import { playerSeats } from "../table/control.ts";
import { runsItself } from "../table/no-gm.ts";
import { beginHaunt, endHaunt, hauntedIn, hauntIn, stepHaunt } from "./course.ts";
import { findHaunting, hauntingFor, hauntingOf } from "./offers.ts";
import type { Haunt } from "./records.ts";

/** Long enough for the omen's own card to have gone. */
const AFTER_OMEN_MS = 9000;
const readingMs = (text: string): number => 5000 + 60 * text.length;

function whyNotHaunted(view: View, scene: SceneId): string | null {
  if (isByTheBook(view)) return "This table plays by the book, which has no hauntings.";
  if (view.veil.the.phase !== "whole") return "The time for hauntings is past.";
  if (hauntIn(view, scene)) return "This scene is being haunted already.";
  return hauntedIn(view, scene).length === 0 ? "No Necromancer is here to be haunted." : null;
}

/** With no `scene`, the spotlight's. */
export const startHaunting = command({
  shape: z.object({ haunting: idShape, scene: sceneId.nullable().default(null) }),
  by: "gm",
  plan(view, args) {
    const { id: scene } = findScene(view, args.scene ?? view.spotlight.the.scene ?? refuse("Open a scene first."));
    const reason = whyNotHaunted(view, scene);
    return reason ? refuse(reason) : { haunting: findHaunting(view, args.haunting), scene };
  },
  apply: (play, { haunting, scene }) => beginHaunt(play, haunting, scene),
  label: ({ haunting }) => `starting ${haunting.name}`,
});

export const hauntingEffect = effectRule("haunting", (play, { haunting: id }, { scene }) => {
  const haunting = id ? hauntingOf(play.game, id) : hauntingFor(play.game, play.game.veil.the.omen);
  if (haunting && scene && !whyNotHaunted(play.game, scene)) beginHaunt(play, haunting, scene);
});

const findHaunt = (view: View, id: string): Haunt => view.haunts[id] ?? refuse("That haunting is over.");

/** With no GM it goes on by itself, unless a fight keeps its time or it waits for a roll. */
const tellsItself = (view: View, scene: SceneId): boolean =>
  runsItself(view) &&
  !view.turns[scene] &&
  !Object.values(view.rolls).some(({ actor }) => view.creatures[actor]?.scene === scene);

/** G3. A player who is alone need not wait for the reading time. */
export const mayHurry = (view: View, { seat }: Pick<Viewer, "seat">, scene: SceneId): boolean =>
  tellsItself(view, scene) && playerSeats(view).every(({ id, away }) => away !== (id === seat));

/** It names the step that it leaves, so that a double click is one step. */
export const advanceHaunting = command({
  shape: z.object({ haunt: idShape, step: z.int() }),
  by: "seated",
  plan(view, { haunt: id, step }, sender) {
    const haunt = findHaunt(view, id);
    if (sender.role !== "gm" && !mayHurry(view, sender, haunt.scene)) refuse("Only the GM can do that.");
    if (haunt.step !== step) refuse("The haunting has moved on already.");
    return haunt.phase === "choosing" ? refuse("It is waiting for its answer.") : haunt;
  },
  // A player's view of it has no script.
  apply: (play, { id }) => stepHaunt(play, play.get("haunts", id)),
  label: ({ name }) => `a step of ${name}`,
});

export const endHaunting = command({
  shape: z.object({ haunt: idShape }),
  by: "gm",
  plan: (view, { haunt }) => findHaunt(view, haunt),
  apply: endHaunt,
  label: ({ name }) => `ending ${name}`,
});

/** The closing words fade by themselves. */
export function cueHauntings(game: Game): Cue[] {
  const cues: Cue[] = Object.values(game.haunts)
    .filter(({ phase, scene }) => phase === "closing" || (phase === "telling" && tellsItself(game, scene)))
    .map(({ id, step, text }) => ({ afterMs: readingMs(text), intent: { type: "advanceHaunting", haunt: id, step } }));
  const [haunting] = game.hauntingOffers.the.offered;
  const { scene } = game.spotlight.the;
  if (runsItself(game) && haunting && scene && !whyNotHaunted(game, scene))
    cues.push({ afterMs: AFTER_OMEN_MS, intent: { type: "startHaunting", haunting, scene } });
  return cues;
}
