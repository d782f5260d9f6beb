import { centreOf } from "../../../shared/map/cells.ts";
import type { Point } from "../../../shared/map/model.ts";
import type { Terms } from "../../../shared/rules/abilities/records.ts";
import { LOOK_ICONS } from "../../words/abilities.ts";
import { bearing } from "../maths.ts";
import { ASH, BONE, TONES } from "../palette.ts";
import { STRIKE_MS } from "../timing.ts";
import type { Scripts } from "./cue.ts";
import { flaresOver } from "./kinds.ts";
import { type Effect, emblem, flare, motes, ripple, slash, sparks, stream, word } from "./strokes.ts";

const rings = (at: Point, color: string): Effect[] => [600, 950, 1300].map((ms) => ripple(at, color, 0.4, 3.5, ms));

/** Each look's colour, and its strokes from its user's place to its target's. */
const LOOKS: Record<Terms["look"], [color: string, (from: Point, to: Point, color: string) => Effect[]]> = {
  shock: [BONE, (_, to, color) => [ripple(to, color, 0.3, 2.6), sparks(to, color, 18)]],
  claws: [TONES.harm, (from, to) => [slash(to, bearing(from, to), 3)]],
  fangs: [TONES.harm, (_, to, color) => [ripple(to, color, 1.4, 0.3), sparks(to, color, 10)]],
  blade: [BONE, (from, to, color) => [slash(to, bearing(from, to), 1), ripple(from, color, 1, 1.6, 400)]],
  fire: ["#ff9a3c", (_, to, color) => [flare(to, color, 2.4, 900), sparks(to, color, 22), motes(to, color, 1.6)]],
  frost: ["#7fb8d8", (from, to, color) => [stream(from, to, color), motes(to, color, -1.2, 24)]],
  shadow: ["#8a74b8", (_, to, color) => [ripple(to, color, 3, 0.3, 1100), motes(to, ASH, 1.4, 24)]],
  voice: ["#a98be0", (from, to, color) => [...rings(from, color), stream(from, to, color)]],
  bell: [TONES.you, (from, _, color) => rings(from, color)],
  chains: [ASH, (from, to, color) => [stream(from, to, color, 500), ripple(to, BONE, 1.2, 0.5)]],
};

export const ABILITIES: Scripts = {
  abilityUsed({ name, stage, look, cells }, { actor, target, show, nudge }) {
    const [color, strokes] = LOOKS[look];
    show(STRIKE_MS, ...flaresOver(cells, color));
    if (!actor) return;
    show(0, word(actor.at, name, color, 19, 1), emblem(actor.at, LOOK_ICONS[look], color, 0.3));
    if (stage === "wound") return show(0, ripple(actor.at, TONES.harm, 2.4, 0.5, 1100));
    const middle = cells[Math.floor(cells.length / 2)];
    const to = target?.at ?? (middle ? centreOf(middle) : actor.at);
    if (target && target.token !== actor.token) nudge(actor, 0, bearing(actor.at, to), 0.4);
    show(STRIKE_MS, ...strokes(actor.at, to, color));
  },
  windUpBroken: (_, { actor, show }) =>
    actor && show(0, motes(actor.at, ASH, -0.7, 12), word(actor.at, "Broken off", ASH, 17, 1)),
  ambushed: (_, { target, show }) =>
    target && show(0, ripple(target.at, TONES.harm, 3, 0.5), word(target.at, "Ambush", TONES.harm, 22)),
};
