import * as z from "zod";
import { type Cue, command } from "../../engine/command.ts";
import type { Game, View } from "../../engine/game.ts";
import { refuse } from "../../engine/refusal.ts";
import { idShape, type SceneId, sceneId } from "../../engine/values.ts";
import { isByTheBook } from "../effects/house.ts";
import { effectRule } from "../effects/run.ts";
import { findScene } from "../scenes/scenes.ts";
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

/** It names the step that it leaves, so that a double click is one step. */
export const advanceHaunting = command({
  shape: z.object({ haunt: idShape, step: z.int() }),
  by: "gm",
  plan(view, { haunt: id, step }) {
    const haunt = findHaunt(view, id);
    if (haunt.step !== step) refuse("The haunting has moved on already.");
    return haunt.phase === "choosing" ? refuse("It is waiting for its answer.") : haunt;
  },
  apply: stepHaunt,
  label: ({ name }) => `a step of ${name}`,
});

export const endHaunting = command({
  shape: z.object({ haunt: idShape }),
  by: "gm",
  plan: (view, { haunt }) => findHaunt(view, haunt),
  apply: endHaunt,
  label: ({ name }) => `ending ${name}`,
});

const isRolledFor = (view: View, scene: SceneId): boolean =>
  Object.values(view.rolls).some(({ actor }) => view.creatures[actor]?.scene === scene);

/** The closing words fade by themselves. The rest does so only where there is no GM, and no fight to keep its time. */
export function cueHauntings(game: Game): Cue[] {
  const isAlone = runsItself(game);
  const cues: Cue[] = Object.values(game.haunts)
    .filter(
      ({ phase, scene }) =>
        phase === "closing" || (phase === "telling" && isAlone && !game.turns[scene] && !isRolledFor(game, scene)),
    )
    .map(({ id, step, text }) => ({ afterMs: readingMs(text), intent: { type: "advanceHaunting", haunt: id, step } }));
  const [haunting] = game.hauntingOffers.the.offered;
  const { scene } = game.spotlight.the;
  if (isAlone && haunting && scene && !whyNotHaunted(game, scene))
    cues.push({ afterMs: AFTER_OMEN_MS, intent: { type: "startHaunting", haunting, scene } });
  return cues;
}
