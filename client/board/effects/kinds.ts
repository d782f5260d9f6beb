import type { Cell } from "../../../shared/engine/values.ts";
import { centreOf } from "../../../shared/map/cells.ts";
import { bearing } from "../maths.ts";
import { ASH, BONE, TONES } from "../palette.ts";
import type { Scripts } from "./cue.ts";
import { type Effect, emblem, flare, motes, ripple, sparks, word } from "./strokes.ts";

/** A larger area flares in only some of its cells. */
const MOST_FLARES = 60;

export function flaresOver(cells: readonly Cell[], color: string): Effect[] {
  const every = Math.ceil(cells.length / MOST_FLARES);
  const lit = cells.filter((_, index) => index % every === 0);
  return lit.map((cell) => flare(centreOf(cell), color, 0.9 * Math.sqrt(every), 900));
}

/** The looks of the effects that are not blows or spells. */
export const EFFECTS: Scripts = {
  areaStruck: ({ cells }, { show }) => show(0, ...flaresOver(cells, TONES.magick)),
  pushed({ resisted, feet, pull }, { actor, target, show, nudge }) {
    if (!target) return;
    const angle = actor ? bearing(actor.at, target.at) + (pull ? Math.PI : 0) : 0;
    if (actor && !pull) nudge(actor, 0, angle, 0.4);
    if (resisted || feet === 0) show(0, word(target.at, resisted ? "Steadfast" : "No room", ASH, 17));
    else show(0, sparks(target.at, ASH, 12, angle + Math.PI, 1.4), ripple(target.at, BONE, 0.4, 1.1));
  },
  conditionGiven: ({ name, icon }, { target, show }) =>
    target && show(0, emblem(target.at, icon, TONES.harm, 0.3), word(target.at, name, BONE, 17, 1)),
  conditionEnded: (_, { target, show }) => target && show(0, motes(target.at, ASH, 1, 8)),
  modifierLaid({ value }, { target, show }) {
    if (target) show(0, value < 0 ? ripple(target.at, TONES.harm, 1.3, 0.4) : ripple(target.at, TONES.you, 0.4, 1.3));
  },
  warded: (_, { target, show }) =>
    target && show(0, ripple(target.at, TONES.magick, 1.8, 0.5), emblem(target.at, "gi:magic-shield", TONES.magick)),
  rollCalled: (_, { actor, show }) => actor && show(0, emblem(actor.at, "gi:rolling-dices", TONES.you, 0.7, 0.8)),
  brought: (_, { actor, show }) => actor && show(0, ripple(actor.at, TONES.harm, 1.6, 0.4), motes(actor.at, ASH, 1.2)),
  unveiled: (_, { actor, show }) => actor && show(0, ripple(actor.at, BONE, 0.3, 1.5)),
  vanished: (_, { actor, show }) =>
    actor && show(0, motes(actor.at, ASH, 1.6, 24), emblem(actor.at, "gi:fog", ASH, 0.3)),
  sentAway: (_, { actor, show }) => actor && show(0, ripple(actor.at, BONE, 1.4, 0.2), motes(actor.at, ASH, -1)),
  doorWorked: ({ deed, cell }, { show }) =>
    show(
      0,
      emblem(
        centreOf(cell),
        deed === "lock" ? "gi:padlock" : deed === "unlock" ? "gi:unlocking" : "gi:wooden-door",
        BONE,
        0.3,
      ),
    ),
  triggerFired: ({ cells }, { show }) =>
    show(0, ...cells.slice(0, MOST_FLARES).map((it) => ripple(centreOf(it), TONES.you, 0.2, 0.9))),
  zoneFound: ({ cells: [first] }, { show }) =>
    first && show(0, emblem(centreOf(first), "gi:magnifying-glass", TONES.you, 0.4)),
  lightsWorked: ({ lit, cells }, { show }) =>
    show(0, ...cells.map(centreOf).map((at) => (lit ? flare(at, TONES.you, 2, 900) : motes(at, ASH, 1.4, 10)))),
};
