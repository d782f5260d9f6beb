import type { EntryOf } from "../../../shared/engine/chronicle.ts";
import type { Icon } from "../../../shared/engine/values.ts";
import type { Point } from "../../../shared/map/model.ts";
import { type Brush, medallion, placed } from "../brush.ts";
import { sigil } from "../map/props/sigil.ts";
import { chanceAt, easeOut, mix, swell } from "../maths.ts";
import { ASH, BONE, TONES } from "../palette.ts";
import { STRIKE_MS } from "../timing.ts";
import type { Scripts } from "./cue.ts";
import { type Effect, emblem, flare, motes, ripple, sparks, stream, word } from "./strokes.ts";

const { magick, harm, you } = TONES;
const ROT = "#a4c23c";
const DUSK = "#a98be0";

/** The ritual circle, turning where the magick is worked. */
function paintCircle(): Brush {
  const brush = medallion(192);
  placed(brush, 0, 0, 0, () => sigil(brush, chanceAt(0, 0)), 2 / 3);
  return brush;
}

const circle = (at: Point, size: number, duration = 1500): Effect => ({
  duration,
  draw(pen, t) {
    const texture = pen.easel.textures.get("circle", paintCircle);
    pen.stamp(texture, at, size * mix(0.6, 1, easeOut(t)), {
      alpha: Math.min(1, swell(t) * 1.6),
      angle: t * 1.4,
      shine: true,
    });
  },
});

const raising =
  (icon: Icon, color: string) =>
  (_: Point, to: Point): Effect[] => [
    circle(to, 3.6, 2000),
    motes(to, color, 2.2, 30),
    emblem(to, icon, color, 1, 1.3),
  ];

/** Each spell's look, from its caster's place to its target's. */
const LOOKS: Record<EntryOf<"spellCast">["effect"], (from: Point, to: Point) => Effect[]> = {
  wither: (from, to) => [stream(to, from, ROT, 1200), ripple(to, ROT, 1.3, 0.3), motes(to, ROT, -0.9)],
  mend: (from, to) => [stream(from, to, magick), flare(to, magick, 1.5, 1300), emblem(to, "gi:sewing-needle", BONE)],
  dread: (from, to) => [
    ...[700, 1000, 1300].map((duration) => ripple(from, DUSK, 0.4, 4, duration)),
    flare(to, DUSK, 1.4, 1200),
    emblem(to, "gi:screaming", DUSK, 0.4, 1.4),
  ],
  ward: (_, to) => [
    ...[600, 900].map((duration) => ripple(to, magick, 1.8, 0.5, duration)),
    emblem(to, "gi:magic-shield", magick),
  ],
  servant: raising("gi:raise-skeleton", BONE),
  divination: (from) => [ripple(from, magick, 0.5, 9, 1800), emblem(from, "gi:third-eye", magick, 1.1, 1.4)],
  enchant: (_, to) => [sparks(to, you, 18), motes(to, you, -1), emblem(to, "gi:rune-sword", magick, 0.5)],
  astral: (from) => [motes(from, DUSK, 2.6, 28), emblem(from, "gi:falling-star", DUSK, 1.6)],
  summon: raising("gi:spectre", magick),
  resurrect: (from, to) => [
    ...raising("gi:ankh", you)(from, to),
    flare(to, you, 3, 2000),
    ripple(to, you, 0.4, 5, 1600),
  ],
  invented: (from, to) => [stream(from, to, magick), sparks(to, magick, 16), emblem(to, "gi:spell-book", magick, 0.7)],
};

export const MAGICK: Scripts = {
  spellCast({ effect }, { actor, target, show, hold }) {
    const [from, to] = [actor ?? target, target ?? actor];
    if (!from || !to) return;
    if (actor) show(0, circle(actor.at, 2.4));
    hold(to, STRIKE_MS * 2);
    show(STRIKE_MS, ...LOOKS[effect](from.at, to.at));
  },
  spellFailed: (_, { actor, show }) =>
    actor && show(0, motes(actor.at, ASH, -0.7, 10), word(actor.at, "Fizzles", ASH, 17)),
  spellEnded: (_, { actor, show }) =>
    actor && show(0, motes(actor.at, magick, 1.4), ripple(actor.at, magick, 0.5, 1.1)),
  mishap: (_, { actor, show }) =>
    actor && show(0, flare(actor.at, harm, 2, 900), sparks(actor.at, magick, 22), ripple(actor.at, harm, 0.3, 2.6)),
  willFocused: (_, { actor, show }) =>
    actor && show(0, ripple(actor.at, magick, 2.2, 0.45, 1100), motes(actor.at, magick, -1.3, 22)),
};
