import { FEET_PER_CELL, type Point } from "../../../shared/map/model.ts";
import { bearing, between, easeOut, phase, TAU, times, toward } from "../maths.ts";
import { ASH, BONE, COLD, NIGHT, TONES } from "../palette.ts";
import { drawBars, drawChain } from "../pursuits.ts";
import type { Scripts } from "./cue.ts";
import { type Effect, emblem, flare, motes, ripple, sparks, stream, word } from "./strokes.ts";
import { drawFace, rift } from "./veil.ts";

const lash = (from: Point, to: Point): Effect => ({
  duration: 700,
  draw: (pen, t) => drawChain(pen, from, to, easeOut(phase(t, 0, 0.5))),
});

/** The links of a broken chain, flying apart. */
const shatter = (at: Point): Effect => ({
  duration: 900,
  draw: (pen, t) =>
    void times(14, (i) => {
      const place = toward(at, (i * TAU) / 14, 0.57 + easeOut(t) * (0.7 + (i % 3) * 0.4));
      pen.ring(place, 0.09, { color: TONES.veil, width: 0.04, alpha: 1 - t }, i, i + 4.6);
    }),
});

const gloom = (at: Point): Effect => ({
  duration: 1600,
  draw: (pen, t) => pen.glow(at, 2 + 5 * easeOut(t), { color: NIGHT, alpha: 1 - t * t, shine: false }),
});

/** The looks of the last stand. */
export const STAND: Scripts = {
  jailerWorked({ office, feet }, { actor, target, show }) {
    if (!actor || !target) return;
    const reach = feet / FEET_PER_CELL + 0.5;
    if (office === "turnkey") show(0, gloom(actor.at), emblem(actor.at, "gi:padlock", TONES.veil, 0.6));
    if (office === "warden")
      show(0, sparks(target.at, ASH, 16, -TAU / 4, 1.6), ripple(target.at, TONES.veil, 1.6, 0.6));
    if (office === "warden") show(0, { duration: 500, draw: (pen, t) => drawBars(pen, target.at, easeOut(t) * 1.6) });
    if (office === "tallyman")
      show(0, stream(target.at, actor.at, TONES.magick, 1400), ripple(actor.at, TONES.magick, reach, 0.3, 1400));
  },
  gripped(_, { actor, target, show, nudge }) {
    if (!actor || !target) return;
    nudge(target, 300, bearing(target.at, actor.at), 0.3);
    show(0, lash(actor.at, target.at));
    show(300, flare(target.at, COLD, 2, 900), word(target.at, "Gripped", TONES.veil, 24));
  },
  gripBroken({ price }, { actor, target, show, nudge }) {
    if (!actor || !target) return;
    if (actor.token !== target.token) nudge(actor, 0, bearing(actor.at, target.at), 0.4);
    show(0, shatter(target.at), sparks(target.at, TONES.you, 20), word(target.at, "Free", TONES.you, 24));
    if (price === "grip") show(300, lash(target.at, actor.at), word(actor.at, "Gripped", TONES.veil, 24));
  },
  thrown({ resisted }, { actor, target, show, nudge, setting }) {
    if (!actor || !target) return;
    const angle = bearing(actor.at, target.at);
    nudge(actor, 0, angle, 0.5);
    if (resisted) return show(150, word(target.at, "Holds fast", BONE, 20), sparks(target.at, BONE, 10));
    const end = toward(target.at, angle, 1.6);
    const sitter = { creature: target.token.creature, setting };
    show(0, rift(end, 2, 1800), word(actor.at, "Thrown", TONES.harm, 24), {
      duration: 900,
      draw: (pen, t) => drawFace(pen, sitter, between(target.at, end, easeOut(t)), 1 - t * 0.8, 1, 1 - t * t),
    });
  },
  jailerReturned: (_, { actor, show }) => actor && show(0, rift(actor.at, 2.4, 1800)),
  knowledgePassed({ knowledge, taken }, { actor, target, show }) {
    if (!actor || !target) return;
    const [from, to] = taken ? [target.at, actor.at] : [actor.at, target.at];
    const color = taken ? TONES.harm : TONES.magick;
    show(0, stream(from, to, color, 1200), emblem(from, "gi:open-book", color, 0.4, 0.8));
    show(500, word(to, `+${knowledge} Knowledge`, color, 20));
  },
  pleaded: ({ lacks }, { actor, show }) => actor && show(0, word(actor.at, `${lacks} more!`, TONES.magick, 19)),
  veilWhispered({ name, value }, { target, show }) {
    if (!target) return;
    const tip = `${name}: ${value > 0 ? "+" : "−"}${Math.abs(value)}`;
    show(
      0,
      motes(target.at, TONES.veil, -1.6, 26),
      ripple(target.at, COLD, 2.4, 0.5, 1500),
      word(target.at, tip, TONES.veil),
    );
  },
};
