import type { Point } from "../../../shared/map/model.ts";
import type { Creature } from "../../../shared/rules/creatures/records.ts";
import { type Brush, clipped, fill, haloed, medallion, stroke } from "../brush.ts";
import { chanceAt, easeOut, mix, phase, smooth, swell, times } from "../maths.ts";
import { COLD, TONES } from "../palette.ts";
import { oval, polygon, trace } from "../paths.ts";
import type { Pen } from "../pen.ts";
import { FACE_CELLS, tokenOf } from "../tokens/face.ts";
import type { Cue, Scripts } from "./cue.ts";
import { type Effect, flare, motes, ripple } from "./strokes.ts";

const KINKS = 26;

/** A ragged upright tear, with cracks that run out from its lips. */
function paintRift(): Brush {
  const brush = medallion(768);
  const chance = chanceAt(7, 3);
  const spine = times(KINKS + 1, (i) => {
    const open = swell(i / KINKS) ** 2;
    return { x: chance(-0.035, 0.035) + Math.sin(i * 0.45) * 0.04, y: (i / KINKS - 0.5) * 1.75, open };
  });
  const lip = (side: number): number[][] => spine.map(({ x, y, open }) => [x + side * open * chance(0.13, 0.19), y]);
  const tear = polygon(...lip(1).flat(), ...lip(-1).reverse().flat());
  const cracks = new Path2D();
  for (const [i, { x, y, open }] of spine.entries()) {
    const reach = (i % 2 ? 1 : -1) * open * chance(0.1, 0.2);
    cracks.addPath(
      trace(...times(4, (step) => [x + reach * step, y * (1 + step * 0.12) + chance(-0.02, 0.02) * step]).flat()),
    );
  }
  haloed(brush, COLD, 0.04, 0, () => stroke(brush, cracks, TONES.veil, 0.005));
  for (const blur of [0.24, 0.07]) haloed(brush, COLD, blur, 0, () => stroke(brush, tear, "#ffffff", 0.03));
  fill(brush, tear, "#02030c");
  clipped(brush, tear, () => {
    haloed(brush, COLD, 0.09, 0, () => stroke(brush, tear, TONES.veil, 0.012));
    times(90, () => fill(brush, oval(chance(-0.2, 0.2), chance(-0.8, 0.8), chance(0.001, 0.005)), TONES.veil));
  });
  return brush;
}

/** The Veil splits, gapes and closes. `reach` is half its height. */
export const rift = (at: Point, reach: number, duration: number): Effect => ({
  duration,
  draw(pen, t) {
    const long = easeOut(phase(t, 0, 0.2)) * (1 - smooth(phase(t, 0.88, 1)));
    const wide = mix(0.1, 1, smooth(phase(t, 0.12, 0.4)) * (1 - smooth(phase(t, 0.72, 0.92))));
    pen.glow(at, reach * 1.5, { color: COLD, alpha: long * wide * 0.7 });
    pen.stamp(pen.easel.textures.get("rift", paintRift), at, reach * 2 * wide, { aspect: long / wide });
  },
});

interface Sitter {
  readonly creature: Creature;
  readonly setting: Cue["setting"];
}

export const drawFace = (
  pen: Pen,
  { creature, setting }: Sitter,
  at: Point,
  width: number,
  aspect: number,
  alpha: number,
): void =>
  pen.stamp(tokenOf(pen.easel.textures, creature, { size: 128, setting }), at, FACE_CELLS * width, { aspect, alpha });

/** A token is drawn out into a thread, and is gone. */
const seizure = (at: Point, sitter: Sitter): Effect => ({
  duration: 1800,
  draw(pen, t) {
    const pull = phase(t, 0.35, 1) ** 2;
    const width = mix(1, 0.03, pull);
    const shiver = Math.sin(t * 60) * 0.035 * phase(t, 0, 0.4);
    drawFace(pen, sitter, { x: at.x + shiver, y: at.y }, width, mix(1, 2.6, pull) / width, 1 - phase(t, 0.85, 1));
  },
});

const ascent = (at: Point, sitter: Sitter): Effect => ({
  duration: 2000,
  draw(pen, t) {
    const place = { x: at.x, y: at.y - smooth(t) * 1.8 };
    pen.glow(place, 2.4, { color: TONES.magick, alpha: swell(t), aspect: 0.4, angle: Math.PI / 2 });
    drawFace(pen, sitter, place, 1 + t * 0.4, 1, 1 - phase(t, 0.5, 1));
  },
});

export const VEIL: Scripts = {
  omen: (_, { middle, show }) => show(0, ripple(middle, TONES.veil, 14, 0, 2600)),
  veilTorn: (_, { middle, show }) => show(0, rift(middle, 5, 4200), ripple(middle, TONES.veil, 0, 16, 2400)),
  fateMet({ ending }, { target, show, setting }) {
    if (!target) return;
    const { at } = target;
    const sitter = { creature: target.token.creature, setting };
    if (ending === "taken" || ending === "reclaimed") show(0, rift(at, 1.7, 2200), seizure(at, sitter));
    else if (ending === "ghoul") show(0, flare(at, TONES.harm, 2, 1600), ripple(at, TONES.harm, 2.2, 0.4, 1400));
    else show(0, ascent(at, sitter), motes(at, TONES.magick, 2.6, 30), ripple(at, TONES.magick, 0.4, 2.4, 1400));
  },
};
